"""A spreadsheet with a row for each entry of one of the save's lists, and a column for each field."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from psirun_print.problems import Place, Problem, refuse
from psirun_print.reading.names import brief, fold_key, fold_name
from psirun_print.reading.spreadsheets.rolls import without_rolls
from psirun_print.reading.spreadsheets.tables import Worksheet, WorksheetRow, doubts_in, make_table
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.choices import Choices
from psirun_print.saves.importing.headings import Column, Headings, is_bookkeeping, keyed
from psirun_print.saves.model import GAP, Shape, tree_of

_ROWS_ABOVE_HEADER = 30

Cells = dict[Column, str]


@lru_cache(maxsize=2048)  # every text is asked this of its first lines, and the app's at each save
def has_column(save: Shape, heading: str) -> bool:
    return is_bookkeeping(heading) or any(keyed(entry).exact(heading) for entry in _lists(save).values())


def read_tables(
    tables: Sequence[Worksheet], save: Shape, listing: str, choices: Choices, warnings: list[Problem]
) -> list[Node]:
    """A part of a saved game for each worksheet that has a header; with none, for the first."""
    lists = _lists(save)
    if listing != "runners":
        tables = [part for table in tables for part in without_rolls(table)]
    tables = [_without_pictures(table, warnings) for table in tables]
    headings = {key: keyed(entry) for key, entry in lists.items()}
    typed = [cell for table in tables for cell in (table.header.cells if table.header else "?")]
    if not all(has_column(save, cell) for cell in typed if cell):
        headings = {key: Headings(entry, (*choices.packs(),)) for key, entry in lists.items()}
        tables = [_headed(table, list(headings.values())) for table in tables]
    headed = [table for table in tables if table.header] or tables[:1]
    for table in tables:
        if table not in headed:
            message = "this worksheet has no header that we know, so it is left out"
            warnings.append(Problem(table.place, f"{message}; give it one, such as 'name'"))
    return [_read(table, lists, headings, listing, warnings) for table in headed]


def _lists(save: Shape) -> dict[str, Shape]:
    return {key: it.entry for key, it in save.fields.items() if it.entry and "id" in it.entry.fields}


def _without_pictures(table: Worksheet, warnings: list[Problem]) -> Worksheet:
    """A saved game names its pictures' files, and cannot hold them."""
    if pictured := [row for row in table.rows if row.pictures]:
        message = "pictures inside a workbook are read for a deck of cards, but not into a saved game"
        cure = "save each beside this file, and give its name in the 'picture' column"
        warnings.append(Problem(pictured[0].place, f"{message}; {cure}"))
    return replace(table, rows=[row for row in table.rows if any(row.cells)])


def _headed(table: Worksheet, headings: list[Headings]) -> Worksheet:
    """The header is looked for again, now that the pack's own words are known."""
    if table.is_sure:
        return table
    rows = table.every_row
    known = {
        fold_key(cell)
        for number, row in enumerate(rows[:_ROWS_ABOVE_HEADER])
        for cell in row.cells[:500]
        if cell
        and (not number or any(row.cells[1:]))
        and any(it.exact(cell) or it.asked(cell) for it in headings)
    }
    again = make_table(rows, known.__contains__, table.place)
    return again if again.header else table


def _read(
    table: Worksheet,
    lists: dict[str, Shape],
    headings: dict[str, Headings],
    listing: str,
    warnings: list[Problem],
) -> Node:
    every_row, header = table.every_row, table.header.cells if table.header else []
    known = {
        key: {it.exact(cell) or it.asked(cell) for cell in header} - {None} for key, it in headings.items()
    }
    # In a bare list, an entry that happens to read like a heading is not one.
    listed = table.rows if table.is_sure else every_row
    is_bare = not any(any(row.cells[1:]) for row in listed)
    if listing != "runners" and is_bare and Column(lists[listing].main) not in known[listing]:
        warnings += doubts_in(listed)
        return tree_of({listing: [Node(row.cells[0], row.place) for row in listed]}, table.place)
    if not (table.header and any(known.values())):
        wanted = ", ".join(headings[listing].offered()[:4])
        message = f"this spreadsheet has no header that we know; start it with a row such as: {wanted}"
        raise refuse(message, every_row[0].place if every_row else table.place)
    # `name` alone could head any list, and then the command decides.
    named = [
        key
        for key, entry in lists.items()
        if key in (listing, "runners") or {entry.noun, f"{entry.noun}s", entry.follows} & {*table.headings}
    ]
    key = max(named, key=lambda key: (len(known[key]), key == listing))
    entry, columns = lists[key], _columns(table.header, headings[key], warnings)
    rows = [
        (cells, row.place)
        for row in table.records(warnings, {*range(len(header))} - {*columns.values()})
        if (cells := {column: row.cells[index] for column, index in columns.items() if row.cells[index]})
    ]
    last = next(filter(None, table.rows[-1].cells)) if rows else ""
    if fold_name(last).rstrip(":") in ("total", "totals", "sum"):
        message = f"the last row, '{brief(last)}', is read like any other; if it only sums up, remove it"
        warnings.append(Problem(rows[-1][1], message))
    names = {fold_name(cells.get(Column(entry.main), "")) for cells, _ in rows}
    joined = _joined(rows, list(columns), Column(entry.main), warnings)
    return tree_of({key: [_entry(cells, entry, names, place) for cells, place in joined]}, table.place)


def _columns(header: WorksheetRow, headings: Headings, warnings: list[Problem]) -> dict[Column, int]:
    """Where each known column is. One that only asks for a field yields to one that names it."""
    exact = [headings.exact(cell) for cell in header.cells]
    asked = [
        None if named or not cell else headings.asked(cell)
        for cell, named in zip(header.cells, exact, strict=True)
    ]
    if Column("player") not in (*exact, *asked):
        asked = [
            Column("player") if it and headings.is_players_own(cell) else it
            for cell, it in zip(header.cells, asked, strict=True)
        ]
    columns: dict[Column, int] = {}
    seen, claims = Counter[tuple[str, str]](), Counter([*exact, *asked])
    for index, (typed, named, guessed) in enumerate(zip(header.cells, exact, asked, strict=True)):
        is_sure = guessed and (claims[guessed] == 1 or (guessed.inner and not guessed.slot))
        if not (column := named or (guessed if is_sure else None)):
            if typed and not is_bookkeeping(typed) and len(warnings) < 1000:
                message = f"the unknown column '{brief(typed)}' is left out; {headings.cure(typed)}"
                warnings.append(Problem(header.place, message))
            continue
        if column.inner and isinstance(column.slot, int):
            seen[column[:2]] += 1
            column = column._replace(slot=column.slot or seen[column[:2]])
        if column in columns:
            message = f"columns {columns[column] + 1} and {index + 1} are both '{brief(typed)}'; remove one"
            raise refuse(message, header.place)
        columns[column] = index
    return columns


def _joined(
    rows: list[tuple[Cells, Place]], columns: list[Column], main: Column, warnings: list[Problem]
) -> list[tuple[Cells, Place]]:
    """Where a list has room for one entry a row, a row that only repeats the one above goes on with it."""
    by_row = {it.key for it in columns if it.slot == 1} - {it.key for it in columns if it.slot != 1}
    joined: list[tuple[Cells, Place]] = []
    for cells, place in rows:
        above = joined[-1][0] if joined else {}
        own = [column for column in cells if column.key not in by_row]
        same = [it for it in own if it in above and fold_key(cells[it]) == fold_key(above[it])]
        is_named_alike = main in same and bool(fold_key(cells[main]))
        # One cell that two rows share, such as an age, does not make them one.
        if not (
            above
            and len(own) < len(cells)
            and same == own
            and (len(own) != 1 or own[0] == columns[0] or is_named_alike)
        ):
            if is_named_alike and len(own) < len(cells):
                message = f"'{brief(cells[main])}' is also in the row above, but other cells differ"
                warnings.append(
                    Problem(place, f"{message}, so they are two; make them the same if they are one")
                )
            joined.append((dict(cells), place))
            continue
        for key in by_row:
            entry = {it.inner: text for it, text in cells.items() if it.key == key}
            last = max((int(it.slot) for it in above if it.key == key), default=0)
            # A merged cell is repeated down its rows.
            if entry != {it.inner: text for it, text in above.items() if it.key == key and it.slot == last}:
                above.update({Column(key, inner, last + 1): text for inner, text in entry.items()})
    return joined


def _entry(cells: Cells, record: Shape, names: set[str], place: Place) -> Node:
    entry: dict[str, Any] = {}
    for (key, inner, slot), text in cells.items():
        shape = record.inner(key).inner().inner(inner) if inner else record.inner(key)
        value = _several(text, names) if shape.kind == "list" and not _is_count(text, shape) else text
        if inner:
            entry.setdefault(key, {}).setdefault(slot, {})[inner] = value
        elif slot:
            entry.setdefault(key, {})[slot] = value
        else:
            entry[key] = value
    for key, slots in entry.items():
        if (shape := record.inner(key)).kind != "list" or not isinstance(slots, dict):
            continue
        main = shape.inner().main
        if slots.keys() != {1} or slots[1].keys() != {main}:
            entry[key] = [slots.get(number, GAP) for number in range(min(1, *slots), max(slots) + 1)]
        elif shape.inner().inner(main).one_of and not _is_count(slots[1][main], shape):
            entry[key] = _several(slots[1][main], set())
        elif shape.shown.optional:  # a pack's own list, all in one cell
            entry[key] = re.split(r"[;\n]", slots[1][main])
        else:
            entry[key] = slots[1][main]  # alone, it may be a short form such as 2 or none
    return tree_of(entry, place)


def _is_count(text: str, shape: Shape) -> bool:
    return shape.current is not None and fold_name(text) in dict(shape.current.counts)


def _several(text: str, names: set[str]) -> list[str]:
    """A comma may be part of a name, or stand in brackets."""
    parts = [text] if fold_name(text) in names else re.split(r"[;|\n]", text)
    return [
        name
        for part in parts
        for name in ([part] if fold_name(part) in names else re.split(r",(?![^()]{0,80}\))", part))
    ]
