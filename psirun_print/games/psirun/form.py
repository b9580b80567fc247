"""A filled Runner Sheet or Chaser Sheet, read back. `sheets` writes the same boxes."""

import re
from typing import Any

from psirun_print.games.psirun.sheets import BULLET, CHASER_TEXTS, GAME_TEXTS, PLACES_APART, RUNNER_TEXTS
from psirun_print.problems import Problem
from psirun_print.reading.tree import Node
from psirun_print.saves.boxes import take_choice, take_text
from psirun_print.saves.format import FilledSheet
from psirun_print.saves.model import GAP, tree_of

_SLOT = re.compile(r"(question|answer|harm)_([0-9]{1,4})(?![0-9])")


def read(sheet: FilledSheet, warnings: list[Problem]) -> Node:
    if sheet.sheet not in ("runner", "chaser"):
        return tree_of({}, sheet.place)
    game: dict[str, Any] = {key: take_text(sheet, f"game_{key}") for key in GAME_TEXTS}
    if sheet.sheet == "runner":
        game["runners"] = [_runner(sheet, warnings)]
    else:
        game["chasers"] = _chasers(sheet)
    return tree_of(game, sheet.place)


def _runner(sheet: FilledSheet, warnings: list[Problem]) -> dict[str, Any]:
    slots = [(found[1], int(found[2])) for name in sheet.values if (found := _SLOT.match(name))]
    questions = max((number for kind, number in slots if kind != "harm"), default=0)
    harms = max((number for kind, number in slots if kind == "harm"), default=0)
    pairs = [
        {key: take_text(sheet, f"{key}_{n}") for key in ("question", "answer")}
        for n in range(1, questions + 1)
    ]
    return {
        **{key: take_text(sheet, key) for key in (*RUNNER_TEXTS, "id", "at")},
        "questions": _slots([pair if any(pair.values()) else None for pair in pairs]),
        "harm": _slots(_harm(sheet, harms, warnings)),
        "status": take_choice(sheet, "status_", warnings),
        "crossroads": take_choice(sheet, "crossroads_", warnings),
    }


def _harm(sheet: FilledSheet, count: int, warnings: list[Problem]) -> list[dict[str, str] | None]:
    harms: list[dict[str, str] | None] = []
    worse = False  # a tick on Doubly Impaired alone still means two harms
    for box in (f"harm_{number}" for number in range(count, 0, -1)):
        ticked, note = bool(sheet.values.pop(box, False)), take_text(sheet, f"{box}_note")
        lasts = take_choice(sheet, f"{box}_", warnings)
        # Clearing the tick heals, even with the old note left behind.
        healed = sheet.printed.get(box) and not ticked and note in ("", sheet.printed.get(f"{box}_note"))
        hurt = not healed and (ticked or note or lasts or worse)
        harms.insert(0, {"note": note, "lasts": lasts} if hurt else None)
        worse = worse or ticked
    return harms


def _slots(filled: list[dict[str, str] | None]) -> list[Any] | None:
    while filled and filled[-1] is None:
        filled.pop()
    return [GAP if entry is None else entry for entry in filled] or None


def _chasers(sheet: FilledSheet) -> dict[str, Any]:
    # An indented line goes on with the note above it.
    notes = re.split(r"\n(?! {2})", take_text(sheet, "notes"))
    places = re.split(f"\n|{PLACES_APART}", take_text(sheet, "at"))
    return {
        **{key: take_text(sheet, key) for key in CHASER_TEXTS},
        "notes": [note.removeprefix(BULLET).replace("\n  ", "\n") for note in notes if note.strip()] or None,
        "at": [place for place in places if place.strip()] or None,
    }
