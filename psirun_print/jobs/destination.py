"""Where a job's file goes, and whether it may."""

from collections.abc import Iterable
from pathlib import Path

from psirun_print.problems import Place, refuse, suggest

FORMATS = ("pdf", "png", "html")
DEFAULT_FOLDER = Path("output")


def choose_format(asked: str | None, output: str | Path | None) -> str:
    """The format that was asked for, or else the one that the output's name ends in."""
    suffix = Path(output or "").suffix.lower().removeprefix(".")
    chosen = (asked or (suffix if suffix in FORMATS else "pdf")).lower()
    if chosen not in FORMATS:
        raise refuse(f"'{asked}' is not a format; {suggest(chosen, FORMATS)}")
    if suffix in FORMATS and suffix != chosen:
        raise refuse(
            f"this name ends in .{suffix}, but the format is {chosen}; change one", Place(str(output))
        )
    return chosen


def file_path(output: str | Path | None, name: str) -> Path:
    if str(output) == "-":
        raise refuse("this cannot go to standard output; give -o a file or a folder")
    if output is None:
        return DEFAULT_FOLDER / name
    is_folder = Path(output).is_dir() or str(output).endswith(("/", "\\"))
    return Path(output) / name if is_folder else Path(output)


def guard(path: Path, inputs: Iterable[str | Path], *, force: bool) -> None:
    """Refuse to replace an input, ever, or anything else that holds someone's work, without `force`."""
    if not path.is_file():
        return
    place = Place(str(path))
    if any(Path(source).exists() and path.samefile(source) for source in inputs):
        raise refuse("this file is one of the inputs; choose another name with -o", place)
    if force:
        return
    cure = "choose another name with -o, or replace it with --force"
    if path.suffix.lower().removeprefix(".") not in FORMATS:
        raise refuse(f"this file exists and may be a saved game; {cure}", place)
    if path.suffix.lower() == ".pdf":
        from psirun_print.reading.pdf_form import was_typed_into

        if was_typed_into(path):
            raise refuse(f"someone has typed into this PDF; {cure}", place)
