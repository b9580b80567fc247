"""Finds a pack's folder and the files in it."""

import os
from collections.abc import Iterable
from pathlib import Path

from psirun_print.assets import CONTENT
from psirun_print.problems import Place, refuse, suggest

MANIFEST = "pack.yaml"
DEFAULT_PACK = "psirun"
_INPUTS = ("*.y*ml", "[!.]*/*.y*ml", "templates/**/*", "fonts/**/*")


def stock_packs() -> list[str]:
    return sorted(path.parent.name for path in CONTENT.glob(f"*/{MANIFEST}"))


def locate(game: str | Path | None) -> Path:
    """A stock pack by its name, or else a folder."""
    game = game or DEFAULT_PACK
    if isinstance(game, str) and game.casefold() in stock_packs():
        return CONTENT / game.casefold()
    folder = Path(game).parent if Path(game).name == MANIFEST else Path(game)
    if (folder / MANIFEST).is_file():
        return folder
    if folder.is_dir():
        raise refuse(
            f"this folder has no {MANIFEST}; start one with: psirun-print new pack", Place(str(game))
        )
    raise refuse(f"'{game}' is neither a stock game nor a pack's folder; {suggest(str(game), stock_packs())}")


def is_within(path: Path, folders: Iterable[Path]) -> bool:
    """Whether a file really lies in one of the folders, once links and `..` are followed."""
    real = Path(os.path.realpath(path))
    return any(real.is_relative_to(folder.resolve()) for folder in folders)


def input_files(folder: Path) -> list[Path]:
    """Every file of a pack's folder that could change a page. Templates can load no other."""
    found = {path for pattern in _INPUTS for path in folder.glob(pattern) if not path.name.startswith(".")}
    return sorted(path for path in found if path.is_file() and is_within(path, [folder]))
