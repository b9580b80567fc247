"""Which known Runner a source means: by id, by name, or by where a prefilled sheet came from."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, product
from typing import NamedTuple

from psirun_print.problems import Problem
from psirun_print.reading.names import brief, fold_name
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.merging.matching_entries import facts, ids_differ
from psirun_print.saves.model import Shape, text_at

_TELLING = 3  # a text that more Runners than this share says nothing about who is who

# What amnesiacs write for a name. Two of them are not the same person.
_NO_NAME = re.compile(
    r"[-?.…_ (\[]*(unknown|none|no name|nameless|unnamed|n/a|(i )?don't know|inconnue?|sans nom)?[-?.…_ )\]]*"
)


class Extract(NamedTuple):
    """Some of a saved game, or one Runner, as a source gives it."""

    tree: Node
    printed: Node | None = None  # what a prefilled sheet showed before anyone typed
    position: int | None = None  # the Runner's index in its source, or in the save that was printed
    earlier: Node | None = None  # how things stood, where the sheet was printed for the next session
    sent: Sequence[Node | None] = ()  # of a sheet that was sent before: as printed, then each earlier sending

    @property
    def origin(self) -> Node:
        return self.printed or self.tree


class Roster:
    def __init__(self, shape: Shape) -> None:
        self.runners: list[Node] = []
        self._name_key, self._noun = shape.main, shape.noun
        self._shape = shape
        # Old names stay, for the sheets that were printed before a Runner found a new one.
        self._known: dict[tuple[str, str], dict[int, None]] = defaultdict(dict)  # ordered sets
        self._by_fact: dict[tuple[str, str], list[int]] | None = None

    def update(self, saved: Sequence[Node], now: Sequence[Node]) -> None:
        """Runners are known as they were saved, whatever other sheets have changed since."""
        self.runners, self._by_fact = [*saved, *now[len(saved) :]], None
        for runners, key in product((self.runners, now), ("id", self._name_key, "player")):
            for index, runner in enumerate(runners):
                if text := _identity(runner, key):
                    self._known[key, text][index] = None

    def match(self, parts: Sequence[Extract], warnings: list[Problem]) -> list[int | None]:
        """The index of each of one source's Runners; None for a newcomer. No two get the same."""
        found: list[int | None] = [None] * len(parts)
        taken: set[int] = set()
        clues = (
            self._by_id,
            self._by_name,
            self._by_shared_name,
            self._by_likeness,
            self._by_new_name,
            self._by_player,
            self._by_longer_name,
        )
        for clue in clues if self.runners else ():
            for number, part in enumerate(parts):
                for index in clue(part) if found[number] is None else ():
                    if index not in taken and not ids_differ(self.runners[index], part.origin):
                        found[number] = index
                        taken.add(index)
                        if clue == self._by_shared_name and not part.printed:
                            warnings.append(self._doubt(part, index))
                        elif (
                            clue == self._by_name and not part.printed and self._has_other_player(part, index)
                        ):
                            warnings.append(self._handover(part))
                        elif clue == self._by_longer_name:
                            warnings.append(self._renaming(part, index))
                        break
        return found

    def _doubt(self, part: Extract, index: int) -> Problem:
        name = brief(text_at(part.origin, self._name_key))
        message = f"several {self._noun}s are called '{name}', and this is taken for number {index + 1}"
        return Problem(part.tree.place, f"{message}; give each an id")

    def _handover(self, part: Extract) -> Problem:
        name = brief(text_at(part.origin, self._name_key))
        message = f"'{name}' had another player, and is taken for the same {self._noun}"
        return Problem(part.tree.place, f"{message}; if they are two, give them different names or ids")

    def _renaming(self, part: Extract, index: int) -> Problem:
        old, new = (brief(text_at(it, self._name_key)) for it in (part.origin, self.runners[index]))
        return Problem(
            part.tree.place, f"the sheet of '{old}' is taken for '{new}', who is in the same place"
        )

    def _has_other_player(self, part: Extract, index: int) -> bool:
        return len({_identity(node, "player") for node in (part.origin, self.runners[index])} - {""}) == 2

    def _having(self, key: str, runner: Node) -> Collection[int]:
        return self._known.get((key, _identity(runner, key)), ())

    def _by_id(self, part: Extract) -> Iterable[int]:
        return self._having("id", part.origin)

    def _by_name(self, part: Extract) -> Iterable[int]:
        named = self._having(self._name_key, part.origin)
        return named if len(named) < 2 else [index for index in self._by_likeness(part) if index in named]

    def _by_shared_name(self, part: Extract) -> Iterable[int]:
        """Namesakes that nothing else tells apart are paired in order."""
        named = self._having(self._name_key, part.origin)
        return chain([part.position] if part.position is not None and part.position in named else [], named)

    def _by_new_name(self, part: Extract) -> Iterable[int]:
        """A sheet that was renamed, and has been merged before."""
        return self._by_name(Extract(part.tree)) if part.printed else ()

    def _by_player(self, part: Extract) -> Iterable[int]:
        """A sheet that was printed with no name, for someone who plays only one Runner."""
        played = self._having("player", part.origin)
        is_nameless = part.printed and not _identity(part.printed, self._name_key)
        return played if is_nameless and len(played) == 1 else ()

    def _by_longer_name(self, part: Extract) -> Iterable[int]:
        """A sheet that was printed before its Runner, still in the same place, gained or lost a surname."""
        index = part.position
        if not part.printed or index is None or not 0 <= index < len(self.runners):
            return ()
        names = ({*_identity(it, self._name_key).split()} for it in (part.printed, self.runners[index]))
        short, long = sorted(names, key=len)
        return [index] if short and short < long and not self._has_other_player(part, index) else ()

    def _by_likeness(self, part: Extract) -> list[int]:
        """A Runner who has no name, or has changed it, is known by the rest of the sheet."""
        name = _identity(part.origin, self._name_key)
        if self._by_fact is None:
            self._by_fact = defaultdict(list)
            for index, runner in enumerate(self.runners):
                for fact in facts(runner, self._shape):
                    self._by_fact[fact].append(index)
        said = facts(part.origin, self._shape)
        votes = Counter(
            i for fact in said if len(who := self._by_fact.get(fact, [])) <= _TELLING for i in who
        )
        likely = [index for index, count in votes.most_common() if count >= 2 and count * 2 > len(said)]
        if part.position is not None and 0 <= part.position < len(self.runners):
            there = self.runners[part.position]
            both_nameless = not name and not _identity(there, self._name_key)
            if said <= facts(there, self._shape) and (both_nameless or len(said) > 1):
                likely.insert(0, part.position)
        likely = [
            index
            for index in likely
            if not self._has_other_player(part, index)
            or (part.printed and _identity(self.runners[index], self._name_key) == name)
        ]
        if part.printed or not name:
            return likely
        # Two typed names that differ are two Runners, however alike.
        return [i for i in likely if _identity(self.runners[i], self._name_key) in ("", name)]


def _identity(runner: Node, key: str) -> str:
    folded = fold_name(text_at(runner, key))
    return "" if len(folded) < 20 and _NO_NAME.fullmatch(folded) else folded
