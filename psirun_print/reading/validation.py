"""A tree of Nodes checked against a model, with each fault told in plain words at its line.

msgspec declares the models. Its own conversion stops at the first fault, and takes neither `yes` nor `011`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

from msgspec import Meta, Struct
from msgspec import inspect as types

from psirun_print.problems import InputError, Place, Problem, suggest
from psirun_print.reading.folding import brief
from psirun_print.reading.tree import Node
from psirun_print.reading.yaml_cures import QUOTE_IT

Model = TypeVar("Model", bound=Struct)
_Path = tuple[str | int, ...]

_MOST_PROBLEMS = 200
_LINES = "'key: value' lines, indented below it"
_TICKS = {
    **dict.fromkeys(("yes", "y", "true", "t", "on", "1"), True),
    **dict.fromkeys(("no", "n", "false", "f", "off", "0"), False),
}
_SCALARS: dict[type, tuple[str, Callable[[str], Any]]] = {
    types.IntType: ("a whole number", lambda text: int(re.sub(r"\.0+\s*$", "", text))),
    types.FloatType: ("a number", float),
    types.BoolType: ("yes or no", lambda text: _TICKS[text.lower()]),
}


def read_by(reader: Callable[[str], Any]) -> Meta:
    """Marks a field that a function makes out of the typed text. Its ValueError is told to the user."""
    return Meta(extra={"reader": reader})


def validate(model: type[Model], node: Node, values: Any = None) -> Model:
    """The model, or an InputError with every problem. `values` stand in for the node's own."""
    reader = _Reader(node)
    given = values or ({} if node.value is None else node.plain())
    checked: Model = reader.read(given, _type_of(model), ())
    if not reader.problems:
        return checked
    told = sorted(dict.fromkeys(reader.problems[:_MOST_PROBLEMS]), key=lambda problem: problem.place or ())
    if (more := len(reader.problems) - _MOST_PROBLEMS) > 0:
        rest = f"there are {more:,} more problems; mend those above first"
        told.append(Problem(node.place._replace(line=0), rest))
    raise InputError(*told)


_type_of = cache(types.type_info)


@dataclass
class _Reader:
    root: Node
    problems: list[Problem] = field(default_factory=list)

    def read(self, given: Any, wanted: types.Type, path: _Path) -> Any:
        """None for a value that is at fault."""
        try:
            return self._value(given, wanted, path)
        except ValueError as error:
            self.problems.append(Problem(self._place(path), str(error)))
            return None

    def _value(self, given: Any, wanted: types.Type, path: _Path) -> Any:
        match wanted, given:
            case types.StrType(), str():
                return given
            case types.UnionType(), _:  # of one type and None
                return None if given is None else self._value(given, wanted.types[0], path)
            case _, None:
                raise ValueError(f"{_subject(path)} has no value; give it one, or remove the line")
            case types.StructType(), dict():
                return self._record(given, wanted, path)
            case types.Metadata(extra={"reader": reader}), str():
                return reader(given)
            case types.Metadata(extra=None), _:
                return self._value(given, wanted.type, path)
            case types.ListType(), list():
                entries = [self.read(it, wanted.item_type, (*path, n)) for n, it in enumerate(given)]
                return _within(entries, wanted.min_length, wanted.max_length, path)
            case types.DictType(), dict():
                named = {key: self.read(it, wanted.value_type, (*path, key)) for key, it in given.items()}
                if isinstance(wanted.key_type, types.LiteralType):
                    self._only(given, list(map(str, wanted.key_type.values)), path)
                return _within(named, wanted.min_length, wanted.max_length, path)
            case types.LiteralType(), str():
                if given in wanted.values:
                    return given
                cure = suggest(given, map(str, wanted.values))
                raise ValueError(f"'{brief(given)}' cannot be the value of {_subject(path)}; {cure}")
            case types.IntType() | types.FloatType(), _:
                return _within(_scalar(given, wanted, path), wanted.ge, wanted.le, path)
            case types.BoolType(), _:
                return _scalar(given, wanted, path)
            case types.ListType(), _:
                raise _unwanted(given, "a list, with '- ' before each entry", path)
            case types.StructType() | types.DictType(), _:
                raise _unwanted(given, _LINES, path)
        raise ValueError(f"{_subject(path)} should be text, but YAML reads it as {_shape(given)}; {QUOTE_IT}")

    def _record(self, given: dict[str, Any], wanted: types.StructType, path: _Path) -> Struct | None:
        values, found = {}, len(self.problems)
        for it in wanted.fields:
            if (key := it.encode_name) in given:
                values[it.name] = self.read(given[key], it.type, (*path, key))
            elif it.required:
                self.problems.append(Problem(self._place(path), f"'{key}' is missing here; add it"))
        if len(values) < len(given):
            self._only(given, [it.encode_name for it in wanted.fields], path)
        return wanted.cls(**values) if len(self.problems) == found else None

    def _only(self, given: dict[str, Any], keys: list[str], path: _Path) -> None:
        for key in (key for key in given if key not in keys):
            node, cure = self.root.at(*path, key), suggest(key, keys)
            if " " in key and "?" not in cure:
                cure = f"if this is text with a colon or a comma in it, {QUOTE_IT}"
            self.problems.append(Problem(node.key_place or node.place, f"unknown key '{brief(key)}'; {cure}"))

    def _place(self, path: _Path) -> Place:
        node = self.root.at(*path)
        return node.place if isinstance(node.value, str) else node.key_place or node.place


def _scalar(given: Any, wanted: types.Type, path: _Path) -> Any:
    what, reader = _SCALARS[type(wanted)]
    try:
        return reader(str(given))
    except (KeyError, ValueError):
        raise _unwanted(given, what, path) from None


def _within(value: Any, least: float | None, most: float | None, path: _Path) -> Any:
    """A number, or so many entries."""
    has_entries = isinstance(value, list | dict)
    amount = len(value) if has_entries else value
    if (too_low := least is not None and amount < least) or (most is not None and amount > most):
        found = f"has {amount} entries" if has_entries else f"is {brief(str(amount))}"
        bound = f"at least {least}" if too_low else f"at most {most}"
        raise ValueError(f"{_subject(path)} {found}; make that {bound}")
    return value


def _unwanted(given: Any, wanted: str, path: _Path) -> ValueError:
    return ValueError(f"{_subject(path)} is {_shape(given)}; give it {wanted}")


def _subject(path: _Path) -> str:
    key = next((step for step in reversed(path) if isinstance(step, str)), "")
    return "the file" if not key else f"this entry of '{key}'" if isinstance(path[-1], int) else f"'{key}'"


def _shape(value: Any) -> str:
    if isinstance(value, dict):
        return "'key: value' pairs"
    return "a list" if isinstance(value, list) else f"'{brief(str(value))}'"
