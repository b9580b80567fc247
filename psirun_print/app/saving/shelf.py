"""What the folder holds: its games and orders at a glance, and renaming, removing and having back."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Literal

from flask import abort

from psirun_print.app.saving.documents import GameFile
from psirun_print.app.saving.versions import store_of
from psirun_print.app.server.folder import folder
from psirun_print.engine.loading import open_sources
from psirun_print.games import registry
from psirun_print.jobs.atomic import move, write_atomically
from psirun_print.jobs.in_place import HIDDEN, hidden_folder
from psirun_print.packs.loading.folders import is_file, is_within
from psirun_print.problems import InputError, counted, refuse
from psirun_print.reading.files import read_file
from psirun_print.saves.importing.file_types import KeyedText
from psirun_print.saves.model import entries, members, text_at

SUFFIXES = (".yaml", ".yml", ".json")
_REMOVED, _RENAMED = "removed", "renamed"
_MOST_NAMED = 8


@dataclass(frozen=True)
class FileSummary:
    """As much of a file as a list of them shows."""

    name: str
    kind: Literal["game", "order"]
    title: str
    about: str = ""
    fault: bool = False
    packs: tuple[str, ...] = ()  # as it names them
    has_trail: bool = False  # its rules have one
    rules: str = ""  # the stock game that it is saved as


def shelf(kind: str) -> list[FileSummary]:
    """The folder's games, or its orders, by title."""
    paths = map(folder().path, folder().names(SUFFIXES))
    hacks = [(folder().home / name).stat().st_mtime_ns for name in folder().hacks()]
    found = (_summary(path, path.stat().st_mtime_ns, path.stat().st_size, *hacks) for path in paths)
    return sorted((it for it in found if it and it.kind == kind), key=lambda it: it.title.casefold())


@lru_cache(maxsize=1000)
def _summary(path: Path, *version: int) -> FileSummary | None:
    try:
        source = open_sources([read_file(path)], [])[0]
    except InputError:
        return FileSummary(path.name, "game", path.stem, fault=True)
    if not isinstance(source.contents, KeyedText):
        return None
    root = source.contents.root
    root = root.holding({key.casefold(): node for key, node in members(root).items()})
    title = text_at(root, "title").strip() or path.stem
    if "tables" in members(root):
        count = len(entries(root.at("tables")))
        named = (it for at, it in root.leaves() if str(at[-1]).casefold() in ("game", "pack"))
        packs = tuple(str(it.value).strip() for it in named)
        return FileSummary(path.name, "order", title, counted(count, "table"), packs=packs)
    formats = registry.formats().values()
    keys = {key for each in formats for key in each.shape.spellings}
    if any(each.is_export(source.contents.root) for each in formats) or not keys & members(root).keys():
        return None
    if "psirun-print" in members(root):  # what a phone sheet saves
        return None
    summary = FileSummary(path.name, "game", title, packs=(text_at(root, "pack").strip(),))
    try:
        game = GameFile.of(read_file(path), None)
    except InputError:
        return replace(summary, fault=True)
    names = filter(None, (getattr(it, it.main) or it.player for it in game.saved.save.runners))
    return replace(
        summary,
        about=", ".join(islice(names, _MOST_NAMED)),
        has_trail="trail" in registry.game_of(game.pack).abilities(game.pack),
        rules=registry.format_of(game.pack).name,
    )


def path_of(name: str) -> Path:
    """A file of the folder, or a hack's own folder."""
    return folder().home / name if name in folder().hacks() else folder().path(name)


def rename(name: str, wanted: str) -> str:
    """Its earlier versions go with it. This and the next two need the lock."""
    path = path_of(name)
    suffix = path.suffix * path.is_file()
    if not (stem := wanted.strip().removesuffix(suffix)):
        raise refuse("give it a name")
    target = folder().home / f"{folder().stem(stem)}{suffix}"
    if target.is_symlink() or (target.exists() and not target.samefile(path)):
        raise refuse(f"the folder already has {target.name}; choose another name")
    if target.name != name:
        _move(path, store_of(folder().home, path), target)
        (notes := hidden_folder(folder().home) / _RENAMED).mkdir(exist_ok=True)
        (notes / target.name).unlink(missing_ok=True)
        write_atomically(notes / name, target.name.encode())
    return target.name


def renamed(name: str) -> str | None:
    """What a file that is no longer there became, so that its open pages can follow it."""
    home = folder().home
    note = home / HIDDEN / _RENAMED / name
    if os.path.lexists(home / name) or not (is_file(note) and is_within(note, [home / HIDDEN / _RENAMED])):
        return None
    return note.read_text(encoding="utf-8", errors="replace")


@dataclass(frozen=True)
class Removed:
    key: str
    name: str
    time: float


def remove(name: str) -> Removed:
    """It moves to the hidden folder, where it stays until it is had back."""
    path, now = path_of(name), time.time_ns()
    (place := hidden_folder(folder().home) / _REMOVED / str(now)).mkdir(parents=True)
    move(path, place / name)
    if (store := store_of(folder().home, path)).is_dir():
        move(store, place / HIDDEN)
    return Removed(str(now), name, now / 10**9)


def removed() -> list[Removed]:
    """The latest first."""
    paths = sorted((folder().home / HIDDEN / _REMOVED).glob("*/[!.]*"), reverse=True)
    own = (it for it in paths if it.parent.name.isdecimal() and is_within(it.parent, [folder().home]))
    return [Removed(it.parent.name, it.name, int(it.parent.name) / 10**9) for it in own]


def have_back(key: str) -> str:
    """Under its own name, or a near one if that is taken."""
    it = next((it for it in removed() if it.key == key), None) or abort(404)
    path, target = folder().home / HIDDEN / _REMOVED / key / it.name, folder().home / it.name
    if target.exists() or target.is_symlink():
        target = folder().free(path.stem if path.is_file() else path.name, path.suffix * path.is_file())
    _move(path, path.parent / HIDDEN, target)
    with suppress(OSError):
        path.parent.rmdir()
    return target.name


def _move(path: Path, store: Path, target: Path) -> None:
    move(path, target)
    if store.is_dir():
        new_store = store_of(folder().home, target)
        new_store.parent.mkdir(parents=True, exist_ok=True)
        if new_store.exists() and not new_store.samefile(store):  # of a file that was deleted by hand
            move(new_store, new_store.with_name(f"{new_store.name}.{time.time_ns()}"))
        move(store, new_store)
