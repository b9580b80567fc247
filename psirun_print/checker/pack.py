"""Runs every check on a pack."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from psirun_print.checker.checks.rules import check_rules
from psirun_print.checker.checks.sheets import SheetProof, check_sheet
from psirun_print.checker.checks.translations import check_numbers
from psirun_print.checker.documents.wording import read_wording
from psirun_print.checker.findings import Code, Finding, Report
from psirun_print.checker.known_game import KnownGame, fact_at, game_of
from psirun_print.checker.languages import language_for
from psirun_print.checker.statements.stated import Reading
from psirun_print.checker.texts import begin_reading, check_readings
from psirun_print.packs.loader import untranslated
from psirun_print.packs.pack import Pack
from psirun_print.packs.vocabulary import VariantWords
from psirun_print.problems import InputError, Place

_NOT_WORDING = ("pack", "vocabulary")
_MOST_KEYS_NAMED = 5


def check_pack(pack: Pack, proof: Callable[[Pack, str], SheetProof]) -> Report:
    """`proof` runs a sheet's template, which is another layer's work."""
    game = _with_its_own_names(game_of(pack), pack)
    findings = list(check_rules(pack, game))
    wordings = _wordings(pack, game, findings)
    if not findings:  # a template may trip over the same faults, and report them less clearly
        for name in pack.manifest.sheets:
            try:
                findings += check_sheet(name, proof(pack, name), pack)
            except InputError as error:
                findings += unresolved(error, pack.trees["pack"].at("sheets", name).place)

    def read(variant: str) -> list[Reading]:
        return [
            begin_reading(read_wording(tree, pack.trees[name]), game, game.speakers(name))
            for (name, kind), tree in wordings.items()
            if kind == variant
        ]

    report = check_readings(read(""), game)
    findings += report.findings
    for variant, words in game.vocabulary.variants.items():
        # A variant's wording repeats most of the usual, so only its errors are news.
        findings += check_readings(read(variant), _in_variant(game, words, pack)).errors
    # Sheets say similar things on purpose, and each is held against the rules anyway.
    kept = (finding for finding in findings if finding.code not in (Code.RESTATEMENT, Code.CONTRADICTION))
    return Report(tuple(dict.fromkeys(kept)), len(game.tables) + report.tables, report.statements)


def check_translation(pack: Pack, original: Pack) -> Report:
    """`original` is the same pack in the language it was written in."""
    findings: list[Finding] = []
    languages = language_for(pack.language), language_for(original.language)
    ours, theirs = (_wordings(each, game_of(each), []) for each in (pack, original))
    findings += check_numbers(ours, theirs, languages)
    missing: dict[str, list[tuple[str, Place]]] = {}
    for key, place in untranslated(pack):
        missing.setdefault(place.file, []).append((key, place))
    for texts in missing.values():
        keys = ", ".join(key for key, _ in texts[:_MOST_KEYS_NAMED])
        more = f" and {len(texts) - _MOST_KEYS_NAMED} more" if len(texts) > _MOST_KEYS_NAMED else ""
        message = f"there is no '{pack.language}' text for {keys}{more}; add them under {pack.language}/"
        findings.append(
            Finding(texts[0][1], Code.UNTRANSLATED, message, tuple(place for _, place in texts[1:]))
        )
    return Report(tuple(findings))


def unresolved(error: InputError, fallback: Place) -> Iterator[Finding]:
    for place, message in error.problems:
        yield Finding(place or fallback, Code.UNRESOLVED, message)


def _with_its_own_names(game: KnownGame, pack: Pack) -> KnownGame:
    """A wrong name for a Risk may be the right one for a status. The pack knows which it means."""
    own = {item.name for items in pack.rules.lists.values() for item in items.values()}
    terms = [
        term._replace(wrong_names=[name for name in term.wrong_names if name not in own])
        for term in game.terms
    ]
    return replace(game, terms=terms)


def _wordings(pack: Pack, game: KnownGame, findings: list[Finding]) -> dict[tuple[str, str], Any]:
    """Each file's finished wording, by its name and variant. The usual wording has an empty variant."""
    wordings = {}
    for name in (name for name in pack.trees if name not in _NOT_WORDING):
        try:
            wordings[name, ""] = pack.wording(name)
            if any("job." in str(node.value) for _, node in pack.trees[name].leaves()):
                for variant, words in game.vocabulary.variants.items():
                    facts = {
                        key: fact.value for key, path in words.job.items() if (fact := fact_at(path, pack))
                    }
                    wordings[name, variant] = pack.wording(name, {variant: True, **facts})
        except InputError as error:
            findings += unresolved(error, pack.trees[name].place)
    return wordings


def _in_variant(game: KnownGame, words: VariantWords, pack: Pack) -> KnownGame:
    """A variant's wording may give its own limit, or the usual one."""
    lowered = [
        count._replace(most=most)
        for count in game.counts
        if (most := fact_at(words.limits.get(count.words.most or ""), pack))
    ]
    return replace(game, counts=[*game.counts, *lowered])
