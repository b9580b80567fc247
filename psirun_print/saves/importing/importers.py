"""The old ways in, until the jobs have moved to `sources`."""

from pathlib import Path
from typing import Any

from psirun_print.games import registry
from psirun_print.packs.pack import Pack
from psirun_print.problems import Problem
from psirun_print.reading.files import read_file
from psirun_print.saves.importing import sources
from psirun_print.saves.importing.sources import Source, stock_pack
from psirun_print.saves.merging.combining import Gathering

__all__ = ["Source", "stock_pack"]


def open_sources(paths: list[Path], warnings: list[Problem]) -> list[Source]:
    return sources.open_sources(list(map(read_file, paths)), registry.games(), warnings)


def open_source(path: Path, warnings: list[Problem]) -> Source:
    return open_sources([path], warnings)[0]


def gather(opened: list[Source], pack: Pack, warnings: list[Problem], for_trail: bool = False) -> Gathering:
    game = registry.game(pack.manifest.game, pack.trees["pack"].at("game").place)
    game = getattr(game, "saves", game)
    return sources.gather(opened, game, pack, warnings, "trail" if for_trail else "runners")


def read_trail(path: Path, pack: Pack, warnings: list[Problem]) -> Any:
    from psirun_print.games.psirun.locales import trail

    return trail(gather([open_source(path, warnings)], pack, warnings, for_trail=True).saved(), pack)
