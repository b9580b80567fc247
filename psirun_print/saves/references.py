"""What a reference points at: an entry of one of the save's lists, by name, id or number."""

import re
from collections import defaultdict
from collections.abc import Iterator

from psirun_print.problems import suggest
from psirun_print.reading.folding import brief, fold_name
from psirun_print.reading.tree import Node
from psirun_print.saves.model import Shape, entries, members, text_at

KeyPath = tuple[str | int, ...]

_NUMBER = re.compile(r"#?([0-9]{1,9})(?:\.0)?")
_NAME_AND_NUMBER = re.compile(r"(.*) \(([0-9]{1,9})\)", re.DOTALL)


def references(node: Node, shape: Shape, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str, Node]]:
    """Each reference in a tidy tree: its path, the key of the list that it points into, and itself."""
    if shape.reference:
        yield path, shape.reference.to, node
    for key, child in members(node).items():
        if shape.inner(key).refers:
            yield from references(child, shape.inner(key), (*path, key))
    for index, entry in enumerate(entries(node)):
        yield from references(entry, shape.inner(), (*path, index))


class Targets:
    """The list under one key of a tidy tree, by number from 1."""

    def __init__(self, tree: Node, shape: Shape, key: str) -> None:
        listed, entry = entries(members(tree).get(key)), shape.inner(key).inner()
        self._key, self._noun = key, entry.noun
        self.names = [text_at(each, entry.main) for each in listed]
        self._by_id = {fold_name(text_at(each, "id")): n for n, each in enumerate(listed, 1)}
        self._by_name = defaultdict(list)
        for number, name in enumerate(self.names, 1):
            self._by_name[fold_name(name)].append(number)

    def candidates(self, reference: str) -> list[int]:
        """Every entry that a reference could mean. An id is never in doubt."""
        if not (folded := fold_name(reference)):
            return []
        if folded in self._by_id:
            return [self._by_id[folded]]
        named = self._by_name.get(folded, [])
        if (number := _NUMBER.fullmatch(folded)) and 1 <= int(number[1]) <= len(self.names):
            return list(dict.fromkeys([*named, int(number[1])]))
        if not named and (both := _NAME_AND_NUMBER.fullmatch(folded)):
            return [int(both[2])] if int(both[2]) in self._by_name.get(both[1], []) else []
        return named

    def number(self, reference: str) -> int | None:
        found = self.candidates(reference)
        return found[0] if len(found) == 1 else None

    def fault(self, reference: str) -> str:
        """Why a reference has no number."""
        quoted, noun = f"'{brief(reference)}'", self._noun
        if found := self.candidates(reference):
            numbers = " or ".join(map(str, found[:6]))
            return (
                f"{quoted} could be {noun} {numbers}; use the number, or give the {noun} an id and use that"
            )
        missing = f"the {self._key.capitalize()} has no {noun} {quoted}"
        if _NUMBER.fullmatch(reference):
            return f"{missing}; its numbers run from 1 to {len(self.names)}"
        parts = reference.split(",", 20)
        if len(parts) > 1 and all(self.candidates(part) for part in parts):
            return f"{quoted} is several {noun}s; where there may be several, put them in [brackets]"
        near = suggest(reference, filter(None, [*self.names[-500:], *list(self._by_id)[-500:]]))
        return f"{missing}; " + (near if near.endswith("?") else f"add it under '{self._key}:'")

    def shown(self, reference: str) -> str:
        """A reference as a sheet shows it: the name, with its number where the name alone would not do."""
        if (number := self.number(reference)) is None:
            return reference
        name = self.names[number - 1]
        return name if self.number(name) == number else f"{name} ({number})" if name else str(number)
