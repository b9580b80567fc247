"""A pack's values as a form has them, with lists of entries, and as its files have them, with keys."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from psirun_print.app.packs.forms import TEXT, Part
from psirun_print.problems import Place
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.in_place.keyed import Entries, IdPath, at, keyed
from psirun_print.saves.in_place.trees import Renamed

KeyPath = tuple[str | int, ...]
# Given a list's path, an entry's id and value, its key if it has one, and its siblings' keys: its key now.
Namer = Callable[[KeyPath, str, dict[str, Any], str, list[str]], str]

_NOWHERE = Place("")
_NO = ("no", "n", "false", "f", "off", "0")
_USUAL_SIZES = {"track": "4", "clock": "6"}

# What an entry had while it was of another kind, by its id and the key. One arrow key changes a kind.
_set_aside: dict[tuple[str, str], Any] = {}


def is_off_the_sheet(entry: Any) -> bool:
    return isinstance(entry, dict) and str(entry.get("printed", "")).casefold() in _NO


def listed(stored: Any, form: Part) -> dict[Any, Any]:
    """The entries of a list that a form shows, by their keys or indexes."""
    if form.is_keyed:
        entries = stored.items() if isinstance(stored, dict) else ()
        return {key: it for key, it in entries if not is_off_the_sheet(it)}
    return dict(enumerate(stored if isinstance(stored, list) else [stored] if stored else []))


def for_form(stored: Any, form: Part) -> Any:
    """An entry that is in a file always has its main key, so only one that was just added is `{}`."""
    if form.entry:
        return [for_form(it, form.entry) for it in listed(stored, form).values()]
    if form.kind == "record":
        given = stored if isinstance(stored, dict) else {form.main: stored}
        found = {key: for_form(given[key], it) for key, it in form.every_field.items() if key in given}
        return _with_main(found, form)
    text = stored.strip() if isinstance(stored, str) else ""
    if form.kind == "tick":
        return "yes" * (text.casefold() not in ("", *_NO))
    return "" if text == form.default else text


def _with_main(found: dict[str, Any], form: Part) -> dict[str, Any]:
    return ({form.main: ""} if form.main else {}) | {key: it for key, it in found.items() if it}


def with_ids(value: Any, like: Any) -> Any:
    """With the ids of `like`, and its entries that are still too empty to be in a file."""
    if isinstance(value, dict):
        known = like if isinstance(like, dict) else {}
        waiting = {k: it for k, it in known.items() if isinstance(it, Entries) and k not in value}
        found = {key: with_ids(it, known.get(key)) for key, it in value.items()}
        return found | {k: it for k, it in waiting.items() if it and all(each == {} for each in it.values())}
    if not (isinstance(value, list) and isinstance(like, Entries)):
        return keyed(value)
    ids = _filed(like, len(value))
    if len(ids) != len(value):
        return keyed(value)
    filed = {id: with_ids(it, like[id]) for id, it in zip(ids, value, strict=True)}
    return Entries((id, filed.get(id, {})) for id in like)


def _filed(entries: Entries, count: int) -> list[str]:
    return [id for id, it in entries.items() if it != {} or len(entries) == count]


class Located(NamedTuple):
    path: IdPath
    keys: KeyPath
    node: Node
    form: Part
    value: Any


def located(it: Located, enters: Callable[[Located], bool] = lambda it: True) -> Iterator[Located]:
    """Each part of a form's value, with the node that it came from."""
    yield it
    path, keys, node, form, value = it
    if not enters(it):
        return
    if form.entry and isinstance(value, Entries):
        names = listed(node.plain(), form)
        for id, key in zip(_filed(value, len(names)), names, strict=False):
            yield from located(
                Located((*path, id), (*keys, key), node.at(key), form.entry, value[id]), enters
            )
    elif form.kind == "record":
        for key, inner in form.every_field.items():
            child = node.at(key) if node.at(key) is not node else Node(None, _NOWHERE)
            yield from located(Located((*path, key), (*keys, key), child, inner, at(value, [key])), enters)


def stored_at(tree: Any, keys: Sequence[str | int]) -> Any:
    for key in keys:
        is_index = isinstance(tree, list) and isinstance(key, int) and key < len(tree)
        tree = tree[key] if is_index else tree.get(key) if isinstance(tree, dict) else None
    return tree


def stored_with(tree: Any, keys: KeyPath, value: Any) -> Any:
    """A copy of a tree of mappings. With None, the key goes, and so does whatever that leaves empty."""
    if not keys:
        return value
    copy = dict(tree) if isinstance(tree, dict) else {}
    copy[keys[0]] = stored_with(copy.get(keys[0]), keys[1:], value)
    if copy[keys[0]] is None:
        del copy[keys[0]]
    return copy or None


@dataclass
class Reviser:
    """Makes the change between two values of a form in the tree that the first came from."""

    namer: Namer
    gone: list[KeyPath] = field(default_factory=list)  # the entries that it has removed

    def revised(self, stored: Any, old: Any, new: Any, form: Part, keys: KeyPath = (), id: str = "") -> Any:
        if old == new:
            return stored
        if form.entry:
            return self._list(stored, old or Entries(), new or Entries(), form, keys)
        if form.kind == "record":
            return self._record(stored, old or {}, new or {}, form, keys, id)
        return "true" if form.kind == "tick" and new else new or form.default

    def _record(self, stored: Any, old: Any, new: Any, form: Part, keys: KeyPath, id: str) -> Any:
        if form.is_bare:
            return new.get(form.main, "")
        result = dict(stored) if isinstance(stored, dict) else {form.main: stored} if stored else {}
        shown = form.variants.get(new.get(form.varies_by), form).fields
        was_shown = form.variants.get(old.get(form.varies_by), form).fields
        for key, inner in form.every_field.items():
            if key not in shown:
                if key in was_shown:
                    _set_aside[id, key] = result.get(key)
                result.pop(key, None)
            elif key not in was_shown and not new.get(key) and _set_aside.get((id, key)):
                result[key] = _set_aside[id, key]
            elif (old.get(key) or "") != (new.get(key) or ""):
                result[key] = self.revised(result.get(key), old.get(key), new.get(key), inner, (*keys, key))
        usual_size = _USUAL_SIZES.get(new.get("kind", "")) if form.varies_by else None
        if usual_size and result.get("size", "0") in ("0", "1" * (new["kind"] == "clock")):
            result["size"] = usual_size
        result = dict.fromkeys(form.needs, "") | result if stored is None else result
        return {key: result[key] for key in sorted(result, key=lambda key: key not in (stored or form.needs))}

    def _list(self, stored: Any, old: Entries, new: Entries, form: Part, keys: KeyPath) -> Any:
        entry, before = form.entry or TEXT, listed(stored, form)
        known = dict(zip(_filed(old, len(before)), before, strict=False))
        self.gone += [(*keys, key) for id, key in known.items() if id not in new]
        taken = list(stored) if isinstance(stored, dict) else []
        result: dict[Any, Any] = {}
        for id, value in new.items():
            if value == {} and id not in known:
                continue
            was = known.get(id, "")
            key = self.namer(keys, id, value, was, [*taken, *result]) if form.is_keyed else id
            had = old[id] if id in known else None
            inner = self.revised(before.get(was), had, value, entry, (*keys, was or key), id)
            result[Renamed(key, was) if form.is_keyed and was not in ("", key) else key] = inner
        if form.is_keyed:
            pairs = list(result.items())
            for index, key in enumerate(taken):
                if key not in before:
                    pairs.insert(index, (key, stored[key]))
            return dict(pairs)
        is_lone = entry.kind == "choice" and len(result) == 1
        return next(iter(result.values())) if is_lone else list(result.values())
