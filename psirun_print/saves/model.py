"""What every game's save model is made of, and the shape that reading, merging and writing follow."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field

from psirun_print.problems import Place
from psirun_print.reading.folding import fold_key
from psirun_print.reading.tree import Node

FORMAT = 1
# An empty slot of a sheet or a spreadsheet. It keeps the entries after it in their places until they merge.
GAP = Node({}, Place(""))


class Record(BaseModel):
    """A mapping in a saved game. Every key is optional."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    # The key that a bare text stands for. It also tells one entry of a list from another.
    main: ClassVar[str] = ""
    numbered: ClassVar[bool] = False  # referred to by its position in its list
    # Other spellings of keys, folded.
    synonyms: ClassVar[Mapping[str, str]] = {}


class BaseRunner(Record):
    id: str = Field(default="", description="Tells this Runner from others when sources merge.")


class BaseSave(Record):
    """A game's model adds `runners`, a list of its BaseRunner, and whatever else it saves."""

    format: int = Field(default=FORMAT, description="The version of this file format.")
    game: str = Field(default="", description="Which game this is.")
    title: str = Field(default="", description="What your group calls this story.")


@dataclass(frozen=True)
class OneOf:
    """Marks text, or a table's keys, as naming entries of one of the rules' lists, in any language."""

    entries: str
    also: tuple[str, ...] = ()
    by_name: bool = False  # it is saved as the entry's name, not its key


@dataclass(frozen=True)
class Current:
    """Marks a list that says how things stand, so a later source's replaces it. Other lists add up."""

    counts: tuple[tuple[str, int], ...] = ()  # words that stand for so many entries without details


@dataclass(frozen=True)
class Reference:
    """Marks text that points at something else in the save, and so has several spellings."""


@dataclass(frozen=True, slots=True)
class Shape:
    kind: Literal["text", "number", "tick", "list", "table", "record"]
    entry: "Shape | None" = None  # of a list, or of a table, whose keys are free or `one_of`
    fields: Mapping[str, "Shape"] = field(default_factory=dict)  # of a record
    spellings: Mapping[str, str] = field(default_factory=dict)  # its keys, by their folded forms
    main: str = ""
    one_of: OneOf | None = None
    current: Current | None = None
    reference: bool = False
    numbered: bool = False

    @property
    def is_scalar(self) -> bool:
        return self.kind in ("text", "number", "tick")

    def inner(self, key: str = "") -> "Shape":
        return self.entry or self.fields[key]


@cache
def shape_of(record: type[Record]) -> Shape:
    fields = {
        info.alias or name: _shape(info.annotation, info.metadata)
        for name, info in record.model_fields.items()
    }
    spellings = {**record.synonyms, **{fold_key(key): key for key in fields}}
    return Shape("record", fields=fields, spellings=spellings, main=record.main, numbered=record.numbered)


def _shape(annotation: Any, marks: list[Any]) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is UnionType:
        return _shape(next(choice for choice in arguments if choice is not NoneType), marks)
    if hasattr(annotation, "__metadata__"):
        return _shape(arguments[0], [*marks, *arguments[1:]])
    by_type = {type(mark): mark for mark in marks}
    if origin is list:
        return Shape("list", _shape(arguments[0], marks), current=by_type.get(Current))
    if origin is dict:
        return Shape("table", _shape(arguments[1], []), one_of=by_type.get(OneOf))
    if issubclass(annotation, Record):
        return shape_of(annotation)
    if annotation in (int, bool):
        return Shape("number" if annotation is int else "tick")
    return Shape("text", one_of=by_type.get(OneOf), reference=Reference in by_type)


def members(node: Node | None) -> dict[str, Node]:
    return node.value if node and isinstance(node.value, dict) else {}


def entries(node: Node | None) -> list[Node]:
    return node.value if node and isinstance(node.value, list) else []


def text_at(node: Node | None, key: str) -> str:
    child = members(node).get(key)
    return child.value if child and isinstance(child.value, str) else ""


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
    return Node(str(value), place)
