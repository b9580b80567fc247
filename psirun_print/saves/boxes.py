"""A record's fields as the entries of a sheet's boxes, and those boxes read back."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy, Entries
from psirun_print.problems import Place, Problem
from psirun_print.saves.choices import Choices, entry_in_words, in_words, is_given, items_of, label_of
from psirun_print.saves.model import GAP, Record, Shape

BULLET = "• "
_PLAIN_PAIR = 2  # nobody means "two" by marking only the second of two dice

Boxes = dict[str, str | bool]


@cache
def boxed(record: Shape, within: str = "") -> dict[str, tuple[str, Shape]]:
    """The box and shape of each field that has boxes. `within` is the key of the record's list, if any."""
    if record.is_scalar:
        return {"": (f"{within}_{{}}", record)}
    found = {}
    for key, shape in record.fields.items():
        plain = "" if _has_entries(shape) else f"{within}_{{}}_{key}" if within else key
        if (
            shape.shown.box != ""
            and not (shape.shown.secret or shape.shown.by_hand)
            and shape.kind != "record"
        ):
            found[key] = (shape.shown.box or plain, shape)
    return found


def remember_earlier(copies: Iterable[Copy], earlier: Iterable[Copy]) -> list[Copy]:
    """Sheets printed for the next session also remember how things stood, so a merge heals what they did."""
    before = {(copy.sheet, copy.memo.get("position")): copy.memo["printed"] for copy in earlier if copy.memo}
    return [
        replace(copy, memo={**copy.memo, "earlier": before[copy.sheet, copy.memo.get("position")]})
        if copy.memo
        else copy
        for copy in copies
    ]


def bulleted(texts: list[str]) -> str:
    return "\n".join(BULLET + text.replace("\n", "\n  ") for text in texts)


def _is_within(text: str, bounds: Mapping[str, int]) -> bool:
    number = int(text) if re.fullmatch("[-+]?[0-9]{1,9}", text) else None
    return number is not None and bounds.get("minimum", number) <= number <= bounds.get("maximum", number)


def _has_entries(shape: Shape) -> bool:
    return shape.kind == "table" or (shape.kind == "list" and not shape.inner().is_scalar)


def _keyed_by(shape: Shape) -> str | None:
    """The rules' list that names the slots of a list or a table; None if they are numbered."""
    entry = shape.inner()
    choice = shape.one_of if shape.kind == "table" else entry.fields.get(entry.main, entry).one_of
    return choice.entries if choice else "" if shape.kind == "table" else None


class BoxWriter(Struct, frozen=True):
    choices: Choices
    reference: Callable[[str, str], str]  # as a sheet shows it, given the list that it points into

    def write(self, shape: Shape, record: Record, room: Mapping[str, int]) -> tuple[Boxes, Boxes]:
        """The entries that a sheet shows, and those that it only remembers, for lack of a box or `room`."""
        shown: Boxes = {}
        unseen: Boxes = {}
        for key, (box, field) in boxed(shape).items():
            if not is_given(value := getattr(record, field.attribute), field):
                continue
            if not _has_entries(field):
                (unseen if field.shown.unseen else shown).update(self._value(box, field, value))
                continue
            for number, (slot, entry) in enumerate(self._slots(field, value), 1):
                home = shown if number <= room.get(key, number) else unseen
                if box:
                    home[box.format(slot)] = True
                home.update(self._entry(key, field, slot, entry))
        return shown, unseen

    def spare(self, shape: Shape, record: Record) -> dict[str, str]:
        """For the boxes that a template may lack, the line that says the same on a page of notes."""
        lines, pack = dict[str, str](), self.choices.pack
        for key, (box, field) in boxed(shape).items():
            if not (field.shown.optional and is_given(value := getattr(record, field.attribute), field)):
                continue
            told = (
                [(self._entry(key, field, n, it), entry_in_words(it, pack)) for n, it in enumerate(value, 1)]
                if _has_entries(field)
                else [(self._value(box, field, value), in_words(record, key, pack))]
            )
            for boxes, words in told:
                is_off = key in pack.own_fields and key not in pack.printed_fields
                line = "" if is_off else f"{label_of(shape, key, pack)}: {words}"
                lines |= {name: "" if number else line for number, name in enumerate(boxes)}
        return lines

    def _entry(self, key: str, listing: Shape, slot: Any, entry: Any) -> Boxes:
        boxes: Boxes = {}
        for box, inner in boxed(listing.inner(), key).values():
            held = getattr(entry, inner.attribute) if inner.attribute else entry
            if held and inner.is_free_text:
                boxes[box.format(slot)] = held
            elif is_given(held, inner):
                boxes.update(self._value(box.format(slot), inner, held, (listing, slot)))
        return boxes

    def _slots(self, shape: Shape, value: Any) -> Iterable[tuple[Any, Any]]:
        if shape.kind == "table":
            return list(value.items())
        if listed := _keyed_by(shape):
            named = ((getattr(each, shape.inner().main), each) for each in value)
            return ((self.choices.key(listed, name), each) for name, each in named if name)
        return enumerate(value, 1)

    def _value(self, box: str, shape: Shape, value: Any, owner: tuple[Shape, Any] | None = None) -> Entries:
        if shape.is_free_text:
            return {box: value}
        each, values = (shape.inner(), value) if shape.kind == "list" else (shape, [value])
        if box.endswith("*"):
            if shape.kind == "number":
                values = range(1, value + 1)
            elif each.one_of and each.one_of.entries:
                values = [self.choices.key(each.one_of.entries, text) for text in values]
            elif each.one_of and owner:
                values = [self.choices.option(_keyed_by(owner[0]) or "", owner[1], text) for text in values]
            return {f"{box[:-1]}{key}": True for key in values if key}
        if shape.kind == "tick":
            return {box: True}
        if shape.shown.signed:
            return {box: f"{value:+}"}
        texts = [self.reference(each.reference.to, text) if each.reference else str(text) for text in values]
        is_bulleted = shape.kind == "list" and not shape.shown.apart
        return {box: bulleted(texts) if is_bulleted else shape.shown.apart.join(texts)}


class BoxReader(Struct, frozen=True):
    """Takes a filled sheet's boxes out of `values`. An empty one gives nothing, which says nothing."""

    values: Boxes
    printed: Entries  # what they held before anyone typed
    place: Place
    warnings: list[Problem]
    pack: Pack | None = None  # whose labels the warnings use
    about: tuple[tuple[Shape, str], ...] = ()  # the field that is being read, after any that it is in
    row: str = ""  # its number, in a list

    def record(self, shape: Shape, within: str = "", slot: str = "") -> Any:
        found = {}
        # A row of ticks takes every box that starts with its name, so the longer names go first.
        for key, (box, field) in sorted(
            boxed(shape, within).items(), key=lambda it: -len(it[1][0].rstrip("*"))
        ):
            row = slot if slot.isdecimal() else self.row
            own = replace(self, about=(*self.about, (shape, key)), row=row) if key else self
            found[key] = (
                own._entries(key, box, field) if _has_entries(field) else own.take(box.format(slot), field)
            )
        return found[""] if shape.is_scalar else {key: found[key] for key in shape.fields if found.get(key)}

    def take(self, box: str, shape: Shape) -> Any:
        if box.endswith("*"):
            read = {"list": self._ticked, "number": self._track}.get(shape.kind)
            return read(box[:-1]) if read else self._choice(box[:-1], shape)
        if shape.kind == "tick":
            return bool(self.values.pop(box, False))
        text = self.text(box).replace("−", "-") if shape.kind == "number" else self.text(box)
        if shape.kind == "number" and text and not _is_within(text.lstrip("#"), shape.bounds):
            self._warn(
                f"'{text}' in '{self._label(box)}' is not carried over, as it is not a number that fits there"
            )
            return self.printed.get(box, "")
        if shape.kind != "list":
            return text.lstrip("#") if shape.kind == "number" else text
        # An indented line goes on with the text above it.
        texts = re.split(f"\n|{re.escape(shape.shown.apart)}" if shape.shown.apart else r"\n(?! {2})", text)
        return [text.removeprefix(BULLET).replace("\n  ", "\n") for text in texts if text.strip()]

    def text(self, box: str) -> str:
        return str(self.values.pop(box)) if isinstance(self.values.get(box), str) else ""

    def _entries(self, key: str, box: str, shape: Shape) -> Any:
        keyed = _keyed_by(shape) is not None
        boxes = [box, *(inner for inner, _ in boxed(shape.inner(), key).values())]
        slot_pattern = "([^.]+)" if keyed else "([1-9][0-9]{0,3})"
        patterns = (re.escape(each).replace(r"\{\}", slot_pattern).replace(r"\*", ".+") for each in boxes)
        finder = re.compile("|".join(patterns))
        names: dict[str, list[str]] = {}  # those that were printed come first
        for name in self.values:
            if (found := finder.fullmatch(name)) and found.lastindex:
                names.setdefault(found[found.lastindex], []).append(name)
        if shape.kind == "table":
            return {slot: entry for slot in names if (entry := self.record(shape.inner(), key, slot))}

        slots = list(names) if keyed else [str(n + 1) for n in range(max(map(int, names), default=0))]
        listed: list[Any] = []
        implied = False  # a tick in a later slot alone still counts those before it
        for slot in reversed(slots):
            own = names.get(slot, [])
            retyped = any(self.values[name] and self.values[name] != self.printed.get(name) for name in own)
            ticked = bool(box and self.values.pop(box.format(slot), False))
            entry = self.record(shape.inner(), key, slot)
            # Clearing its tick removes an entry, even with its old details left behind.
            cleared = box and self.printed.get(box.format(slot)) and not ticked and not retyped
            if not cleared and (ticked or entry or implied):
                listed.append({shape.inner().main: slot, **entry} if keyed else entry)
            elif any(map(self.printed.get, own)) or (listed and not keyed):
                listed.append(GAP)
            implied |= ticked and not keyed
        return listed[::-1]

    def _ticked(self, prefix: str) -> list[str]:
        row = [name for name, entry in self.values.items() if name.startswith(prefix) and entry is True]
        return [name.removeprefix(prefix) for name in row if self.values.pop(name)]

    def _choice(self, prefix: str, shape: Shape) -> str:
        """A new tick wins over a printed one that was not cleared."""
        ticked = self._ticked(prefix)
        fresh = [key for key in ticked if not self.printed.get(prefix + key)]
        if len(fresh) > 1:
            items = items_of(self.pack, shape.one_of.entries) if self.pack and shape.one_of else {}
            both = " and ".join(f"'{items[key].name if key in items else key}'" for key in fresh)
            message = f"in '{self._label(prefix[:-1])}', {both} are ticked together, so neither is read"
            self._warn(f"{message}; leave one tick")
            return next((key for key in ticked if key not in fresh), "")
        return next(iter(fresh or ticked), "")

    def _track(self, prefix: str) -> int:
        steps = [name[len(prefix) :] for name in self.values if name.startswith(prefix)]
        marks = [int(n) for n in steps if n.isdecimal() and len(n) < 4 and self.values.pop(prefix + n)]
        is_pair = sum(map(str.isdecimal, steps)) <= _PLAIN_PAIR
        if max(marks, default=0) > max(len(marks), _PLAIN_PAIR * is_pair):
            message = f"the ticks of '{self._label(prefix[:-1])}' skip a box, and are counted as {len(marks)}"
            self._warn(f"{message}; tick from the left for more")
        return len(marks)

    def _label(self, box: str) -> str:
        labels = [label_of(record, key, self.pack) for record, key in self.about] if self.pack else []
        if labels and self.row:
            labels[0] += f" {self.row}"
        return ": ".join(dict.fromkeys(labels)) or box

    def _warn(self, message: str) -> None:
        self.warnings.append(Problem(self.place, message))
