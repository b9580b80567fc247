"""The pictures that a user's file names, found in its folder and nowhere else."""

import os
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote

from psirun_print.pages import Picture
from psirun_print.press.pictures import printable_picture
from psirun_print.problems import InputError, Place, refuse
from psirun_print.reading.files import read_file
from psirun_print.reading.names import brief, fold_name


def picture_finder() -> Callable[[str, Place], Picture]:
    """For one run: gives the picture of a name that stands at a place in a file, and reads each once."""
    prepared: dict[Path, Picture] = {}

    def picture(name: str, place: Place) -> Picture:
        folder, named = Path(os.path.realpath(Path(place.file).parent)), f"the picture '{brief(name)}'"
        path = _found(folder, name)
        if not os.path.lexists(path):  # Markdown editors write `old%20map.png`
            path = _found(folder, unquote(name))
        if not path.is_relative_to(folder):
            raise refuse(f"{named} is outside this file's folder; copy it there, and give its name", place)
        if path not in prepared:
            if os.path.exists(path) and not path.is_file():  # noqa: PTH110 - a pipe would be read for ever
                raise refuse(f"{named} is not a file; name a JPEG, PNG, WebP or SVG", place)
            try:
                data = read_file(path)._replace(name=name)
            except InputError as error:
                raise refuse(f"{named}: {error.problems[0].message}", place) from None
            prepared[path] = printable_picture(data, place)
        return prepared[path]

    return picture


def _found(folder: Path, name: str) -> Path:
    """A file that was written on Windows or a Mac may name it with backslashes, or in another case."""
    path = folder
    for part in Path(name.replace("\\", "/").replace("\0", "")).parts:
        if not os.path.lexists(path / part) and os.path.isdir(path):  # noqa: PTH112 - it never raises
            part = next(
                (it.name for it in sorted(path.iterdir()) if fold_name(it.name) == fold_name(part)), part
            )
        path /= part
    return Path(os.path.realpath(path))
