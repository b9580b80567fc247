"""Lays a hack's or a translation's file over the one it changes."""

from dataclasses import replace
from typing import Literal

from psirun_print.problems import Problem, suggest
from psirun_print.reading.tree import Node

REMOVE = "remove"
_TEXT_KEYS = {"name", "question", "note", "outcome", "detail", "applies", "reason", "text"}

KeyPath = tuple[str | int, ...]
# A model checks the keys of facts later. Wording has none, so a stray key must be caught here.
Kind = Literal["facts", "wording", "translation"]


def is_wording(path: KeyPath) -> bool:
    """Whether the value at this path in rules.yaml is words, as opposed to a fact."""
    return path[0] in ("terms", "first_say") or path[-1] in _TEXT_KEYS or "options" in path[-2:-1]


def overlay(base: Node, over: Node, kind: Kind, problems: list[Problem]) -> Node:
    """Mappings merge key by key, `remove` deletes a key, and text or a list replaces the old one whole."""
    if isinstance(base.value, dict) and over.value is None:
        return base
    if kind != "facts" and type(base.value or "") is not type(over.value or ""):
        problems.append(Problem(over.place, f"this should be {_shape(base)}, as at {base.place}"))
        return base
    if not (isinstance(base.value, dict) and isinstance(over.value, dict)):
        return over
    merged = dict(base.value)
    for key, node in over.value.items():
        if key not in merged and not _may_add(node, base.value, kind):
            message = f"the pack has no '{key}' here; {suggest(key, base.value)}"
            problems.append(Problem(node.key_place or node.place, message))
        elif node.value == REMOVE and kind != "translation":
            del merged[key]
        else:
            merged[key] = overlay(merged[key], node, kind, problems) if key in merged else node
    # A fault in the merged whole is more likely the newer file's.
    return replace(over, value=merged)


def _may_add(node: Node, siblings: dict[str, Node], kind: Kind) -> bool:
    """New wording is welcome in a collection: among entries that all have keys of their own."""
    if node.value == REMOVE or kind == "translation":
        return False
    if kind == "facts":
        return True
    entries = [sibling.value for sibling in siblings.values() if isinstance(sibling.value, dict)]
    known = {key for entry in entries for key in entry}
    return len(entries) == len(siblings) and isinstance(node.value, dict) and set(node.value) <= known


def _shape(node: Node) -> str:
    if isinstance(node.value, dict):
        return f"keys such as '{next(iter(node.value), 'name')}:'"
    return "a list" if isinstance(node.value, list) else "one piece of text (in quotes, if it has a colon)"
