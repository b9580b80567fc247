"""Finds, for a table that the game does not have, the best other copy of it in the text."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from psirun_print.checker.checks.coverage import check_table
from psirun_print.checker.checks.identity import own_title
from psirun_print.checker.known_table import KnownRow, KnownTable
from psirun_print.checker.languages.language import Language
from psirun_print.checker.statements.bands import SIX_FACES
from psirun_print.checker.statements.meaning import amounts, likeness, title_key
from psirun_print.checker.statements.stated import StatedTable

_MOST_COMPARED = 12  # distinct tables under one title; keeps the work in step with the text's length
_MOST_ROWS = 20
_ALIKE = 0.5


class Copies:
    def __init__(self, tables: Sequence[StatedTable], language: Language) -> None:
        self._language = language
        by_title = defaultdict(list)
        for table in tables:
            if (title := own_title(table, language)) and len(table.rows) <= _MOST_ROWS:
                by_title[title].append(table)
        self._ranked = {title: self._rank(group) for title, group in by_title.items()}

    def reference_for(self, table: StatedTable) -> KnownTable | None:
        """The most alike among the copies that are more to be trusted than this one."""
        better = []
        if len(table.rows) > _MOST_ROWS:
            return None
        for other, known in self._ranked.get(own_title(table, self._language), []):
            if _content(other) == _content(table):
                break
            # Two tables in one section are alternatives more often than they are copies.
            if (
                table.is_prose
                or other.section != table.section
                or (table.opens_section and other.opens_section)
            ):
                better.append((1.0 if table.is_prose else _similarity(table, other), known))
        alike = [pair for pair in better if pair[0] >= _ALIKE]
        return max(alike, key=lambda pair: pair[0])[1] if alike else None

    def _rank(self, group: list[StatedTable]) -> list[tuple[StatedTable, KnownTable]]:
        """Those with no overlap: the fullest first, then those that the rest contradict least."""
        printings = Counter(_content(table) for table in group)
        distinct: dict[object, StatedTable] = {}
        for table in group:
            if table.is_sure and not table.is_prose:
                distinct.setdefault(_content(table), table)
        candidates = [table for table in distinct.values() if not check_table(table, None)][:_MOST_COMPARED]
        witnesses = [*candidates, *[table for table in group if table.is_prose][:_MOST_COMPARED]]
        ranked = []
        for table in candidates:
            known = self._as_known(table)
            against = sum(
                printings[_content(other)]
                for other in witnesses
                if other is not table
                and (other.is_prose or _similarity(other, table) >= _ALIKE)
                and check_table(other, known)
            )
            detail = sum(bool(row.speaker) for row in table.rows)
            flaws = not table.faces >= SIX_FACES, -detail
            ranked.append(((*flaws, against - printings[_content(table)]), table, known))
        return [(table, known) for _, table, known in sorted(ranked, key=lambda entry: entry[0])]

    def _as_known(self, table: StatedTable) -> KnownTable:
        key = own_title(table, self._language)
        name = next(title for title in table.titles if title_key(title, self._language) == key)
        rows = (
            KnownRow(row.faces, row.outcome, row.said, frozenset(), row.speaker, row.place, row.speaker_place)
            for row in table.rows
        )
        return KnownTable((name.rstrip(" :")[:40],), tuple(rows), "its other copy")


def _content(table: StatedTable) -> tuple[object, ...]:
    return table.is_prose, *((row.faces, row.said, row.speaker) for row in table.rows)


def _similarity(table: StatedTable, other: StatedTable) -> float:
    """How well each row is matched by some row of the other table, wherever it stands."""
    if _is_rescaled(table, other):
        return 0.0
    best = [max(likeness(row.said, theirs.said) for theirs in other.rows) for row in table.rows]
    same_words = sum(any(row.said == theirs.said for theirs in other.rows) for row in table.rows)
    return (sum(best) + same_words / 10) / len(best)


def _is_rescaled(table: StatedTable, other: StatedTable) -> bool:
    """A slip changes one amount or swaps two. An ogre's table is a goblin's with several changed."""
    theirs = {row.faces: amounts(row.said) for row in other.rows}
    changed = [
        (numbers, theirs[row.faces][noun])
        for row in table.rows
        for noun, numbers in amounts(row.said).items()
        if theirs.get(row.faces, {}).get(noun, numbers) != numbers
    ]
    return len(changed) > 1 and any((was, now) not in changed for now, was in changed)
