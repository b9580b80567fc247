"""What stands at a pack's fields: the checker's findings, what a value was, and who uses a field."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from flask import url_for

from psirun_print import locks
from psirun_print.app.forms.notes import Note, note
from psirun_print.app.packs import refitting, uses
from psirun_print.app.packs.document import READY_MADE, OpenPack
from psirun_print.app.packs.linking import as_printed
from psirun_print.app.packs.values import KeyPath, Located, for_form, is_off_the_sheet, stored_at
from psirun_print.app.saving import naming
from psirun_print.checker.checks.rules import check_rules
from psirun_print.checker.findings import Code, Finding
from psirun_print.checker.known_game import KnownGame
from psirun_print.engine.loading import combine, open_sources
from psirun_print.games import registry
from psirun_print.games.game import PREGENS
from psirun_print.jobs.check import findings_in
from psirun_print.packs.loading.loader import load_pack
from psirun_print.packs.pack import Pack
from psirun_print.problems import InputError, Problem
from psirun_print.reading.files import read_file
from psirun_print.reading.names import brief
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.in_place.keyed import Entries, IdPath, at, is_id
from psirun_print.saves.model import members

_SYNTAX = re.compile(
    r":'|'\w+: |\.yaml|in quotes|remove the line|templates folder|\{"
)  # of a cure for a file
_OF_A_CHAIN = re.compile(r"'replaces:'|' replaces '|replacing itself")
_PLAINLY = {
    r"^this row is left out until.*": "Type the rolls that give this, such as 4-6. Until then it is left out",
    r".* is left out until it has two options.*": "A choice needs two options. Until then it is left out",
    r"^'when: instead' and.*": "Choose the one that it replaces",
    r"^'\w+' replaces '\w+', which is not.*": "The one that this replaced is gone; choose another",
    r"^'\w+' ends up replacing itself": "This ends up replacing itself",
    r"has no first say.*": "has no first say; choose who has it",
    r"is not a band of a d6.*": "is not on a d6",
    r"is not a colour.*": "is not a colour; choose one here, or type a name such as dark red",
    r"with 'pages: \d+' in pack.yaml": "under “Pages, at most”",
    r" in the sheet '[^']*' on": " on",
}


class Fault(NamedTuple):
    kind: str
    problem: Problem
    code: Code | None = None


_checked = WeakKeyDictionary[Pack, list[Fault]]()


class RemarkedPack(OpenPack):
    @property
    def warnings(self) -> list[Note]:
        """All that is quick to find."""
        return [
            *placed(self, quick_faults(self.path)),
            *_changes(self),
            *_in_use(self),
            *_added_again(self),
            *_set_aside(self),
        ]


def quick_faults(home: Path) -> list[Fault]:
    try:
        return _quick(load_pack(home))
    except InputError as error:
        return [Fault("error", it) for it in error.problems]


@lru_cache(maxsize=4)
def _quick(pack: Pack) -> list[Fault]:
    """The tables, the fields' names and the ready-made characters: none needs a template to run."""
    terms = [*members(members(pack.trees["rules"]).get("terms")).values(), pack.trees["pack"].at("title")]
    if unnamed := [Fault("error", Problem(it.place, "this needs a name")) for it in terms if it.value == ""]:
        return unnamed
    faults = [Fault("warning", it) for it in pack.warnings]
    faults += map(_of_finding, filter(None, check_rules(pack, KnownGame(pack.language, pack))))
    try:
        registry.format_of(pack).for_pack(pack)
        if (path := pack.folders[0] / PREGENS).is_file():
            combine(open_sources([read_file(path)], []), pack, []).saved()
    except InputError as error:
        faults += [Fault("error", it) for it in error.problems]
    return faults


def slow_faults(home: Path) -> list[Fault]:
    """What `check` finds besides, once the quick ones are mended."""
    with suppress(InputError):
        if (pack := load_pack(home)) not in _checked and not errors_among(_quick(pack)):
            with locks.PRESS:
                found = map(_of_finding, findings_in(pack))
            _checked[pack] = [it for it in found if it not in _quick(pack)]
    return known_slow_faults(home)


def errors_among(faults: Iterable[Fault]) -> list[Fault]:
    return [it for it in faults if it.kind == "error"]


def known_slow_faults(home: Path) -> list[Fault]:
    """None, until they have been looked for."""
    with suppress(InputError):
        return _checked.get(load_pack(home), [])
    return []


def _of_finding(it: Finding) -> Fault:
    return Fault(it.severity, Problem(it.place, it.message), it.code)


def placed(document: OpenPack, faults: Iterable[Fault]) -> list[Note]:
    """Each at the field that its line belongs to, and in words that name no key."""
    if not (faults := list(dict.fromkeys(faults))):
        return []
    spots: dict[str, dict[tuple[int, int], IdPath]] = {}
    for path, node in (*((it.path, it.node) for it in document.parts()), *_characters(document)):
        for spot in filter(None, (node.key_place, node.place)):
            if isinstance(node.value, str) or spot is node.key_place or not node.key_place:
                spots.setdefault(spot.file, {})[spot[1:3]] = path
    notes = []
    for kind, problem, code in faults:
        place = problem.place
        lines = sorted(spots.get(place.file, ())) if place and place.line else []
        if not (place and lines):
            notes.append(note(kind, problem))
            continue
        nearest = lines[max(bisect_right(lines, (place.line, place.column or 10**9)) - 1, 0)]
        path = spots[place.file][nearest]
        if path[:1] == ("risks",) and path[1:] and _OF_A_CHAIN.search(problem.fault):
            path = (*path[:2], "replaces")
        if code in (Code.BEYOND, Code.OVERLAP) and path[-1:] == ("outcome",):
            path = (*path[:-1], "band")
        made = note(kind, problem._replace(fault=_plainly(document, problem.fault, path)), path)
        if code == Code.GAP:
            address = url_for("packs.complete", name=document.name, path=path[:2])
            made["button"] = {"words": "Add what is missing", "do": address}
        notes.append(made)
    return notes


def _characters(document: OpenPack) -> Iterator[tuple[IdPath, Node]]:
    def walk(path: IdPath, node: Node) -> Iterator[tuple[IdPath, Node]]:
        yield path, node
        if isinstance(value := at(document.keyed, path), Entries) and isinstance(node.value, list):
            for id, inner in zip(value, node.value, strict=False):
                yield from walk((*path, id), inner)
        for key, inner in members(node).items():
            yield from walk((*path, key), inner)

    return walk((READY_MADE,), document.ready.node)


def _plainly(document: OpenPack, message: str, path: IdPath) -> str:
    for pattern, words in _PLAINLY.items():
        message = re.sub(pattern, words, message)
    fault, _, cure = message.partition("; ")
    if path and not is_id(path[-1]):
        fault = fault.replace(
            f"'{path[-1]}' ", f"“{naming.form_at(document.form, document.keyed, path).label}” ", 1
        )
    return f"{fault}; {cure}" if cure and not _SYNTAX.search(cure) else fault


def _changes(document: OpenPack) -> Iterator[Note]:
    stored, stock = document.contents.stored, document.contents.stock

    def is_changed(it: Located) -> bool:
        was = stored_at(stock, it.keys)
        return isinstance(was, dict) and was != stored_at(stored, it.keys)

    for it in document.parts(is_changed):
        if it.form.is_keyed:
            for name, button in removed(document, it):
                yield {"kind": "removed", "text": name, "path": it.path, "button": button}
        elif it.form.kind != "record" and it.path != ("look", "title"):
            was = for_form(stored_at(stock, it.keys), it.form)
            if was != for_form(stored_at(stored, it.keys), it.form) and (was or it.path[0] != "look"):
                text = naming.in_words(_printed(document, was), it.form) or it.form.choices.get("", "empty")
                button = _putting_back(document, it.keys)
                yield {
                    "kind": "was",
                    "text": brief(_printed(document, text), 400),
                    "path": it.path,
                    "button": button,
                }


def _printed(document: OpenPack, value: Any) -> Any:
    """In the words of the pack's base."""
    if isinstance(value, list):
        return [_printed(document, it) for it in value]
    return as_printed(value, document.contents.base or document.pack)


def removed(document: OpenPack, listed: Located) -> list[tuple[str, dict[str, str]]]:
    """The name of each entry that can be had back, and the button for it."""
    now, stock = (
        stored_at(it, listed.keys) or {} for it in (document.contents.stored, document.contents.stock)
    )
    gone = {key: it for key, it in stock.items() if key not in now}
    off = {key: it for key, it in now.items() if is_off_the_sheet(it)}
    main = listed.form.main
    names = {key: _printed(document, stored_at(it, [main]) or str(it)) for key, it in (gone | off).items()}
    kept = " is off the sheet. Saved games keep what they have in it."
    return [
        (name + kept * (key in off), _putting_back(document, (*listed.keys, key)))
        for key, name in names.items()
    ]


def _putting_back(document: OpenPack, keys: KeyPath) -> dict[str, str]:
    return {"words": "Put back", "do": url_for("packs.put_back", name=document.name, key=keys)}


def _added_again(document: OpenPack) -> Iterator[Note]:
    off = [key for key, it in document.contents.stored["fields"].items() if is_off_the_sheet(it)]
    old = {name: key for key in off for name in document.namesakes(key)}
    for it in document.parts(lambda it: it.path in ((), ("fields",))) if old else ():
        if len(it.keys) == 2 and (key := old.get(str(it.keys[1]))):
            text = (
                "A field of this name was taken off the sheet, and saved games still have their values in it."
            )
            button = {**_putting_back(document, ("fields", key)), "words": "Bring that one back instead"}
            yield {"kind": "warning", "text": text, "path": (*it.path, "label"), "button": button}


def _set_aside(document: OpenPack) -> Iterator[Note]:
    for it in document.parts(lambda it: it.path in ((), ("fields",))):
        if len(it.keys) != 2:
            continue
        field = document.contents.stored["fields"].get(key := str(it.keys[1]))
        if kind := refitting.kind_set_aside(document.path, document.files, key, field):
            kinds = it.form.fields["kind"].choices
            text = "What the ready-made characters had here does not fit this kind, and is taken off"
            cure = f"“{kinds.get(kind, kinds[''])}” brings it back"
            yield {"kind": "warning", "text": f"{text}; {cure}", "path": (*it.path, "kind")}


def _in_use(document: OpenPack) -> Iterator[Note]:
    games = uses.played_with(document.path)
    for it in document.parts(lambda it: it.path in ((), ("fields",))) if games else ():
        if len(it.keys) == 2 and (who := uses.holders(games, str(it.keys[1]))):
            text = f"{who}. If you rename or remove this field, they keep what they have."
            if it.value.get("kind") == "list" and not it.value.get("columns"):
                text += " The first column that you add takes it."
            yield {"kind": "in use", "text": text, "path": it.path}
