"""References to the entries of a save's list, by name, id or number, and how they stay true as it changes."""

import operator
import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from psirun_print.problems import suggest
from psirun_print.reading.names import brief, fold_key, fold_name
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.model import GAP, Shape, entries, members, text_at, tree_of, without_gaps

KeyPath = tuple[str | int, ...]

_NUMBER = re.compile(r"#?([0-9]{1,9})(?:\.0)?")
_NAME_AND_NUMBER = re.compile(r"(.*) \(([0-9]{1,9})\)", re.DOTALL)
_ARTICLES = {"the", "a", "an", "le", "la", "les", "l", "un", "une"}
_MOST_COMPARED = 500


def references(node: Node, shape: Shape, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str, Node]]:
    """Each reference in a tidy tree: its path, the key of the list that it points into, and itself."""
    if shape.reference:
        yield path, shape.reference.to, node
    for key, child in members(node).items():
        if (inner := shape.inner(key)).refers:
            yield from references(child, inner, (*path, key))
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
        near = suggest(
            reference, filter(None, [*self.names[-_MOST_COMPARED:], *list(self._by_id)[-_MOST_COMPARED:]])
        )
        return f"{missing}; " + (near if near.endswith("?") else f"add that {noun} first")

    def shown(self, reference: str) -> str:
        """A reference as a sheet shows it: the name, with its number where the name alone would not do."""
        if (number := self.number(reference)) is None:
            return reference
        name = self.names[number - 1]
        return name if self.number(name) == number else f"{name} ({number})" if name else str(number)

    def reference(self, number: int) -> str:
        """What a save should store: the name, or the number where the name would not do."""
        name = self.names[number - 1]
        return name if self.number(name) == number else str(number)

    def nearest(self, reference: str) -> str:
        """The name that a text is likely to be a slip for, or a shorter way to say."""
        from difflib import get_close_matches

        words, names = set(re.findall(r"\w+", fold_name(reference))) - _ARTICLES, self.names[-_MOST_COMPARED:]
        for name in names:
            if words and words <= set(re.findall(r"\w+", fold_name(name))):
                return name
        folded = {fold_key(name): name for name in names}
        close = get_close_matches(fold_key(reference[:100]), folded, n=1, cutoff=0.8)
        return folded[close[0]] if close else ""


def targets_in(tree: Node, shape: Shape) -> dict[str, Targets]:
    """The lists that references point into, by their keys."""
    return {
        key: Targets(tree, shape, key) for key, it in shape.fields.items() if it.entry and it.entry.follows
    }


def is_number(reference: str) -> bool:
    return _NUMBER.fullmatch(reference) is not None


def repointed(node: Node, shape: Shape, point: Callable[[str, Node], list[Node]]) -> Node | None:
    """A tree with each reference replaced by what `point` gives for its list's key and itself.

    A single reference takes the first of them. Whatever does not change is the same object.
    """
    if not shape.refers:
        return node
    if shape.reference:
        return next(iter(point(shape.reference.to, node)), None)
    if shape.kind != "list":
        keys = {key: repointed(child, shape.inner(key), point) for key, child in members(node).items()}
        is_same = all(keys[key] is child for key, child in members(node).items())
        return node if is_same else node.holding({key: it for key, it in keys.items() if it})
    if to := shape.inner().reference:
        pointed = [new for entry in entries(node) if entry is not GAP for new in point(to.to, entry)]
        listed = pointed if pointed == entries(node) else list({str(it.value): it for it in pointed}.values())
    else:
        listed = [repointed(entry, shape.inner(), point) or GAP for entry in entries(node)]
    is_same = len(listed) == len(entries(node)) and all(map(operator.is_, listed, entries(node)))
    return node if is_same else node.holding(listed)


def straight_on(number: int) -> list[int]:
    """What an entry follows unless it says otherwise: the one before it, if there is one."""
    return [number - 1] if number > 1 else []


def relinked(old: Node, new: Node, shape: Shape) -> Node:
    """`new`, which is `old` changed slot for slot, with references that will be true once its gaps close."""
    for key, listed in members(new).items():
        if (shape.inner(key).entry or shape).follows and members(old).get(key, listed) is not listed:
            new = _relinked(old, new, shape, key)
    return new


def _relinked(old: Node, new: Node, shape: Shape, key: str) -> Node:
    were, slots, follows = entries(old.at(key)), entries(new.at(key)), shape.inner(key).inner().follows
    before, during = Targets(old, shape, key), Targets(new, shape, key)
    after = Targets(Node({key: without_gaps(new.at(key))}, new.place), shape, key)
    kept = {slot: n for n, slot in enumerate((s for s, it in enumerate(slots, 1) if it is not GAP), 1)}
    unchanged = {node for _, _, node in references(old, shape)}

    def survivors(slot: int) -> list[int]:
        """The entry in a slot, by its new number; for a removed one, those that it came from."""
        seen, found = [slot], []
        for each in seen:
            if each in kept:
                found.append(kept[each])
            elif each:
                sources = members(were[each - 1]).get(follows) if each <= len(were) else None
                earlier = [before.number(str(it.value)) for it in entries(sources)] if sources else [each - 1]
                seen += [number for number in earlier if number and number not in seen]
        return found

    def point(to: str, node: Node) -> list[Node]:
        text = str(node.value)
        first, second = (before, during) if node in unchanged else (during, before)
        if to != key or not (slot := first.number(text) or second.number(text)):
            return [node]
        spell = str if is_number(text) else after.reference
        return [node if after.number(text) == n else node.holding(spell(n)) for n in survivors(slot)]

    new = repointed(new, shape, point) or new
    listed = list(entries(new.at(key)))
    for slot, number in kept.items():
        entry, meant = listed[slot - 1], survivors(slot - 1)
        if follows not in members(entry) and meant != straight_on(number):
            sources = tree_of([after.reference(source) for source in meant], entry.place)
            listed[slot - 1] = entry.holding({**members(entry), follows: sources})
    return new.holding({**members(new), key: new.at(key).holding(listed)})
