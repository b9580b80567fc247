"""The model of a saved game, a pack or an order as a JSON Schema, with the short forms that we read."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec import inspect as types

from psirun_print.engine.orders import Order
from psirun_print.games import registry
from psirun_print.packs.loading.overlay import REMOVE
from psirun_print.packs.models.manifest import Manifest
from psirun_print.packs.models.own_fields import Column, OwnField
from psirun_print.packs.models.rules import Row, Rules, Table
from psirun_print.packs.pack import Pack
from psirun_print.saves.choices import Choices
from psirun_print.saves.model import FORMAT, Shape

Schema = dict[str, Any]

_SCALAR = ["string", "number", "boolean", "null"]  # an editor's YAML reads `No` and `011` its own way
_BOUNDS = {"ge": "minimum", "le": "maximum", "min_length": "minItems", "max_length": "maxItems"}
# A pack's short forms.
_MAY_BE_TEXT = (OwnField, Column, Row)
_MAY_BE_LISTS: dict[type, set[str]] = {OwnField: {"options", "columns"}, Column: {"options"}, Table: {"rows"}}


def game_schema(pack: Pack) -> Schema:
    saves = registry.format_of(pack).for_pack(pack)
    hints = pack.wording("save")["hints"] if "save" in pack.trees else {}
    title = f"A saved game of {pack.manifest.title}, format {FORMAT}"
    whole = _Describer(Choices(pack), hints).whole(title, saves.model, saves.shape)
    whole["properties"]["format"]["examples"] = [FORMAT]
    whole["properties"]["game"]["examples"] = [pack.manifest.game]
    return whole


def pack_schema() -> Schema:
    """For pack.yaml and rules.yaml, whose keys do not overlap."""
    whole = _Describer().whole("A pack's pack.yaml or rules.yaml", Manifest)
    whole["properties"] |= _Describer().whole("", Rules)["properties"]
    return whole


def order_schema() -> Schema:
    return _Describer().whole("An order for several tables", Order) | {"required": ["tables"]}


class _Describer(Struct, frozen=True):
    """No key is required, as a hack states only what differs. A `shape` tells what a save allows besides."""

    choices: Choices | None = None
    hints: Mapping[str, Mapping[str, str]] = {}

    def whole(self, title: str, model: type, shape: Shape | None = None) -> Schema:
        described = self._value(types.type_info(model), shape)
        return {"$schema": "http://json-schema.org/draft-07/schema#", "title": title, **described}

    def _value(self, wanted: types.Type, shape: Shape | None) -> Schema:
        limits = {key: it for name, key in _BOUNDS.items() if (it := getattr(wanted, name, None)) is not None}
        match wanted:
            case types.Metadata(extra=None):
                return self._value(wanted.type, shape) | (wanted.extra_json_schema or {})
            case types.Metadata():  # a function reads it from text
                return {"type": _SCALAR, **(wanted.extra_json_schema or {})}
            case types.UnionType():  # of one type and None
                return self._value(wanted.types[0], shape)
            case types.StructType():
                return self._record(wanted, shape)
            case types.ListType():
                entry = self._value(wanted.item_type, shape and shape.entry)
                listed = {"type": ["array", "null"], "items": entry, **limits}
                return {"anyOf": [listed, entry]} if shape else listed
            case types.DictType():
                entry = self._value(wanted.value_type, shape and shape.entry)
                entry = entry if shape else {"anyOf": [entry, {"const": REMOVE}]}
                return {"type": ["object", "null"], "additionalProperties": entry}
            case types.LiteralType():
                return {
                    "enum": [*wanted.values, *(int(it) for it in map(str, wanted.values) if it.isdecimal())]
                }
            case types.IntType():
                return {"type": ["integer", "string", "null"], "pattern": r"^\s*[-+]?\d+\s*$", **limits}
            case types.BoolType():
                return {"type": _SCALAR, "examples": [True, False]}
        # Examples, not an enum: hacks and translations have other names.
        offered = self.choices and shape and shape.one_of and self.choices.offered(shape.one_of)
        return {"type": _SCALAR, "examples": offered} if offered else {"type": _SCALAR}

    def _record(self, wanted: types.StructType, shape: Shape | None) -> Schema:
        keys = {
            it.encode_name: self._value(it.type, shape and shape.fields[it.encode_name])
            for it in wanted.fields
        }
        if shape:
            for key in keys.keys() & (hints := self.hints.get(shape.name, {})):
                keys[key]["description"] = str(hints[key])
            keys |= {it: keys[key] for it, key in shape.spellings.items() if it != key.replace("_", "")}
        for key in () if shape else keys.keys() & _MAY_BE_LISTS.get(wanted.cls, ()):
            keys[key]["type"] = ["object", "array", "null"]
        bare = _SCALAR if wanted.cls in _MAY_BE_TEXT or (shape and shape.main) else ["null"]
        return {"type": ["object", *bare], "properties": keys, "additionalProperties": False}
