"""Font files: told from other files, and parsed once, when first needed."""

from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from psirun_print.problems import InputError, Place, refuse

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

_TRUETYPE = (b"\x00\x01\x00\x00", b"true")
_OTHER_FONTS = (b"OTTO", b"ttcf", b"wOFF", b"wOF2")


def signature(path: Path) -> bytes:
    """The first bytes of a font file, which tell its format. Any other file is refused."""
    try:
        with path.open("rb") as file:
            start = file.read(4)
    except OSError as error:
        message = f"cannot read this font ({error.strerror}); give the path of a .ttf or .otf file"
        raise refuse(message, Place(str(path))) from None
    if start not in _TRUETYPE + _OTHER_FONTS:
        raise refuse("this is not a font; give a .ttf or .otf file", Place(str(path)))
    return start


def unusable(path: Path, error: Exception) -> InputError:
    """The error for a font that a parser gave up on."""
    fault = "forbids embedding in a PDF" if "embedding" in str(error) else "is damaged"
    return refuse(f"this font {fault}; use another font, or another copy of it", Place(str(path)))


@cache
def truetype_bytes(path: Path) -> bytes:
    """The font as one face with TrueType outlines, the only kind that ReportLab reads."""
    if signature(path) in _TRUETYPE:
        return path.read_bytes()
    from psirun_print.lettering.outlines import to_truetype

    try:
        return to_truetype(path)
    except Exception as error:  # font parsers fail on bad bytes in every way there is
        raise unusable(path, error) from None


@cache
def load(path: Path) -> "TTFont":
    """ReportLab's reading of a font file."""
    from reportlab.pdfbase.ttfonts import TTFont

    data = truetype_bytes(path)
    try:
        return TTFont(f"font-{crc32(data):08x}", BytesIO(data))
    except Exception as error:
        raise unusable(path, error) from None


@cache
def register(path: Path) -> str:
    """The name by which a ReportLab canvas knows this font."""
    from reportlab.pdfbase.pdfmetrics import registerFont

    font = load(path)
    registerFont(font)
    return font.fontName


def verify(path: Path) -> None:
    """Refuse a font, of any format, whose tables cannot be read."""
    from fontTools.ttLib import TTFont

    try:
        with TTFont(BytesIO(path.read_bytes()), fontNumber=0, lazy=True) as font:
            for tag in font.reader.tables:
                font.reader[tag]
            font["head"], font["cmap"]
    except Exception as error:
        raise unusable(path, error) from None
