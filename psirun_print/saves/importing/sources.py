"""From a user's file to the parts of a saved game: which game it is, and which importer reads it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from psirun_print.packs.loading.folders import DEFAULT_PACK
from psirun_print.packs.pack import Pack
from psirun_print.problems import Cure, Place, Problem, refuse, suggest
from psirun_print.reading.files import File
from psirun_print.reading.names import brief, fold_key
from psirun_print.reading.pdf_form import FilledCopy
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.choices import Choices
from psirun_print.saves.format import SaveFormat
from psirun_print.saves.importing.file_types import (
    Contents,
    FilledPdf,
    KeyedText,
    Spreadsheet,
    TextList,
    read_contents,
)
from psirun_print.saves.importing.filled_sheets import is_outdated, phone_copies, read_copies
from psirun_print.saves.importing.long_form import NO_MISFITS, Misfits
from psirun_print.saves.importing.spreadsheet import has_column, read_tables
from psirun_print.saves.merging.combining import Combiner
from psirun_print.saves.merging.matching_runners import Extract
from psirun_print.saves.model import FORMAT, entries, members, text_at

Formats = Mapping[str, SaveFormat[Any]]


class Source(Struct, frozen=True):
    """A file that has been read, but not yet held against a pack."""

    place: Place
    contents: Contents
    game: SaveFormat[Any] | None  # None when the file does not say
    pack: Node | None = None  # the one that a saved game names
    likely: str = DEFAULT_PACK  # its game, if no source says


def open_source(file: File, formats: Formats, warnings: list[Problem]) -> Source:
    known = formats.values()
    keys = {spelling for each in known for spelling in each.shape.spellings}
    bare_keys = sorted({key for each in known for key in each.bare_keys}, reverse=True)
    shapes = [each.shape for each in known]
    contents = read_contents(
        file, keys, lambda heading: any(has_column(shape, heading) for shape in shapes), warnings, bare_keys
    )
    named, top = None, {}
    if isinstance(contents, KeyedText):
        top = {fold_key(key): node for key, node in members(contents.root).items()}
        _check_format(top.get("format"))
        named = next((each for each in known if each.is_export(contents.root)), None)
        if not named and (name := text_at(Node(top, file.place), "game").strip()):
            named = _named(name, formats, top["game"].place)
        if (copies := phone_copies(contents.root)) is not None:
            contents = FilledPdf(copies)
    elif isinstance(contents, FilledPdf):
        name = next((copy.memo["game"] for copy in contents.copies if "game" in copy.memo), "")
        named = _named(name, formats, file.place) if name else None
    pack = text_at(Node(top, file.place), "pack").strip()
    return Source(
        file.place,
        contents,
        named,
        Node(pack, top["pack"].place) if pack else None,
        _likely(contents, formats),
    )


def _likely(contents: Contents, formats: Formats) -> str:
    """The game that knows the most of a spreadsheet's columns."""
    headings = (
        {it for table in contents.tables for it in table.headings}
        if isinstance(contents, Spreadsheet)
        else ()
    )
    counts = {
        name: each.is_guessed * sum(has_column(each.shape, it) for it in headings)
        for name, each in formats.items()
    }
    return max(counts, key=lambda name: (counts[name], name == DEFAULT_PACK))


def stock_pack(sources: Sequence[Source]) -> str:
    """The name of the pack that prints these sources, when the user has chosen none."""
    return next((source.game.name for source in sources if source.game), sources[0].likely)


def gather(
    sources: Sequence[Source],
    game: SaveFormat[Any],
    pack: Pack,
    warnings: list[Problem],
    listing: str = "runners",
    misfits: Misfits = NO_MISFITS,
) -> Combiner:
    """The sources, merged from left to right. A bare list in one of them fills the save's `listing`."""
    combiner = Combiner(game, pack, warnings, misfits)
    for source in sources:
        if source.game and source.game.name != game.name:
            message = f"this is a game of {source.game.name}, not of {game.name}"
            raise refuse(
                f"{message}; take one game at a time", source.place, cures=[Cure("check {}", "game")]
            )
        if not isinstance(source.contents, FilledPdf):
            combiner.add(source.place, _parts(source, combiner.game, combiner.choices, warnings, listing))
        elif is_sent_again(source, sources):
            combiner.notes.append(f"{source.place}: left out, as a later sending has all of it")
        else:
            _add_sheets(combiner, source.place, _newest(source, sources), warnings)
    return combiner


def is_sent_again(source: Source, sources: Sequence[Source]) -> bool:
    """Whether all that a phone sheet's file holds is among the sources in a later sending."""
    return bool(_copies(source)) and not _newest(source, sources)


def _newest(source: Source, sources: Sequence[Source]) -> list[FilledCopy]:
    resent = [copy for other in sources for copy in _copies(other) if "sent" in copy.memo]
    return [copy for copy in _copies(source) if not any(is_outdated(copy, later) for later in resent)]


def _copies(source: Source) -> list[FilledCopy]:
    return source.contents.copies if isinstance(source.contents, FilledPdf) else []


def _named(name: str, formats: Formats, place: Place) -> SaveFormat[Any]:
    if fold_key(name) not in formats:
        cure = f"{suggest(name, formats)} (a hack is named under 'pack:')"
        raise refuse(f"there are no saved games for '{brief(name)}'; {cure}", place)
    return formats[fold_key(name)]


def _check_format(node: Node | None) -> None:
    """Before anything else, since a later format's keys would only be reported as unknown."""
    if node and isinstance(node.value, str) and node.value.strip() not in ("", str(FORMAT), f"{FORMAT}.0"):
        message = f"this file is in format '{brief(node.value)}', and this release reads format {FORMAT}"
        raise refuse(f"{message}; update psirun-print, or write 'format: {FORMAT}'", node.place)


def _add_sheets(combiner: Combiner, place: Place, copies: list[FilledCopy], warnings: list[Problem]) -> None:
    """PDFs that were joined into one are merged as if they had come apart."""
    rounds: list[list[Extract]] = [[]]
    seen = Counter[object]()
    for copy in copies:
        whose = (
            (copy.sheet, copy.memo["printed"], copy.memo.get("position"))
            if "printed" in copy.memo
            else object()
        )
        if seen[whose] == len(rounds):
            rounds.append([])
        rounds[seen[whose]] += read_copies(combiner.game, [copy], combiner.choices.pack, warnings)
        seen[whose] += 1
    if not any(rounds):
        message = "nothing is typed on these sheets; if something was, use the viewer's Save or Download"
        warnings.append(Problem(place, message))
    for parts in rounds:
        combiner.add(place, parts, typed_in=True)


def _parts(
    source: Source, game: SaveFormat[Any], choices: Choices, warnings: list[Problem], listing: str
) -> list[Extract]:
    match source.contents:
        case Spreadsheet(tables) if any(table.rows for table in tables):
            return [Extract(tree) for tree in read_tables(tables, game.shape, listing, choices, warnings)]
        case Spreadsheet():
            message = "this spreadsheet has no rows to read; put a header first, then a row for each entry"
            raise refuse(message, source.place)
        case TextList(lines) if listing != "runners":
            return [Extract(Node({listing: Node(lines, source.place)}, source.place))]
        case KeyedText(root) if game.is_export(root):
            return [Extract(game.read_export(root, choices.pack, warnings))]
        case KeyedText(root) if isinstance(root.value, dict):
            return [Extract(root)]
        case KeyedText(root) if entries(root) and (listing != "runners" or all(map(members, entries(root)))):
            return [Extract(Node({listing: root}, root.place))]
    key = game.shape.written("runners")
    cure = f"a saved game has a line '{key}:', a spreadsheet a header such as 'name, player'"
    raise refuse(f"this text is not a saved game; {cure}{game.other_sources}", source.place)
