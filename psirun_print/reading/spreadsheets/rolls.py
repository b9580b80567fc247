"""A table to roll on, as a plain list: its dice say nothing about its entries."""

import re
from itertools import pairwise

from msgspec.structs import replace

from psirun_print.reading.names import fold_key
from psirun_print.reading.spreadsheets.tables import Worksheet, WorksheetRow
from psirun_print.reading.spreadsheets.tabs import MOST_COLUMNS

_DICE = re.compile(r"(?:rolls?|die|dice|des?|jets?|\d*[dw]\d+|d)+")  # folded, so d% is d
_ROLL = re.compile(r"\d{1,4}[.)+]?(?:\s*(?:[-–—,/]|to|à)\s*\d{1,4})*")


def _names_dice(heading: str) -> bool:
    return len(heading) < 20 and _DICE.fullmatch(fold_key(heading)) is not None


def without_rolls(table: Worksheet, *, must_lead: bool = False) -> list[Worksheet]:
    """The table without its column of rolls. Where its halves stand side by side, there is one for each.

    With `must_lead`, a column of dice that is not the first is something that the entries have.
    """
    rows = table.every_row
    index = next((n for n, pair in enumerate(pairwise(rows[:30])) if _rolled(*pair)), None)
    # Under a row that is as wide, `2d6` is an entry's, and no heading.
    if index and max(map(_width, rows[:index])) >= _width(rows[index]):
        return [table]
    if index is not None:
        starts = _rolled(rows[index], rows[index + 1])
        if must_lead and any(rows[index].cells[: starts[0]]):
            return [table]
        below = [row for row in rows[index + 1 :] if row.cells != rows[index].cells]
        table = Worksheet(rows[index], below, table.place, tuple(rows[:index]), is_sure=True)
    elif not table.header and rows and all(_ROLL.fullmatch(row.cells[0]) and row.cells[1:] for row in rows):
        starts = [0]
    else:
        return [table]
    edges = [-1, *starts[1:], MOST_COLUMNS]
    return [_part(table, range(left, right), starts) for left, right in pairwise(edges)]


def _width(row: WorksheetRow) -> int:
    return sum(map(bool, row.cells))


def _rolled(header: WorksheetRow, first: WorksheetRow) -> list[int]:
    """The columns that are headed by dice and start with a roll, which a spreadsheet may have made a date."""
    dates = dict(first.doubts)
    return [
        index
        for index, (heading, cell) in enumerate(zip(header.cells[:500], first.cells, strict=False))
        if _names_dice(heading) and (_ROLL.fullmatch(cell) or index in dates) and _width(header) > 1
    ]


def _part(table: Worksheet, columns: range, rolls: list[int]) -> Worksheet:
    kept = {old: new for new, old in enumerate(it for it in columns if it >= 0 and it not in rolls)}

    def cut(row: WorksheetRow) -> WorksheetRow:
        return WorksheetRow(
            [cell for index, cell in enumerate(row.cells) if index in kept],
            row.place,
            tuple((kept[index], doubt) for index, doubt in row.doubts if index in kept),
            tuple((kept.get(index, -1), picture) for index, picture in row.pictures if index in columns),
        )

    rows = [row for row in map(cut, table.rows) if any(row.cells) or row.pictures]
    return replace(table, header=table.header and cut(table.header), rows=rows)
