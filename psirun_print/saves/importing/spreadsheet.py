"""A spreadsheet with a row for each entry of one of the save's lists, and a column for each field."""

import re
from collections import Counter
from functools import cache
from typing import Any, NamedTuple

from psirun_print.problems import Place, Problem, refuse, suggest
from psirun_print.reading.folding import brief, fold_key, fold_name
from psirun_print.reading.tables import Worksheet
from psirun_print.reading.tree import Node
from psirun_print.saves.model import GAP, Shape, tree_of

_NUMBERED = re.compile(r"(\D*)([0-9]{1,2})?(\D*)")


class Column(NamedTuple):
    key: str
    inner: str = ""  # the field, where the key has a list of records
    slot: int = 0  # which of them, from 1


def has_column(save: Shape, heading: str) -> bool:
    return any(_column(entry, heading) for entry in _lists(save).values())


def read_table(table: Worksheet, save: Shape, listing: str, warnings: list[Problem]) -> Node:
    lists = _lists(save)
    known = {key: set(filter(None, (_column(it, h) for h in table.headings))) for key, it in lists.items()}
    every_row = [*table.titles, *filter(None, [table.header]), *table.rows]
    # In a bare list, an entry that happens to read like a heading is not one.
    is_bare = not any(any(row.cells[1:]) for row in every_row)
    if listing != "runners" and is_bare and Column(lists[listing].main) not in known[listing]:
        return tree_of({listing: [Node(row.cells[0], row.place) for row in every_row]}, table.place)
    if not any(known.values()):
        wanted = ", ".join(_offered(lists[listing])[:7])
        message = f"this spreadsheet has no header that we know; start it with: {wanted}"
        raise refuse(message, every_row[0].place)
    # `name` alone could head any list, and then the command decides.
    named = [
        key
        for key, entry in lists.items()
        if key in (listing, "runners") or {entry.noun, f"{entry.noun}s", entry.follows} & {*table.headings}
    ]
    key = max(named, key=lambda key: (len(known[key]), key == listing))
    entry, columns = lists[key], _columns(table, lists[key], warnings)
    rows = [
        ({column: row.cells[index] for column, index in columns.items() if row.cells[index]}, row.place)
        for row in table.records(warnings)
    ]
    last = next(iter(rows[-1][0].values()), "") if rows else ""
    if fold_name(last).rstrip(":") in ("total", "totals", "sum"):
        message = f"the last row, '{brief(last)}', is read like any other; if it only sums up, remove it"
        warnings.append(Problem(rows[-1][1], message))
    names = {fold_name(cells.get(Column(entry.main), "")) for cells, _ in rows}
    return tree_of({key: [_entry(cells, entry, names, place) for cells, place in rows if cells]}, table.place)


def _lists(save: Shape) -> dict[str, Shape]:
    return {key: it.entry for key, it in save.fields.items() if it.entry and "id" in it.entry.fields}


@cache
def _headings(record: Shape) -> dict[str, Column]:
    """By their folded text, without a number."""
    found: dict[str, Column] = {}
    for key, field in record.fields.items():
        inner = field.inner() if field.kind == "list" else field
        spellings = [folded for folded, meant in record.spellings.items() if meant == key]
        found |= dict.fromkeys([*spellings, *_also(field)], Column(key, inner.main))
        for name, each in inner.fields.items():
            found |= dict.fromkeys(_also(each), Column(key, name))
    return found


def _also(field: Shape) -> list[str]:
    return [fold_key(heading) for heading in field.shown.headings.split(",") if heading]


def _column(record: Shape, heading: str) -> Column | None:
    if not (parts := _NUMBERED.fullmatch(heading)):
        return None
    column = _headings(record).get(parts[1] + parts[3])
    if not parts[2]:
        return column if len(heading) > 1 else None
    return column._replace(slot=int(parts[2])) if column and column.inner else None


def _offered(record: Shape) -> list[str]:
    offered = []
    for key, field in record.fields.items():
        inner = [_also(it)[0] for it in (field.entry or field).fields.values() if it.shown.headings]
        offered += [f"{heading} 1" for heading in inner] or [key]
    return [heading for heading in offered if heading != "id"]


def _columns(table: Worksheet, record: Shape, warnings: list[Problem]) -> dict[Column, int]:
    """Where each known column is."""
    assert table.header is not None
    columns: dict[Column, int] = {}
    seen = Counter[tuple[str, str]]()
    for index, (typed, heading) in enumerate(zip(table.header.cells, table.headings, strict=True)):
        if not (column := _column(record, heading)):
            if typed and len(warnings) < 1000:
                cure = suggest(typed, _offered(record))
                message = f"the unknown column '{brief(typed)}' is left out; {cure}"
                warnings.append(Problem(table.header.place, message))
            continue
        if column.inner:
            seen[column[:2]] += 1
            column = column._replace(slot=column.slot or seen[column[:2]])
        if column in columns:
            message = f"columns {columns[column] + 1} and {index + 1} are both '{brief(typed)}'; remove one"
            raise refuse(message, table.header.place)
        columns[column] = index
    return columns


def _entry(cells: dict[Column, str], record: Shape, names: set[str], place: Place) -> Node:
    entry: dict[str, Any] = {}
    for (key, inner, slot), text in cells.items():
        if inner:
            entry.setdefault(key, {}).setdefault(slot, {})[inner] = text
        else:
            entry[key] = _several(text, names) if record.inner(key).kind == "list" else text
    for key, slots in entry.items():
        if isinstance(slots, dict):
            main = record.inner(key).inner().main
            alone = slots.keys() == {1} and slots[1].keys() == {main}  # it may be a short form, such as none
            entry[key] = slots[1][main] if alone else [slots.get(n + 1, GAP) for n in range(max(slots))]
    return tree_of(entry, place)


def _several(text: str, names: set[str]) -> list[str]:
    """A comma may be part of a name."""
    parts = [text] if fold_name(text) in names else re.split(r"[;|\n]", text)
    return [name for part in parts for name in ([part] if fold_name(part) in names else part.split(","))]
