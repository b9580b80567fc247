"""A saved game's fields as a form needs them: with their words, choices and limits, from a pack."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from psirun_print.packs.models.rules import Item
from psirun_print.packs.pack import Pack
from psirun_print.saves.choices import items_of, label_of, word
from psirun_print.saves.model import OWN, Shape

Kind = Literal["text", "number", "tick", "choice", "reference", "picture", "list", "table", "record"]


class Input(Struct, frozen=True):
    kind: Kind
    label: str
    hint: str = ""
    long: bool = False
    secret: bool = False  # and so is all that is in it
    folded: bool = False  # away, until it is wanted
    least: int | None = None
    most: int | None = None
    choices: Mapping[str, str] = {}  # names, by value; a text's are suggestions
    usual: str | None = None  # the value that the choice "" stands for
    required: bool = False  # its menu has no way to choose nothing
    to: str = ""  # the key of the list that a reference points into
    fields: Mapping[str, "Input"] = {}  # of a record; of a table, one for each key
    entry: "Input | None" = None  # of a list
    main: str = ""
    noun: str = ""  # what to call one entry of a list
    group: str = ""  # the heading that it shares with other fields of its record
    start: Mapping[str, str] = {}  # what a list's new entry starts with
    under: str = ""  # the key of a number beside it, which the numbers in its menu stay under
    variants: Mapping[str, "Input"] = {}  # of an entry, by one of its choices
    varies_by: str = ""  # the key of that choice


def inputs(save: Shape, pack: Pack) -> dict[str, Input]:
    return {key: it for key, it in _fields(save, pack, None).items() if key not in ("format", "game")}


def _fields(record: Shape, pack: Pack, item: Item | None) -> dict[str, Input]:
    """`item` is the entry of the rules' lists that the record is about, if any."""
    fields = {}
    for key, shape in record.fields.items():
        label, shown = label_of(record, key, pack), shape.shown
        base = Input("text", label[:1].upper() + label[1:], long=shown.long, secret=shown.secret)
        found = _input(shape, shape, base, pack, item)
        if shown.label == f"{OWN}.{key}":
            found = replace(found, hint=str(pack.own_fields[key].hint), group=str(pack.own_fields[key].group))
            if key not in pack.printed_fields:
                found = replace(
                    found, label=f"{found.label} (off the sheet)", hint="Kept, but does not print."
                )
        else:
            found = replace(found, hint=word(pack, "save", "hints", record.name, key))
        each = found.entry or found
        if not ((each.kind == "choice" and not each.choices) or each.most == 0):
            fields[key] = found
    starts = {it.group or key: n for n, (key, it) in reversed(list(enumerate(fields.items())))}
    return dict(sorted(fields.items(), key=lambda it: starts[it[1].group or it[0]]))


def _input(shape: Shape, field: Shape, base: Input, pack: Pack, item: Item | None) -> Input:
    """`shape` is that of the declared `field`, or of its entries."""
    if shape.kind == "record":
        record = replace(base, kind="record", fields=_fields(shape, pack, item), main=shape.main)
        if item or not (choice := shape.fields.get(shape.main, shape).one_of):
            return record
        listed = items_of(pack, choice.entries).items()
        variants = {
            str(it.name) if choice.by_name else key: _input(shape, field, base, pack, it)
            for key, it in listed
        }
        return replace(record, variants=variants, varies_by=shape.main)
    if shape.kind == "table":
        listed = items_of(pack, shape.one_of.entries if shape.one_of else "").items()
        named = {
            key: _input(shape.inner(), field, replace(base, label=str(it.name)), pack, it)
            for key, it in listed
        }
        return replace(base, kind="table", fields=named)
    if shape.kind == "list":
        entry, noun = shape.inner(), word(pack, "save", "labels", shape.inner().name, "entry")
        inner = replace(_input(entry, field, base, pack, None if entry.fields else item), noun=noun)
        return replace(base, kind="list", entry=inner, main=entry.main, noun=noun)
    if shape.kind == "number":
        least, most = _limits(shape, field.shown.most, pack, item)
        return replace(base, kind="number", least=least, most=most)
    if choice := shape.one_of:
        choices = {key: word(pack, "save", "labels", "runner", key) or key for key in choice.also}
        for key, listed_item in items_of(pack, choice.entries).items():
            choices[str(listed_item.name) if choice.by_name else key] = str(listed_item.name)
        if item and not choice.entries:
            choices = {str(name): str(name) for name in item.options.values()}
        return replace(base, kind="text" if choice.or_own else "choice", choices=choices)
    if shape.reference:
        return replace(base, kind="reference", to=shape.reference.to)
    return replace(base, kind="picture" if field.shown.picture else shape.kind)


def _limits(number: Shape, source: str, pack: Pack, item: Item | None) -> tuple[int | None, int | None]:
    group, _, name = source.partition(".")
    if name:
        return 0, pack.rules.counts.get(group, {}).get(name)
    if group == "count":
        return 0, (item and item.count) or 0
    if group:
        return 1, len(items_of(pack, group))
    if number.bounds.get("minimum", 0) < 0:
        return None, None  # any number at all
    return number.bounds.get("minimum", 0), number.bounds.get("maximum")
