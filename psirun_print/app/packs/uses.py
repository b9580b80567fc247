"""The folder's saved games that are played with a pack, and what they hold in its fields."""

import shutil
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from psirun_print.app.packs.files import Files, read_files, write_files
from psirun_print.app.saving.documents import InUseError
from psirun_print.app.saving.shelf import SUFFIXES
from psirun_print.app.server.folder import folder
from psirun_print.engine.loading import combine, open_sources
from psirun_print.packs.loading.loader import load_pack
from psirun_print.packs.pack import Pack
from psirun_print.problems import InputError, Place, Problem
from psirun_print.reading.files import read_file
from psirun_print.reading.names import brief, fold_key
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.importing.file_types import KeyedText
from psirun_print.saves.model import entries, members


class Played(NamedTuple):
    path: Path
    pack: str
    title: str
    runners: list[dict[str, Node]]  # by folded keys


def played_with(home: Path) -> list[Played]:
    paths = map(folder().path, folder().names(SUFFIXES))
    games = filter(None, (_played(path, path.stat().st_mtime_ns, path.stat().st_size) for path in paths))
    return [it for it in games if _finds(it.pack, home)]


def _finds(named: str, home: Path) -> bool:
    with suppress(InputError):
        return bool(named) and isinstance(found := folder().pack(named), Path) and found.samefile(home)
    return False


@lru_cache(maxsize=200)
def _played(path: Path, *version: int) -> Played | None:
    with suppress(InputError):
        if isinstance(contents := open_sources([read_file(path)], [])[0].contents, KeyedText):
            keys = _folded(contents.root)
            pack, title = (
                str(keys[key].value or "").strip() if key in keys else "" for key in ("pack", "title")
            )
            return Played(path, pack, title or path.stem, runners_in(contents.root))
    return None


def _folded(node: Node) -> dict[str, Node]:
    return {fold_key(key): it for key, it in members(node).items()}


def runners_in(root: Node) -> list[dict[str, Node]]:
    listed = _folded(root).get("runners") or _folded(root).get("characters")
    return [_folded(it) for it in entries(listed) or filter(None, [listed])]


def holders(games: list[Played], key: str) -> str:
    """Who has something in a field, such as "Wren and Ash in Friday"."""
    said = []
    for game in games:
        names = [_name(it) for it in game.runners if fold_key(key) in it]
        named = [it for it in names if it][:2]
        others = [f"{len(names) - len(named)} {'more' if named else 'unnamed'}"] * (len(names) > len(named))
        said += [f"{' and '.join(named + others)} in {game.title}"] * bool(names)
    return ", and ".join(said[:2]) + ", among others" * (len(said) > 2)


def refuse_if_harmed(home: Path, files: Files, games: list[Played]) -> None:
    """Every game that opens with the pack as it is must open with these files too."""
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(home, trial := Path(scratch, home.name), symlinks=True)
        write_files(trial, read_files(trial), files)
        now, then = _loaded(home), _loaded(trial)
        for game in games if now else ():
            if not _faults(game, now) and (faults := _faults(game, then)):
                cure = "clear it there first, or leave this one as it is and add another"
                raise InUseError(
                    Problem(None, f"{_what(game, faults[0].place)}, which this would lose; {cure}")
                )


def _what(game: Played, place: Place | None) -> str:
    """Whose value stands at a place in a game's file, and what it is."""
    for runner in game.runners:
        for _, leaf in (pair for field in runner.values() for pair in field.leaves()):
            if place and place in (leaf.place, leaf.key_place) and leaf.value:
                return f"{_name(runner) or 'someone'} in {game.title} has “{brief(str(leaf.value), 40)}”"
    return f"the saved game {game.title} has something here"


def _name(runner: dict[str, Node]) -> str:
    return next((str(runner[key].value or "") for key in ("name", "handle") if key in runner), "")


def losses(home: Path, newer: Pack) -> list[str]:
    """What the games that are played with a pack hold, and that another version of it has no place for."""
    if not (now := _loaded(home)):
        return []
    games = [it for it in played_with(home) if not _faults(it, now) and _faults(it, newer)]
    gone = {key: it.label for key, it in now.own_fields.items() if key not in newer.own_fields}
    told = [f"the {label} of {who}" for key, label in gone.items() if (who := holders(games, key))]
    others = (it for it in games if not any(holders([it], key) for key in gone))
    return [*told, *(f"something that {it.title} holds" for it in others)]


def _loaded(home: Path) -> Pack | None:
    with suppress(InputError):
        return load_pack(home)
    return None


def _faults(game: Played, pack: Pack | None) -> Sequence[Problem]:
    """Why a game does not open with a pack."""
    if not pack:
        return [Problem(None, "its pack is at fault")]
    try:
        combine(open_sources([read_file(game.path)], []), pack, []).saved()
    except InputError as error:
        return error.problems
    return []
