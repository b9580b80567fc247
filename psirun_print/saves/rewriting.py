"""Changes made in a user's own YAML or JSON, by replacing only the stretches of text that they touch.

A library that loads and dumps the whole document respaces, reindents and refolds lines that nobody changed.
"""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import yaml

from psirun_print.reading.folding import fold_key
from psirun_print.reading.tree import Node
from psirun_print.reading.yaml_cures import mend_spaces
from psirun_print.reading.yaml_tree import parse_yaml
from psirun_print.saves.changes import Change, applied
from psirun_print.saves.importing.long_form import Tidier
from psirun_print.saves.model import GAP, Shape, entries, members, without_gaps
from psirun_print.saves.references import relinked
from psirun_print.saves.writing import OneLine, block, flow, shortened

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BREAK = re.compile("[\n\x85\u2028\u2029]")


def rewrite(text: str, shape: Shape, changes: Sequence[Change], tree: Node | None = None) -> str:
    """`tree` is the text in its long form, which only a shape with the rules' choices needs to be given."""
    newline, text = "\r\n" if "\r\n" in text else "\n", text.replace("\r\n", "\n")
    if tree is None:
        parsed = parse_yaml(text, "", [])
        tree = Tidier(None, []).tidy(parsed, shape) or Node({}, parsed.place)
    new, editor = relinked(tree, applied(tree, changes), shape), _Editor(text)
    if root := yaml.compose(mend_spaces(text), _LOADER):
        editor.revise(_Spot(root, 0, 0, in_brackets=False), shape, tree, new)
    else:
        editor.append_document(shape, new)
    return editor.result().replace("\n", newline)


class _Spot(NamedTuple):
    """A value in the text, with the key or dash that leads it."""

    node: Any
    start: int  # of the key or dash
    column: int
    in_brackets: bool
    key: Any = None


class _Editor:
    def __init__(self, text: str) -> None:
        self._text = text
        self._lines = [0, *(found.end() for found in _BREAK.finditer(text)), len(text)]
        self._is_json = re.match(r'\s*\{\s*["}]', text) is not None
        self._edits: list[tuple[int, int, str]] = []

    def result(self) -> str:
        pieces, done = [], 0
        for start, end, text in sorted(self._edits, key=lambda edit: edit[:2]):
            pieces += [self._text[done:start], text]
            done = max(done, end)
        return "".join([*pieces, self._text[done:]])

    def append_document(self, shape: Shape, new: Node) -> None:
        lines = "".join(f"{line}\n" for line in block(self._value(new, shape)))
        self._edits.append((len(self._text), len(self._text), "\n" * (self._text[-1:] not in "\n") + lines))

    def revise(self, spot: _Spot, shape: Shape, old: Node | None, new: Node) -> None:
        if new is old or (old and not _has_gaps(new) and old.plain() == new.plain()):
            return
        if shape.kind == "list" and old and self._revise_list(spot, shape, old, new):
            return
        if shape.kind in ("record", "table") and isinstance(spot.node, yaml.MappingNode):
            self._revise_mapping(spot, shape, old, new)
        else:
            self._replace(spot, self._value(new, shape, like=spot.node))

    def _revise_mapping(self, spot: _Spot, shape: Shape, old: Node | None, new: Node) -> None:
        spots, folded = self._children(spot), {fold_key(key): key for key in (*members(old), *members(new))}
        meant = shape.spellings or folded
        typed = {meant.get(fold_key(str(child.key.value))): child for child in spots}
        removed = [typed[key] for key in members(old) if key not in members(new) and key in typed]
        added = []
        for key, child in members(new).items():
            if key in typed:
                self.revise(typed[key], shape.inner(key), members(old).get(key), child)
            elif (
                child is not members(old).get(key)
                and (value := self._value(child, shape.inner(key), is_new=True)) != []
            ):
                added.append({key: value})
        self._resize(spot, spots, removed, added)

    def _revise_list(self, spot: _Spot, shape: Shape, old: Node, new: Node) -> bool:
        """Entry by entry, if those in the text are plainly the ones in the tree."""
        were, now, entry = entries(old), entries(new), shape.inner()
        left = [each for each in now if each is not GAP]
        if not isinstance(spot.node, yaml.SequenceNode):  # a list of one needs no dash
            is_lone = len(were) == len(now) == len(left) == 1 and (entry.is_scalar or bool(members(were[0])))
            if is_lone:
                self.revise(spot, entry, were[0], now[0])
            return is_lone
        spots = self._children(spot)
        given = [it for it in spots if entry.follows or not _is_empty(it.node)][: len(were) or None]
        texts = [(it.node.value, was.value) for it, was in zip(given, were, strict=False) if entry.is_scalar]
        if len(given) != len(were) or any(fold_key(str(a)) != fold_key(str(b)) for a, b in texts):
            return False
        if entry.reference and not left:
            return False  # no entries must be told from no list
        for child, was, revised in zip(given, were, now, strict=False):
            if revised is not GAP:
                self.revise(child, entry, was, revised)
        removed = [child for index, child in enumerate(given) if index >= len(now) or now[index] is GAP]
        like = given[-1].node if given else None
        added = [[self._value(it, entry, like=like, is_new=True)] for it in now[len(were) :] if it is not GAP]
        self._resize(spot, given or spots, removed, added)
        return True

    def _value(self, node: Node, shape: Shape, like: Any = None, *, is_new: bool = False) -> Any:
        """What to write: in brackets if it is `like` something that has them, and as short as it can be."""
        plain = without_gaps(node).plain()
        if isinstance(like, yaml.ScalarNode) and like.value and members(node).keys() == {shape.main}:
            value = shortened(plain[shape.main], shape.inner(shape.main))
        elif shape.main and (is_new or isinstance(like, yaml.ScalarNode)):
            (value,) = shortened([plain], Shape("list", shape))
        else:
            value = shortened(plain, shape)
        return (
            OneLine(value) if getattr(like, "flow_style", False) and isinstance(value, dict | list) else value
        )

    def _replace(self, spot: _Spot, value: Any) -> None:
        node = spot.node
        start, end = self._offset(node.start_mark), self._end(node)
        if spot.in_brackets:
            self._edits.append((start, end, " " * (start == end) + self._flow(value)))
            return
        lead = self._text.index(":", self._end(spot.key)) + 1 if spot.key else spot.start + 1
        first, *rest = self._block({"k": value} if spot.key else [value], spot.column, end)
        first = "" if value is None else first[2:] if spot.key else first[1:]
        line_end = self._line_end(end)
        comment = "".join(self._comments_in(node, lead, self._line_end(lead)))
        if "\n" not in self._text[lead:start]:
            first = self._text[lead:start] + first[1:] if first and start > lead else first
        rest += [
            " " * spot.column + inner.lstrip()
            for inner in self._comments_in(node, self._line_end(lead), line_end)
        ]
        self._edits.append((lead, line_end, "\n".join([self._commented(first, lead, comment), *rest])))

    def _comments_in(self, node: Any, start: int, end: int) -> list[str]:
        """The comments in a stretch of text that has nothing in it but a part of this value."""
        bare = list(self._text[start:end])
        for text in _scalars(node):
            first = self._offset(text.start_mark)
            first = self._line_end(first) if text.style in ("|", ">") else first  # its first line is no text
            for offset in range(max(first, start), min(self._end(text), end)):
                bare[offset - start] = "x"
        return [comment.rstrip() for comment in re.findall(r"[ \t]*#.*", "".join(bare))]

    def _commented(self, text: str, start: int, comment: str) -> str:
        """A comment that was lined up with others keeps its column."""
        if not comment.startswith("  "):
            return text + comment
        width = len(self._text[start : self._line_end(start)].rstrip()) - len(comment.lstrip())
        return f"{text} ".ljust(width) + comment.lstrip()

    def _resize(self, parent: _Spot, spots: list[_Spot], removed: list[_Spot], added: list[Any]) -> None:
        """Each of `added` is a mapping of one key, or a list of one entry."""
        if parent.node.flow_style:
            self._resize_brackets(parent, spots, removed, added)
            return
        for spot in removed:
            end = self._end(spot.node)
            line, line_end = self._text.rfind("\n", 0, spot.start), self._line_end(end)
            is_alone = line >= 0 and not self._text[line : spot.start].strip()
            if spot.key and (not is_alone or "#" in self._text[spot.start : self._line_end(spot.start)]):
                self._replace(spot, None)  # the key stays, for its dash or its comment
            else:
                self._edits.append((line - (not spot.key and self._text[line - 1] == "\n"), line_end, ""))
        last = spots[-1]
        end = self._line_end(self._end(last.node))
        spaced = not last.key and len(spots) > 1 and self._text[: last.start].rstrip(" ").endswith("\n\n")
        for value in added:
            lines = "\n".join(self._block(value, last.column, end))
            self._edits.append((end, end, "\n" * (1 + spaced) + " " * last.column + lines))

    def _resize_brackets(
        self, parent: _Spot, spots: list[_Spot], removed: list[_Spot], added: list[Any]
    ) -> None:
        kept = [spot for spot in spots if spot not in removed]
        for before, spot, after in zip([None, *spots], spots, [*spots[1:], None], strict=False):
            if spot not in removed:
                continue
            # Each takes a comma with it: the one before it, if an earlier entry stays.
            if before and kept and kept[0].start < spot.start:
                self._edits.append((self._end(before.node), self._end(spot.node), ""))
            else:
                self._edits.append((spot.start, after.start if after else self._end(spot.node), ""))
        end = self._end(spots[-1].node) if spots else self._end(parent.node) - 1
        is_upright = spots and not self._text[spots[-1].start - spots[-1].column : spots[-1].start].strip()
        comma = (
            ",\n" + self._text[spots[-1].start - spots[-1].column : spots[-1].start] if is_upright else ", "
        )
        if added:
            self._edits.append(
                (end, end, comma * bool(kept) + comma.join(self._flow(it)[1:-1] for it in added))
            )

    def _flow(self, value: Any) -> str:
        return json.dumps(_unmarked(value), ensure_ascii=False) if self._is_json else flow(value)

    def _block(self, value: Any, column: int, end: int) -> list[str]:
        """Lines, all but the first indented. A text of several lines would take in a deeper comment below."""
        first, *rest = block(value)
        below = re.compile(r"\n\s*?\n?( *)#").match(self._text, self._line_end(end))
        if (
            below
            and len(below[1]) > column + 1
            and re.search(r"[-:] \|\d?[-+]?$", "\n".join([first, *rest]), re.M)
        ):
            first, *rest = block(
                {key: OneLine(it) for key, it in value.items()}
                if isinstance(value, dict)
                else [OneLine(value[0])]
            )
        return [first, *(" " * column + line if line else "" for line in rest)]

    def _children(self, spot: _Spot) -> list[_Spot]:
        node, in_brackets = spot.node, bool(spot.node.flow_style)
        if isinstance(node, yaml.MappingNode):
            return [
                _Spot(value, self._offset(key.start_mark), key.start_mark.column, in_brackets, key)
                for key, value in node.value
            ]
        starts = [self._offset(item.start_mark) for item in node.value]
        starts = starts if in_brackets else [self._text.rindex("-", 0, start) for start in starts]
        return [
            _Spot(item, start, start - self._text.rfind("\n", 0, start) - 1, in_brackets)
            for item, start in zip(node.value, starts, strict=True)
        ]

    def _offset(self, mark: Any) -> int:
        return min(self._lines[mark.line] + int(mark.column), len(self._text))

    def _end(self, node: Any) -> int:
        """Where its last word ends. The parser's own mark may lie beyond later comments and empty lines."""
        if isinstance(node, yaml.CollectionNode) and not node.flow_style:
            return self._end(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
        start = self._offset(node.start_mark)
        return start + len(self._text[start : self._offset(node.end_mark)].rstrip())

    def _line_end(self, offset: int) -> int:
        end = self._text.find("\n", offset)
        return len(self._text) if end < 0 else end


def _unmarked(value: Any) -> Any:
    if isinstance(value, OneLine):
        return _unmarked(value.value)
    if isinstance(value, dict):
        return {key: _unmarked(inner) for key, inner in value.items()}
    return list(map(_unmarked, value)) if isinstance(value, list) else value


def _scalars(node: Any) -> Iterator[Any]:
    if isinstance(node, yaml.ScalarNode):
        yield node
        return
    for child in node.value:
        for each in child if isinstance(child, tuple) else [child]:
            yield from _scalars(each)


def _is_empty(node: Any) -> bool:
    return isinstance(node.value, str) and (
        not node.value.strip() or (not node.style and node.value in ("~", "null"))
    )


def _has_gaps(node: Node) -> bool:
    return node is GAP or any(map(_has_gaps, [*entries(node), *members(node).values()]))
