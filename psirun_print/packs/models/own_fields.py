"""The fields that a pack adds to a sheet: how pack.yaml declares them, and the names that they may take."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Annotated, Final, Literal

from msgspec import Meta

from psirun_print.packs.models.rules import PackModel, doc
from psirun_print.problems import InputError, Problem, suggest
from psirun_print.reading.names import brief, fold_key, fold_name
from psirun_print.reading.trees.tree import Node

OWNER: Final = "runner"  # the one key of `fields:`, which may also be spelt `character`
WORDING = ("label", "hint", "group", "options")
# The keys that only some kinds take.
KINDS_OF = {
    "lines": ("text",),
    "size": ("track", "clock"),
    "options": ("choice",),
    "signed": ("number",),
    "rows": ("list",),
    "columns": ("list",),
    "main": ("list",),
}
_NEEDS = {
    "track": ("size", "a track needs its number of boxes; add one, such as 'size: 4'"),
    "clock": ("size", "a clock needs its number of segments; add one, such as 'size: 6'"),
}
MOST_BOXES = 20
_SEGMENTS = range(2, 13)

_Size = Annotated[
    int, Meta(ge=1, le=MOST_BOXES), doc("Of a track or a clock: how many boxes or segments it has.")
]
_Options = Annotated[dict[str, str], Meta(min_length=2, max_length=12), doc("Of a choice.")]
_Signed = Annotated[bool, doc("Of a number: it is a modifier, so 1 prints as +1.")]


class Column(PackModel, frozen=True):
    """A column of a list. Its key in pack.yaml is its key in each entry of a saved game."""

    label: Annotated[str, doc("Its heading on the sheet.")]
    kind: Literal["text", "number", "tick", "track", "choice"] = "text"
    size: _Size = 0
    options: _Options = {}
    signed: _Signed = False


class OwnField(PackModel, frozen=True):
    """A field of a pack's own. Its key in pack.yaml is its key in a saved game."""

    label: Annotated[str, doc("Its caption on the sheet.")]
    kind: Literal["text", "number", "tick", "track", "clock", "choice", "list"] = "text"
    group: Annotated[str, doc("The heading that it shares with other fields.")] = ""
    hint: Annotated[str, doc("A reminder, in small type under it.")] = ""
    lines: Annotated[int, Meta(ge=1, le=12), doc("Of a text: how many lines to write on.")] = 1
    size: _Size = 0
    options: _Options = {}
    signed: _Signed = False
    rows: Annotated[int, Meta(ge=1, le=24), doc("Of a list. Left out, it takes the room that there is.")] = 0
    columns: Annotated[dict[str, Column], Meta(max_length=6), doc("Of a list.")] = {}
    main: Annotated[
        str, doc("Of a list: the column for an entry that is only words. Usually its first text.")
    ] = ""
    printed: Annotated[bool, doc("With no, it is off every page, and saved games keep its values.")] = True

    @property
    def main_column(self) -> str:
        return key_for(self.main) or next((key for key, it in self.columns.items() if it.kind == "text"), "")


def long_form(fields: Node, problems: list[Problem]) -> Node:
    """A `fields:` section with its short forms spelt out: a bare label, and lists of options and columns."""
    if not isinstance(fields.value, dict):
        return fields
    return fields.holding({key: _fields(owned, problems) for key, owned in _owners(fields, problems).items()})


def translated(fields: Node, translation: Node, problems: list[Problem]) -> Node:
    """A translation's `fields:` in the long form. Its lists follow the original's order."""

    def each(originals: Node, node: Node, what: str) -> Node:
        keyed = node.value
        if isinstance(keyed, list) and isinstance(originals.value, dict):
            if len(keyed) != len(originals.value):
                message = f"the original has {len(originals.value)} {what}; give each, in the same order"
                problems.append(Problem(node.place, message))
            keyed = dict(zip(originals.value, keyed, strict=False))
        if not isinstance(keyed, dict):
            return node
        named = _keyed(keyed.items(), problems).items()
        return node.holding(
            {key: it if what == "options" else one(originals.at(key), it) for key, it in named}
        )

    def one(original: Node, node: Node) -> Node:
        if not isinstance(node.value, dict):
            return node.holding({"label": node}) if isinstance(node.value, str) else node
        details = _keyed(node.value.items(), problems)
        for key, detail in details.items():
            if key in ("options", "columns"):
                details[key] = each(original.at(key), detail, key)
            elif key not in WORDING:
                cure = "a translation gives a field's label, hint, group, options and columns only"
                problems.append(Problem(detail.key_place or detail.place, f"'{key}' is not wording; {cure}"))
        return node.holding(details)

    if not isinstance(translation.value, dict):
        return translation
    owners = _owners(translation, problems).items()
    return translation.holding(
        {key: _whole_groups(fields.at(key), each(fields.at(key), it, "fields")) for key, it in owners}
    )


def without_unfinished(node: Node, warnings: list[Problem]) -> Node:
    """A manifest, less each field or column that is a choice with nothing to choose between yet."""

    def is_unfinished(field: Node) -> bool:
        details = field.plain()
        if not (isinstance(details, dict) and details.get("kind") == "choice"):
            return False
        options = details.get("options") or {}
        is_sound = isinstance(options, dict) and {*details} <= {"kind", "printed", *WORDING}
        return is_sound and len(options) < 2

    def within(owner: Node, key: str, change: Callable[[Node], Node]) -> Node:
        keys = owner.value if isinstance(owner.value, dict) else {}
        return owner.holding({**keys, key: change(keys[key])}) if key in keys else owner

    def finished(fields: Node) -> Node:
        kept = {}
        for key, it in fields.value.items() if isinstance(fields.value, dict) else ():
            if is_unfinished(it):
                fault = f"the choice “{brief(str(it.plain().get('label') or key))}” is left out"
                warnings.append(Problem(it.key_place or it.place, f"{fault} until it has two options"))
            else:
                kept[key] = within(it, "columns", finished)
        return fields.holding(kept) if isinstance(fields.value, dict) else fields

    return within(node, "fields", lambda owners: within(owners, OWNER, finished))


def check_kinds(fields: Mapping[str, OwnField], declared: Node) -> None:
    """Each field has what its kind needs and nothing else, and no box's name can be two fields'."""
    problems: list[Problem] = []
    for key, field in fields.items():
        node = declared.at(key)
        place = node.key_place or node.place
        problems += _misfits(field, node)
        texts = [name for name, column in field.columns.items() if column.kind == "text"]
        if field.main and field.kind == "list" and field.main_column not in texts:
            cure = suggest(field.main, texts) if texts else "remove the line"
            problems.append(
                Problem(node.at("main").place, f"'{field.main}' is no column of text here; {cure}")
            )
        for name, column in field.columns.items():
            problems += _misfits(column, inner := node.at("columns", name))
            if name == "id":
                message = "a saved game has a use for 'id'; give this column another key, such as 'code'"
                problems.append(Problem(inner.key_place or inner.place, message))
        for other, holder in fields.items():
            if key in (f"{other}_{part}" for part in (*holder.options, *range(1, holder.size + 1))):
                problems.append(Problem(place, f"'{key}' is also a box of '{other}'; give it another name"))
    if problems:
        raise InputError(*problems)


def check_names(keys: Iterable[str], declared: Node, taken: Iterable[str]) -> None:
    """`taken` is every key, synonym and heading that the game already has a meaning for."""
    folded = set(map(fold_key, taken))
    if problems := [
        Problem(
            declared.at(key).key_place or declared.place,
            f"the game has a '{key}' of its own; give this field another name, such as 'my_{key}'",
        )
        for key in keys
        if fold_key(key) in folded
    ]:
        raise InputError(*problems)


def _misfits(field: OwnField | Column, node: Node) -> Iterator[Problem]:
    place = node.key_place or node.place
    for detail, kinds in KINDS_OF.items():
        if node.at(detail) is not node and field.kind not in kinds:
            message = f"'{detail}' is for a {' or a '.join(kinds)}; write 'kind: {kinds[0]}', or remove it"
            yield Problem(node.at(detail).key_place or place, message)
    detail, message = _NEEDS.get(field.kind, ("", ""))
    if detail and not getattr(field, detail):
        yield Problem(place, message)
    elif field.kind == "clock" and field.size not in _SEGMENTS:
        message = (
            f"a clock has {_SEGMENTS[0]} to {_SEGMENTS[-1]} segments; change its size, or make it a track"
        )
        yield Problem(node.at("size").place, message)


def _owners(fields: Node, problems: list[Problem]) -> dict[str, Node]:
    owners: dict[str, Node] = {}
    for typed, node in fields.value.items() if isinstance(fields.value, dict) else ():
        place = node.key_place or node.place
        if fold_key(typed).removesuffix("s") not in (OWNER, "character"):
            message = f"fields go under 'character:', and '{brief(typed)}' is in its place"
            problems.append(
                Problem(place, f"{message}; write that line here, and indent the fields below it")
            )
            break
        if owners.setdefault(OWNER, node) is not node:
            problems.append(Problem(place, f"'{typed}' means the same as the key above it; join the two"))
    return owners


def _whole_groups(originals: Node, translation: Node) -> Node:
    """To translate a group's name for one of its fields is to translate it for all."""
    if not (isinstance(originals.value, dict) and isinstance(translation.value, dict)):
        return translation
    fields = dict(translation.value)
    groups = {key: it.at("group") for key, it in originals.value.items() if it.at("group") is not it}
    was = {key: fold_name(str(group.value)) for key, group in groups.items()}
    names = {
        was[key]: it.at("group") for key, it in fields.items() if key in was and it.at("group") is not it
    }
    for key in (key for key in was if was[key] in names):
        own = fields.get(key, names[was[key]]).value
        fields[key] = names[was[key]].holding(
            {**(own if isinstance(own, dict) else {}), "group": names[was[key]]}
        )
    return translation.holding(fields)


def _fields(owned: Node, problems: list[Problem]) -> Node:
    """Fields, or a list's columns."""
    if isinstance(owned.value, list) and all(isinstance(it.value, str) for it in owned.value):
        named = [(str(it.value), it) for it in owned.value]
    elif isinstance(owned.value, dict):
        named = list(owned.value.items())
    else:
        return owned.holding(owned.value or {})
    return owned.holding(_keyed(((typed, _field(typed, node, problems)) for typed, node in named), problems))


def _field(typed: str, node: Node, problems: list[Problem]) -> Node:
    if node.value is None:
        node = node.holding(typed[:1].upper() + typed[1:].replace("_", " "))
    if isinstance(node.value, str):
        return node if node.value.casefold() == "remove" else node.holding({"label": node})
    if not isinstance(node.value, dict):
        return node
    details = {key.casefold(): detail for key, detail in node.value.items()}
    if (kind := details.get("kind")) and isinstance(kind.value, str):
        details["kind"] = kind.holding(kind.value.casefold())
    for key in ("options", "columns"):
        if (
            (bare := details.get(key))
            and isinstance(bare.value, str)
            and bare.value.casefold() not in ("", "remove")
        ):
            cure = f"put them in square brackets, as in '{key}: [This, That]'"
            problems.append(Problem(bare.place, f"the {key} are a list; {cure}"))
    if (options := details.get("options")) and isinstance(options.value, list):
        named = ((str(option.value or ""), option) for option in options.value)
        details["options"] = options.holding(_keyed(named, problems))
    elif options and isinstance(options.value, dict):
        details["options"] = options.holding(_keyed(options.value.items(), problems))
    if "columns" in details:
        details["columns"] = _fields(details["columns"], problems)
    return node.holding(details)


def key_for(name: str) -> str:
    """One that can be part of a box's name: `Lucky charm` is `lucky_charm`."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name.casefold()))
    return "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare)))


def _keyed(named: Iterable[tuple[str, Node]], problems: list[Problem]) -> dict[str, Node]:
    keyed: dict[str, Node] = {}
    seen = {""}
    for name, node in named:
        if fold_key(key := key_for(name)) in seen:
            message = f"'{brief(name)}' cannot be told from the others by its letters and digits"
            cure = "rename it, or give each a key, as in {plus: A+, minus: A-}"
            problems.append(Problem(node.key_place or node.place, f"{message}; {cure}"))
        seen.add(fold_key(key))
        keyed[key] = node
    return keyed
