"""A pack's rules and vocabulary, joined into what the checks compare a text with."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import NamedTuple

from psirun_print.checker.known_table import KnownRow, KnownTable
from psirun_print.checker.languages import language_for
from psirun_print.checker.languages.language import Language
from psirun_print.checker.statements.bands import faces_of
from psirun_print.checker.statements.costs import cost_key
from psirun_print.checker.statements.meaning import meaning, stem, title_key
from psirun_print.checker.statements.speakers import Speakers
from psirun_print.packs.pack import Pack
from psirun_print.packs.rules import Table
from psirun_print.packs.vocabulary import CountWords, ListWords, TableWords, Vocabulary
from psirun_print.problems import Place
from psirun_print.reading.validation import validate


class Fact(NamedTuple):
    value: int
    place: Place


class Count(NamedTuple):
    words: CountWords
    least: Fact | None
    most: Fact | None
    exactly: Fact | None


class Price(NamedTuple):
    name: str
    unit: str
    fact: Fact


class Term(NamedTuple):
    name: str
    wrong_names: Sequence[str]
    place: Place


@dataclass(frozen=True, eq=False)
class KnownGame:
    """With only its language given, this is no game at all: the text is then held against itself."""

    language: Language
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    speaker_names: Mapping[str, Sequence[str]] = field(default_factory=dict)
    speaker_keys: Mapping[str, str] = field(default_factory=dict)
    tables: Sequence[KnownTable] = ()
    counts: Sequence[Count] = ()
    prices: Mapping[tuple[str, str], Price] = field(default_factory=dict)  # by title key and unit's stem
    terms: Sequence[Term] = ()

    @cached_property
    def term_keys(self) -> set[str]:
        return {title_key(term.name, self.language) for term in self.terms}

    def speakers(self, wording: str = "") -> Speakers:
        first_say = self.vocabulary.first_say
        you = self.speaker_keys.get(first_say.you_on.get(wording, first_say.you or ""))
        return Speakers(self.speaker_names, first_say.phrases, you, self.language)


def game_of(pack: Pack) -> KnownGame:
    rules, language = pack.rules, language_for(pack.language)
    vocabulary = (
        validate(Vocabulary, pack.trees["vocabulary"]) if "vocabulary" in pack.trees else Vocabulary()
    )
    if (phrase := rules.terms.get("first_say")) and phrase not in vocabulary.first_say.phrases[:1]:
        phrases = [phrase, *vocabulary.first_say.phrases]
        first_say = vocabulary.first_say.model_copy(update={"phrases": phrases})
        vocabulary = vocabulary.model_copy(update={"first_say": first_say})
    others = vocabulary.first_say.speakers
    return KnownGame(
        language,
        vocabulary,
        speaker_names={name: [name, *others.get(key, [])] for key, name in rules.first_say.items()},
        speaker_keys=rules.first_say,
        tables=[
            known_table(key, table, pack, vocabulary.tables.get(key, TableWords()))
            for key, table in rules.tables.items()
        ],
        counts=[
            Count(words, *(fact_at(path, pack) for path in (words.least, words.most, words.exactly)))
            for words in vocabulary.counts.values()
        ],
        prices=dict(_prices(pack, vocabulary, language)),
        terms=list(_terms(pack, vocabulary)),
    )


def known_table(key: str, table: Table, pack: Pack, words: TableWords) -> KnownTable:
    language = language_for(pack.language)
    tree = pack.trees["rules"].at(pack.rules.section_of(key), key, "rows")
    rows = [
        KnownRow(
            faces=faces_of(row.band),
            outcome=row.outcome,
            said=meaning(row.outcome, language),
            detail=meaning(row.detail, language),
            speaker=pack.rules.first_say.get(row.first_say or ""),
            place=tree.at(name, "band").place,
            speaker_place=tree.at(name, "first_say").place,
            cues=tuple(filter(None, (meaning(cue, language) for cue in words.rows.get(name, [])))),
        )
        for name, row in table.rows.items()
    ]
    subjects = tuple(meaning(subject, language) for subject in words.subjects)
    return KnownTable(
        (table.name, *words.names), tuple(rows), "the rules", key, subjects
    ).without_stale_cues()


def fact_at(path: str | None, pack: Pack) -> Fact | None:
    """`questions.most`, or `lists.crossroads` for a list's length. A hack may have removed either."""
    group, _, name = (path or "").partition(".")
    tree = pack.trees["rules"]
    if group == "lists" and name in pack.rules.lists:
        node = tree.at("lists", name)
        return Fact(len(pack.rules.lists[name]), node.key_place or node.place)
    value = pack.rules.counts.get(group, {}).get(name)
    return None if value is None else Fact(value, tree.at("numbers", group, name).place)


def _prices(
    pack: Pack, vocabulary: Vocabulary, language: Language
) -> Iterator[tuple[tuple[str, str], Price]]:
    for cost in vocabulary.costs.values():
        if fact := fact_at(cost.exactly, pack):
            yield from _keyed(cost.names, cost.units, fact, language)
    for group, items in pack.rules.lists.items():
        words = vocabulary.lists.get(group, ListWords())
        for key, item in items.items():
            for kind, value, units in (("cost", item.cost, words.cost), ("count", item.count, words.count)):
                if value is not None:
                    fact = Fact(value, pack.trees["rules"].at("lists", group, key, kind).place)
                    yield from _keyed([item.name, *words.names.get(key, [])], units, fact, language)


def _keyed(
    names: list[str], units: list[str], fact: Fact, language: Language
) -> Iterator[tuple[tuple[str, str], Price]]:
    for name, unit in product(names, units):
        yield (cost_key(name, language), stem(unit, language)), Price(names[0], units[0], fact)


def _terms(pack: Pack, vocabulary: Vocabulary) -> Iterator[Term]:
    tree, wrong = pack.trees["rules"], vocabulary.wrong_names
    for key, name in pack.rules.terms.items():
        yield Term(name, wrong.get(key, []), tree.at("terms", key).place)
    for key, table in pack.rules.tables.items():
        yield Term(table.name, wrong.get(key, []), tree.at(pack.rules.section_of(key), key, "name").place)
    for group, items in pack.rules.lists.items():
        for key in filter(wrong.__contains__, items):
            yield Term(items[key].name, wrong[key], tree.at("lists", group, key, "name").place)
