"""The check job: a pack against itself, or rules texts against a pack."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from psirun_print.checker.documents.document import Document
from psirun_print.checker.documents.opening import Pages, open_text
from psirun_print.checker.findings import Report
from psirun_print.checker.known_game import KnownGame, game_of
from psirun_print.checker.languages import guess_language, language_for
from psirun_print.checker.pack import check_pack, check_translation, unresolved
from psirun_print.checker.sources import Sources, finish
from psirun_print.checker.texts import check_texts
from psirun_print.packs.folders import DEFAULT_PACK
from psirun_print.packs.loader import languages, load_pack
from psirun_print.packs.pack import Pack
from psirun_print.packs.phrasing import UnresolvedError
from psirun_print.problems import InputError, Place, Problem, refuse
from psirun_print.reading.files import File, read_file
from psirun_print.reading.text import read_text

NO_GAME = "none"


class Checked(NamedTuple):
    """A finding's line is `pages[max(place.page, 1) - 1][place.line - 1]`. Only a PDF has several pages."""

    report: Report
    pages: Pages


def check(
    files: Sequence[str | Path] | str | Path = (),
    *,
    game: str | Path | None = None,
    lang: str | None = None,
    encoding: str | None = None,
) -> Report:
    """Check rules texts against a game, or with `game="none"` against themselves.

    With no files, check the pack. Raises InputError if a file or the pack cannot be read.
    """
    game = game or DEFAULT_PACK
    paths = [Path(files)] if isinstance(files, str | Path) else list(dict.fromkeys(map(Path, files)))
    if paths:
        return _check_files(paths, game, lang, encoding)
    if str(game).lower() == NO_GAME:
        raise refuse("with --game none there is no pack to check; name a rules text, or a game")
    return _check_languages(game, lang)


def check_text(name: str, data: bytes, *, game: str | Path | None = None, lang: str | None = None) -> Checked:
    """Check a text that is in no file. Its findings are placed in `name`, whose ending tells its format."""
    warnings: list[Problem] = []
    document, pages = open_text(File(name, data), warnings)
    return Checked(_check_texts({name: (document, pages)}, game or DEFAULT_PACK, lang, warnings), pages)


def stop_on_errors(pack: Pack) -> None:
    """Raise the pack's errors, so that a contradiction never reaches paper."""
    report = _check_pack(pack)
    if report.errors and (errors := finish(report, _sources_of(report)).errors):
        raise InputError(*(Problem(error.place, f"{error.message} [{error.code}]") for error in errors))


def _check_files(paths: list[Path], game: str | Path, lang: str | None, encoding: str | None) -> Report:
    warnings: list[Problem] = []
    problems: list[Problem] = []
    opened = {}
    for path in paths:
        try:
            opened[str(path)] = open_text(read_file(path, encoding), warnings)
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return _check_texts(opened, game, lang, warnings)


def _check_texts(
    opened: dict[str, tuple[Document, Pages]], game: str | Path, lang: str | None, warnings: list[Problem]
) -> Report:
    report = Report()
    spoken = {file: lang or guess_language(document.text) for file, (document, _) in opened.items()}
    for language in dict.fromkeys(spoken.values()):
        documents = [opened[file][0] for file in opened if spoken[file] == language]
        report += check_texts(documents, _game(game, language, is_guess=lang is None))
    return replace(
        finish(report, {file: pages for file, (_, pages) in opened.items()}), notes=tuple(warnings)
    )


def _game(game: str | Path, language: str, *, is_guess: bool) -> KnownGame:
    if str(game).lower() == NO_GAME:
        return KnownGame(language_for(language))
    pack = load_pack(game, None if is_guess else language)
    if is_guess and language != pack.language and language in languages(pack):
        pack = load_pack(game, language)
    return game_of(pack)


def _check_languages(game: str | Path, lang: str | None) -> Report:
    report, notes, files = Report(), list[Problem](), list[Path]()
    try:
        first = load_pack(game, lang)
        for language in [first.language] if lang else languages(first):
            pack = first if language == first.language else load_pack(game, language)
            checked = _check_pack(pack)
            is_inherited = not (pack.folders[0] / language).is_dir()
            report += checked if pack is first else _new_in(checked, report, is_inherited=is_inherited)
            notes += pack.warnings
            files += (path for path in pack.folders[0].glob("**/*.yaml"))
    except UnresolvedError as error:
        report += Report(tuple(unresolved(error, Place(str(game)))))
    return replace(finish(report, _sources_of(report, files)), notes=tuple(notes))


def _new_in(translation: Report, known: Report, *, is_inherited: bool) -> Report:
    """A fault of the rules is the same in every language, and a hack owes no translation it did not begin."""
    seen = {(finding.place, finding.code) for finding in known.findings}
    findings = translation.errors if is_inherited else translation.findings
    new = tuple(each for each in findings if (each.place, each.code) not in seen)
    return Report(new, statements=translation.statements)


def _check_pack(pack: Pack) -> Report:
    from psirun_print.layout.markup import proof

    report = check_pack(pack, proof)
    if pack.language != pack.manifest.language:
        report += check_translation(pack, load_pack(pack.folders[0]))
    return report


def _sources_of(report: Report, files: Iterable[Path] = ()) -> Sources:
    paths = {
        *files,
        *(Path(place.file) for finding in report.findings for place in (finding.place, *finding.related)),
    }
    return {str(path): [read_text(path, []).split("\n")] for path in paths if path.is_file()}
