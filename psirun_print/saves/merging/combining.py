"""One saved game, built up from sources in turn."""

from collections.abc import Sequence
from itertools import chain, islice
from typing import Any

from psirun_print import limits
from psirun_print.packs.pack import Pack
from psirun_print.problems import InputError, Place, Problem, refuse
from psirun_print.reading.folding import brief, fold_key
from psirun_print.reading.tree import Node
from psirun_print.reading.validation import validate
from psirun_print.saves.choices import Choices
from psirun_print.saves.format import Saved, SaveFormat
from psirun_print.saves.importing.long_form import MOST_PROBLEMS, Tidier
from psirun_print.saves.merging.matching_runners import Part, Roster
from psirun_print.saves.merging.three_way import Merger, summary, without_gaps
from psirun_print.saves.model import Shape, entries, members, text_at

_NOT_NEWS = ("format", "game")


class Gathering:
    def __init__(self, game: SaveFormat[Any], pack: Pack, warnings: list[Problem]) -> None:
        self.game = game
        self.changes: list[str] = []
        self._pack, self._warnings = pack, warnings
        self._problems: list[Problem] = []
        self._tidier = Tidier(Choices(pack), self._problems)
        self._runner_shape = game.shape.inner("runners").inner()
        self._roster = Roster(self._runner_shape)
        self._rest: Node | None = None  # everything but the Runners
        self._typed_on: set[int | None] = set()  # the Runners that a sheet has changed; None for the rest

    def add(self, place: Place, parts: Sequence[Part], *, typed_in: bool = False) -> None:
        """Merge in the parts of one source."""
        is_first = self._rest is None
        self._rest = self._rest or Node({}, place)
        changes: list[str] = []
        runners = []
        for part in parts:
            _check_count(part.tree, self.game.shape)
            tree = self._tidier.tidy(part.tree, self.game.shape) or Node({}, place)
            printed = part.printed and Tidier(self._tidier.choices, []).tidy(part.printed, self.game.shape)
            tree = self.game.respell(tree, self._pack)
            printed = printed and self.game.respell(printed, self._pack)
            if printed is None or printed.plain() != tree.plain():
                tree = self.game.fit(tree, printed, self._rest, self._warnings, typed_in=typed_in)
            shown = next(iter(entries(members(printed).get("runners"))), None)
            listed = enumerate(entries(members(tree).get("runners")))
            runners += [Part(runner, shown, part.position if typed_in else n) for n, runner in listed]
            self._rest = self._merge_rest(self._rest, Part(tree, printed), [] if is_first else changes)
        for part, index in zip(runners, self._roster.match(runners, self._warnings), strict=True):
            self._merge_runner(part, index, changes)
        if is_first:
            changes = [f"read {len(runners):,} Runner{'s' * (len(runners) != 1)}"]
        self.changes += [f"{place}: {change}" for change in changes or ["nothing new"]]

    def saved(self, *, next_session: bool = False) -> Saved[Any]:
        """The checked game, or an error with the problems of every source."""
        rest = self._rest or Node({}, Place(""))
        tree = Node({**members(rest), "runners": Node(self._roster.runners, rest.place)}, rest.place)
        _check_count(tree, self.game.shape)
        problems = list(self._problems)
        try:
            saved = Saved(validate(self.game.model, tree), tree)
        except InputError as error:
            problems += error.problems
        else:
            if len(problems) < MOST_PROBLEMS:
                problems += islice(chain(saved.errors(), self.game.errors(saved, self._pack)), MOST_PROBLEMS)
        if problems:
            raise InputError(
                *sorted(set(problems), key=lambda problem: (problem.place or (), problem.message))
            )
        if next_session:
            tree = self.game.next_session(saved, self.changes)
            saved = Saved(validate(self.game.model, tree), tree)
        return saved

    def _merge_rest(self, old: Node, part: Part, changes: list[str]) -> Node:
        merged = dict(members(old))
        for key, new in members(part.tree).items():
            if key == "runners" or key in _NOT_NEWS:
                continue
            shape = self.game.shape.inner(key)
            # What the game so far lacks altogether is taken whole, typed or printed.
            printed = members(part.printed).get(key) if key in merged else None
            if key not in merged and shape.kind == "list":
                changes.append(f"{key}: added {len(entries(new)):,}")
                merged[key] = without_gaps(new)
            elif result := self._merged(None, shape, merged.get(key), Part(new, printed), key, changes):
                merged[key] = result
        return Node(merged, old.place)

    def _merge_runner(self, part: Part, index: int | None, changes: list[str]) -> None:
        known = part.tree if index is None else self._roster.runners[index]
        number = len(self._roster.runners) if index is None else index
        label = brief(text_at(known, self._runner_shape.main), 30) or f"Runner {number + 1}"
        if index is None:
            changes.append(f"added {label}")
            self._roster.put(None, without_gaps(part.tree), part.printed)
            if part.printed:
                self._typed_on.add(number)
        else:
            self._roster.put(
                index, self._merged(index, self._runner_shape, known, part, label, changes) or known
            )

    def _merged(
        self, who: int | None, shape: Shape, old: Node | None, part: Part, label: str, changes: list[str]
    ) -> Node | None:
        count = len(changes)
        merged = Merger(changes).merge(shape, old, part.tree, part.printed, label)
        if part.printed and merged and not shape.is_scalar and who not in self._typed_on:
            now = {str(leaf.value) for _, leaf in merged.leaves()}
            if stale := next((leaf for leaf in _facts(part.tree, shape) if leaf.value not in now), None):
                message = f"{label} has changed since this sheet was printed with {summary(stale)}"
                cure = "only what was typed on the sheet is taken; edit the saved game if the sheet is right"
                self._warnings.append(Problem(part.tree.place, f"{message}; {cure}"))
        if part.printed and len(changes) > count:
            self._typed_on.add(who)
        return merged


def _facts(node: Node, shape: Shape) -> list[Node]:
    """The values in a tree, but for references, which a sheet spells its own way."""
    if shape.is_scalar:
        return [] if shape.reference else [node]
    children = [*members(node).items(), *(("", entry) for entry in entries(node))]
    return [fact for key, child in children for fact in _facts(child, shape.inner(key))]


def _check_count(tree: Node, shape: Shape) -> None:
    for typed, node in members(tree).items():
        if len(entries(node)) > limits.RUNNERS and (key := shape.spellings.get(fold_key(typed))):
            what = f"{len(entries(node)):,} {(shape.inner(key).entry or shape).noun or 'value'}s"
            message = f"{what} are more than the limit of {limits.RUNNERS:,}; split the game"
            raise refuse(message, node.key_place or node.place)
