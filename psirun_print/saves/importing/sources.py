"""From a user's file to the parts of a saved game: which game it is, and which importer reads it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from psirun_print.packs.folders import DEFAULT_PACK
from psirun_print.packs.pack import Pack
from psirun_print.problems import Place, Problem, refuse, suggest
from psirun_print.reading.files import File
from psirun_print.reading.folding import brief, fold_key
from psirun_print.reading.tables import Worksheet
from psirun_print.reading.tree import Node
from psirun_print.saves.format import SaveFormat
from psirun_print.saves.importing.file_types import (
    Contents,
    FilledPdf,
    KeyedText,
    Spreadsheet,
    TextList,
    read_contents,
)
from psirun_print.saves.importing.filled_sheets import read_copies
from psirun_print.saves.importing.spreadsheet import has_column, read_table
from psirun_print.saves.merging.combining import Gathering
from psirun_print.saves.merging.matching_runners import Part
from psirun_print.saves.model import FORMAT, entries, members, text_at

Formats = Mapping[str, SaveFormat[Any]]


@dataclass(frozen=True)
class Source:
    """A file that has been read, but not yet held against a pack."""

    place: Place
    contents: Contents
    game: SaveFormat[Any] | None  # None when the file does not say


def open_source(file: File, formats: Formats, warnings: list[Problem]) -> Source:
    known = formats.values()
    keys = {spelling for each in known for spelling in each.shape.spellings}
    bare_keys = sorted({key for each in known for key in each.bare_keys}, reverse=True)
    shapes = [each.shape for each in known]
    contents = read_contents(
        file, keys, lambda heading: any(has_column(shape, heading) for shape in shapes), warnings, bare_keys
    )
    named = None
    if isinstance(contents, FilledPdf):
        name = next((copy.memo["game"] for copy in contents.copies if "game" in copy.memo), None)
        named = _named(name, formats, file.place) if name else None
    elif isinstance(contents, KeyedText):
        top = {fold_key(key): node for key, node in members(contents.root).items()}
        _check_format(top.get("format"))
        named = next((each for each in known if each.is_export(contents.root)), None)
        if not named and (name := text_at(Node(top, file.place), "game").strip()):
            named = _named(name, formats, top["game"].place)
    return Source(file.place, contents, named)


def stock_pack(sources: Sequence[Source]) -> str:
    """The name of the pack that prints these sources, when the user has chosen none."""
    return next((source.game.name for source in sources if source.game), DEFAULT_PACK)


def gather(
    sources: Sequence[Source],
    game: SaveFormat[Any],
    pack: Pack,
    warnings: list[Problem],
    listing: str = "runners",
) -> Gathering:
    """The sources, merged from left to right. A bare list in one of them fills the save's `listing`."""
    gathering = Gathering(game, pack, warnings)
    for source in sources:
        if source.game and source.game.name != game.name:
            message = f"this is a game of {source.game.name}, not of {game.name}"
            raise refuse(f"{message}; take one game at a time, and check --game", source.place)
        parts = _parts(source, game, pack, warnings, listing)
        gathering.add(source.place, parts, typed_in=isinstance(source.contents, FilledPdf))
    return gathering


def _named(name: str, formats: Formats, place: Place) -> SaveFormat[Any]:
    if fold_key(name) not in formats:
        cure = f"{suggest(name, formats)} (a hack is chosen with --game)"
        raise refuse(f"there are no saved games for '{brief(name)}'; {cure}", place)
    return formats[fold_key(name)]


def _check_format(node: Node | None) -> None:
    """Before anything else, since a later format's keys would only be reported as unknown."""
    if node and isinstance(node.value, str) and node.value.strip() not in ("", str(FORMAT), f"{FORMAT}.0"):
        message = f"this file is in format '{brief(node.value)}', and this release reads format {FORMAT}"
        raise refuse(f"{message}; update psirun-print, or write 'format: {FORMAT}'", node.place)


def _parts(
    source: Source, game: SaveFormat[Any], pack: Pack, warnings: list[Problem], listing: str
) -> list[Part]:
    match source.contents:
        case FilledPdf(copies):
            if not (parts := list(read_copies(game, copies, warnings))):
                message = (
                    "nothing is typed on these sheets; if something was, use the viewer's Save or Download"
                )
                warnings.append(Problem(source.place, message))
            return parts
        case Spreadsheet(tables):
            return [Part(tree) for tree in _tables(tables, source.place, game, warnings, listing)]
        case TextList(lines) if listing != "runners":
            return [Part(Node({listing: Node(lines, source.place)}, source.place))]
        case KeyedText(root) if game.is_export(root):
            return [Part(game.read_export(root, pack, warnings))]
        case KeyedText(root) if isinstance(root.value, dict):
            return [Part(root)]
        case KeyedText(root) if entries(root) and (listing != "runners" or all(map(members, entries(root)))):
            return [Part(Node({listing: root}, root.place))]
    cure = "a saved game has a line 'runners:', a spreadsheet a header such as 'name, player'"
    raise refuse(f"this text is not a saved game; {cure}{game.other_sources}", source.place)


def _tables(
    tables: list[Worksheet], place: Place, game: SaveFormat[Any], warnings: list[Problem], listing: str
) -> list[Node]:
    if not any(table.rows for table in tables):
        raise refuse(
            "this spreadsheet has no rows to read; put a header first, then a row for each entry", place
        )
    headed = [table for table in tables if table.header] or tables[:1]
    for table in tables:
        if table not in headed:
            message = (
                "this worksheet has no header that we know, so it is left out; give it one, such as 'name'"
            )
            warnings.append(Problem(table.place, message))
    return [read_table(table, game.shape, listing, warnings) for table in headed]
