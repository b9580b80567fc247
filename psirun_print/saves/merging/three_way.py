"""The one rule of merging: what changes a source makes to a saved game.

A prefilled sheet says what it was printed with. Field by field, where the sheet is untouched the save
stands; where only the sheet has changed it wins; and where both have, it wins in a conflict. Any other
source is taken for a sheet that was printed empty.
"""

import unicodedata
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from psirun_print.problems import Place
from psirun_print.reading.names import fold_name
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.changes import Change, quoted
from psirun_print.saves.merging.matching_entries import Pairing, align, identity, is_slip
from psirun_print.saves.model import GAP, Shape, entries, members, without_gaps
from psirun_print.saves.references import KeyPath, Targets


class Versions(NamedTuple):
    """One place in a saved game."""

    shape: Shape
    path: KeyPath
    label: str
    now: Node | None  # in the game so far
    saved: Node | None  # before any of the sheets that are being merged together
    new: Node | None
    printed: Node | None
    slot: KeyPath = ()  # where it is on its sheet, which no edit of the game moves

    def inner(self, key: str) -> "Versions":
        label = f"{self.label}, {key}" if self.label else key
        now, saved, new, printed = (members(node).get(key) for node in self[3:7])
        return Versions(
            self.shape.inner(key), (*self.path, key), label, now, saved, new, printed, (*self.slot, key)
        )


class Origin(NamedTuple):
    """Tells one sheet, or one Runner of another source, from all others."""

    tree: Node | None  # as it first stood
    position: int | None


@dataclass(frozen=True)
class SourcedChange(Change):
    """A change that can be known again when its source is merged into a game that has moved on."""

    origin: Origin = field(default=Origin(None, None), compare=False, repr=False)
    slot: KeyPath = field(default=(), compare=False, repr=False)


class Merger(Struct):
    source: Place
    targets: Mapping[str, Targets]
    prefilled: bool
    origin: Origin
    changes: list[Change] = []
    stale: list[str] = []  # where an untouched sheet and the save differ

    def merge(self, it: Versions) -> None:
        now, new = self.meaning(it.shape, it.now), self.meaning(it.shape, it.new)
        if now == new or not (self.prefilled or it.new):
            return
        if it.shape.kind in ("record", "table"):
            for key in {**members(it.new), **members(it.printed), **members(it.now)}:
                if not self.prefilled or it.shape.inner(key).shown.is_on_sheet:
                    self.merge(it.inner(key))
        elif it.shape.kind == "list" and not it.shape.inner().reference:
            self._slots(it) if self.prefilled else self._join(it)
        elif not self.prefilled:
            self.change(it, conflict=_loses_words(it))
        elif new != (printed := self.meaning(it.shape, it.printed)):
            self.change(it, conflict=now != printed)
        elif new != self.meaning(it.shape, it.saved):
            self._differs(it)

    def heal(self, it: Versions, earlier: Node) -> None:
        """Remove what a sheet was printed without, if the save still has it as it was."""
        for key, listed in members(earlier).items():
            inner = it.inner(key)
            if (
                inner.shape.is_scalar
                and not inner.printed
                and inner.now
                and inner.saved
                and inner.now.value == inner.saved.value == listed.value
            ):
                self.change(inner._replace(new=None))
            if not inner.shape.current:
                continue
            whole, kept, found = self.whole(inner.shape), Pairing(), Pairing()
            kept.by(whole, entries(inner.printed), entries(listed))
            left_off = [GAP if index in kept.found else entry for index, entry in enumerate(entries(listed))]
            found.by(whole, entries(inner.saved), left_off)
            for index in found.taken:
                entry = _entry(inner, index, None, None)
                if entry.now and entry.saved and whole(entry.now) == whole(entry.saved):
                    self.change(entry._replace(label=inner.label))

    def change(self, it: Versions, *, conflict: bool = False) -> None:
        node = it.new and without_gaps(it.new)
        old, new = it.now and without_gaps(it.now).plain(), node and node.plain()
        slot = it.slot[:-1] if it.slot and isinstance(it.slot[-1], int) else it.slot  # its value tells it
        self.changes.append(
            SourcedChange(it.path, old, new, conflict, self.source, it.label, node, self.origin, slot)
        )

    def _join(self, it: Versions) -> None:
        """A list that was written without sight of ours."""
        shape, now = it.shape.inner(), entries(it.now)
        found, end = align(now, entries(it.new), shape), len(now)
        for position, new in enumerate(entries(it.new)):
            if position in found:
                self.merge(_entry(it, found[position], new, None, slot=position))
            elif new is not GAP:
                self.change(_entry(it, end, new, None)._replace(label=it.label))
                end += 1
        for index in sorted({*range(len(now))} - {*found.values()}) if it.shape.current else ():
            if (entry := _entry(it, index, None, None)).now:
                is_written = not shape.is_scalar and not shape.fields.get(shape.main, shape).one_of
                self.change(entry._replace(label=it.label), conflict=is_written)

    def _slots(self, it: Versions) -> None:
        """A list whose entries each had a slot on the sheet."""
        shape, whole, now = it.shape.inner(), self.whole(it.shape), entries(it.now)
        printed, new = _by_slot(it, whole)
        saved = [*entries(it.saved), *now[len(entries(it.saved)) :]]
        touched = [whole(was) != whole(typed) for was, typed in zip(printed, new, strict=True)]
        untouched = [GAP if is_touched else was for was, is_touched in zip(printed, touched, strict=True)]
        typed = [entry if is_touched else GAP for entry, is_touched in zip(new, touched, strict=True)]
        main = partial(identity, key=shape.main)

        def fits(slot: int) -> bool:
            nameless = new[slot] is not GAP and not (main(new[slot]) or main(printed[slot]))
            return nameless or is_slip(main(saved[slot]), main(printed[slot]))

        # The surest clues go first. What was typed may be there already, from merging this sheet before.
        pairing = Pairing()
        pairing.by(whole, saved, untouched)
        pairing.by(whole, now, typed)
        pairing.by(whole, saved, printed)
        pairing.by(main, saved, printed)
        pairing.by(main, now, typed)
        pairing.in_place(fits, saved, printed)

        end = len(now)
        for slot, (was, entry) in enumerate(zip(printed, new, strict=True)):
            is_lost = slot not in pairing.found
            here = _entry(it, pairing.found.get(slot, end), entry, was, slot=slot, is_lost=is_lost)
            both_changed = whole(here.now or GAP) != whole(was)
            if whole(here.now or GAP) == whole(entry):
                continue
            if not touched[slot]:
                if here.now:
                    self.merge(here)
                elif is_lost:
                    self._differs(here._replace(label=it.label))
            elif not (here.now and here.new):
                self.change(here._replace(label=it.label), conflict=both_changed)
                end += is_lost
            elif both_changed and _are_two(main(here.now), main(entry)):
                self.change(here, conflict=True)  # field by field, one's details would pass to the other
            else:
                self.merge(here)
        for index in sorted({*range(len(entries(it.saved)))} - pairing.taken):
            extra = _entry(it, index, None, None)
            if extra.now and (it.shape.current or self.meaning(shape, extra.now)):
                self._differs(extra._replace(label=it.label))

    def _differs(self, it: Versions) -> None:
        saved, shown = (quoted(node and without_gaps(node).plain()) for node in (it.now, it.new))
        self.stale.append(f"{it.label.partition(', ')[2]} is {saved}, where the sheet has {shown}")

    def whole(self, listed: Shape) -> Callable[[Node], Hashable]:
        """Tells entries apart by all that they hold. One with no details is still not a gap."""
        return lambda entry: None if entry is GAP else (self.meaning(listed.inner(), entry),)

    def meaning(self, shape: Shape, node: Node | None) -> Hashable:
        """The same for two spellings of one value, and None for one that says nothing."""
        if node is None:
            return None
        if isinstance(node.value, str):
            if shape.reference:
                return self.targets[shape.reference.to].number(node.value) or fold_name(node.value)
            zero_counts = shape.kind == "text" or shape.bounds.get("minimum", 0) < 0
            nothing = shape.one_of.also if shape.one_of else () if zero_counts else ("0", "no")
            return None if node.value in nothing else unicodedata.normalize("NFC", node.value)
        if shape.kind == "list":
            listed = tuple(self.meaning(shape.inner(), it) for it in entries(node) if it is not GAP)
            return (frozenset(listed) if shape.current and shape.inner().is_scalar else listed) or None
        meanings = ((key, self.meaning(shape.inner(key), child)) for key, child in members(node).items())
        return frozenset(pair for pair in meanings if pair[1] is not None) or None


def _entry(
    it: Versions, index: int, new: Node | None, printed: Node | None, *, slot: int = 0, is_lost: bool = False
) -> Versions:
    now, saved = (GAP if is_lost else [*entries(of)[index : index + 1], GAP][0] for of in (it.now, it.saved))
    ours, before, theirs, shown = (None if node is GAP else node for node in (now, saved, new, printed))
    label = f"{it.label} {index + 1}"
    return Versions(it.shape.inner(), (*it.path, index), label, ours, before, theirs, shown, (*it.slot, slot))


def same_entries(
    shape: Shape, whole: Callable[[Node], Hashable], old: list[Node], new: list[Node]
) -> Pairing:
    """Between two states of a list on one sheet."""
    pairing = Pairing()
    pairing.by(whole, old, new)
    pairing.by(lambda entry: identity(entry, shape.inner().main), old, new)
    if not (shape.current and shape.inner().is_scalar):  # one tick is never another
        pairing.in_place(lambda _: True, old, new)
    return pairing


def _by_slot(it: Versions, whole: Callable[[Node], Hashable]) -> tuple[list[Node], list[Node]]:
    """The printed entries and the new ones, side by side. One that has only moved is back in its slot."""
    printed, new = entries(it.printed), entries(it.new)
    pairing = same_entries(it.shape, whole, printed, new)
    returned = {slot: new[position] for position, slot in pairing.found.items()}
    added = [
        entry for position, entry in enumerate(new) if position not in pairing.found and entry is not GAP
    ]
    return [*printed, *[GAP] * len(added)], [
        *(returned.get(slot, GAP) for slot in range(len(printed))),
        *added,
    ]


def _are_two(one: str, other: str) -> bool:
    return bool(one and other) and one != other and not is_slip(one, other)


def _loses_words(it: Versions) -> bool:
    """Whether the new value replaces somebody's own words, and not a number, a tick or a choice."""
    if not (it.now and it.new) or it.shape.kind != "text" or it.shape.reference:
        return False
    is_choice = it.shape.one_of and not it.shape.one_of.or_own
    return not is_choice and fold_name(str(it.now.value)) not in fold_name(str(it.new.value))
