"""A text file as a string, whichever encoding and line ends it was saved with."""

import codecs
import re
from pathlib import Path

from psirun_print import limits
from psirun_print.problems import Cure, Place, Problem, bad_value, refuse
from psirun_print.reading.files import File, read_file, too_large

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
_UNICODE = ["ascii", "utf_8", "utf_16", "utf_32"]
_UNMARKED = ["utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]
_CONTROLS = [chr(code) for code in (*range(0x09), *range(0x0E, 0x20))]
_CURES = (
    Cure("save it as UTF-8 (in Excel: CSV UTF-8)"),
    Cure("name its code page with {} (an old Mac's is mac-roman, and Central Europe's cp1250)", "encoding"),
)


def read_text(path: Path, warnings: list[Problem] | None = None) -> str:
    return text_of(read_file(path), [] if warnings is None else warnings)


def text_of(file: File, warnings: list[Problem]) -> str:
    """The text, with "\\n" for every line end. Unicode is read as such, whichever code page is named."""
    for signature, description in _NOT_TEXT:
        if re.match(signature, file.data, re.DOTALL):
            raise refuse(f"this is {description}", file.place)
    if len(file.data) > limits.TEXT_BYTES:
        raise too_large(file.place, limits.TEXT_BYTES)
    text, is_unicode = _decoded(file)
    # Old Windows tools end a file with Ctrl-Z, and double the carriage return of a CSV row.
    text = re.sub(r"\r(?:\r?\n)?", "\n", text.lstrip("\ufeff").rstrip("\x1a\x00"))
    if controls := [text.find(code) for code in _CONTROLS if code in text]:
        if sum(map(text[:4096].count, _CONTROLS)) > 2 + min(len(text), 4096) / 50:
            raise refuse("this is not a text file; check that it is the file you meant", file.place)
        place = Place(file.name, text.count("\n", 0, first := min(controls)) + 1)
        raise refuse(f"this line has the control character U+{ord(text[first]):04X}; remove it", place)
    if not (is_unicode or file.encoding) and (word := re.search(r"\w{0,30}[^\x00-\x7f]\w{0,30}", text)):
        message = f"this file is not Unicode, and as Windows-1252 it says '{word[0]}', which may be wrong"
        warnings.append(Problem(Place(file.name, text.count("\n", 0, word.start()) + 1), message, _CURES))
    return text


def unfenced(text: str) -> str:
    """Text copied from a chat may come between lines of backticks. They go, and the line numbers stay."""
    opening, body = re.match(r"(\s*)```\w* *\n", text), text.rstrip()
    return f"{opening[1]}\n{body[opening.end() : -3]}" if opening and body.endswith("\n```") else text


def _decoded(file: File) -> tuple[str, bool]:
    """The text, and whether it was Unicode."""
    try:
        code_page = codecs.lookup(file.encoding or "cp1252").name
    except (LookupError, ValueError):
        raise bad_value(
            "encoding", f"cannot be '{file.encoding}'; use one such as mac-roman or cp1250"
        ) from None
    from charset_normalizer import from_bytes

    # Any short text is valid UTF-16 too, as nonsense in Chinese; the real thing has zero bytes.
    unicode = _UNICODE + _UNMARKED * (b"\0" in file.data.rstrip(b"\0"))
    # However odd a name looks, it is what was typed: no reading is ruled out for its oddness.
    readings = from_bytes(file.data, cp_isolation=[*unicode, code_page], threshold=100)
    best = min(readings, key=lambda reading: reading.encoding not in unicode, default=None)
    if best is None:
        message = f"this is not a text file in Unicode or {file.encoding or 'Windows-1252'}"
        raise refuse(message, file.place, cures=_CURES)
    return str(best), best.encoding in unicode
