"""TrueType fonts as PDF objects: a subset for lettering, or the whole font for typing."""

import struct
from collections.abc import Mapping
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import Any

from pikepdf import Array, Dictionary, Name, Object, Pdf

from psirun_print.lettering import fonts
from psirun_print.lettering.plain import PlainFont

_NONSYMBOLIC = 32
_CMAP_BLOCK = 100  # the most entries that the format allows in one block
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


def subset_tag(seed: bytes) -> str:
    """The six capitals before a subset's name. Printers mix up different subsets that share one."""
    return "".join(chr(ord("A") + byte % 26) for byte in sha256(seed).digest()[:6])


def embed_subset(pdf: Pdf, font: PlainFont) -> Object:
    """The characters that were lettered, each with its Unicode value as its code."""
    face, codes = font.face, sorted(map(ord, font.advance_em))
    try:
        program = face.makeSubset(codes)
    except Exception as error:  # the outlines are first read here
        raise fonts.unusable(font.path, error) from None
    # ReportLab numbers a subset's glyphs in the order in which they are first asked for.
    renumbered = {0: 0}
    glyphs = [0] * (max(codes, default=0) + 1)
    for code in codes:
        glyphs[code] = renumbered.setdefault(face.charToGlyph[code], len(renumbered))
    glyph_map = pdf.make_stream(struct.pack(f">{len(glyphs)}H", *glyphs))
    name = f"{subset_tag(program)}+{face.name.decode()}"
    return _composite(pdf, face, name, program, {code: code for code in codes}, glyph_map)


def embed_whole(pdf: Pdf, path: Path) -> Object:
    """Every character, with its glyph's number as its code, which is what viewers expect when typing."""
    face = fonts.load(path).face
    # Where characters share a glyph, the first in Unicode is the one that people type.
    unicodes = {
        glyph: code
        for code, glyph in sorted(face.charToGlyph.items(), reverse=True)
        if glyph and 0x20 <= code < 0xFFFF
    }
    return _composite(pdf, face, face.name.decode(), fonts.truetype_bytes(path), unicodes, Name.Identity)


def _composite(
    pdf: Pdf, face: Any, name: str, program: bytes, unicodes: Mapping[int, int], glyph_map: Object
) -> Object:
    codes = sorted(unicodes)
    widths: list[int | list[float]] = []
    for _, group in groupby(enumerate(codes), lambda pair: pair[1] - pair[0]):
        run = [code for _, code in group]
        widths += [run[0], [round(face.charWidths[unicodes[code]], 2) for code in run]]
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=Name(f"/{name}"),
        Flags=_NONSYMBOLIC,
        FontBBox=[round(edge) for edge in face.bbox],
        ItalicAngle=face.italicAngle,
        Ascent=round(face.ascent),
        Descent=round(face.descent),
        CapHeight=round(face.capHeight),
        StemV=face.stemV,
        FontFile2=pdf.make_stream(program, Length1=len(program)),
    )
    glyphs = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2,
        BaseFont=descriptor.FontName,
        CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        FontDescriptor=pdf.make_indirect(descriptor),
        W=Array(widths),
        CIDToGIDMap=glyph_map,
    )
    entries = [f"<{code:04X}> <{unicodes[code]:04X}>" for code in codes]
    blocks = (entries[start : start + _CMAP_BLOCK] for start in range(0, len(entries), _CMAP_BLOCK))
    table = "\n".join("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
    font = Dictionary(
        Type=Name.Font,
        Subtype=Name.Type0,
        BaseFont=descriptor.FontName,
        Encoding=Name("/Identity-H"),
        DescendantFonts=[pdf.make_indirect(glyphs)],
        ToUnicode=pdf.make_stream(_TO_UNICODE.format(table).encode()),
    )
    return pdf.make_indirect(font)
