"""A spreadsheet with a row for each Runner, or for each locale."""

import re
from collections import Counter, defaultdict
from typing import Any

from psirun_print.games.psirun.save import Locale, Runner
from psirun_print.problems import Place, Problem, refuse, suggest
from psirun_print.reading.folding import brief, fold_name
from psirun_print.reading.tables import Worksheet
from psirun_print.reading.tree import Node
from psirun_print.saves.model import GAP, shape_of, tree_of

_RUNNER = {
    **{folded: key for folded, key in shape_of(Runner).spellings.items() if key != "questions"},
    **{"runner": "name", "runnername": "name", "playername": "player", "apparentage": "age"},
}
_LOCALE = {**shape_of(Locale).spellings, "locales": "name", "notes": "note"}
_LOCALE_NAMES = {heading for heading, key in _LOCALE.items() if key == "name"}
_NUMBERED = re.compile(r"(q|a)([0-9]{1,2})|(question|answer|harm|lasts)([0-9]{0,2})")
_LONG = {"q": "question", "a": "answer"}

Column = tuple[str, int]  # a key, and its number from 1 if it has one


def has_column(heading: str) -> bool:
    return heading in _RUNNER or heading in _LOCALE or _NUMBERED.fullmatch(heading) is not None


def read(table: Worksheet, warnings: list[Problem], *, for_trail: bool) -> Node:
    known = set(filter(has_column, table.headings))
    every_row = [*table.titles, *filter(None, [table.header]), *table.rows]
    # In a bare list of locales, one called Mirror or A1 is not a header.
    if for_trail and not known & _LOCALE_NAMES and not any(any(row.cells[1:]) for row in every_row):
        return tree_of({"trail": [Node(row.cells[0], row.place) for row in every_row]}, table.place)
    if not known:
        wanted = "name, from, note" if for_trail else "name, player, power, question 1, answer 1"
        raise refuse(
            f"this spreadsheet has no header that we know; start it with: {wanted}", every_row[0].place
        )
    # `name` alone could head either kind, and then the command decides.
    of_locales = (for_trail and known <= _LOCALE.keys()) or bool(
        known & {"locale", "locales", "from"} and not known & {"player", "power"}
    )
    columns = _columns(table, warnings, of_locales=of_locales)
    rows = [
        ({column: row.cells[index] for column, index in columns.items() if row.cells[index]}, row.place)
        for row in table.records(warnings)
    ]
    if rows and fold_name(name := next(iter(rows[-1][0].values()), "")).rstrip(":") in (
        "total",
        "totals",
        "sum",
    ):
        message = f"the last row, '{brief(name)}', is read like any other; if it only sums up, remove it"
        warnings.append(Problem(rows[-1][1], message))
    if not of_locales:
        return tree_of({"runners": [_runner(cells, place) for cells, place in rows if cells]}, table.place)
    names = {fold_name(cells.get(("name", 0), "")) for cells, _ in rows}
    return tree_of({"trail": [_locale(cells, names, place) for cells, place in rows if cells]}, table.place)


def _columns(table: Worksheet, warnings: list[Problem], *, of_locales: bool) -> dict[Column, int]:
    """Where each known column is."""
    assert table.header is not None
    keys = _LOCALE if of_locales else _RUNNER
    columns: dict[Column, int] = {}
    unnumbered = Counter[str]()
    for index, (typed, heading) in enumerate(zip(table.header.cells, table.headings, strict=True)):
        if not of_locales and (numbered := _NUMBERED.fullmatch(heading)):
            key = _LONG.get(numbered[1], numbered[3])
            unnumbered[key] += 1
            column = (key, int(numbered[2] or numbered[4] or unnumbered[key]))
        elif heading in keys:
            column = (keys[heading], 0)
        else:
            if typed and len(warnings) < 1000:
                offered = [*dict.fromkeys(keys.values()), *(() if of_locales else ("question 1", "answer 1"))]
                message = f"the unknown column '{brief(typed)}' is left out; {suggest(typed, offered)}"
                warnings.append(Problem(table.header.place, message))
            continue
        if column in columns:
            message = f"columns {columns[column] + 1} and {index + 1} are both '{brief(typed)}'; remove one"
            raise refuse(message, table.header.place)
        columns[column] = index
    return columns


def _runner(cells: dict[Column, str], place: Place) -> Node:
    runner: dict[str, Any] = {}
    slots: dict[str, dict[int, dict[str, str]]] = {"questions": defaultdict(dict), "harm": defaultdict(dict)}
    for (key, number), text in cells.items():
        if key in ("question", "answer"):
            slots["questions"][number][key] = text
        elif key in ("harm", "lasts"):
            slots["harm"][number]["note" if key == "harm" else key] = text
        else:
            runner[key] = text
    for key, filled in slots.items():
        if filled:
            runner[key] = [filled.get(number, GAP) for number in range(min(1, *filled), max(filled) + 1)]
    if [key for key, _ in cells if key in ("harm", "lasts")] == ["harm"] and ("harm", 1) in cells:
        runner["harm"] = cells["harm", 1]  # alone, it may be a short form such as 2 or none
    return tree_of(runner, place)


def _locale(cells: dict[Column, str], names: set[str], place: Place) -> Node:
    locale: dict[str, Any] = {key: text for (key, _), text in cells.items()}
    if sources := locale.get("from"):
        # A comma may be part of a locale's name.
        parts = [sources] if fold_name(sources) in names else re.split(r"[;|\n]", sources)
        locale["from"] = [
            name for part in parts for name in ([part] if fold_name(part) in names else part.split(","))
        ]
    return tree_of(locale, place)
