"""The quick engine: Latin, Greek and Cyrillic, set straight from a font's advances."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from psirun_print.lettering.fonts import Font
from psirun_print.lettering.text import ASCENT_EM, DESCENT_EM, PLAIN_BLOCKS, Line, Placed

_REMEMBERED_WORDS = 50_000
# French sets a space before some punctuation, which must not be left alone on a line.
_BREAK = re.compile(r" (?<!« )(?![?!:;»](?: |$))")


class PlainFont(dict[str, float]):
    """A font, as the width in ems of any word with the space after it."""

    def __init__(self, font: Font) -> None:
        self.font = font
        self.advance_em: dict[str, float] = {}  # of each character met so far
        self.tall_em: dict[str, float] = {}  # how high those reach that need more than the usual room
        self._met = {"\n"}
        self.covers(" ")
        self.space_em = self.advance_em.get(" ", 0)

    def __missing__(self, word: str) -> float:
        if len(self) > _REMEMBERED_WORDS:
            self.clear()
        width = self[word] = sum(map(self.advance_em.__getitem__, word)) + self.space_em
        return width

    def covers(self, text: str) -> bool:
        """Whether this font alone, with no shaping, draws the text right."""
        return self._met.issuperset(text) or all(map(self._meet, sorted(set(text) - self._met)))

    def _meet(self, char: str) -> bool:
        if not self.font.glyph(char) or not any(ord(char) in block for block in PLAIN_BLOCKS):
            return False
        if unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf"):
            return False
        self._met.add(char)
        self.advance_em[char] = self.font.advance_em(char)
        if (top_em := self.font.top_em(char)) > ASCENT_EM:
            self.tall_em[char] = top_em
        return True


class PlainPassage:
    """A text that its font covers."""

    __slots__ = ("_font", "_paragraphs", "ascent_em", "descent_em", "text")

    def __init__(self, text: str, font: PlainFont) -> None:
        self.text = text
        self.ascent_em = ASCENT_EM
        self.descent_em = DESCENT_EM
        if font.tall_em:
            self.ascent_em = max((em for char, em in font.tall_em.items() if char in text), default=ASCENT_EM)
        self._font = font
        self._paragraphs = []
        for paragraph in text.split("\n"):
            words = _BREAK.split(paragraph)
            self._paragraphs.append((words, list(map(font.__getitem__, words))))

    def widest_word_em(self, limit_em: float) -> float:
        space = self._font.space_em
        widest = max([max(widths) for _, widths in self._paragraphs])
        if widest - space > limit_em:
            every = (width for _, widths in self._paragraphs for width in widths)
            widest = max((width for width in every if width - space <= limit_em), default=space)
        return widest - space

    def wrap(self, width_em: float) -> list[Line]:
        space = self._font.space_em
        lines: list[Line] = []
        start = 0
        for words, widths in self._paragraphs:
            edges = list(accumulate(widths, initial=0.0))
            first = 0
            while first < len(words):
                last = bisect_right(edges, edges[first] + width_em + space, first) - 1
                if last > first:
                    line = Line(" ".join(words[first:last]), start, edges[last] - edges[first] - space)
                else:
                    *full, line = self._cut(words[first], start, width_em)
                    lines += full
                    # The words after a cut one carry on from its last piece.
                    left = edges[first + 1] - line.width_em - space
                    last = max(first + 1, bisect_right(edges, left + width_em + space, first) - 1)
                    text = " ".join([line.text, *words[first + 1 : last]])
                    line = line._replace(text=text, width_em=edges[last] - left - space)
                lines.append(line)
                start = line.start + len(line.text) + 1
                first = last
        return lines

    def _cut(self, word: str, start: int, width_em: float) -> Iterator[Line]:
        edges = list(accumulate(map(self._font.advance_em.__getitem__, word), initial=0.0))
        first = 0
        while first < len(word):
            last = max(first + 1, bisect_right(edges, edges[first] + width_em, first) - 1)
            yield Line(word[first:last], start + first, edges[last] - edges[first], cut=first > 0)
            first = last

    def draw(self, lines: Sequence[Placed], size_pt: float) -> bytes:
        # The press gives each character its Unicode value as its code, so there is no table to look up.
        shown = [
            f"1 0 0 1 {x:.2f} {y:.2f} Tm<{line.text.encode('utf-16-be').hex()}>Tj\n" for line, x, y in lines
        ]
        return f"BT/{self._font.font.key} {size_pt:g} Tf\n{''.join(shown)}ET\n".encode()
