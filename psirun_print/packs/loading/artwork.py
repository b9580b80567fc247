"""A pack's own pictures: where they are, and that none is too large to print."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote

from psirun_print import limits
from psirun_print.packs.loading.folders import files_under, is_within
from psirun_print.problems import Place, refuse, suggest
from psirun_print.reading.names import fold_name

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_NOT_PICTURES = (".yaml", ".yml", ".html", ".css", ".svg", ".ttf", ".otf")


def find_picture(name: str, folders: Sequence[Path], place: Place) -> Path:
    """A picture in the templates folder of a pack, or of one that it extends."""
    found = {
        path.relative_to(folder / "templates").as_posix(): path
        for folder in reversed(folders)
        for path in files_under(folder / "templates")
        if path.suffix.lower() in PICTURE_SUFFIXES and is_within(path, [folder])
    }
    # A pack made on Windows or a Mac may name its files in any case, and Markdown editors write `old%20map`.
    typed = name.replace("\\", "/").removeprefix("./").removeprefix("templates/")
    folded = {fold_name(key): path for key, path in found.items()}
    if path := found.get(typed) or folded.get(fold_name(typed)) or folded.get(fold_name(unquote(typed))):
        if path.suffix.lower() != ".svg" and _pixels(path) is None:
            raise refuse(f"'{name}' is damaged or is not a picture; save it again as PNG or JPEG", place)
        return path
    cure = suggest(unquote(typed), found) if found else "put the file there"
    if not name.lower().endswith(PICTURE_SUFFIXES):
        cure = "save it there as PNG, JPEG, WebP or SVG, and give its whole name"
    raise refuse(f"the pack's templates folder has no picture '{name}'; {cure}", place)


def check_sizes(files: Sequence[Path]) -> None:
    """Before any of a user's files is read whole, or any picture unpacked."""
    size = pixels = 0
    for path in files:
        size += path.stat().st_size
        if size > limits.PACK_BYTES:
            message = f"with this file the pack is over the limit of {limits.PACK_BYTES // 10**6} MB"
            raise refuse(f"{message}; make it smaller", Place(str(path)))
        pixels += 0 if path.suffix.lower() in _NOT_PICTURES else _pixels(path) or 0
        if pixels > limits.PACK_PIXELS:
            most = limits.PACK_PIXELS // 10**6
            message = f"with this picture the pack is over the limit of {most} megapixels"
            raise refuse(f"{message}; scale it down, as 2,500 pixels fill a page's width", Place(str(path)))


def _pixels(path: Path) -> int | None:
    """From its header alone. None if it is not a picture."""
    from PIL import Image

    from psirun_print.reading.pictures import open_picture

    try:
        with warnings.catch_warnings(action="ignore"), open_picture(path) as picture:
            return picture.width * picture.height
    except Image.DecompressionBombError:
        return limits.PACK_PIXELS + 1
    except Exception:  # each of Pillow's formats fails in its own way
        return None
