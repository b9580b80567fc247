"""A file's values as they are typed, with an identity for each entry of each list.

A keyed value is a text, a dict, or `Entries`. A path into one has keys, and ids where there would be indexes.
Values are never changed once made, so what two of them share is the same object.
"""

import json
import os
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any

from msgspec import Struct

from psirun_print.problems import Place
from psirun_print.reading.names import fold_key, fold_name
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.choices import Choices
from psirun_print.saves.importing.long_form import Tidier
from psirun_print.saves.merging.matching_entries import align
from psirun_print.saves.model import Shape, members, tree_of
from psirun_print.saves.references import KeyPath, Targets, is_number

IdPath = tuple[str, ...]
Keyed = dict[str, Any]

_ID = "@"  # starts every id, and no key


class Entries(OrderedDict[str, Any]):
    """A list, by its entries' ids."""


class Verbatim(Struct, frozen=True):
    """Reads a file's keys and short forms, and leaves its words alone: nothing is respelt or filled in."""

    shape: Shape
    choices: Choices | None = None

    def read(self, root: Node) -> dict[str, Any]:
        """Plain values. A list keeps an empty text, and has a record wherever a printed game has one."""
        return self._value(root, self.shape) or {}

    def key(self, typed: str, shape: Shape) -> str | None:
        if shape.kind == "table":
            return self.choices.spelling(shape.one_of, typed) if shape.one_of and self.choices else typed
        return typed if typed in shape.fields else shape.spellings.get(fold_key(typed))

    def _value(self, node: Node, shape: Shape) -> Any:
        given = node.value
        if isinstance(given, str) and shape.is_scalar:
            is_chosen = shape.kind == "tick" or (shape.one_of and not shape.one_of.or_own)
            if not is_chosen and given.isprintable():
                return given.strip()
            spelt = Tidier(self.choices if is_chosen else None, []).tidy(node, shape)
            return spelt.value if spelt else given.strip()
        if given is None or shape.is_scalar:
            return None
        if shape.kind == "list":
            return self._list(node, shape)
        if isinstance(given, str):
            return self._value(node.holding({shape.main: node}), shape) if given.strip() else None
        read = {}
        for typed, child in members(node).items():
            if key := self.key(typed, shape):
                value = self._value(child, inner := shape.inner(key))
                if value or (value == [] and inner.inner().reference):  # from nowhere, not from the last
                    read[key] = value
        return read

    def _list(self, node: Node, shape: Shape) -> list[Any]:
        entry, counts = shape.inner(), dict(shape.current.counts if shape.current else ())
        if isinstance(node.value, str) and (count := counts.get(fold_name(node.value))) is not None:
            return [{} for _ in range(count)]
        if not isinstance(node.value, list):
            return [lone] if (lone := self._value(node, entry)) not in (None, "") else []
        read = [self._value(it, entry) for it in node.value]
        if entry.is_scalar:
            return [it or "" for it in read]
        while read and read[-1] is None:
            read.pop()
        return [it or {} for it in read if it is not None or entry.follows]


def new_id() -> str:
    return _ID + os.urandom(5).hex()


def is_id(step: str) -> bool:
    return step.startswith(_ID)


def keyed(value: Any, like: Any = None, fresh: Callable[[], str] = new_id) -> Any:
    """A plain value with the ids of one that has the same lists, and elsewhere with fresh ones."""
    if isinstance(value, dict):
        known = like if isinstance(like, dict) else {}
        return {k: it if isinstance(it, str) else keyed(it, known.get(k), fresh) for k, it in value.items()}
    if not isinstance(value, list):
        return value
    known = like if isinstance(like, Entries) and len(like) == len(value) else {fresh(): None for _ in value}
    return Entries((id, keyed(it, was, fresh)) for (id, was), it in zip(known.items(), value, strict=True))


def plain(value: Any) -> Any:
    if isinstance(value, Entries):
        return [it if isinstance(it, str) else plain(it) for it in value.values()]
    if isinstance(value, dict):
        return {key: it if isinstance(it, str) else plain(it) for key, it in value.items()}
    return value


def from_json(data: bytes) -> Keyed:
    """The reverse of encoding a keyed value. An empty mapping under a key was an empty list."""

    def built(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if pairs and is_id(pairs[0][0]):
            return Entries(pairs)
        return {key: Entries() if it == {} else it for key, it in pairs}

    value: Keyed = json.loads(data, object_pairs_hook=built)
    return value


def carried(old: Any, value: Any, shape: Shape) -> Any:
    """What someone else has made of `old`. An entry keeps its id only if it is certainly the same one."""
    if isinstance(value, dict) and isinstance(old, dict):
        return {key: carried(old.get(key), it, shape.inner(key)) for key, it in value.items()}
    if not (isinstance(value, list) and isinstance(old, Entries)):
        return keyed(value)
    if (before := plain(old)) == value:
        return old
    were, now = ([tree_of(it, Place("")) for it in side] for side in (before, value))
    found, known = align(were, now, shape.inner(), revised=True), list(old)
    ids = [known[found[index]] if index in found else new_id() for index in range(len(value))]
    return Entries((id, carried(old.get(id), it, shape.inner())) for id, it in zip(ids, value, strict=True))


def at(value: Any, path: Sequence[str]) -> Any:
    for step in path:
        value = value.get(step) if isinstance(value, dict) else None
    return value


def put(value: Any, path: Sequence[str], new: Any) -> Any:
    """A copy with another value at a path, or with None nothing there. An entry stays though it is empty."""
    if not path:
        return new
    copy = (Entries if is_id(path[0]) else dict)(value or {})
    inner = put(copy.get(path[0]), path[1:], new)
    if inner is None or (path[1:] and not inner and not is_id(path[0])):
        copy.pop(path[0], None)
    else:
        copy[path[0]] = inner
    return copy


def id_path(value: Any, path: KeyPath) -> IdPath:
    """As far along a path of keys and indexes as there are entries."""
    steps = []
    for step in path:
        if isinstance(step, int) and not (isinstance(value, Entries) and step < len(value)):
            break
        steps.append(list(value)[step] if isinstance(step, int) else step)
        value = at(value, steps[-1:])
    return tuple(steps)


def index_path(value: Any, path: Sequence[str]) -> KeyPath | None:
    """None if an entry on the way is gone."""
    steps: list[str | int] = []
    for step in path:
        if is_id(step) and step not in (value or ()):
            return None
        steps.append(list(value).index(step) if is_id(step) else step)
        value = at(value, [step])
    return tuple(steps)


def unmoved(old: Entries, new: Entries) -> set[str]:
    """The entries of both that have kept their order."""
    were, now = [id for id in old if id in new], [id for id in new if id in old]
    if were == now:
        return set(now)
    blocks = SequenceMatcher(None, were, now, autojunk=False).get_matching_blocks()
    return {id for start, _, size in blocks for id in were[start : start + size]}


def with_true_references(old: Keyed, new: Keyed, shape: Shape) -> Keyed:
    """`new`, where each reference that was left alone still means the entry that it did."""
    for key, listed in shape.fields.items():
        if not (listed.entry and listed.entry.follows and old.get(key) != new.get(key)):
            continue
        before, after = (
            Targets(tree_of({key: plain(it.get(key))}, Place("")), shape, key) for it in (old, new)
        )
        ids, numbers = ["", *old.get(key, ())], {id: n for n, id in enumerate(new.get(key, ()), 1)}
        for path, text in list(_references(new, shape, key)):
            number = numbers.get(ids[before.number(text) or 0]) if at(old, path) == text else None
            if number and after.number(text) != number:
                new = put(new, path, str(number) if is_number(text) else after.reference(number))
    return new


def _references(value: Any, shape: Shape, to: str, path: IdPath = ()) -> Iterator[tuple[IdPath, str]]:
    if shape.reference and shape.reference.to == to:
        yield path, value
    elif shape.refers and isinstance(value, dict):
        for step, inner in value.items():
            yield from _references(inner, shape.inner(step), to, (*path, step))
