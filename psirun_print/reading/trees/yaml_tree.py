"""YAML to a tree of Nodes, built from the parser's events so that no scalar is ever interpreted."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import yaml
from yaml import events
from yaml.events import MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from psirun_print import limits
from psirun_print.limits import check_size
from psirun_print.problems import InputError, Place, Problem, refuse
from psirun_print.reading.trees.tree import Node
from psirun_print.reading.trees.yaml_cures import QUOTE_IT, explain, mend_spaces

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Not an ordinary `# comment`: no space follows, or it comes mid-sentence before a number or a last word.
_CUT = re.compile(r"[ \t]+(#[^\s#]\S{0,30}|(?<=\w )# (?:\d\S{0,30}|\S{1,30}\?$))")
_NO_VALUES = ("", "null", "~")  # what programs write; Null is a name
# Every key and value has a place, and `Place(...)` takes three times as long.
_new_place = partial(tuple.__new__, Place)
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq")}

Value = str | list[Node] | dict[str, Node] | None


def parse_yaml(text: str, file: str, warnings: list[Problem], bare_keys: Sequence[str] = ("name",)) -> Node:
    """`bare_keys` are the keys that an entry's bare text may stand for, to offer in a cure."""
    text = mend_spaces(text)
    try:
        # Every value needs two letters, one of them such a mark, so only a huge file is parsed twice.
        if len(text) > 2 * limits.VALUES and sum(map(text.count, "-:,[?")) > limits.VALUES:
            _count_values(text, file)
        return _Builder(text, file, warnings).build()
    except yaml.YAMLError as error:
        raise InputError(explain(error, text, file, bare_keys)) from None


def _events(text: str) -> Iterator[Any]:
    return iter(_PARSER(text).get_event, None)


def _count_values(text: str, file: str) -> None:
    """Refuse a file with too many values before any of them is built."""
    halves = 0
    weights = [2]  # in a mapping, a key and its value are half a value each
    for event in _events(text):
        if isinstance(event, events.NodeEvent):
            halves += weights[-1]
            if isinstance(event, events.CollectionStartEvent):
                weights.append(1 if type(event) is MappingStartEvent else 2)
            if halves > 2 * limits.VALUES + 1 or len(weights) > limits.NESTING + 1:
                place = Place(file, event.start_mark.line + 1)  # type: ignore[union-attr]
                check_size(place, depth=len(weights) - 1, values=halves // 2)
        elif isinstance(event, events.CollectionEndEvent):
            weights.pop()


class _Anchored(NamedTuple):
    """What an alias stands for, and what it adds to the document each time."""

    value: Value
    values: int
    letters: int
    height: int


class _Builder:
    """A `depth` is how many lists and mappings are around an event."""

    def __init__(self, text: str, file: str, warnings: list[Problem]) -> None:
        self.events, self.file, self.warnings = _events(text), file, warnings
        self.lines = re.split("[\n\x85\u2028\u2029]", text) if "#" in text else []
        self.errors: list[Problem] = []
        self.anchors: dict[str, _Anchored] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.first_null: Place | None = None
        self.values = self.letters = self.deepest = 0

    def build(self) -> Node:
        documents = [self._node(it, 0) for it in self.events if isinstance(it, events.NodeEvent)]
        for name, place in self.unused_anchors.items():
            self.errors.append(Problem(place, f"YAML takes '&{name}' for a label and drops it; {QUOTE_IT}"))
        documents = [node for node in documents if node.value is not None]
        if len(documents) > 1:
            self.errors.append(Problem(documents[1].place, "a second document starts here; remove the '---'"))
        if self.errors:
            raise InputError(*sorted(self.errors))
        if self.first_null:
            message = "'null' and '~' are read as no value; if you mean the text, put it in quotes"
            self.warnings.append(Problem(self.first_null, message))
        root = documents[0] if documents else Node(None, Place(self.file, 1))
        check_size(root.place, values=self.values)
        return root

    def _node(self, event: Any, depth: int, key_place: Place | None = None) -> Node:
        mark = event.start_mark
        place = _new_place((self.file, mark.line + 1, mark.column + 1, 0))
        if event.anchor:
            labelled = self._alias if type(event) is events.AliasEvent else self._anchor
            return Node(labelled(event, place, depth), place, key_place)
        if type(event) is ScalarEvent and not (event.tag or self.lines or event.value in _NO_VALUES):
            self.letters += len(event.value)
            return Node(event.value, place, key_place)  # as most are
        return Node(self._value(event, place, depth), place, key_place)

    def _value(self, event: Any, place: Place, depth: int) -> Value:
        if event.tag and event.tag not in _PLAIN_TAGS:
            message = f"YAML takes a word that starts with '!' for a tag; {QUOTE_IT}"
            self.errors.append(Problem(place, message))
        if type(event) is ScalarEvent:
            self.letters += len(event.value)
            return event.value if event.style else self._unquoted(event, place)
        if (depth := depth + 1) > self.deepest:
            self.deepest = depth
            check_size(place, depth=depth)
        return self._mapping(depth) if type(event) is MappingStartEvent else self._list(depth)

    def _list(self, depth: int) -> list[Node]:
        items = []
        while type(event := next(self.events)) is not SequenceEndEvent:
            items.append(self._node(event, depth))
        self.values += len(items)
        return items

    def _mapping(self, depth: int) -> dict[str, Node]:
        items: dict[str, Node] = {}
        while type(event := next(self.events)) is not MappingEndEvent:
            key = self._node(event, depth)
            if not isinstance(name := key.value, str):
                raise refuse(f"YAML takes this for a key, and a key must be a word; {QUOTE_IT}", key.place)
            if name in items:
                self.errors.append(repeated_key(name, items[name], key.place))
            items[name] = self._node(next(self.events), depth, key.place)
        self.values += len(items)
        return self._merged(items) if "<<" in items else items

    def _unquoted(self, event: Any, place: Place) -> str | None:
        end = event.end_mark
        if end.line < len(self.lines) and (cut := _CUT.match(self.lines[end.line], end.column)):
            message = f"YAML drops everything from '{cut[1]}' on as a comment; to keep it, {QUOTE_IT}"
            self.warnings.append(Problem(Place(self.file, end.line + 1, cut.start(1) + 1), message))
        if event.value and event.value in _NO_VALUES and not event.tag:
            self.first_null = self.first_null or place
            return None
        return event.value or None

    def _anchor(self, event: Any, place: Place, depth: int) -> Value:
        values, letters, deepest, self.deepest = self.values, self.letters, self.deepest, depth
        value = self._value(event, place, depth)
        size = self.values - values, self.letters - letters, self.deepest - depth
        self.anchors[name := event.anchor] = _Anchored(value, *size)
        self.deepest = max(self.deepest, deepest)
        if type(event) is ScalarEvent:
            self.unused_anchors[name] = place
        return value

    def _alias(self, event: Any, place: Place, depth: int) -> Value:
        if (name := event.anchor) not in self.anchors:
            raise refuse(
                f"YAML takes '*{name}' for a reference, and there is no such label; {QUOTE_IT}", place
            )
        self.unused_anchors.pop(name, None)
        value, values, letters, height = self.anchors[name]
        self.values += values
        self.letters += letters
        self.deepest = max(self.deepest, depth + height)
        check_size(place, depth=self.deepest, values=self.values, letters=self.letters)
        return value

    def _merged(self, items: dict[str, Node]) -> dict[str, Node]:
        """A mapping with its `<<: *other` spelt out. Its own keys win, then the earlier source's."""
        merge = items.pop("<<")
        for source in merge.value if isinstance(merge.value, list) else [merge]:
            if isinstance(source.value, dict):
                items.update({key: node for key, node in source.value.items() if key not in items})
            else:
                self.errors.append(Problem(source.place, "'<<' copies keys from elsewhere; give it a *label"))
        return items


def repeated_key(key: str, first: Node, second: Place) -> Problem:
    lines = f"on line {(first.key_place or first.place).line} and on line {second.line}"
    return Problem(second, f"'{key}' is given twice, {lines}; join the two, or start a new entry with '- '")
