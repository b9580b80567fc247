"""Lays one tidy tree over another, and says what changed.

A prefilled sheet also gives what it was `printed` with. Then only what was typed since counts, so a page
that a player left alone never undoes what another player, or the GM, has changed.
"""

from dataclasses import dataclass
from itertools import zip_longest

from psirun_print.reading.folding import brief
from psirun_print.reading.tree import Node
from psirun_print.saves.merging.matching_entries import align
from psirun_print.saves.model import GAP, Shape, entries, members

_WAS_EMPTY = Node(None, GAP.place)


def same(one: Node | None, other: Node | None) -> bool:
    if one is GAP or other is GAP:
        return one is other
    mine, theirs = one and one.value, other and other.value
    if isinstance(mine, dict) and isinstance(theirs, dict):
        return mine.keys() == theirs.keys() and all(same(mine[key], theirs[key]) for key in mine)
    if isinstance(mine, list) and isinstance(theirs, list):
        return len(mine) == len(theirs) and all(map(same, mine, theirs))
    return mine == theirs


def without_gaps(node: Node) -> Node:
    if isinstance(node.value, dict):
        return Node(
            {key: without_gaps(child) for key, child in node.value.items()}, node.place, node.key_place
        )
    if isinstance(node.value, list):
        return Node(
            [without_gaps(item) for item in node.value if item is not GAP], node.place, node.key_place
        )
    return node


@dataclass
class Merger:
    changes: list[str]

    def merge(
        self, shape: Shape, old: Node | None, new: Node | None, printed: Node | None, label: str
    ) -> Node | None:
        if same(new, printed):
            return old
        if shape.is_scalar:
            if old or shape.kind == "text" or (new and new.value not in ("0", "no")):  # else it was implied
                self._say(label, old, new)
            return old if same(old, new) else new
        home = old or new or _WAS_EMPTY
        if shape.kind != "list":
            merged = dict(members(old))
            for key in {**members(new), **members(printed)}:
                was = printed and members(printed).get(key, _WAS_EMPTY)
                named = f"{label}, {key}" if label else key
                if child := self.merge(shape.inner(key), merged.get(key), members(new).get(key), was, named):
                    merged[key] = child
                else:
                    merged.pop(key, None)
            return Node(merged, home.place, home.key_place)
        if printed is None or (shape.current and shape.inner().is_scalar):
            items = self._joined(shape, entries(old), entries(new), label)
        elif shape.inner().is_scalar:
            items = self._retyped(entries(old), entries(new), entries(printed), label)
        else:
            items = self._slots(shape.inner(), entries(old), entries(new), entries(printed), label)
        return Node(items, home.place, home.key_place)

    def _joined(self, shape: Shape, old: list[Node], new: list[Node], label: str) -> list[Node]:
        merged: dict[int, Node] = {} if shape.current else dict(enumerate(old))
        unused = len(old)
        for entry, index in zip(new, align(old, new, shape.inner()), strict=True):
            if index is not None:
                merged[index] = (
                    self.merge(shape.inner(), old[index], entry, None, f"{label} {index + 1}") or entry
                )
            elif entry is not GAP:
                self._say(label, None, entry)
                merged[unused], unused = without_gaps(entry), unused + 1
        for index, entry in enumerate(old):
            if index not in merged:
                self._say(label, entry, None)
        return list(merged.values())

    def _retyped(self, old: list[Node], new: list[Node], printed: list[Node], label: str) -> list[Node]:
        """A list of texts that share one box."""
        had, has, shown = (
            {entry.value for entry in nodes if isinstance(entry.value, str)} for nodes in (old, new, printed)
        )
        kept = [entry for entry in new if entry.value in had or entry.value not in shown]
        kept += [entry for entry in old if entry.value not in has and entry.value not in shown]
        for entry in [*old, *new]:
            if entry.value in shown and entry.value not in has:
                self._say(label, entry, None)
            elif entry.value not in had and entry.value not in shown:
                self._say(label, None, entry)
        return kept

    def _slots(
        self, shape: Shape, old: list[Node], new: list[Node], printed: list[Node], label: str
    ) -> list[Node]:
        """A list whose entries each have a slot on the sheet."""
        merged: list[Node | None] = list(old)
        new = _moved_back(new, printed)
        sources = align(old, printed, shape)
        already = align(old, new, shape, loosely=False)  # this sheet may have been merged before
        taken = set(sources)
        for was, now, source, twin in zip_longest(printed, new, sources, already):
            was, now = was or GAP, now or GAP
            index = source if source is not None or twin in taken else twin
            if same(was, now) or (index is None and now is GAP):
                continue
            if index is None:
                self._say(label, None, now)
                merged.append(without_gaps(now))
            elif now is GAP:
                self._say(label, old[index], None)
                merged[index] = None
            else:
                merged[index] = self.merge(
                    shape, old[index], now, _WAS_EMPTY if was is GAP else was, f"{label} {index + 1}"
                )
        return [entry for entry in merged if entry]

    def _say(self, label: str, old: Node | None, new: Node | None) -> None:
        if old and new and not same(old, new):
            self.changes.append(f"{label}: {summary(old)} is now {summary(new)}")
        elif old and not new:
            self.changes.append(f"{label}: removed {summary(old)}")
        elif new and not old:
            self.changes.append(f"{label}: added {summary(new)}")


def _moved_back(new: list[Node], printed: list[Node]) -> list[Node]:
    """An entry that has only moved to another slot is the same entry, and returns to its printed one."""
    slots = [*new, *[GAP] * (len(printed) - len(new))]
    settled = {index for index, was in enumerate(printed) if was is not GAP and same(was, slots[index])}
    for index, was in enumerate(printed):
        if index in settled or was is GAP:
            continue
        moved = next((i for i, now in enumerate(slots) if i not in settled and same(was, now)), None)
        if moved is not None:
            displaced, slots[moved], slots[index] = slots[index], GAP, was
            slots += [displaced] * (displaced is not GAP)
            settled.add(index)
    return slots


def summary(node: Node) -> str:
    return ", ".join(f"'{brief(str(leaf.value))}'" for _, leaf in node.leaves()) or "an entry with no details"
