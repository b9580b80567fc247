"""Which entry of one list is which entry of another."""

import re
from collections import defaultdict, deque

from psirun_print.reading.folding import fold_name
from psirun_print.reading.tree import Node
from psirun_print.saves.model import GAP, Shape, members, text_at

_SHORTEST_SLIP = 5  # in a shorter word, or a number, one character is a different meaning


def align(old: list[Node], new: list[Node], shape: Shape, *, loosely: bool = True) -> list[int | None]:
    """For each new entry, the index of the old one that it is: by id, by main text, `loosely` by place."""
    found: list[int | None] = [None] * len(new)
    free = set(range(len(old)))
    for key in ("id", shape.main):
        waiting: dict[str, deque[int]] = defaultdict(deque)
        for index in sorted(free):
            waiting[_identity(old[index], key)].append(index)
        for position, entry in enumerate(new):
            identity = _identity(entry, key)
            if found[position] is not None or entry is GAP or not (identity or (key != "id" and not loosely)):
                continue
            if (queue := waiting[identity]) and not ids_differ(old[queue[0]], entry):
                found[position] = queue[0]
                free.remove(queue.popleft())
    for position, entry in enumerate(new if loosely and not shape.is_scalar else []):
        if found[position] is None and entry is not GAP and position in free:
            mine, theirs = (_identity(node, shape.main) for node in (old[position], entry))
            corrected = _is_slip(mine, theirs) and not _disagree(old[position], entry, shape)
            if (corrected or not mine or not theirs) and not ids_differ(old[position], entry):
                found[position] = position
    return found


def _is_slip(one: str, other: str) -> bool:
    """Whether two texts differ only in punctuation, or by one slip of the finger in one word."""
    mine, theirs = (re.findall(r"\w+", text) for text in (one, other))
    differing = [pair for pair in zip(mine, theirs, strict=False) if pair[0] != pair[1]]
    if len(mine) != len(theirs) or len(differing) != 1:
        return bool(mine) and mine == theirs
    a, b = differing[0]
    if min(len(a), len(b)) < _SHORTEST_SLIP or not (a + b).isalpha() or a[0] != b[0]:
        return False
    at = next(
        (i for i, pair in enumerate(zip(a, b, strict=False)) if pair[0] != pair[1]), min(len(a), len(b))
    )
    a, b = a[at:], b[at:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a == b[1::-1] + b[2:]


def _disagree(one: Node, other: Node, shape: Shape) -> bool:
    """Two entries whose details differ are two, however alike their main texts."""
    shared = members(one).keys() & members(other).keys() - {shape.main}
    return any(members(one)[key].plain() != members(other)[key].plain() for key in shared)


def _identity(node: Node, key: str) -> str:
    if isinstance(node.value, str):
        return "" if key == "id" else fold_name(node.value)
    return fold_name(text_at(node, key))


def ids_differ(one: Node, other: Node) -> bool:
    return len({_identity(one, "id"), _identity(other, "id")} - {""}) == 2
