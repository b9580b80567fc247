"""What every printing job takes, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from psirun_print.problems import Problem


class Options(TypedDict, total=False):
    """The same as the command line's options of those names. docs/reference.md describes them."""

    output: str | Path | None
    game: str | Path | None
    lang: str | None
    paper: str | None
    format: str | None
    dpi: int
    fillable: bool
    large_print: bool
    font: Sequence[str | Path]
    force: bool
    progress: Callable[[str], None] | None  # told what is being done, now and then


@dataclass(frozen=True)
class Printed:
    """A finished job: one PDF or web page, or one PNG for each page."""

    files: tuple[Path, ...]
    pages: int
    paper: str
    advice: str  # how to print it
    warnings: tuple[Problem, ...] = ()
