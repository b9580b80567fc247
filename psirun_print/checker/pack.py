"""Runs every check on a pack."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from psirun_print.checker.checks.rules import check_rules
from psirun_print.checker.checks.sheets import Proof, check_sheet
from psirun_print.checker.checks.translations import check_numbers
from psirun_print.checker.documents.wording import read_wording
from psirun_print.checker.findings import Code, Finding, Report
from psirun_print.checker.game import Game, game_of
from psirun_print.checker.languages import language_for
from psirun_print.checker.texts import begin_reading, check_readings
from psirun_print.packs.loader import untranslated
from psirun_print.packs.pack import Pack
from psirun_print.pages import Variant
from psirun_print.problems import InputError, Place

_NOT_WORDING = ("pack", "vocabulary")
_MOST_KEYS_NAMED = 5


def check_pack(pack: Pack, proof: Callable[[Pack, str], Proof]) -> Report:
    """`proof` runs a sheet's template, which is another layer's work."""
    game = _with_its_own_names(game_of(pack), pack)
    findings = list(check_rules(pack, game))
    wordings = _wordings(pack, findings)
    if not findings:  # a template may trip over the same faults, and report them less clearly
        for name in pack.manifest.sheets:
            try:
                findings += check_sheet(name, proof(pack, name), pack)
            except InputError as error:
                findings += unresolved(error, pack.trees["pack"].at("sheets", name).place)
    usual, short = (
        [
            begin_reading(read_wording(tree, pack.trees[name]), game, game.speakers(name))
            for (name, kind), tree in wordings.items()
            if kind == is_short
        ]
        for is_short in (False, True)
    )
    report = check_readings(usual, game)
    # The convention wording repeats most of the usual, so only its errors are news.
    findings += (*report.findings, *check_readings(short, _at_a_convention(game)).errors)
    # Sheets say similar things on purpose, and each is held against the rules anyway.
    kept = (finding for finding in findings if finding.code not in (Code.RESTATEMENT, Code.CONTRADICTION))
    return Report(tuple(dict.fromkeys(kept)), len(game.tables) + report.tables, report.statements)


def check_translation(pack: Pack, original: Pack) -> Report:
    """`original` is the same pack in the language it was written in."""
    findings: list[Finding] = []
    languages = language_for(pack.language), language_for(original.language)
    findings += check_numbers(_wordings(pack, []), _wordings(original, []), languages)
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


def _with_its_own_names(game: Game, pack: Pack) -> Game:
    """A wrong name for a Risk may be the right one for a status. The pack knows which it means."""
    own = {item.name for items in pack.rules.lists.values() for item in items.values()}
    terms = [
        term._replace(wrong_names=[name for name in term.wrong_names if name not in own])
        for term in game.terms
    ]
    return replace(game, terms=terms)


def _at_a_convention(game: Game) -> Game:
    """There, the most questions that a sheet speaks of is the convention's number."""
    facts = (count.exactly for count in game.counts if count.words.exactly == "questions.convention")
    most = next(facts, None)
    lowered = [
        count._replace(most=most) for count in game.counts if most and count.words.most == "questions.most"
    ]
    return replace(game, counts=[*game.counts, *lowered])


def _wordings(pack: Pack, findings: list[Finding]) -> dict[tuple[str, bool], Any]:
    """Each file's finished wording, and its wording for a convention if that differs."""
    counts = pack.rules.counts.get("questions", {})
    convention: Variant = {"convention": True, "questions": counts.get("convention", counts.get("most", 0))}
    wordings = {}
    for name in (name for name in pack.trees if name not in _NOT_WORDING):
        try:
            wordings[name, False] = pack.wording(name)
            is_varied = any("job." in str(node.value) for _, node in pack.trees[name].leaves())
            if is_varied:
                wordings[name, True] = pack.wording(name, convention)
        except InputError as error:
            findings += unresolved(error, pack.trees[name].place)
    return wordings
