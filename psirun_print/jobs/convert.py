"""Several sources merged into one tidy saved game."""

from dataclasses import dataclass
from pathlib import Path

from psirun_print.engine.loading import combine
from psirun_print.jobs.atomic import write_atomically
from psirun_print.jobs.destination import guard
from psirun_print.jobs.sources import read_sources
from psirun_print.packs.loader import load_pack
from psirun_print.problems import Place, Problem, refuse
from psirun_print.saves.importing.file_types import KeyedText
from psirun_print.saves.importing.sources import stock_pack
from psirun_print.saves.writing import as_json, as_yaml

_WRITERS = {".yaml": as_yaml, ".yml": as_yaml, ".json": as_json}


@dataclass(frozen=True)
class Converted:
    text: str  # the saved game: JSON, unless it was written to a YAML file
    file: Path | None
    runners: int
    changes: tuple[str, ...]
    warnings: tuple[Problem, ...]


def convert(
    *sources: str | Path,
    output: str | Path | None = None,
    next_session: bool = False,
    game: str | Path | None = None,
    lang: str | None = None,
    force: bool = False,
) -> Converted:
    """Merge sources from left to right: `convert("game.yaml", "wren.pdf", output="week-2.yaml")`."""
    file = None if output in (None, "-") else Path(output or "")
    if (write := _WRITERS.get(file.suffix.lower()) if file else as_json) is None:
        raise refuse("a saved game is YAML or JSON; end its name with .yaml or .json", Place(str(output)))
    paths, warnings = [Path(source) for source in sources], list[Problem]()
    opened = read_sources(paths, warnings)
    pack = load_pack(game or stock_pack(opened), lang)
    warnings += pack.warnings
    if file:
        guard(file, [*paths, *pack.files], force=force)

    gathering = combine(opened, pack, warnings)
    saved = gathering.saved(next_session=next_session)
    warnings += gathering.game.warnings(saved, pack)
    text = write(saved.save, gathering.game.name)
    if file:
        write_atomically(file, text.encode())
    comments = [
        f"{source.place}: its comments are not copied"
        for source in opened
        if isinstance(source.contents, KeyedText) and source.contents.comments
    ]
    return Converted(text, file, len(saved.save.runners), (*gathering.changes, *comments), tuple(warnings))
