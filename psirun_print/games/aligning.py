"""Which entry of one list is which entry of another."""

from collections import defaultdict, deque
from difflib import SequenceMatcher

from psirun_print.games.records import GAP, Shape, text_at
from psirun_print.reading.folding import fold_name
from psirun_print.reading.tree import Node

_RETYPED = 0.9  # how alike two texts in the same place must be to count as one, corrected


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
            mine, theirs = (_identity(node, shape.main)[:300] for node in (old[position], entry))
            alike = not mine or not theirs or SequenceMatcher(None, mine, theirs).ratio() >= _RETYPED
            if alike and not ids_differ(old[position], entry):
                found[position] = position
    return found


def _identity(node: Node, key: str) -> str:
    if isinstance(node.value, str):
        return "" if key == "id" else fold_name(node.value)
    return fold_name(text_at(node, key))


def ids_differ(one: Node, other: Node) -> bool:
    return len({_identity(one, "id"), _identity(other, "id")} - {""}) == 2
