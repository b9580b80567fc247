"""Finds the rows in lines of cells, whichever way round the grid is set."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from psirun_print.checker.documents.document import Span
from psirun_print.checker.languages.language import Language, whole, words
from psirun_print.checker.statements.bands import band_pattern, is_range
from psirun_print.checker.statements.lines import rows_on
from psirun_print.checker.statements.stated import Aside, Reading, RowDraft

Entry = RowDraft | Aside
Cells = list[Span]
_MOST_COLUMNS = 40


@cache
def _cell_of_bands(language: Language) -> re.Pattern[str]:
    opening = rf"(?:{whole(language.before_band)}\s|[⚀-⚅\s]{{1,12}}(?=\d))?"
    return re.compile(rf"{opening}((?:\d,\s?)?{band_pattern(language)})\s?[:.]?", re.IGNORECASE)


class Grid:
    def __init__(self, lines: Sequence[Span], reading: Reading) -> None:
        self._reading = reading
        self._document = reading.document
        self._lines = lines
        self._cells = [self._split(line) for line in lines]
        self._bands = [self._bands_in(cells) for cells in self._cells]
        self._header = [] if self._bands[0] else self._cells[0]

    def entries(self) -> Iterator[Entry]:
        if (
            len(self._lines) > 1
            and len(self._bands[0]) > 1
            and self._is_all_bands()
            and not self._has_ranges(self._bands[1].values())
        ):
            yield from self._with_bands_on_top()
        elif len(parts := self._parts()) > 1:
            for lines in parts:
                yield from Grid(lines, self._reading).entries()
        elif columns := self._band_columns():
            yield from self._with_bands_in(columns)
        else:
            yield from self._with_rows_in_cells()

    def _parts(self) -> list[Sequence[Span]]:
        """A line without a band, below one with, is the header of another grid."""
        heads = [at for at in range(1, len(self._lines)) if self._bands[at - 1] and not self._bands[at]]
        return [self._lines[start:end] for start, end in pairwise([0, *heads, len(self._lines)])]

    def _with_bands_on_top(self) -> Iterator[Entry]:
        """Each line is a table of its own, or else each adds to one table's rows."""
        bands, body = self._bands[0], self._cells[1:]
        has_stub = 0 not in bands
        stubs = [self._document[cells[0]] for cells in body] if has_stub else []
        is_one_table = not any(map(self._reading.names_a_table, stubs)) and (
            not has_stub or self._is_about_dice(self._cells[0][0]) or len(body) == 1
        )
        for lines in [body] if is_one_table else [[cells] for cells in body]:
            if not is_one_table:
                yield Aside(lines[0][0], is_heading=True)
            for column, band in bands.items():
                yield RowDraft(band, "cell", [cells[column] for cells in lines if column < len(cells)])

    def _with_bands_in(self, columns: list[int]) -> Iterator[Entry]:
        titled = [at for at, cell in enumerate(self._header) if self._names_a_table(cell)]
        if len(columns) > 1 and all(right - left == 1 for left, right in pairwise(columns)) and self._header:
            yield from self._with_outcomes_on_top(columns)
        elif len(columns) > 1:
            for left, right in pairwise([*columns, _MOST_COLUMNS]):
                yield from self._part(left, range(left + 1, right))
        elif len(titled) > 1:
            for left, right in pairwise([*titled, _MOST_COLUMNS]):
                yield from self._part(columns[0], range(left, right))
        else:
            yield from self._line_by_line(columns[0])

    def _with_outcomes_on_top(self, columns: list[int]) -> Iterator[Entry]:
        for cells, bands in zip(self._cells[1:], self._bands[1:], strict=True):
            yield Aside(cells[0], is_heading=True)
            for column in columns:
                if column in bands:
                    yield RowDraft(bands[column], "cell", self._header[column : column + 1], doubtful=True)

    def _part(self, column: int, others: range) -> Iterator[Entry]:
        """One of several tables that stand side by side."""
        heads = [cell for at, cell in enumerate(self._header) if at == column or at in others]
        title = next(filter(self._names_a_table, reversed(heads)), None)
        yield Aside(title or Span(self._lines[0].start, self._lines[0].start), is_heading=True)
        for cells, bands in zip(self._cells, self._bands, strict=True):
            if column in bands:
                parts = cells[others.start : others.stop]
                yield RowDraft(bands[column], "cell", parts, doubtful=self._is_doubtful(column))

    def _line_by_line(self, column: int) -> Iterator[Entry]:
        stubs = [self._document[cells[0]] for cells in self._cells]
        is_ragged = len({len(cells) for cells in self._cells}) > 1
        stubs_are_titles = column > 0 and (is_ragged or "" in stubs[1:] or len(set(stubs)) < len(stubs))
        title = next((self._document[cell] for cell in self._header if self._names_a_table(cell)), "")
        for line, cells, bands in zip(self._lines, self._cells, self._bands, strict=True):
            if not bands:
                yield Aside(line)
                continue
            at = column if column in bands else min(bands)  # a cell that spans rows shifts those below it
            parts, label = [], title
            for index, cell in enumerate(cells):
                is_stub = (
                    index == 0
                    and stubs_are_titles
                    and not self._reading.speakers.in_row(self._document[cell])
                )
                if index != at and (is_stub or (index < at and self._names_a_table(cell))):
                    label = self._document[cell]
                elif index != at:
                    parts += [cell, *(self._header[index : index + 1] if index in bands else [])]
            yield RowDraft(bands[at], "cell", parts, label, self._is_doubtful(column))

    def _with_rows_in_cells(self) -> Iterator[Entry]:
        rows = [[rows_on(cell, self._reading) for cell in cells] for cells in self._cells]
        is_side_by_side = any(line[0] and not line[0][0].label and any(line[1:]) for line in rows)
        if is_side_by_side and len(rows) > 1:
            columns = range(max(map(len, rows)))
            spans = [cells[column] for column in columns for cells in self._cells if column < len(cells)]
        else:
            spans = list(self._lines)
        for span in spans:
            yield from (drafts := rows_on(span, self._reading))
            if not drafts:
                yield Aside(span)

    def _band_columns(self) -> list[int]:
        """Of the columns of numbers, those headed "Roll" or the like, or else those with ranges."""
        columns = sorted({column for bands in self._bands for column in bands})
        if len({len(cells) for cells in self._cells}) > 1 and all(len(bands) < 2 for bands in self._bands):
            return columns[-1:]
        headed = [at for at in columns if at < len(self._header) and self._is_about_dice(self._header[at])]
        ranged = [at for at in columns if self._has_ranges(bands[at] for bands in self._bands if at in bands)]
        return [at for at in headed if at in ranged] or headed[:1] or ranged or columns[:1]

    def _is_all_bands(self) -> bool:
        return all(column in self._bands[0] for column in range(1, len(self._cells[0])))

    def _split(self, line: Span) -> Cells:
        cells, start = [], line.start
        for cell in self._document[line].split("\t", _MOST_COLUMNS - 1):
            cells.append(Span(start, start + len(cell)))
            start += len(cell) + 1
        return cells

    def _bands_in(self, cells: Cells) -> dict[int, Span]:
        alone = _cell_of_bands(self._reading.language)
        matches = (alone.fullmatch(self._document.text, *cell) for cell in cells)
        return {column: Span(*match.span(1)) for column, match in enumerate(matches) if match}

    def _has_ranges(self, bands: Iterable[Span]) -> bool:
        return any(is_range(self._document[band], self._reading.language) for band in bands)

    def _names_a_table(self, cell: Span) -> bool:
        return self._reading.names_a_table(self._document[cell])

    def _is_about_dice(self, cell: Span) -> bool:
        return bool(words(self._reading.language.dice).search(self._document[cell]))

    def _is_doubtful(self, column: int) -> bool:
        """Whether the column is headed by something else than dice, such as "Players" or "Pages"."""
        head = self._header[column : column + 1]
        return any(
            cell.end > cell.start and not (self._is_about_dice(cell) or self._names_a_table(cell))
            for cell in head
        )
