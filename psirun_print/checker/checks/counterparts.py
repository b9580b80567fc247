"""Pairs the die tables of a translation with the original's, and finds the bands and numbers that differ."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from operator import attrgetter

from psirun_print.checker.book import Book
from psirun_print.checker.checks.translations import Languages, numbers_in, other_numbers
from psirun_print.checker.findings import AGREE, Code, Finding, Verdicts
from psirun_print.checker.tables.bands import show
from psirun_print.checker.tables.stated import StatedTable, Trust

_Traits = Sequence[frozenset[object]]
_SPAN = attrgetter("span")
_FURTHEST = 200  # places that a table may have moved by; keeps the work in step with the text's length


def check_counterparts(translation: Book, original: Book) -> Verdicts:
    books = translation, original
    ours, theirs = (sorted((one for one in book.tables if one.bands[1:]), key=_SPAN) for book in books)
    for at, to in _paired(_traits(ours, translation), _traits(theirs, original)):
        if at is not None and to is not None:
            yield from _differences(ours[at], theirs[to], (translation.game.language, original.game.language))
        elif (alone := theirs[to or 0] if at is None else ours[at]).is_read:
            message = f"the {'translation' if at is None else 'original'} has no such table; add it there"
            yield Finding(alone.place, Code.UNTRANSLATED, message)


def _traits(tables: list[StatedTable], book: Book) -> _Traits:
    """What each table keeps in any language."""
    traits: list[frozenset[object]] = []
    for table in tables:
        bands = [(row.band[:2], numbers_in(row.outcome, book.game.language) - {"1"}) for row in table.rows]
        numbers = ((band, number) for band, found in bands for number in (*found, ""))
        traits.append(frozenset((len(bands), table.known and table.known.key, *numbers)))
    return traits


def _paired(ours: _Traits, theirs: _Traits) -> Iterator[tuple[int | None, int | None]]:
    """In order where the two agree. What is left is paired with the most alike, and the nearest of those."""
    lone, free = dict[int, int](), set[int]()
    matcher = SequenceMatcher(None, ours, theirs, autojunk=len(ours) > 5 * _FURTHEST)
    for kind, start, end, first, last in matcher.get_opcodes():
        if kind == "equal":
            yield from zip(range(start, end), range(first, last), strict=True)
        else:
            lone |= {at: first + at - start for at in range(start, end)}
            free |= set(range(first, last))
    near = ((at, to) for at in lone for to in range(lone[at] - _FURTHEST, lone[at] + _FURTHEST) if to in free)
    unlike = {(at, to): len(ours[at] ^ theirs[to]) / len(ours[at] | theirs[to]) for at, to in near}
    costs = ((unlike[at, to], abs(lone[at] - to), at, to) for at, to in unlike)
    for unlikeness, distance, at, to in sorted(costs):
        if at in lone and to in free and (unlikeness < 0.6 or not distance):
            yield at, to
            del lone[at]
            free.remove(to)
    yield from [*((at, None) for at in lone), *((None, to) for to in free)]


def _differences(table: StatedTable, other: StatedTable, languages: Languages) -> Verdicts:
    die, right = (each.die.name.partition(" ")[0] for each in (table, other))
    if min(table.trust, other.trust) >= Trust.NAMED and die != right:
        message = f"this table rolls {die} where the original rolls {right}; make the dice agree"
        yield Finding(table.place, Code.TRANSLATION, message, (other.place,))
    # Both are read on the original's die, where "5+" is "5-6". A sentence that we missed is not their slip.
    rows, is_listed = table.on(other.die, other.trust).rows, "sentences" not in (table.layout, other.layout)
    ours, theirs = ([frozenset[object]({row.faces}) for row in each] for each in (rows, other.rows))
    for at, to in _paired(ours, theirs) if table.is_read or other.is_read else ():
        row, source = rows[min(to or 0, len(rows) - 1) if at is None else at], other.rows[to or 0]
        if at is None or to is None:
            side, alone = ("translation", source) if at is None else ("original", row)
            message = "" if alone.is_remark else f"the {side} has no row for {show(alone.faces)}; add it"
        elif row.faces != source.faces:
            message = f"this row is for {show(row.faces)}, but {show(source.faces)} in the original; {AGREE}"
        else:
            message = other_numbers(row.outcome, source.outcome, languages)
        if message:
            is_certain = is_listed or None not in (at, to)
            yield Finding(row.place, Code.TRANSLATION, message, (source.place,), is_certain)
