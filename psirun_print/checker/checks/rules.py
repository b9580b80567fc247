"""Checks a pack's own die tables: every face once, and first say on every row."""

from collections.abc import Iterator

from psirun_print.checker.checks.coverage import check_gap, check_table
from psirun_print.checker.findings import Code, Finding, quote
from psirun_print.checker.known_game import KnownGame
from psirun_print.checker.statements.meaning import amounts, meaning
from psirun_print.checker.statements.stated import StatedRow, StatedTable
from psirun_print.packs.pack import Pack
from psirun_print.packs.phrase import Phrase
from psirun_print.problems import suggest


def check_rules(pack: Pack, game: KnownGame) -> Iterator[Finding]:
    for known in game.tables:
        # The pack that changes another comes last, so that an overlap is laid at its door.
        ordered = sorted(known.rows, key=lambda row: row.place.file.startswith(str(pack.folders[0])))
        rows = tuple(
            StatedRow(row.faces, row.place, "", frozenset(), row.place, None, row.place) for row in ordered
        )
        table = StatedTable(known.names, rows, rows[0].place)
        for finding in check_table(table, None):
            yield finding._replace(message=f"{known.names[0]} {finding.message}")
        yield from check_gap(table._replace(rows=rows[::-1]), known.names[0])
        yield from _first_say(known.key, pack)
        yield from _own_words(known.key, pack, game)


def _first_say(key: str, pack: Pack) -> Iterator[Finding]:
    rules, table = pack.rules, pack.rules.tables[key]
    tree = pack.trees["rules"].at(rules.section_of(key), key, "rows")
    is_needed = rules.first_say and (key in rules.risks or any(row.first_say for row in table.rows.values()))
    for name, row in table.rows.items():
        if row.first_say is None and is_needed:
            cure = f"add 'first_say:' with one of: {', '.join(rules.first_say)}"
            message = f"{table.name} {row.band} has no first say; {cure}"
            yield Finding(tree.at(name).key_place or tree.place, Code.FIRST_SAY, message)
        elif row.first_say is not None and row.first_say not in rules.first_say:
            message = f"'{row.first_say}' cannot have first say; {suggest(row.first_say, rules.first_say)}"
            yield Finding(tree.at(name, "first_say").place, Code.FIRST_SAY, message)


def _own_words(key: str, pack: Pack, game: KnownGame) -> Iterator[Finding]:
    """A row's text may repeat its first say or its amounts, and get them wrong."""
    table, speakers = pack.rules.tables[key], game.speakers()
    for row in table.rows.values():
        right = pack.rules.first_say.get(row.first_say or "")
        stated = amounts(meaning(row.outcome, game.language))
        for text in (text for text in (row.outcome, row.detail) if isinstance(text, Phrase)):
            if right and (say := speakers.in_prose(text)) and say.speaker != right:
                message = f"{table.name} {row.band} goes to '{right}', but this names '{say.speaker}'"
                yield Finding(text.place, Code.FIRST_SAY, f"{message}; make first say agree")
            repeated = amounts(meaning(text, game.language))
            if any(not numbers & stated.get(noun, numbers) for noun, numbers in repeated.items()):
                message = f"{table.name} {row.band} is {quote(row.outcome)}, but this has another number"
                yield Finding(text.place, Code.OUTCOME, f"{message}; make the numbers agree")
