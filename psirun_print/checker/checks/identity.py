"""Tells which of the game's tables a table in a text is. Different tables may share a heading."""

from collections.abc import Iterator
from enum import IntEnum

from psirun_print.checker.known_game import KnownGame
from psirun_print.checker.known_table import KnownTable
from psirun_print.checker.languages.language import Language
from psirun_print.checker.statements.bands import CRITICAL
from psirun_print.checker.statements.meaning import title_key
from psirun_print.checker.statements.stated import StatedTable

_MOST_ROWS = 12
_MOST_WORDS = 4  # of a title; more make a sentence


class _Naming(IntEnum):
    """How plainly the titles over a table name one of the game's."""

    NONE = 0
    MENTION = 1  # "Goals and movement"
    ABOVE = 2  # "Goal", then a subheading
    TITLE = 3


def own_title(table: StatedTable, language: Language) -> str:
    """The key of the nearest title that is a name, and not a sentence or just "Results"."""
    keys = (title_key(title, language) for title in table.titles if not title.endswith("?"))
    return next((key for key in keys if key and key.count(" ") < _MOST_WORDS), "")


def sort_out(table: StatedTable, game: KnownGame) -> Iterator[tuple[StatedTable, KnownTable | None]]:
    """A table with the game's table that it is. A sentence that wanders off to another is set apart."""
    known = identify(table, game)
    kept = []
    for row in table.rows:
        is_unclear = table.is_prose and not row.names_its_table and not (known and known.meant_by(row.said))
        about = [other for other in game.tables if is_unclear and other.is_subject_of(row.said)]
        if len(about) == 1 and not (known and row.speaker):
            yield table._replace(rows=(row,), is_sure=False), about[0]
        else:
            kept.append(row)
    if kept:
        yield table._replace(rows=tuple(kept)), known


def identify(table: StatedTable, game: KnownGame) -> KnownTable | None:
    if min(table.faces - CRITICAL, default=1) > 6 or len(table.rows) > _MOST_ROWS:
        return None
    titles = [title_key(title, game.language) for title in table.titles]
    own = own_title(table, game.language)
    best, best_score = None, 0.0
    for known in game.tables:
        names = {title_key(name, game.language) for name in (*known.names, known.key.replace("_", " "))} - {
            ""
        }
        # The title "Psi*Run" names the game, and not the Psi table.
        mentions = [
            key in names or (key not in game.term_keys and any(f" {name} " in f" {key} " for name in names))
            for key in titles
        ]
        naming = _Naming.NONE
        if own in names:
            naming = _Naming.TITLE
        elif any(mentions):
            naming = _Naming.ABOVE if names & set(titles) else _Naming.MENTION
        distance = mentions.index(True) if any(mentions) else 0
        if (score := _fit(table, known, naming) - distance / 100) > best_score:
            best, best_score = known, score
    return best


def _fit(table: StatedTable, known: KnownTable, naming: _Naming) -> float:
    rows = table.rows
    meant = [known.meant_by(row.said) for row in rows]
    recognised = sum(map(bool, meant)) / len(rows)
    distinct = len({candidates[0].place for candidates in meant if candidates})
    same_bands = sum(any(row.faces == other.faces for other in known.rows) for row in rows) / len(rows)
    has_speakers = sum(bool(row.speaker) for row in rows) * 2 >= len(rows)
    if (table.is_prose or len(rows) == 1) and naming:
        fits = distinct > 1 or (
            naming >= _Naming.ABOVE and (recognised > 0 or any(row.speaker for row in rows))
        )
    elif naming == _Naming.TITLE:
        fits = recognised >= 0.5 or has_speakers or (table.is_sure and same_bands >= 0.5)
    elif naming:
        fits = recognised >= 0.5 and (distinct > 1 or same_bands >= 0.5)
    else:
        # Many a table has a success and a failure, so two such rows alone do not make it the game's.
        telling = distinct > 2 or (distinct == 2 and (has_speakers or len(rows) > 2))
        fits = telling and recognised >= 0.75 and same_bands >= 0.5
    return fits * (recognised + same_bands / 4 + naming / 4)
