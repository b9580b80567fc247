"""The quick engine: Latin, Greek and Cyrillic, set straight from a font's advances."""

import codecs
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from psirun_print.lettering.fonts import Font
from psirun_print.lettering.text import (
    ASCENT_EM,
    DESCENT_EM,
    EMPHASES,
    GLUED,
    PLAIN_BLOCKS,
    Baselines,
    Line,
    NoGlyphError,
    Passage,
)

_REMEMBERED_WORDS = 50_000
_BREAK = re.compile(f" (?!{GLUED})")
# Accents that Unicode cannot join to their letter, as in Yoruba or stressed Russian. A pile needs Pango.
ACCENTED = re.compile("([^\u0300-\u036f][\u0300-\u036f]+)")
_MOST_ACCENTS = 2
_SHAPED = ("Mn", "Mc", "Me", "Cf")
_LOOSE_MARKS = frozenset("«?!:;»")
# The press gives each character its Unicode value as its code, so there is no table to look up.
_CODES = codecs.getencoder("utf-16-be")
_NEXT_LINE, _NEXT_LINE_CODE = "\ufdfe", b"\xfd\xfe"  # no plain character's code starts with either byte


class PlainFont(dict[str, float]):
    """A font as one file uses it: the width in ems of any word with the space after it."""

    def __init__(self, font: Font) -> None:
        self.font = font
        self.advance_em: dict[str, float] = {}  # of each character met so far
        self.tall_em: dict[str, float] = {}  # how high those reach that need more than the usual room
        self.has_accents = False
        self.has_loose_marks = False  # with none met so far, any space may end a line
        self.space_em = self._meet(" ") if font.glyph(" ") else 0

    def __missing__(self, word: str) -> float:
        if len(self) > _REMEMBERED_WORDS:
            self.clear()
        self.has_loose_marks |= word.strip(EMPHASES) in _LOOSE_MARKS or word.endswith("«")
        width = self[word] = self.length_em(word) + self.space_em
        return width

    def length_em(self, word: str) -> float:
        known = self.advance_em.get
        return sum([known(char) or self._meet(char) for char in word])

    def _meet(self, char: str) -> float:
        is_accent = "\u0300" <= char <= "\u036f" and not self.font.advance_em(char)
        is_plain = (
            any(ord(char) in block for block in PLAIN_BLOCKS) and unicodedata.category(char) not in _SHAPED
        )
        if not (is_plain or is_accent) or not self.font.glyph(char):
            raise NoGlyphError(char)
        self.has_accents |= is_accent
        self.advance_em[char] = self.font.advance_em(char)
        if (top_em := self.font.top_em(char)) > ASCENT_EM:
            self.tall_em[char] = top_em
        return self.advance_em[char]


class PlainPassage:
    """A text that one font draws right with no shaping. Any other raises `NoGlyphError`."""

    __slots__ = ("_accents", "_font", "_paragraphs", "ascent_em", "descent_em", "text")

    def __init__(self, text: str, font: PlainFont) -> None:
        self.text = text
        self._font = font
        self._paragraphs = []
        for paragraph in text.split("\n"):
            if not font.has_loose_marks:
                edges = [0.0, *accumulate(map(font.__getitem__, words := paragraph.split(" ")))]
            if font.has_loose_marks:  # measuring may just have met the first
                edges = [0.0, *accumulate(map(font.__getitem__, words := _BREAK.split(paragraph)))]
            self._paragraphs.append((words, edges))
        self.ascent_em = ASCENT_EM
        self.descent_em = DESCENT_EM
        if font.tall_em:
            self.ascent_em = max((em for char, em in font.tall_em.items() if char in text), default=ASCENT_EM)
        self._accents = self._place_accents() if font.has_accents else {}

    def _place_accents(self) -> dict[str, list[tuple[float, float]]]:
        accents, font = {}, self._font.font
        for letter in set(ACCENTED.findall(self.text)):
            if len(letter) > 1 + _MOST_ACCENTS:
                raise NoGlyphError(letter[-1])
            moves = accents[letter] = font.accents(letter)
            tops = (font.top_em(accent) + up for accent, (_, up) in zip(letter[1:], moves, strict=True))
            self.ascent_em = max(self.ascent_em, *tops)
        return accents

    def alike(self, text: str) -> Passage:
        return PlainPassage(text, self._font)

    def widest_word_em(self, limit_em: float) -> float:
        font = self._font
        widths = (font[word] - font.space_em for words, _ in self._paragraphs for word in words)
        return max((width for width in widths if width <= limit_em), default=0)

    def wrap(self, width_em: float) -> list[Line]:
        space, (_, edges) = self._font.space_em, self._paragraphs[0]
        if edges[-1] <= width_em + space and len(self._paragraphs) == 1:
            return [Line(self.text, 0, edges[-1] - space)]
        lines: list[Line] = []
        start, room_em = 0, width_em + space
        for words, edges in self._paragraphs:
            first, count = 0, len(words)
            while first < count:
                last = bisect_right(edges, (left := edges[first]) + room_em, first) - 1
                if last > first:
                    text = " ".join(words[first:last])
                    lines.append(Line(text, start, edges[last] - left - space))
                else:
                    lines += self._cut(words[first], start, width_em)
                    # The words after a cut one carry on from its last piece.
                    line = lines[-1]
                    left = edges[first + 1] - line.width_em - space
                    last = max(first + 1, bisect_right(edges, left + room_em, first) - 1)
                    text, start = " ".join([line.text, *words[first + 1 : last]]), line.start
                    line.text, line.width_em = text, edges[last] - left - space
                start += len(text) + 1
                first = last
        return lines

    def _cut(self, word: str, start: int, width_em: float) -> Iterator[Line]:
        edges = list(accumulate(map(self._font.advance_em.__getitem__, word), initial=0.0))
        first = 0
        while first < len(word):
            last = max(first + 1, bisect_right(edges, edges[first] + width_em, first) - 1)
            yield Line(word[first:last], start + first, edges[last] - edges[first], cut=first > 0)
            first = last

    def draw(self, lines: Sequence[Line], baselines: Baselines) -> bytes:
        opening = _opening(self._font.font.key, baselines)
        if not self._accents and (len(lines) == 1 or not baselines.align):  # as most text is
            codes = _CODES(_NEXT_LINE.join([line.text for line in lines]))[0]
            escaped = codes.replace(b"\\", b"\\\\").replace(b"(", b"\\(").replace(b")", b"\\)")
            shown = escaped.replace(b"\r", b"\\r").replace(_NEXT_LINE_CODE, b")'(")
            indent = b"%.2f 0 Td" % baselines.start(0, lines[0])[0] if baselines.align else b""
            return b"%b%b(%b)' ET\n" % (opening, indent, shown)
        placed = [
            "1 0 0 1 {:.2f} {:.2f} Tm".format(*baselines.start(number, line)) + self._shown(line, baselines)
            for number, line in enumerate(lines)
        ]
        return b"%b%b ET\n" % (opening, " ".join(placed).encode())

    def _shown(self, line: Line, baselines: Baselines) -> str:
        shown = []
        for run in ACCENTED.split(line.text) if self._accents else [line.text]:
            moves = self._accents.get(run, [])
            shown.append(f"{hex_string(run[0] if moves else run)}Tj")
            for accent, (right_em, up_em) in zip(run[1:], moves, strict=False):
                moved = f"[{-1000 * right_em:.0f}<{ord(accent):04x}>{1000 * right_em:.0f}]TJ"
                shown.append(f" {up_em * baselines.size_pt:.2f} Ts{moved} 0 Ts")
        return "".join(shown)


def hex_string(text: str) -> str:
    return f"<{_CODES(text)[0].hex()}>"


@lru_cache(maxsize=4096)
def _opening(key: str, baselines: Baselines) -> bytes:
    size_pt, first_pt, step_pt = baselines.size_pt, baselines.first_pt, baselines.step_pt
    return f"BT/{key} {size_pt:g} Tf {step_pt:.3f} TL 0 {first_pt + step_pt:.2f} Td ".encode()
