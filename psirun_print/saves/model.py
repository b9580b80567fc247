"""How a game declares its fields, and the shape that printing, reading, merging and editing all follow."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property, reduce
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, Union, get_args, get_origin

from msgspec import Meta, Struct, structs
from msgspec.structs import replace

from psirun_print.problems import Place
from psirun_print.reading.names import fold_key
from psirun_print.reading.trees.tree import Node

FORMAT = 1
OWN = "own"  # starts the box, the label and the choices of a field that a pack adds
_BOUNDS = {"ge": "minimum", "le": "maximum"}
# An empty slot of a sheet or a spreadsheet. It keeps the entries after it in their places until they merge.
GAP = Node({}, Place(""))


class Shown(Struct, frozen=True):
    """How a field appears to people. With none of this, its box and its column are named for its key.

    In `box`, `{}` stands for the number or key of the entry that the field is in. A last `*` makes a row of
    ticks: one for each choice, or for each step of a number. A list's own box is ticked for each entry.
    """

    label: str = ""  # where the pack's wording has it: the file, then the keys; else it is in save.yaml
    box: str | None = None  # "" for none
    unseen: bool = False  # a fillable sheet only remembers it
    by_hand: bool = False  # the game writes and reads its boxes itself
    optional: bool = False  # an older template may have no box for it
    long: bool = False
    signed: bool = False  # a number that is written with its sign
    picture: bool = False  # it names a file beside the save
    most: str = ""  # of a number: the rules' `group.name`, a list to count, or its entry's own `count`
    secret: bool = False  # only the GM may see it
    apart: str = ""  # between the texts of a list that has one box; with none, they are bulleted
    headings: str = ""  # what else may head its column, with commas between

    @property
    def is_on_sheet(self) -> bool:
        return self.box != "" and not (self.unseen or self.secret or self.picture)


class OneOf(Struct, frozen=True):
    """Marks text, or a table's keys, as naming entries of one of the rules' lists, in any language."""

    entries: str = ""  # with none, the options of the entry that the field is in
    also: tuple[str, ...] = ()
    by_name: bool = False  # it is saved as the entry's name, not its key
    or_own: bool = False  # any other words will do too
    otherwise: str = ""  # where other words belong, to end a message with


class Current(Struct, frozen=True):
    """Marks a list that says how things stand, so a later source's replaces it. Other lists add up."""

    counts: tuple[tuple[str, int], ...] = ()  # words that stand for so many entries without details


class Reference(Struct, frozen=True):
    """Marks text that points at an entry of another of the save's lists, by name, id or number."""

    to: str


class Record(Struct, frozen=True, omit_defaults=True):
    """A mapping in a saved game. Every key is optional."""

    # The key that a bare text stands for. It also tells one entry of a list from another.
    main: ClassVar[str] = ""
    noun: ClassVar[str] = ""  # what messages call one
    # The keys that follow all others, even those of a subclass.
    last: ClassVar[tuple[str, ...]] = ("portrait", "epilogue", "sessions")
    # Other spellings of keys, folded.
    synonyms: ClassVar[Mapping[str, str]] = {}
    # For a key that this game's players know by another name: that name, which YAML and messages use.
    written_as: ClassVar[Mapping[str, str]] = {}


class BaseRunner(Record, frozen=True):
    noun = "Runner"

    id: Annotated[str, Shown(unseen=True)] = ""
    portrait: Annotated[str, Shown(box="", picture=True)] = ""
    epilogue: Annotated[str, Shown(box="", long=True)] = ""


class Session(Record, frozen=True):
    main, noun = "notes", "session"
    synonyms = {"note": "notes"}

    title: str = ""
    date: str = ""
    notes: Annotated[str, Shown(long=True)] = ""


class BaseSave(Record, frozen=True):
    """A game's model adds `runners`, a list of its BaseRunner, and whatever else it saves."""

    synonyms = {"characters": "runners"}

    format: int = FORMAT
    game: str = ""
    pack: str = ""
    title: Annotated[str, Shown(box="game_title", unseen=True)] = ""
    gm: str = ""
    sessions: list[Session] = []


class Shape(Struct, frozen=True, eq=False, dict=True):
    kind: Literal["text", "number", "tick", "list", "table", "record"]
    entry: "Shape | None" = None  # of a list, or of a table, whose keys are free or `one_of`
    fields: Mapping[str, "Shape"] = {}  # of a record
    spellings: Mapping[str, str] = {}  # its keys, by their folded forms
    main: str = ""
    noun: str = ""
    name: str = ""  # of a record: its section in the pack's save.yaml
    attribute: str = ""  # of the model that has this field
    shown: Shown = Shown()
    one_of: OneOf | None = None
    current: Current | None = None
    reference: Reference | None = None
    bounds: Mapping[str, int] = {}  # of a number: its minimum and maximum
    refers: bool = False  # it is a reference, or has one in it
    written_as: Mapping[str, str] = {}  # of a record

    @cached_property
    def is_free_text(self) -> bool:
        return self.kind == "text" and not (self.one_of or self.reference)

    @cached_property
    def is_scalar(self) -> bool:
        return self.kind in ("text", "number", "tick")

    @property
    def is_track(self) -> bool:
        return self.kind == "number" and (self.shown.box or "").endswith("*")

    @cached_property
    def follows(self) -> str:
        """The key by which a record points at others of its list. Left out, it means the one before."""
        pointing = (key for key, it in self.fields.items() if it.kind == "list" and it.inner().reference)
        return next(pointing, "") if "id" in self.fields else ""

    def written(self, key: str) -> str:
        """One of a record's keys, as people write it."""
        return self.written_as.get(key, key)

    def inner(self, key: str = "") -> "Shape":
        return self.entry or self.fields[key]

    def at(self, path: Sequence[str | int]) -> "Shape":
        return reduce(lambda shape, step: shape.inner(str(step)), path, self)


@cache
def shape_of(record: type[Record]) -> Shape:
    fields = {}
    for it in structs.fields(record):
        fields[it.encode_name] = replace(_shape(it.type, {}), attribute=it.name)
    fields = dict(sorted(fields.items(), key=lambda field: field[0] in record.last))
    spellings = {**record.synonyms, **{fold_key(key): key for key in fields}}
    refers = any(shape.refers for shape in fields.values())
    named = record.main, record.noun, record.__name__.lower()
    return Shape("record", None, fields, spellings, *named, refers=refers, written_as=record.written_as)


def _shape(annotation: Any, marks: Mapping[type, Any]) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        own = {type(mark): mark for mark in arguments[1:]}
        return replace(_shape(arguments[0], {**marks, **own}), shown=own.get(Shown, Shown()))
    if origin in (Union, UnionType):
        return _shape(next(choice for choice in arguments if choice is not NoneType), marks)
    if origin is list:
        entry = _shape(arguments[0], marks)
        return Shape("list", entry, current=marks.get(Current), refers=entry.refers)
    if origin is dict:
        return Shape("table", _shape(arguments[1], {}), one_of=marks.get(OneOf))
    if issubclass(annotation, Record):
        return shape_of(annotation)
    if annotation in (int, bool):
        limits = ((name, getattr(marks.get(Meta), key, None)) for key, name in _BOUNDS.items())
        bounds = {name: limit for name, limit in limits if limit is not None}
        return Shape("number" if annotation is int else "tick", bounds=bounds)
    return Shape("text", one_of=marks.get(OneOf), reference=marks.get(Reference), refers=Reference in marks)


def members(node: Node | None) -> dict[str, Node]:
    return node.value if node and isinstance(node.value, dict) else {}


def entries(node: Node | None) -> list[Node]:
    return node.value if node and isinstance(node.value, list) else []


def text_at(node: Node | None, key: str) -> str:
    child = members(node).get(key)
    return child.value if child and isinstance(child.value, str) else ""


def without_gaps(node: Node) -> Node:
    if isinstance(node.value, dict):
        inner = {key: it if isinstance(it.value, str) else without_gaps(it) for key, it in node.value.items()}
        return Node(inner, node.place, node.key_place)
    if isinstance(node.value, list):
        return Node([without_gaps(it) for it in node.value if it is not GAP], node.place, node.key_place)
    return node


def tree_of(value: Any, place: Place) -> Node:
    """Plain values, and any Nodes among them, as a tree. Empty texts are left out of mappings."""
    if isinstance(value, Node):
        return value
    if isinstance(value, dict):
        return Node(
            {key: tree_of(item, place) for key, item in value.items() if item not in ("", None)}, place
        )
    if isinstance(value, list):
        return Node([tree_of(item, place) for item in value], place)
    return Node(("no", "yes")[value] if isinstance(value, bool) else str(value), place)
