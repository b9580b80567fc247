"""A text file as a string, whichever encoding and line ends it was saved with."""

import codecs
import re
from pathlib import Path

from psirun_print import limits
from psirun_print.problems import Place, Problem, refuse
from psirun_print.reading.code_pages import decode_western
from psirun_print.reading.files import read_bytes, refuse_other_formats

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")


def read_text(path: Path, warnings: list[Problem] | None = None) -> str:
    """The text, with "\\n" for every line end. Without `warnings`, a doubtful encoding is an error."""
    return decode(read_bytes(path, limits.TEXT_BYTES), str(path), warnings)


def decode(data: bytes, file: str, warnings: list[Problem] | None = None) -> str:
    refuse_other_formats(data, Place(file))
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    encoding = marked or _wide_encoding(data) or "utf-8"
    if encoding == "utf-8" and _is_binary(data[:4096].decode("latin-1")):
        raise refuse("this is not a text file; check that it is the file you meant", Place(file))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8" or marked or _is_mostly_utf8(data):
            line = data[: error.start].decode(encoding, "replace").count("\n") + 1
            message = (
                f"a character here is not valid {encoding.upper()}; retype it and save the file as UTF-8"
            )
            raise refuse(message, Place(file, line)) from None
        text = decode_western(data, file, warnings)
    # Old Windows tools end a file with Ctrl-Z, and double the carriage return of a CSV row.
    text = text.lstrip("\ufeff").rstrip("\x1a\x00").replace("\r\r\n", "\n")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROLS.search(text):
        place = Place(file, text.count("\n", 0, control.start()) + 1)
        raise refuse(f"this line has the control character U+{ord(control[0]):04X}; remove it", place)
    return text


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32 without a byte-order mark, told by where the zero bytes fall."""
    start = data[:4096]
    zeros = [start[offset::4].count(0) * 4 > len(start) / 2 for offset in range(4)]
    return {
        (False, True, True, True): "utf-32-le",
        (True, True, True, False): "utf-32-be",
        (False, True, False, True): "utf-16-le",
        (True, False, True, False): "utf-16-be",
    }.get((zeros[0], zeros[1], zeros[2], zeros[3]))


def _is_binary(start: str) -> bool:
    return len(_CONTROLS.findall(start)) > 2 + len(start) / 50


def _is_mostly_utf8(data: bytes) -> bool:
    """A code page seldom spells valid UTF-8 by chance, so such a file is UTF-8 with a damaged spot."""
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - damaged >= damaged
