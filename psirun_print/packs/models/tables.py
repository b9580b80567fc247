"""Die tables as rules.yaml may have them: their short forms, and bands that their die cannot roll."""

from collections.abc import Iterator

from psirun_print.packs.models.die import VARIES, Die
from psirun_print.packs.models.rules import Rules
from psirun_print.problems import Problem
from psirun_print.reading.trees.tree import Node


def long_form(rules: Node, problems: list[Problem]) -> Node:
    """A row of `rolls:` may be `band: outcome`, and its rows a list with an outcome for each result."""
    rolls = rules.at("rolls")
    if not (isinstance(rules.value, dict) and rolls is not rules and isinstance(rolls.value, dict)):
        return rules
    tables = {key: _table(table, problems) for key, table in rolls.value.items()}
    return rules.holding({**rules.value, "rolls": rolls.holding(tables)})


def without_unfinished(rules: Node, warnings: list[Problem]) -> Node:
    """Rules in their long form, less each row whose band is still empty, and each table with no other."""

    def finished(table: Node) -> Node | None:
        rows = table.at("rows")
        if not (isinstance(table.value, dict) and isinstance(rows.value, dict)) or rows is table:
            return table
        waiting = {key: it.at("band") for key, it in rows.value.items() if _lacks_its_band(it)}
        message = "this row is left out until it has a band, such as 4-6"
        warnings.extend(Problem(it.place, message) for it in waiting.values())
        if kept := {key: it for key, it in rows.value.items() if key not in waiting}:
            return table.holding({**table.value, "rows": rows.holding(kept)})
        if not waiting:
            warnings.append(
                Problem(rows.key_place or rows.place, "this table is left out until it has a row")
            )
        return None

    sections = dict(rules.value) if isinstance(rules.value, dict) else {}
    for name in (it for it in ("risks", "rolls") if it in sections):
        if isinstance(given := sections[name].value, dict):
            sections[name] = sections[name].holding({k: it for k in given if (it := finished(given[k]))})
    return rules.holding(sections) if sections else rules


def _lacks_its_band(row: Node) -> bool:
    return isinstance(row.value, dict) and "band" in row.value and row.value["band"].value == ""


def faults(rules: Rules, tree: Node) -> Iterator[Problem]:
    """Gaps and overlaps are the checker's to find."""
    for key, table in rules.tables.items():
        node = tree.at(rules.section_of(key), key)
        if key in rules.risks and not table.rolled.has_pips:
            message = "this takes one d6 of the pool; remove 'die:', or move the table to 'rolls:'"
            yield Problem(node.at("die").place, message)
            continue
        for name, row in table.rows.items():
            if not (table.die or 1 <= row.band.low <= row.band.high <= 6):
                cure = "write one like 4-6 or 3"
                if key in rules.rolls:
                    cure += f", or name the table's die, as in 'die: d20' or 'die: {VARIES}'"
                message = f"'{row.band.typed}' is not a band of a d6; {cure}"
                yield Problem(node.at("rows", name, "band").place, message)
                break


def _table(table: Node, problems: list[Problem]) -> Node:
    if not isinstance(table.value, dict) or (rows := table.at("rows")) is table:
        return table
    keys = dict(table.value)
    if isinstance(rows.value, list) and rows.value:
        die = keys.setdefault("die", rows.holding(f"d{len(rows.value)}"))
        faces = _faces(die, len(rows.value))
        if len(faces) != len(rows.value):
            message = f"a {die.value} has {len(faces)} results, and this list has {len(rows.value)}"
            cure = "make them agree, or give each row its band, as in '1-2: Rain'"
            problems.append(Problem(rows.key_place or rows.place, f"{message}; {cure}"))
        rows = rows.holding(dict(zip(map(str, faces), rows.value, strict=False)))
    if isinstance(rows.value, dict):
        keys["rows"] = rows.holding({key: _row(key, row) for key, row in rows.value.items()})
    return table.holding(keys)


def _faces(die: Node, count: int) -> tuple[int, ...]:
    """A fault in the die's name is told when the table is read."""
    try:
        return tuple(sorted(Die.parse(str(die.value)).faces)) or tuple(range(1, count + 1))
    except ValueError:
        return tuple(range(1, count + 1))


def _row(key: str, row: Node) -> Node:
    band = {"band": Node(key, row.key_place or row.place)}
    if isinstance(row.value, str):
        return row.holding({**band, "outcome": row})
    if isinstance(row.value, dict) and key[:1].isdecimal():
        # YAML reads `- Rain: all day` as a key and its value.
        return row.holding(
            band | row.value if {"band", "outcome"} & row.value.keys() else {**band, "outcome": row}
        )
    return row
