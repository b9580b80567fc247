"""A CFF, WOFF or collection font, redrawn in memory as plain TrueType."""

from io import BytesIO
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from psirun_print.lettering.text import PLAIN_BLOCKS

_TOLERANCE_EM = 0.001
_KEPT_TABLES = {"GlyphOrder", "head", "hhea", "hmtx", "maxp", "name", "OS/2", "post", "cmap"}
_OUTLINE_TABLES = {"glyf", "loca", "CFF ", "CFF2"}


def to_truetype(path: Path) -> bytes:
    """Only the plain scripts are kept: Pango draws the rest from the file as it is."""
    font = TTFont(BytesIO(path.read_bytes()), fontNumber=0, recalcTimestamp=False)
    font.flavor = None
    for tag in set(font.keys()) - _KEPT_TABLES - _OUTLINE_TABLES:
        del font[tag]
    subsetter = subset.Subsetter(subset.Options(hinting=False, notdef_outline=True))
    subsetter.populate(unicodes=[code for block in PLAIN_BLOCKS for code in block])
    subsetter.subset(font)
    if "glyf" not in font:
        _redraw(font)
    saved = BytesIO()
    font.save(saved)
    return saved.getvalue()


def _redraw(font: TTFont) -> None:
    glyphs = {}
    for name, glyph in font.getGlyphSet().items():
        pen = TTGlyphPen(None)
        glyph.draw(Cu2QuPen(pen, _TOLERANCE_EM * font["head"].unitsPerEm, reverse_direction=True))
        glyphs[name] = pen.glyph()
    del font["CFF " if "CFF " in font else "CFF2"]
    font.sfntVersion = "\x00\x01\x00\x00"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    for name, glyph in glyphs.items():
        font["hmtx"][name] = (font["hmtx"][name][0], getattr(glyph, "xMin", 0))
