"""The files that a job is given, read from the disk."""

from collections.abc import Sequence
from pathlib import Path

from psirun_print.engine.loading import open_sources
from psirun_print.problems import Problem, refuse, try_each
from psirun_print.reading.files import read_file
from psirun_print.saves.importing.sources import Source


def read_sources(
    paths: Sequence[str | Path], warnings: list[Problem], encoding: str | None = None
) -> list[Source]:
    if not paths:
        raise refuse("name a saved game, a filled PDF, a spreadsheet or an export")
    return try_each(lambda path: open_sources([read_file(Path(path), encoding)], warnings)[0], paths)
