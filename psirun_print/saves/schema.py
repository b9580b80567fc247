"""A save model as a JSON Schema for editors, with the short forms that our reader takes."""

from typing import Any

from psirun_print.packs.pack import Pack
from psirun_print.saves.choices import Choices
from psirun_print.saves.model import FORMAT, BaseSave, Shape, shape_of

_SCALAR = ["string", "number", "boolean", "null"]  # an editor's YAML reads `No` and `011` its own way


def schema(model: type[BaseSave], pack: Pack) -> dict[str, Any]:
    choices, hints = Choices(pack), pack.wording("save")["hints"] if "save" in pack.trees else {}

    def describe(shape: Shape, hint: str = "") -> dict[str, Any]:
        notes = {"description": str(hint), **shape.bounds} if hint else {**shape.bounds}
        if shape.kind == "list":
            entry = describe(shape.inner())
            return {**notes, "anyOf": [{"type": "array", "items": entry}, entry]}
        if shape.kind == "table":
            return {**notes, "type": ["object", "null"], "additionalProperties": describe(shape.inner())}
        if shape.kind == "record":
            own = hints.get(shape.name, {})
            keys = {key: describe(inner, own.get(key, "")) for key, inner in shape.fields.items()}
            keys |= {
                other: keys[key] for other, key in shape.spellings.items() if other != key.replace("_", "")
            }
            types = ["object", *(_SCALAR if shape.main else ["null"])]
            return {**notes, "type": types, "properties": keys, "additionalProperties": False}
        if shape.kind == "number":
            return {**notes, "type": ["integer", "string", "null"], "pattern": r"^\s*[-+]?\d+\s*$"}
        # Examples, not an enum: hacks and translations have other names.
        return {**notes, "type": _SCALAR} | (
            {"examples": choices.offered(shape.one_of)} if shape.one_of else {}
        )

    described = describe(shape_of(model))
    described["properties"]["format"]["examples"] = [FORMAT]
    described["properties"]["game"]["examples"] = [pack.manifest.game]
    title = f"A saved game of {pack.manifest.title}, format {FORMAT}"
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": title, **described}
