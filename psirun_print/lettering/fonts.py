"""Font files: told from other files, and read by HarfBuzz when first needed."""

import struct
import unicodedata
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any
from zlib import crc32

from psirun_print.problems import InputError, Place, refuse

_TRUETYPE = (b"\x00\x01\x00\x00", b"true")
_OTHER_FONTS = (b"OTTO", b"ttcf", b"wOFF", b"wOF2")
_NEEDED_TABLES = {"cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp"}
_DRAWING_TABLES = _NEEDED_TABLES | {"cvt ", "fpgm", "prep", "name", "OS/2", "post"}
_NO_EMBEDDING, _NO_SUBSETS = 0x0002, 0x0300  # licence bits
_ABOVE_EM = 0.4  # an accent that starts this high goes over its letter
_CLEAR_EM = 0.05


class Font:
    """One face with TrueType outlines. It never changes, so every run and thread may share it."""

    def __init__(self, path: Path) -> None:
        import uharfbuzz

        self.path = path
        self.data = _truetype_bytes(path)
        self.key = f"F{crc32(self.data):08x}"  # its name in a page's resources
        self.harfbuzz: Any = uharfbuzz.Font(face := uharfbuzz.Face(self.data))
        self._em = face.upem
        if not face.glyph_count or _NEEDED_TABLES - set(face.table_tags) or _is_cut_short(self.data):
            raise unusable(path)
        licence = int.from_bytes(face.reference_table("OS/2").data[8:10])
        if licence == _NO_EMBEDDING or licence & _NO_SUBSETS:
            raise unusable(path, "forbids embedding in a PDF")

    def glyph(self, char: str) -> int:
        """Its number, or 0 if the font lacks it. A no-break space is a space in a font that has none."""
        return self.harfbuzz.get_nominal_glyph(ord(char)) or (self.glyph(" ") if char == "\xa0" else 0)

    def advance_em(self, char: str) -> float:
        return float(self.harfbuzz.get_glyph_h_advance(self.glyph(char)) / self._em)

    def top_em(self, char: str) -> float:
        return self._ink_em(char)[1]

    def accents(self, letter: str) -> list[tuple[float, float]]:
        """How far right and up, in ems, each accent that follows a letter must be moved to sit on it."""
        left, top, width, height = self._ink_em(letter[0])
        middle, bottom = left + width / 2 - self.advance_em(letter[0]), top + height
        moves = []
        for accent in letter[1:]:
            its_left, its_top, its_width, its_height = self._ink_em(accent)
            up = 0.0
            if its_top + its_height > _ABOVE_EM:
                up = max(0, top + _CLEAR_EM - its_top - its_height)
                top = its_top + up
            elif its_top < 0:
                up = min(0, bottom - _CLEAR_EM - its_top)
                bottom = its_top + its_height + up
            moves.append((middle - its_left - its_width / 2, up))
        return moves

    def subset(self, chars: str) -> tuple[bytes, list[int]]:
        """The font cut down to these characters, and the number that each one's glyph has there."""
        import uharfbuzz

        wanted, face = uharfbuzz.SubsetInput(), self.harfbuzz.face
        wanted.unicode_set.update(map(ord, chars + " "))
        for tag in set(face.table_tags) - _DRAWING_TABLES:
            wanted.drop_table_tag_set.add(int.from_bytes(tag.encode("latin-1")))
        try:
            plan = uharfbuzz.SubsetPlan(face, wanted)
            renumbered = plan.old_to_new_glyph_mapping
            return plan.execute().blob.data, [renumbered[self.glyph(char)] for char in chars]
        except (RuntimeError, MemoryError, KeyError):  # the outlines are first read here
            raise unusable(self.path) from None

    def _ink_em(self, char: str) -> list[float]:
        """Its left, its top, its width, and its height as a negative number."""
        return [side / self._em for side in self.harfbuzz.get_glyph_extents(self.glyph(char)) or (0, 0, 0, 0)]


class Ruler(dict[str, float]):
    """The width of any character in ems: the font's own, or a guess for one that another font will draw."""

    def __init__(self, path: Path) -> None:
        self._font = cache(lambda: read_font(path))

    def __missing__(self, char: str) -> float:
        font, guess = self._font(), 1.2 if unicodedata.east_asian_width(char) in "WF" else 0.6
        self[char] = font.advance_em(char) if font.glyph(char) else guess
        return self[char]

    def length_em(self, text: str) -> float:
        return sum(map(self.__getitem__, text))


def read_font(path: Path) -> Font:
    """Read once, and again when the file changes."""
    signature(path)
    return _read_font(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=32)
def _read_font(path: Path, _changed_ns: int) -> Font:
    return Font(path)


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


def verify(path: Path) -> None:
    """Refuse a font, of any format, whose tables cannot be read."""
    from fontTools.ttLib import TTFont

    try:
        with TTFont(BytesIO(path.read_bytes()), fontNumber=0, lazy=True) as font:
            for tag in font.reader.tables:
                font.reader[tag]
            font["head"], font["cmap"]
    except Exception:  # font parsers fail on bad bytes in every way there is
        raise unusable(path) from None


def unusable(path: Path, fault: str = "is damaged") -> InputError:
    return refuse(f"this font {fault}; use another font, or another copy of it", Place(str(path)))


def _truetype_bytes(path: Path) -> bytes:
    if signature(path) in _TRUETYPE:
        return path.read_bytes()
    from psirun_print.lettering.outlines import to_truetype

    try:
        return to_truetype(path)
    except Exception:
        raise unusable(path) from None


def _is_cut_short(data: bytes) -> bool:
    """HarfBuzz reads what is there and draws nothing for the rest."""
    tables = struct.iter_unpack(">8xII", data[12 : 12 + 16 * int.from_bytes(data[4:6])])
    return any(start + length > len(data) for start, length in tables)
