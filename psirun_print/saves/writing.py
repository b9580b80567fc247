"""A saved game as tidy text: YAML with short forms for people, JSON in long form for programs."""

import json
import re
from typing import Any

import yaml
from yaml.emitter import ScalarAnalysis

from psirun_print.saves.model import FORMAT, BaseSave, Shape, shape_of

_ORDINARY = re.compile(r"[A-Za-z][A-Za-z0-9 ,.?!']*(?<! )")


def as_json(save: BaseSave, game: str) -> str:
    return json.dumps(_plain(save, game), ensure_ascii=False, indent=2) + "\n"


def as_yaml(save: BaseSave, game: str) -> str:
    short = _shortened(_plain(save, game), shape_of(type(save)))
    return yaml.dump(short, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=float("inf"))


def _plain(save: BaseSave, game: str) -> dict[str, Any]:
    given = save.model_dump(by_alias=True, exclude_defaults=True, exclude={"format", "game"})
    return {"format": FORMAT, "game": game, **given}


def _shortened(value: Any, shape: Shape) -> Any:
    if isinstance(value, list):
        entries = [_shortened(entry, shape.inner()) for entry in value]
        if shape.inner().reference:
            return _OneLine(entries)
        main = shape.inner().main
        if not main or any(
            field.kind == "list" and not field.inner().is_scalar for field in shape.inner().fields.values()
        ):
            return entries  # a Runner stays in long form, ready to be added to
        return [entry[main] if entry.keys() == {main} else entry or {main: ""} for entry in entries]
    if shape.kind == "table" and (main := shape.inner().main):
        named = {key: _shortened(entry, shape.inner()) for key, entry in value.items() if entry}
        return {key: entry[main] if entry.keys() == {main} else entry for key, entry in named.items()}
    if isinstance(value, dict):
        # What an entry is called comes first, whatever the order of the model's base classes.
        keys = sorted(value, key=lambda key: key != shape.main)
        return {key: _shortened(value[key], shape.inner(key)) for key in keys}
    return int(value) if shape.reference and re.fullmatch("[1-9][0-9]{0,8}", value) else value


class _OneLine(list[Any]):
    """A short list, to be written in brackets."""


class _Dumper(yaml.SafeDumper):
    """Not libyaml's, which would write emoji as escapes."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    # PyYAML goes through a text twice, a character at a time. Ordinary words need neither pass.
    def analyze_scalar(self, scalar: str) -> ScalarAnalysis:
        if not _ORDINARY.fullmatch(scalar):
            return super().analyze_scalar(scalar)
        in_brackets = "," not in scalar and "?" not in scalar
        return ScalarAnalysis(scalar, False, False, in_brackets, True, True, True, True)

    def write_plain(self, text: str, split: bool = True) -> None:
        if not _ORDINARY.fullmatch(text):
            return super().write_plain(text, split)
        return self.write_indicator(text, need_whitespace=True)

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # Our reader forgives no-break spaces and tabs in an indent, so real ones there must be escaped.
        fragile = ":\xa0" in text or "-\xa0" in text or ("\n" in text and ("\xa0" in text or "\t" in text))
        style = '"' if fragile else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(
    _OneLine, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=True)
)
