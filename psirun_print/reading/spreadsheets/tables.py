"""A spreadsheet's rows, and which of them is the header."""

from collections.abc import Callable, Container, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from msgspec import Struct

from psirun_print.problems import InputError, Place, Problem
from psirun_print.reading.files import File
from psirun_print.reading.names import brief, fold_key

IsColumn = Callable[[str], bool]  # asked about a folded heading

_ROWS_ABOVE_HEADER = 30
_MOST_DOUBTS = 20


class WorksheetRow(NamedTuple):
    """A row that is not empty. Its cells are text, without padding."""

    cells: list[str]
    place: Place
    doubts: tuple[tuple[int, str], ...] = ()  # why a cell may not hold what was typed, with its index
    pictures: tuple[tuple[int, File], ...] = ()  # those that a workbook has in this row, likewise


class Worksheet(Struct, frozen=True):
    header: WorksheetRow | None  # None when no row names a column that we know
    rows: list[WorksheetRow]
    place: Place
    titles: tuple[WorksheetRow, ...] = ()  # the rows above the header
    is_sure: bool = False  # its layout says which row is the header, whatever that row's words are

    @property
    def every_row(self) -> list[WorksheetRow]:
        return [*self.titles, *filter(None, [self.header]), *self.rows]

    @property
    def headings(self) -> list[str]:
        return [fold_key(cell) for cell in self.header.cells] if self.header else []

    def records(self, warnings: list[Problem], unread: Container[int] = ()) -> Iterator[WorksheetRow]:
        """The rows, each as wide as the header. Text under no heading is reported, not dropped in silence.

        Nothing is said of the cells in the `unread` columns.
        """
        warnings += doubts_in(self.rows, unread)
        headings = self.header.cells if self.header else []
        errors = []
        for row in self.rows:
            strays = [
                (number, cell)
                for number, cell in enumerate(row.cells, 1)
                if cell and (number > len(headings) or not headings[number - 1])
            ]
            # A separator typed into a text moves every later cell one column along.
            if strays and strays[-1][0] > len(headings):
                message = f"'{brief(strays[-1][1])}' lies beyond the last heading"
                cure = "give its column a heading, or put quotes around a text that has a comma or semicolon"
                errors.append(Problem(row.place, f"{message}; {cure}"))
            elif strays:
                message = f"'{brief(strays[0][1])}' is left out, as column {strays[0][0]} has no heading"
                warnings.append(Problem(row.place, f"{message}; give it one"))
            yield row._replace(cells=[*row.cells, *[""] * (len(headings) - len(row.cells))][: len(headings)])
        if errors:
            raise InputError(*errors[:50])


def doubts_in(rows: Iterable[WorksheetRow], unread: Container[int] = ()) -> list[Problem]:
    doubts = [Problem(row.place, doubt) for row in rows for index, doubt in row.doubts if index not in unread]
    if more := doubts[_MOST_DOUBTS:]:
        return [*doubts[:_MOST_DOUBTS], Problem(more[0].place, f"{len(more):,} more cells are in such doubt")]
    return doubts


def find_header(rows: Iterable[WorksheetRow], is_column: IsColumn) -> tuple[int, int]:
    """How many known columns the best of the first rows names, and that row's index."""
    scores = [
        len({key for cell in row.cells[:500] if len(cell) <= 120 and is_column(key := fold_key(cell))})
        for row in islice(rows, _ROWS_ABOVE_HEADER)
    ]
    best = max(scores, default=0)
    return best, scores.index(best) if scores else 0


def make_table(rows: list[WorksheetRow], is_column: IsColumn, place: Place) -> Worksheet:
    """The header is dropped where a page break repeats it."""
    known, index = find_header(rows, is_column)
    if not known:
        return Worksheet(None, rows, place)
    header = rows[index]
    below = [row for row in rows[index + 1 :] if known == 1 or row.cells != header.cells]
    return Worksheet(header, below, place, tuple(rows[:index]))
