"""Keeps a pack's ready-made characters within what its fields allow, as those are edited."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from psirun_print.app.packs.files import Files
from psirun_print.app.packs.values import stored_at
from psirun_print.games.game import PREGENS
from psirun_print.reading.names import fold_key
from psirun_print.saves.in_place.keyed import Entries, IdPath, at

Fields = Mapping[str, Any]  # as a pack's file has them

# The characters' file before and after a field left a kind, by the pack, the field and that kind.
_set_aside: dict[tuple[Path, str, str], tuple[bytes, bytes]] = {}


def misfits(character: Mapping[str, Any], old: Fields, new: Fields) -> Iterator[IdPath]:
    """Where it has a value in a field, a column or an option that is gone, or in a kind that refuses it."""
    for key in filter(character.__contains__, old):
        was, now, value = old[key], new.get(key), character[key]
        if now and (_kind(was) == _kind(now) or _fits(value, now)):
            yield from ((key, *path) for path in _lost(value, was, now))
        else:
            yield (key,)


def with_what_kinds_had(home: Path, before: Files, after: Files, old: Fields, new: Fields) -> Files:
    """A field that is only tried as another kind costs the characters nothing."""
    for key, was in old.items():
        if (left := _kind(was)) != (taken := _kind(new.get(key, was))):
            _set_aside[home, key, left] = before.get(PREGENS, b""), after.get(PREGENS, b"")
            had, without = _set_aside.get((home, key, taken), (b"", b""))
            if had and without == before.get(PREGENS, b""):
                return {**after, PREGENS: had}
    return after


def kind_set_aside(home: Path, files: Files, key: str, field: Any) -> str | None:
    """The kind that a field must have again for the characters to have their values back."""
    kinds = (
        kind
        for (*whose, kind), (had, left) in _set_aside.items()
        if whose == [home, key] and had != left == files.get(PREGENS)
    )
    return next((it for it in kinds if it != _kind(field)), None)


def _kind(field: Any) -> str:
    return stored_at(field, ["kind"]) or "text"


def _fits(value: Any, field: Any) -> bool:
    """Whether what was typed for another kind of field can stay in this one."""
    kind, size = _kind(field), str(stored_at(field, ["size"]))
    if not isinstance(value, str):
        return False
    if kind in ("track", "clock"):
        return value.isdecimal() and size.isdecimal() and int(value) <= int(size)
    return kind == "text" or (kind == "number" and bool(re.fullmatch("[-+]?[0-9]{1,9}", value)))


def _lost(value: Any, was: Any, now: Any) -> Iterator[IdPath]:
    """Where a value is an option that has been removed, or a list's cell has one or has no column."""
    if isinstance(value, Entries):
        for column in stored_at(was, ["columns"]) or ():
            old, new = (stored_at(it, ["columns", column]) for it in (was, now))
            for row in value:
                if (cell := at(value, [row, column])) and (new is None or [*_lost(cell, old, new)]):
                    yield row, column
    elif isinstance(value, str) and isinstance(kept := stored_at(now, ["options"]), dict):
        lost = (it for it in (stored_at(was, ["options"]) or {}).items() if it[0] not in kept)
        if fold_key(value) in {fold_key(str(name)) for it in lost for name in it}:
            yield ()
