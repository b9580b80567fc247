"""The files that a job is given, read from the disk."""

from collections.abc import Sequence
from pathlib import Path

from psirun_print.engine.loading import open_sources
from psirun_print.problems import InputError, Problem, refuse
from psirun_print.reading.files import read_file
from psirun_print.saves.importing.sources import Source


def read_sources(paths: Sequence[str | Path], warnings: list[Problem]) -> list[Source]:
    """Every file is tried, so that one run reports the faults of all."""
    if not paths:
        raise refuse("name a saved game, a filled PDF, a spreadsheet or an export")
    sources, problems = [], list[Problem]()
    for path in paths:
        try:
            sources += open_sources([read_file(Path(path))], warnings)
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return sources
