"""A user's file as bytes, or the plain reason why it cannot be had."""

import re
from pathlib import Path, PurePath
from typing import NamedTuple

from psirun_print import limits
from psirun_print.problems import Place, refuse, suggest

_PICTURE = "a picture, and we cannot read words from pictures; type them into a text file"
_NOT_TEXT = (
    (rb"\xff\xd8\xff|\x89PNG\r|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP|BM....\x00{4}", _PICTURE),
    (rb"\x00...ftyp(hei[cx]|mif1|avif)", _PICTURE),
    (rb"%PDF-", "a PDF, not a text file; give the text itself"),
    (rb"PK\x03\x04", "a zip archive or an office document, not a text file; save it as plain text"),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a", "a compressed archive; unpack it first"),
    (rb"\xd0\xcf\x11\xe0", "an old or password-protected Office file; save it as .xlsx, CSV or plain text"),
    (rb"\{\\rtf", "rich text (RTF); save it as plain text (in TextEdit: Format > Make Plain Text)"),
)


class File(NamedTuple):
    """A user's file, from a disk or an upload. `name` is how messages call it."""

    name: str
    data: bytes
    encoding: str | None = None  # of a text that is neither Unicode nor Windows-1252

    @property
    def place(self) -> Place:
        return Place(self.name)

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()


def read_file(path: str | Path, encoding: str | None = None) -> File:
    """No larger than the largest kind of file may be. Each reader holds its own kind to its own limit."""
    return File(str(path), read_bytes(Path(path), max(limits.PDF_BYTES, limits.WORKBOOK_BYTES)), encoding)


def read_bytes(path: Path, most_bytes: int) -> bytes:
    """The whole file, which may be a pipe."""
    data = read_start(path, most_bytes + 1)
    if len(data) > most_bytes:
        raise too_large(path, most_bytes)
    return data


def read_start(path: Path, count: int) -> bytes:
    """At most `count` bytes from the start of a file."""
    place = Place(str(path))
    try:
        if path.is_dir():
            raise refuse("this is a folder, not a file; name a file inside it", place)
        with path.open("rb") as file:
            return file.read(count)
    except FileNotFoundError:
        raise refuse(f"there is no such file; {_nearest_file(path)}", place) from None
    except OSError as error:
        raise refuse(f"cannot read it ({error.strerror}); check its name and permissions", place) from None


def is_pdf(data: bytes) -> bool:
    """A PDF's header may follow a few other lines."""
    return re.search(rb"(?m)^%PDF-\d", data[:1024]) is not None


def too_large(path: Path, most_bytes: int) -> Exception:
    return refuse(f"this file is over the limit of {most_bytes // 10**6} MB; split it", Place(str(path)))


def refuse_other_formats(data: bytes, place: Place) -> None:
    """Say what a file is, when its first bytes show that it is not text."""
    for signature, description in _NOT_TEXT:
        if re.match(signature, data, re.DOTALL):
            raise refuse(f"this is {description}", place)


def _nearest_file(path: Path) -> str:
    try:
        cure = suggest(path.name, (neighbour.name for neighbour in path.parent.iterdir()))
    except OSError:
        cure = ""
    return cure if cure.startswith("did you mean") else "check its name and folder"
