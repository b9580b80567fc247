"""A batch of changes as decisions: one for each place in the game, with what each source offers for it."""

import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from msgspec import Struct

from psirun_print import cache
from psirun_print.reading.names import fold_name
from psirun_print.saves.changes import Change
from psirun_print.saves.merging.combining import Combiner
from psirun_print.saves.merging.three_way import SourcedChange
from psirun_print.saves.references import KeyPath, references, targets_in

DECLINED = "declined"

# By an offer's key: `DECLINED`, or the mark of the value that it was accepted in place of.
Answers = Mapping[str, str]


class Offer(Struct, eq=False):
    change: Change
    key: str  # the same whatever else is merged with it, and wherever its entry moves in the game
    order: int
    needs: "list[Offer]" = []  # those that add what it changes, or points at
    needed_by: "list[Offer]" = []


class Decision(Struct, eq=False, dict=True):
    offers: list[Offer]

    @property
    def path(self) -> KeyPath:
        return self.offers[0].change.path

    @property
    def old(self) -> Any:
        return self.offers[0].change.old

    @property
    def is_conflict(self) -> bool:
        return len(self.offers) > 1 or self.offers[0].change.conflict

    @cached_property
    def mark(self) -> str:
        return _digest(self.old)


class Decisions:
    def __init__(self, combiner: Combiner) -> None:
        self._at: dict[KeyPath, Decision] = {}
        self._origins: dict[int, str] = {}
        self._shape = shape = combiner.game.shape
        before, after = (targets_in(tree, shape) for tree in (combiner.first, combiner.now))
        self._offers = [Offer(it, self._key(it), order) for order, it in enumerate(combiner.changes)]
        for offer in self._offers:
            path = offer.change.path
            offer.needs += self._latest(path[:size] for size in range(1, len(path)))
            self._at.setdefault(path, Decision([])).offers.append(offer)
        for offer in self._offers:
            node, path = offer.change.node, offer.change.path
            for _, key, to in references(node, shape.at(path)) if node else ():
                if (number := after[key].number(str(to.value))) and number != before[key].number(
                    str(to.value)
                ):
                    entry = (key, number - 1)
                    makers = self._latest([entry, (*entry, shape.at(entry).main), (*entry, "id")])
                    offer.needs += [it for it in makers if it is not offer]
            for needed in offer.needs:
                needed.needed_by.append(offer)
        self.listed = list(self._at.values())

    def answered(self, decision: Decision, taken: Offer | None) -> dict[str, str]:
        """The answers that take one of a decision's offers with all that it needs, or none."""
        answers, waiting = {it.key: DECLINED for it in decision.offers}, [taken] if taken else []
        for offer in waiting:
            own = self._at[offer.change.path]
            answers |= {it.key: own.mark if it is offer else DECLINED for it in own.offers}
            waiting += [it for it in offer.needs if it not in waiting]
        return answers

    def settled(self, answers: Answers) -> dict[Decision, Offer | None]:
        """The offer that is taken in each decision, or None. A conflict that is still open is left out."""
        taken = dict(self._as_answered(answers))
        refused = [
            offer for decision, chosen in taken.items() for offer in decision.offers if offer is not chosen
        ]
        for offer in refused:
            for dependent in offer.needed_by:
                decision = self._at[dependent.change.path]
                if taken.get(decision) is dependent or (decision not in taken and len(decision.offers) == 1):
                    taken[decision] = None
                    refused.append(dependent)
        for decision in self.listed:
            offer = decision.offers[0]
            # An entry that was only added for a reference to point at goes when the last of them does.
            is_implied = not isinstance(offer.change, SourcedChange) and offer.key not in answers
            if is_implied and all(
                taken.get(self._at[it.change.path], it) is not it for it in offer.needed_by
            ):
                taken[decision] = None
        return taken

    def _as_answered(self, answers: Answers) -> Iterator[tuple[Decision, Offer | None]]:
        for decision in self.listed:
            given = [answers.get(offer.key) for offer in decision.offers]
            if not decision.is_conflict:
                yield decision, None if given == [DECLINED] else decision.offers[0]
            elif {*given} <= {DECLINED, decision.mark} and given.count(decision.mark) < 2:
                yield (
                    decision,
                    decision.offers[given.index(decision.mark)] if decision.mark in given else None,
                )

    def _latest(self, paths: "Iterator[KeyPath] | list[KeyPath]") -> list[Offer]:
        return [self._at[path].offers[-1] for path in paths if path in self._at]

    def _key(self, change: Change) -> str:
        if not isinstance(change, SourcedChange):
            return _digest([change.path[0], fold_name(change.new[self._shape.at(change.path).main])])
        origin = change.origin
        if id(origin) not in self._origins:
            self._origins[id(origin)] = _digest([origin.tree and origin.tree.plain(), origin.position])
        is_removal = change.new is None and isinstance(change.path[-1], int)
        return _digest([self._origins[id(origin)], change.slot, change.new, is_removal and change.old])


def _digest(value: Any) -> str:
    return cache.digest([json.dumps(value, sort_keys=True).encode()])[:16]
