"""Users' files, as bytes, to a checked saved game."""

from collections.abc import Sequence
from pathlib import Path

from psirun_print.packs.pack import Pack
from psirun_print.problems import Problem
from psirun_print.reading.files import File
from psirun_print.saves.importing import importers
from psirun_print.saves.importing.importers import Source
from psirun_print.saves.merging.combining import Gathering


def open_sources(files: Sequence[File], warnings: list[Problem]) -> list[Source]:
    """Each file read, and told which game it is of."""
    return importers.open_sources([Path(file.name) for file in files], warnings)


def combine(
    sources: Sequence[Source], pack: Pack, warnings: list[Problem], listing: str = "runners"
) -> Gathering:
    """The sources merged from left to right. A bare list in one of them fills the save's `listing`."""
    return importers.gather(list(sources), pack, warnings, for_trail=listing != "runners")
