"""Makes a source's references true of the game that it joins."""

import re
from dataclasses import replace
from itertools import pairwise

from msgspec import Struct

from psirun_print.problems import Problem
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.changes import Change, applied
from psirun_print.saves.merging.matching_entries import align
from psirun_print.saves.model import Shape, entries, members, tree_of
from psirun_print.saves.references import Targets, is_number, repointed


def renumbered(part: Node, game: Node, shape: Shape, key: str) -> Node:
    """New entries go to the end of the list under `key`, so a source's own numbers may no longer hold."""
    (old, new), entry = (entries(members(tree).get(key)) for tree in (game, part)), shape.inner(key).inner()
    if not old or not new:
        return part
    found, fresh = align(old, new, entry), iter(range(len(old), len(old) + len(new)))
    numbers = [1 + (found[index] if index in found else next(fresh)) for index in range(len(new))]
    own = Targets(part, shape, key)

    def moved(to: str, reference: Node) -> list[Node]:
        text = str(reference.value)
        number = to == key and text.rstrip(")")[-1:].isdigit() and own.number(text)
        is_moved = number and numbers[number - 1] != number
        return [reference.holding(str(numbers[number - 1])) if is_moved and number else reference]

    explicit = [
        Change((key, index, entry.follows), None, [str(before)])
        for index, (before, number) in enumerate(pairwise(numbers), 1)
        if number > len(old) and before != number - 1 and entry.follows not in members(new[index])
    ]
    return applied(repointed(part, shape, moved) or part, explicit)


class NewEntries(Struct):
    """What a player types for a reference may be new to the game. Then it joins the list."""

    game: Node
    shape: Shape
    targets: dict[str, Targets]
    warnings: list[Problem]
    added: list[Change] = []

    def vetted(self, change: Change) -> Change | None:
        """A sheet's change, without any reference that would have to be guessed."""
        shape = self.shape.at(change.path)
        if not (change.node and shape.refers):
            return change
        node = repointed(change.node, shape, lambda key, typed: self._meant(key, typed, change))
        if node is change.node:
            return change
        is_new = node and node.value and node.plain() != change.old
        return replace(change, new=node.plain(), node=node) if node and is_new else None

    def _meant(self, key: str, typed: Node, change: Change) -> list[Node]:
        targets, text = self.targets[key], str(typed.value)
        if not targets.names or targets.number(text):
            return [typed]
        several = [name.strip() for name in re.split("[,;]", text) if name.strip()]
        if len(several) > 1 and isinstance(change.new, list) and any(map(targets.candidates, several)):
            return [it for name in several for it in self._meant(key, typed.holding(name), change)]
        entry = self.shape.inner(key).inner()
        if targets.candidates(text) or is_number(text) or (several and all(map(targets.candidates, several))):
            fault = targets.fault(text)
        elif near := targets.nearest(text):
            fault = f"there is no such {entry.noun}; did you mean '{near}'? If it is new, add it first"
        else:
            self._add(key, typed, change)
            return [typed]
        message = f"{change.label}: '{text}' is not carried over, as {fault}"
        self.warnings.append(Problem(typed.place, message))
        return []

    def _add(self, key: str, typed: Node, change: Change) -> None:
        targets, entry = self.targets[key], self.shape.inner(key).inner()
        last = next(iter(change.old), "") if isinstance(change.old, list) else str(change.old or "")
        fields: dict[str, object] = {entry.main: typed}
        if (source := targets.number(last)) and source != len(targets.names):
            fields[entry.follows] = [targets.reference(source)]
        node = tree_of(fields, typed.place)
        label = f"{key}, after {targets.shown(str(source or len(targets.names)))}"
        path = (key, len(targets.names))
        self.added.append(Change(path, None, node.plain(), False, change.source, label, node))
        self.game = applied(self.game, self.added[-1:])
        self.targets[key] = Targets(self.game, self.shape, key)
