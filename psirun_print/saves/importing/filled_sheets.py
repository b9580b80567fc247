"""A fillable sheet that has come back: what it says now, and what it was printed with."""

import json
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from psirun_print import cache
from psirun_print.fields import unix_lines
from psirun_print.packs.pack import Pack
from psirun_print.pages import Entries
from psirun_print.problems import Place, Problem, refuse
from psirun_print.reading.names import brief, fold_name
from psirun_print.reading.pdf_form import FilledCopy
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.boxes import Boxes, BoxReader
from psirun_print.saves.format import SaveFormat
from psirun_print.saves.merging.matching_runners import Extract
from psirun_print.saves.model import OWN, BaseSave, entries, members, shape_of, text_at

_PRINTING = ("printed", "position")  # in a memo, what tells one sheet from another
_ALIKE = 0.7  # of two texts, where one is taken for the other reworded
_TITLE_BOX = shape_of(BaseSave).inner("title").shown.box or ""


def read_copies(
    game: SaveFormat[Any], copies: list[FilledCopy], pack: Pack, warnings: list[Problem]
) -> Iterator[Extract]:
    """A part for each copy that has anything on it."""
    for copy in copies:
        printed = _printed(copy.memo.get("printed", ""))
        values = dict(printed or {})
        values.update({name: _typed(entry, values.get(name)) for name, entry in copy.values.items()})
        sent = [_as_sent(game, copy, printed or {}, boxes) for boxes in _sendings(copy)]
        if printed is None and not (sent or any(values.values())):
            continue
        is_untouched = {box: entry for box, entry in values.items() if entry} == printed and not sent
        name = next((it for it in (values.get("name"), values.get("player")) if it), "")
        whose, noticed = f"{brief(str(name))}: " * bool(name), list[Problem]()
        tree = game.read_sheet(copy.sheet, BoxReader(values, printed or {}, copy.place, noticed, pack))
        for name, entry in values.items():
            if entry and entry != (printed or {}).get(name):
                what = "the tick" if entry is True else f"'{entry}'"
                box = name.removeprefix(f"{OWN}_")
                message = f"a saved game has no place for {what} in '{box}'; keep it somewhere else"
                noticed.append(Problem(copy.place, message))
        warnings += (it._replace(fault=whose + it.fault) for it in noticed)
        if printed is None:
            yield Extract(tree, sent=[None, *sent] if sent else ())
            continue
        earlier = _printed(copy.memo.get("earlier", ""))
        before = tree if is_untouched else _as_printed(game, copy, printed)
        position = copy.memo.get("position", "")
        number = int(position) if position.isdecimal() and len(position) < 9 else None
        healed_from = _as_printed(game, copy, earlier) if earlier else None
        yield Extract(tree, before, number, healed_from, [before, *sent] if sent else ())


def is_outdated(copy: FilledCopy, later: FilledCopy) -> bool:
    """Whether `later` is the same phone sheet, sent again since."""
    if "sent" not in later.memo or any(copy.memo.get(it) != later.memo.get(it) for it in _PRINTING):
        return False
    printed = _printed(copy.memo.get("printed", "")) or {}
    history = [_state(printed, boxes) for boxes in (*_sendings(copy), copy.values)]
    since = [_state(printed, boxes) for boxes in _sendings(later)]
    return copy.sheet == later.sheet and since[: len(history)] == history


def typed_on(copy: FilledCopy) -> tuple[str, Boxes]:
    """What tells a prefilled sheet from all others, and the boxes that are no longer as it was printed."""
    printed = _printed(copy.memo.get("printed", ""))
    if printed is None:
        return "", {}
    now = {name: _typed(entry, printed.get(name)) for name, entry in copy.values.items()}
    which = cache.digest([json.dumps([copy.sheet, *map(copy.memo.get, _PRINTING)]).encode()])[:24]
    return which, {name: entry for name, entry in now.items() if (entry or "") != (printed.get(name) or "")}


def with_history(copy: FilledCopy, brought: Sequence[tuple[str, Boxes]]) -> FilledCopy:
    """A PDF's sheet as a phone would send it again, if it goes on from ones that were `brought` in.

    One that has none of their typing may be another player's copy of the table's PDF, and takes nothing back.
    """
    which, typed = typed_on(copy)
    earlier = [boxes for sheet, boxes in brought if sheet == which]
    sent: list[Boxes] = []
    for boxes in reversed(earlier):
        if boxes != typed and _goes_on(sent[0] if sent else typed, boxes):
            sent.insert(0, boxes)
    return replace(copy, memo={**copy.memo, "sent": json.dumps(sent)}) if sent else copy


def is_corrected(copy: FilledCopy, brought: Sequence[tuple[str, Boxes]]) -> bool:
    """Whether this very sheet was brought in, and after it one that went on from it."""
    which, typed = typed_on(copy)
    since = takewhile(lambda it: it != typed, (boxes for sheet, boxes in reversed(brought) if sheet == which))
    return (which, typed) in brought and any(_goes_on(later, typed) for later in since)


def _goes_on(later: Boxes, earlier: Boxes) -> bool:
    """Whether some of the earlier words are still in their box, if reworded; or with none, a tick."""
    if not (texts := {name: it for name, it in earlier.items() if isinstance(it, str) and it}):
        return any(later.get(name) == entry for name, entry in earlier.items())
    pairs = ((fold_name(it), fold_name(str(later.get(name, "")))) for name, it in texts.items())
    return any(
        new and (old in new or SequenceMatcher(None, old[:200], new[:200]).ratio() >= _ALIKE)
        for old, new in pairs
    )


def printed_title(copy: FilledCopy) -> str:
    """Of the game that a sheet was printed from."""
    return str((_printed(copy.memo.get("printed", "")) or {}).get(_TITLE_BOX, ""))


def _sendings(copy: FilledCopy) -> list[Boxes]:
    """What had been typed each time that a phone sheet was sent before, oldest first."""
    listed = _parsed(copy.memo.get("sent", ""))
    return [boxes for boxes in listed if _are_boxes(boxes)] if isinstance(listed, list) else []


def _state(printed: Boxes, typed: Entries) -> Boxes:
    boxes = printed | {name: _typed(entry, printed.get(name)) for name, entry in typed.items()}
    return {name: entry for name, entry in boxes.items() if entry or name in printed}


def _as_sent(game: SaveFormat[Any], copy: FilledCopy, printed: Boxes, typed: Boxes) -> Node:
    return game.read_sheet(copy.sheet, BoxReader(_state(printed, typed), printed, copy.place, []))


def _as_printed(game: SaveFormat[Any], copy: FilledCopy, boxes: Boxes) -> Node:
    return game.read_sheet(copy.sheet, BoxReader(dict(boxes), boxes, copy.place, []))


def phone_copies(document: Node) -> list[FilledCopy] | None:
    """The sheets in the file that the phone sheet saves; None for any other document."""
    if text_at(document, "psirun-print") != "sheets":
        return None
    copies = []
    for copy in entries(members(document).get("copies")):
        memo, texts, ticks = (
            {key: text_at(group, key) for key in members(group)}
            for group in map(members(copy).get, ("memo", "texts", "ticks"))
        )
        if not text_at(copy, "sheet") or not {*ticks.values()} <= {"true", "false"}:
            raise refuse("this file from a phone sheet is damaged; save it from the sheet again", copy.place)
        values: Boxes = {**texts, **{box: tick == "true" for box, tick in ticks.items()}}
        game = {"game": name} if (name := text_at(document, "game")) else {}
        copies.append(FilledCopy(text_at(copy, "sheet"), game | memo, values, Place(document.place.file)))
    return copies


def _printed(written: str) -> Boxes | None:
    return printed if _are_boxes(printed := _parsed(written)) else None


def _parsed(written: str) -> Any:
    try:
        return json.loads(written)
    except (ValueError, RecursionError):
        return None


def _are_boxes(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(entry, str | bool) for entry in value.values())


def _typed(entry: str | bool, printed: str | bool | None) -> str | bool:
    """A viewer may respell line ends and accents in a field that nobody touched."""
    if isinstance(entry, bool):
        return entry
    entry = unix_lines(entry).strip()
    untouched = isinstance(printed, str) and unicodedata.normalize("NFC", printed) == unicodedata.normalize(
        "NFC", entry
    )
    return printed if untouched and printed else entry
