"""A saved game as people type it, put into its one long form: keys spelt one way, short forms spelt out."""

import re
from collections.abc import Mapping

from msgspec import Struct

from psirun_print.problems import Place, Problem, suggest
from psirun_print.reading.names import brief, fold_key, fold_name
from psirun_print.reading.trees.tree import Node
from psirun_print.reading.trees.yaml_cures import QUOTE_IT
from psirun_print.reading.trees.yaml_tree import repeated_key
from psirun_print.saves.choices import Choices
from psirun_print.saves.model import GAP, Shape

_UNUSUAL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
# One spelling each, so that sources can be compared.
_TICKS = {
    **dict.fromkeys(("yes", "y", "true", "on", "1", "x", "oui", "vrai", "✓", "✔"), "yes"),
    **dict.fromkeys(("no", "n", "false", "off", "0", "non", "faux"), "no"),
}
MOST_PROBLEMS = 200

Misfits = Mapping[tuple[Place, Shape, str], Problem]  # values that the rules have been found to refuse
NO_MISFITS: Misfits = {}


def _is_tidy(value: object) -> bool:
    return isinstance(value, str) and value.isprintable() and value.strip() == value != ""


class Tidier(Struct):
    """What it cannot place it reports and leaves out, so that the rest can still be checked."""

    choices: Choices | None  # with none, a choice stays as typed
    problems: list[Problem]
    misfits: Misfits = {}
    keeps_gaps: bool = True  # a merge needs them, to tell which slot an entry is in

    def tidy(self, node: Node, shape: Shape, key: str = "") -> Node | None:
        """None for a value that is empty or at fault."""
        if node.value is None or len(self.problems) >= MOST_PROBLEMS:
            return None
        if shape.is_scalar:
            return self._scalar(node, shape, key)
        if shape.kind == "list":
            return self._list(node, shape, key)
        if node is GAP:
            return node
        if isinstance(node.value, dict):
            return self._mapping(node, node.value, shape, key)
        if isinstance(node.value, str) and shape.main:
            return self._mapping(node, {shape.main: node}, shape, key) if node.value.strip() else None
        cure = (
            f"if it is text in brackets, {QUOTE_IT}; else remove a '- '"
            if shape.main
            else "indent them below it"
        )
        self._fault(node.place, f"'{key or 'the file'}' should have 'key: value' lines here; {cure}")
        return None

    def _scalar(self, node: Node, shape: Shape, key: str) -> Node | None:
        if not isinstance(node.value, str):
            read_as = "a list" if isinstance(node.value, list) else "a key and a value"
            self._fault(node.place, f"'{key}' should be text here, but this reads as {read_as}; {QUOTE_IT}")
            return None
        text = node.value
        if not text.isprintable() and (control := _UNUSUAL.search(text := _LINE_END.sub("\n", text))):
            self._fault(
                node.place, f"'{key}' has the unprintable character U+{ord(control[0]):04X}; remove it"
            )
            return None
        if not (text := text.strip()):
            return None
        if shape.one_of and self.choices:
            if (spelling := self.choices.spelling(shape.one_of, text)) is None:
                cure = self.choices.cure(shape.one_of, text)
                if not cure.endswith("?"):
                    cure += " (or, if it is a house rule, name its pack under 'pack:')"
                cure = " ".join(filter(None, [cure, shape.one_of.otherwise]))
                self._fault(node.place, f"'{key}' cannot be '{brief(text)}'; {cure}")
                return None
            text = spelling
        elif shape.kind == "tick":
            text = _TICKS.get(text.casefold(), text)
        elif shape.kind == "number" and re.fullmatch(r"[-+−]?[1-9][0-9]{0,2}\.000", text):
            self._fault(node.place, f"'{key}' is '{text}', which may be thousands; write it with no point")
            return None
        elif shape.kind == "number":
            text = re.sub(r"^\+(?=[0-9])", "", text.replace("−", "-"))
        if self.misfits and (refused := self.misfits.get((node.place, shape, text))):
            self.problems.append(refused)
            return None
        return node if text == node.value else Node(text, node.place, node.key_place)

    def _list(self, node: Node, shape: Shape, key: str) -> Node:
        items = node.value if isinstance(node.value, list) else [node]
        if shape.current and isinstance(node.value, str):
            count = dict(shape.current.counts).get(fold_name(node.value))
            if count is not None:
                items = [Node({}, node.place)] * count
        entry = shape.inner()
        tidied = [self.tidy(item, entry, key) for item in items]
        while tidied and not tidied[-1]:
            tidied.pop()
        if entry.follows:  # dropping an empty entry would renumber those after it
            tidied = [own or Node({}, item.place) for own, item in zip(tidied, items, strict=False)]
        kept = [item for item in tidied if item and (self.keeps_gaps or item is not GAP)]
        return Node(kept, node.place, node.key_place)

    def _mapping(self, node: Node, given: dict[str, Node], shape: Shape, parent: str) -> Node:
        seen: dict[str, Node] = {}
        tidied = {}
        for typed, child in given.items():
            if (key := typed if typed in shape.fields else self._key(typed, shape)) is None:
                self._unknown(typed, child, shape, alone=len(given) == 1 and node.key_place is None)
            elif key in seen:
                self.problems.append(repeated_key(key, seen[key], child.key_place or child.place))
            else:
                seen[key] = child
                inner = shape.inner(key)
                if inner.is_free_text and _is_tidy(child.value):  # as most are
                    tidied[key] = child
                elif value := self.tidy(child, inner, key if shape.fields else parent):
                    tidied[key] = value
        return Node(tidied, node.place, node.key_place)

    def _key(self, typed: str, shape: Shape) -> str | None:
        if shape.kind == "table":
            return self.choices.spelling(shape.one_of, typed) if shape.one_of and self.choices else typed
        return shape.spellings.get(fold_key(typed))

    def _unknown(self, typed: str, child: Node, shape: Shape, *, alone: bool) -> None:
        cure = (
            self.choices.cure(shape.one_of, typed)
            if shape.one_of and self.choices
            else suggest(typed, map(shape.written, shape.fields))
        )
        if alone and shape.main and (" " in typed or not cure.endswith("?")):
            message = f"YAML takes '{brief(typed)}:' for a key, and there is none of that name; {QUOTE_IT}"
        else:
            message = f"unknown key '{brief(typed)}'; {cure}"
        self._fault(child.key_place or child.place, message)

    def _fault(self, place: Place, message: str) -> None:
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(Problem(place, message))
