"""A user's list of cards, from a spreadsheet, YAML or plain lines."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from psirun_print import limits
from psirun_print.pages import Picture
from psirun_print.problems import InputError, Place, Problem, refuse, suggest
from psirun_print.reading.files import File
from psirun_print.reading.names import brief, fold_key
from psirun_print.reading.pictures import prepare_picture
from psirun_print.reading.spreadsheets.rolls import without_rolls
from psirun_print.reading.spreadsheets.tables import Worksheet, WorksheetRow
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.importing.file_types import KeyedText, Spreadsheet, TextList, read_contents

FindPicture = Callable[[str, Place], Picture]

_SMALL = "optional|file|the|of|du|de?s?|la"
_NAMING = {"name", "nom", "title", "titre"}  # without one, `Place de la Carte` is a name and no heading
_TIMES = (  # as in "3x Potion" and "Rope x2", and not in "2 x 4 plank" or "Plank 2 x 4"
    re.compile(r"(?P<count>\d{1,3}) ?[xX×] +(?P<name>\D.*)"),
    re.compile(r"(?P<name>.*[^\d ,]),? +\(?[x×] ?(?P<count>\d{1,3})\)?"),
    re.compile(r"(?P<name>.*\S) +\((?P<count>\d{1,3})[x×]\)"),
)


class Columns(Struct, frozen=True, eq=False, dict=True):
    """What one kind of list may hold. Its fields always include `name`, `picture` and `copies`."""

    noun: str  # what messages call an entry
    names: Mapping[str, str]  # for each field, the words that may head it
    texts: tuple[str, ...]  # the fields of cells that come with no header, in order
    piles: tuple[str, ...]  # the keys that YAML may list entries under
    takes_others: bool = False  # any other column is printed too
    counts_in_names: bool = False  # "3x Potion" is three cards

    @cached_property
    def fields(self) -> dict[str, str]:
        return {word: field for field, words in self.names.items() for word in words.split()}

    @cached_property
    def _word(self) -> str:
        return "|".join(sorted(self.fields, key=len, reverse=True))

    def field(self, heading: str) -> str:
        """The field that a folded heading means, if any.

        It is our words, in either number, and small ones: `Card names`, `Number of copies`.
        """
        phrase = rf"(?:(?:{self._word})[sx]?|number|nombre)(?:(?:{self._word})[sx]?|{_SMALL}){{0,4}}"
        words = re.findall(self._word, heading) if re.fullmatch(phrase, heading) else []
        fields = {self.fields[word] for word in words} - {"name"}
        if not fields and (len(words) == 1 or _NAMING.intersection(words)):
            return "name"
        return fields.pop() if len(fields) == 1 else ""

    def knows(self, heading: str) -> bool:
        return bool(self.field(heading))

    def among(self, typed: list[str], place: Place) -> dict[str, int]:
        """Where each field is. Its own name goes before another of its words, and that before a phrase."""
        found: dict[str, int] = {}
        headings = list(map(fold_key, typed))
        for index in sorted(
            range(len(typed)),
            key=lambda it: (headings[it] not in self.names, headings[it] not in self.fields),
        ):
            field = self.field(headings[index])
            if field and (first := found.setdefault(field, index)) != index:
                is_word = headings[index] in self.fields and not self.takes_others
                if is_word or headings[index] == headings[first]:
                    one, other = (typed[it] for it in sorted((first, index)))
                    raise refuse(f"the columns '{one}' and '{other}' mean the same; keep one", place)
        return found


class Listed(NamedTuple):
    """One entry of a list."""

    texts: Mapping[str, str]  # by field
    others: list[tuple[str, str]]  # each other heading, with the entry's text under it
    picture: Picture | None
    copies: int
    place: Place
    pile: str


class _Entry(NamedTuple):
    fields: dict[str, Node]
    place: Place
    picture: Picture | None = None  # from inside a workbook
    others: list[tuple[str, str]] = []
    headings: Mapping[str, str] = {}  # of its fields, as they were typed


def read_list(
    file: File, kind: Columns, pictures: FindPicture, warnings: list[Problem], *, keep_going: bool = False
) -> list[Listed]:
    """In the file's order. With `keep_going`, a cell that cannot be used is left out with a warning."""
    match read_contents(file, kind.piles, kind.knows, warnings):
        case Spreadsheet(tables):
            plain = (part for table in tables for part in without_rolls(table, must_lead=kind.takes_others))
            parts = _headed(list(plain), warnings)
            piles = {
                "": [_counted(it, kind, warnings) for table in parts for it in _rows(table, kind, warnings)]
            }
        case TextList(lines):
            piles = {"": [_counted(_Entry({"name": line}, line.place), kind, warnings) for line in lines]}
        case KeyedText(root):
            piles = _piles(root, kind)
        case _:
            raise refuse("this is a PDF; give a spreadsheet, YAML or a list of lines", file.place)
    listed, count, problems = list[Listed](), 0, list[Problem]()
    for pile, entries in piles.items():
        for entry in filter(_is_written, entries) if kind.takes_others else entries:
            try:
                listed.append(_listed(entry, pile, kind, pictures, warnings if keep_going else None))
            except InputError as error:
                problems += error.problems
                continue
            if (count := count + listed[-1].copies) > limits.CARDS:
                raise refuse(f"this list is over the limit of {limits.CARDS:,} cards; split it", entry.place)
    if problems and not (keep_going and listed):
        raise InputError(*problems[:50])
    warnings += (it._replace(fault=f"this entry is left out: {it.fault}") for it in problems[:50])
    return listed


def forgive(error: InputError, outcome: str, warnings: list[Problem] | None) -> None:
    """Makes a cell's error a warning that ends with what came of it, if there are `warnings` to join."""
    if warnings is None:
        raise error
    warnings += (
        it._replace(fault=f"{it.fault}{'.' * (it.fault[-1:] != '?')} For now, {outcome}")
        for it in error.problems
    )


def _counted(entry: _Entry, kind: Columns, warnings: list[Problem]) -> _Entry:
    """With a quantity that was typed into its name. A list with a column for those means its names."""
    node = entry.fields.get("name")
    typed = str(node.value or "").strip() if node and "copies" not in entry.headings else ""
    found = next(filter(None, (it.fullmatch(typed) for it in _TIMES)), None) if len(typed) < 200 else None
    if not (node and found):
        return entry
    if kind.counts_in_names:
        parts = {"name": Node(found["name"], node.place), "copies": Node(found["count"], node.place)}
        return entry._replace(fields=entry.fields | parts)
    cure = f"for {found['count']} of '{brief(found['name'])}', repeat its line, or add a column 'copies'"
    warnings.append(Problem(node.place, f"'{brief(typed)}' is one card of that name; {cure}"))
    return entry


def _headed(tables: list[Worksheet], warnings: list[Problem]) -> list[Worksheet]:
    """Beside a worksheet that has a header, one with none is somebody's notes."""
    if not any(table.header for table in tables):
        return tables
    message = "this worksheet has no header, so it is left out; to use it, give it one, such as 'name'"
    warnings += [Problem(table.place, message) for table in tables if not table.header]
    return [table for table in tables if table.header]


def _rows(table: Worksheet, kind: Columns, warnings: list[Problem]) -> Iterator[_Entry]:
    if len(table.titles) > 1 and not table.is_sure and sum(map(kind.knows, table.headings)) == 1:
        message = f"this row is taken for the header, and the {len(table.titles)} rows above it for titles"
        warnings.append(
            Problem(
                table.every_row[len(table.titles)].place, f"{message}; if they are cards, put a header first"
            )
        )
    if not table.header:
        table = _in_order(table, kind, warnings)
    columns = _columns(table, kind, warnings)
    headings = table.header.cells if table.header and kind.takes_others else []
    others = {index: typed for index, typed in enumerate(headings) if typed and index not in columns.values()}
    unread = {index for row in table.rows for index, _ in row.doubts} - {*columns.values(), *others}
    prepared: dict[File, Picture] = {}
    headed = {field: table.header.cells[index] for field, index in columns.items()} if table.header else {}
    for row in table.records(warnings, unread):
        fields = {field: Node(row.cells[i], row.place) for field, i in columns.items() if row.cells[i]}
        picture = _picture(row, columns.get("picture"), prepared, warnings)
        if fields.keys() == {"name", "copies"} and fold_key(str(fields["name"].value)) == "total":
            message = "this row is taken for a sum, and is not printed; if it is a card, rename it"
            warnings.append(Problem(row.place, message))
        elif (
            (own := [(typed, row.cells[i]) for i, typed in others.items() if row.cells[i]])
            or fields
            or picture
        ):
            yield _Entry(fields, row.place, picture, own, headed)


def _in_order(table: Worksheet, kind: Columns, warnings: list[Problem]) -> Worksheet:
    """Cells that come with no header, as they do when they are copied, in the order of a card's texts."""
    used = sorted({index for row in table.rows for index, cell in enumerate(row.cells) if cell})
    if kind.takes_others and _starts_with_headings(table.rows, is_wide=len(used) > len(kind.texts)):
        return replace(table, header=table.rows[0], rows=table.rows[1:])
    if len(used) > len(kind.texts):
        wide = next(row for row in table.rows if any(row.cells[used[-1] :]))
        raise refuse(f"no row here names the columns; head them with: {', '.join(kind.names)}", wide.place)
    headings = dict(zip(used, kind.texts, strict=False))
    if used[1:]:
        message = f"no row here names the columns, so they are read as: {', '.join(headings.values())}"
        warnings.append(Problem(table.rows[0].place, f"{message}; if that is wrong, put a header above them"))
    cells = [headings.get(index, "") for index in range(max(used, default=0) + 1)]
    return replace(table, header=WorksheetRow(cells, table.place))


def _starts_with_headings(rows: list[WorksheetRow], *, is_wide: bool) -> bool:
    """Headings that are none of ours are told by being words: over numbers, or over more than two columns."""

    def is_worded(row: WorksheetRow) -> bool:
        return all(any(map(str.isalpha, cell[:1])) and len(cell) < 30 for cell in row.cells if cell)

    over_numbers = len(rows) > 1 and any(cell[:1].isdigit() for cell in rows[1].cells[1:])
    return len(rows) > 1 and is_worded(rows[0]) and (is_wide or over_numbers)


def _columns(table: Worksheet, kind: Columns, warnings: list[Problem]) -> dict[str, int]:
    assert table.header
    typed, place = table.header.cells, table.header.place
    columns = kind.among(typed, place)
    # A table to roll on calls its entries what it likes: an Encounter, a Result, a Description.
    worded = sorted(
        {i for row in table.rows for i, cell in enumerate(row.cells) if any(map(str.isalpha, cell))}
    )
    free = [index for index in worded if index < len(typed) and index not in columns.values()]
    has_pictures = "picture" in columns or any(row.pictures for row in table.rows)
    texts = [field for field in kind.texts if field in columns]
    if "name" not in columns and free and (table.is_sure or free[0] == worded[0]):
        columns["name"] = free[0]
        if not table.is_sure:
            message = f"the column '{brief(typed[free[0]])}' is taken for the names"
            warnings.append(Problem(place, f"{message}; if another has them, head that one 'name'"))
    elif "name" not in columns and not has_pictures:
        if not texts or (texts[1:] and not table.is_sure):
            raise refuse(f"no column here has the {kind.noun}s' names; head one 'name'", place)
        columns["name"] = columns.pop(texts[0])
    for index, heading in enumerate(typed):
        if heading and index not in columns.values() and not kind.takes_others:
            message = f"the column '{brief(heading)}' is not printed; {suggest(heading, kind.names)}"
            warnings.append(Problem(place, message))
    return columns


def _picture(
    row: WorksheetRow, column: int | None, prepared: dict[File, Picture], warnings: list[Problem]
) -> Picture | None:
    """One that cannot be printed does not cost its row the card."""
    if not row.pictures:
        return None
    (_, file), *others = sorted(row.pictures, key=lambda placed: placed[0] != column)
    if others:
        message = f"this row has {len(row.pictures)} pictures, and its card takes one; give each a row"
        warnings.append(Problem(row.place, message))
    if not file.data:
        message = "this row's picture is only a link, so its card has none; insert the picture itself"
        warnings.append(Problem(row.place, message))
        return None
    try:
        return prepared.get(file) or prepared.setdefault(file, prepare_picture(file, row.place))
    except InputError as error:
        warnings += error.problems
        return None


def _piles(root: Node, kind: Columns) -> dict[str, list[_Entry]]:
    """A bare list, or lists under keys."""
    keyed = root.value if isinstance(root.value, dict) else {}
    if kind.takes_others and keyed and all(isinstance(node.value, list) for node in keyed.values()):
        return {key: _entries(node, kind) for key, node in keyed.items()}
    if not any(fold_key(key) in kind.piles for key in keyed):
        key = next((key for key, node in keyed.items() if isinstance(node.value, list)), "")
        if key and kind.takes_others:
            message = f"this file has other things besides the list '{brief(key)}'"
            raise refuse(f"{message}; give one that holds only a list of {kind.noun}s", keyed[key].key_place)
        return {"": _entries(root, kind)}
    for key, node in keyed.items():
        if fold_key(key) not in kind.piles:
            message = f"'{brief(key)}' is not a pile of {kind.noun}s; {suggest(key, kind.piles)}"
            raise refuse(message, node.key_place)
    return {fold_key(key): _entries(node, kind) for key, node in keyed.items()}


def _entries(pile: Node, kind: Columns) -> list[_Entry]:
    if isinstance(pile.value, str):
        raise refuse(f"this should be a list of {kind.noun}s; start each with '- '", pile.place)
    entries, among = [], cache(lambda *typed: kind.among(list(typed), pile.place))
    named = pile.value.items() if isinstance(pile.value, dict) else [("", it) for it in pile.value or []]
    for key, node in named:
        members = node.value if isinstance(node.value, dict) else {kind.texts[bool(key)]: node}
        found, values = among(*members), list(members.values())
        fields = {"name": Node(key, node.place)} if key else {}  # an entry may be listed under its name
        fields |= {field: values[index] for field, index in found.items()}
        others = []
        for typed, value in (it for index, it in enumerate(members.items()) if index not in found.values()):
            if not kind.takes_others:
                raise refuse(
                    f"a {kind.noun} has no '{brief(typed)}'; {suggest(typed, kind.names)}", value.key_place
                )
            texts = value.value if isinstance(value.value, list) else [value]
            others.append((typed, ", ".join(_text(it, typed, kind) for it in texts)))
        headed = {field: list(members)[index] for field, index in found.items()}
        entries.append(_Entry(fields, node.place, None, [other for other in others if other[1]], headed))
    return entries


def _text(node: Node, field: str, kind: Columns) -> str:
    if not isinstance(node.value, str | None):
        raise refuse(f"a {kind.noun}'s {brief(field)} should be one text; put it in quotes", node.place)
    return (node.value or "").strip()


def _is_written(entry: _Entry) -> bool:
    return bool(entry.picture or entry.others or any(node.value for node in entry.fields.values()))


def _listed(
    entry: _Entry, pile: str, kind: Columns, pictures: FindPicture, forgiven: list[Problem] | None
) -> Listed:
    fields, place, picture, others, headings = entry
    texts = dict.fromkeys(kind.names, "") | {
        field: _text(node, field, kind) for field, node in fields.items()
    }
    if not (texts["name"] or texts["picture"] or picture or kind.takes_others):
        raise refuse(f"this {kind.noun} has no name; give it one", place)
    copies = (texts["copies"] or "1").removesuffix(".0")
    card = f"'{brief(texts['name'])}'" if texts["name"] else f"this {kind.noun}"
    if not (copies.isdecimal() and len(copies) < 7):
        message = f"{card} has '{brief(texts['copies'])}' under '{brief(headings['copies'])}'"
        error = refuse(f"{message}; give a whole number, or leave it empty for one", fields["copies"].place)
        forgive(error, "one is printed", forgiven)
        copies = "1"
    try:
        if texts["picture"] and not picture:
            picture = pictures(texts["picture"], fields["picture"].place)
    except InputError as error:
        if not (texts["name"] or texts.get("text")):
            raise
        where = f"in the '{brief(headings['picture'])}' of {card},"
        told = InputError(*(it._replace(fault=f"{where} {it.fault}") for it in error.problems))
        forgive(told, "the card has no picture", forgiven)
    return Listed(texts, others, picture, int(copies), place, pile)
