"""YAML to a tree of Nodes, built from the parser's events so that no scalar is ever interpreted."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import yaml
from msgspec import Struct
from yaml import events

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


def parse_yaml(text: str, file: str, warnings: list[Problem], bare_keys: Sequence[str] = ("name",)) -> Node:
    """`bare_keys` are the keys that an entry's bare text may stand for, to offer in a cure."""
    text = mend_spaces(text)
    try:
        # Every value needs one of these marks, so only a huge file is parsed twice.
        if sum(map(text.count, "-:,[?")) > limits.VALUES:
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
                weights.append(1 if type(event) is events.MappingStartEvent else 2)
            if halves > 2 * limits.VALUES + 1 or len(weights) > limits.NESTING + 1:
                place = Place(file, event.start_mark.line + 1)  # type: ignore[union-attr]
                check_size(place, depth=len(weights) - 1, values=halves // 2)
        elif isinstance(event, events.CollectionEndEvent):
            weights.pop()


class _Anchored(NamedTuple):
    """What an alias stands for, and what it adds to the document each time."""

    node: Node
    values: int
    letters: int
    height: int


class _Open(Struct):
    """A list or a mapping that has not ended yet."""

    items: list[Node] | dict[str, Node]
    place: Place
    anchor: str | None = None
    values_before: int = 0
    letters_before: int = 0
    height: int = 1
    key: str = ""
    key_place: Place | None = None  # set between a key and its value


class _Builder:
    def __init__(self, text: str, file: str, warnings: list[Problem]) -> None:
        self.text, self.file, self.warnings = text, file, warnings
        self.errors: list[Problem] = []
        self.anchors: dict[str, _Anchored] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.first_null: Place | None = None
        self.values = self.letters = 0
        self.documents: list[Node] = []
        self.stack = [_Open(self.documents, Place(file, 1))]
        self.lines = re.split("[\n\x85\u2028\u2029]", text) if "#" in text else []

    def build(self) -> Node:
        for event in _events(self.text):
            kind = type(event)
            if kind is events.ScalarEvent:
                value, mark = event.value, event.start_mark
                place = _new_place((self.file, mark.line + 1, mark.column + 1, 0))
                self.letters += len(value)
                is_ordinary = not (self.lines or event.tag or event.anchor or value in _NO_VALUES)
                self._add(value if is_ordinary else self._scalar(event, place), place)
            elif kind is events.MappingStartEvent:
                self._start(event, {})
            elif kind is events.SequenceStartEvent:
                self._start(event, [])
            elif kind is events.MappingEndEvent or kind is events.SequenceEndEvent:
                self._end()
            elif kind is events.AliasEvent:
                self._alias(event)
        for name, place in self.unused_anchors.items():
            self.errors.append(Problem(place, f"YAML takes '&{name}' for a label and drops it; {QUOTE_IT}"))
        documents = [node for node in self.documents if node.value is not None]
        if len(documents) > 1:
            self.errors.append(Problem(documents[1].place, "a second document starts here; remove the '---'"))
        if self.errors:
            raise InputError(*sorted(self.errors))
        if self.first_null:
            message = "'null' and '~' are read as no value; if you mean the text, put it in quotes"
            self.warnings.append(Problem(self.first_null, message))
        return documents[0] if documents else Node(None, Place(self.file, 1))

    def _start(self, event: Any, items: list[Node] | dict[str, Node]) -> None:
        mark = event.start_mark
        place = _new_place((self.file, mark.line + 1, mark.column + 1, 0))
        if event.tag:
            self._check_tag(event, place)
        check_size(place, depth=len(self.stack))
        self.stack.append(_Open(items, place, event.anchor, self.values, self.letters))

    def _scalar(self, event: Any, place: Place) -> str | None:
        value: str | None = event.value
        if event.tag:
            self._check_tag(event, place)
        if not event.style:
            self._warn_of_cut(event.end_mark)
            if not value:
                value = None
            elif value in _NO_VALUES and not event.tag:
                value, self.first_null = None, self.first_null or place
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(Node(value, place), 0, len(event.value), 0)
            self.unused_anchors[event.anchor] = place
        return value

    def _check_tag(self, event: Any, place: Place) -> None:
        if event.tag not in _PLAIN_TAGS:
            message = f"YAML takes a word that starts with '!' for a tag; {QUOTE_IT}"
            self.errors.append(Problem(place, message))

    def _warn_of_cut(self, end: yaml.Mark) -> None:
        if end.line < len(self.lines) and (cut := _CUT.match(self.lines[end.line], end.column)):
            message = f"YAML drops everything from '{cut[1]}' on as a comment; to keep it, {QUOTE_IT}"
            self.warnings.append(Problem(Place(self.file, end.line + 1, cut.start(1) + 1), message))

    def _alias(self, event: Any) -> None:
        name, place = event.anchor, Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1)
        if name not in self.anchors:
            raise refuse(
                f"YAML takes '*{name}' for a reference, and there is no such label; {QUOTE_IT}", place
            )
        self.unused_anchors.pop(name, None)
        node, values, letters, height = self.anchors[name]
        self.values += values
        self.letters += letters
        check_size(place, depth=len(self.stack) - 1 + height, values=self.values, letters=self.letters)
        self.stack[-1].height = max(self.stack[-1].height, height + 1)
        self._add(node.value, place)

    def _end(self) -> None:
        done = self.stack.pop()
        items = self._merged(own) if isinstance(own := done.items, dict) and "<<" in own else own
        if done.anchor:
            size = (self.values - done.values_before, self.letters - done.letters_before, done.height)
            self.anchors[done.anchor] = _Anchored(Node(items, done.place), *size)
        if (parent := self.stack[-1]).height <= done.height:
            parent.height = done.height + 1
        self._add(items, done.place)
        check_size(done.place, values=self.values)

    def _merged(self, items: dict[str, Node]) -> dict[str, Node]:
        """A mapping with its `<<: *other` spelt out. Its own keys win, then the earlier source's."""
        merge = items.pop("<<")
        for source in merge.value if isinstance(merge.value, list) else [merge]:
            if isinstance(source.value, dict):
                items.update({key: node for key, node in source.value.items() if key not in items})
            else:
                self.errors.append(Problem(source.place, "'<<' copies keys from elsewhere; give it a *label"))
        return items

    def _add(self, value: str | list[Node] | dict[str, Node] | None, place: Place) -> None:
        parent = self.stack[-1]
        if isinstance(parent.items, list):
            parent.items.append(Node(value, place))
            self.values += 1
        elif parent.key_place is not None:
            parent.items[parent.key] = Node(value, place, parent.key_place)
            parent.key_place = None
            self.values += 1
        elif isinstance(value, str):
            if value in parent.items:
                self.errors.append(repeated_key(value, parent.items[value], place))
            parent.key, parent.key_place = value, place
        else:
            raise refuse(f"YAML takes this for a key, and a key must be a word; {QUOTE_IT}", place)


def repeated_key(key: str, first: Node, second: Place) -> Problem:
    lines = f"on line {(first.key_place or first.place).line} and on line {second.line}"
    return Problem(second, f"'{key}' is given twice, {lines}; join the two, or start a new entry with '- '")
