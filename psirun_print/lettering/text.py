"""What both engines agree on: tidy text, the lines it breaks into, and how they are drawn."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from psirun_print.pages import Face

# Latin, Greek, Cyrillic, punctuation and symbols: one glyph a character, left to right, spaces between words.
PLAIN_BLOCKS = (range(0x20, 0x530), range(0x1D00, 0x2C00))

# The room a line has above and below its baseline, unless its letters reach further.
ASCENT_EM = 0.85
DESCENT_EM = 0.25

_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
# Marks for plain, bold, italic and both: control codes, which no tidy text has. Each holds to the next one or
# to the next space, so that a text can be parted between any two words.
EMPHASES = "\x01\x02\x03\x04"
PLAIN, BOLD, ITALIC, BOTH = list(EMPHASES)
FACES: dict[str, Face] = {BOLD: "bold", ITALIC: "italic", BOTH: "bold"}
EMPHASIS = re.compile(f"([{EMPHASES}])")
# Just after a space that ends no line: French sets one beside some punctuation, which must not be left alone.
GLUED = f"(?<=« )|(?=[{EMPHASES}]?[?!:;»](?: |$))"
SOFT_HYPHEN = "\xad"
_IDLE_HYPHEN = re.compile(r"(?<![^\s\xad])\xad+|\xad++(?!\S)")  # not inside a word
# Control codes, the word joiner and the byte-order mark have nothing to show.
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u2060\ufeff]")


def tidy(text: str) -> str:
    """Text as it is drawn: composed, with one kind of line end, and no space around it."""
    if not text.isprintable():
        text = _UNSEEN.sub("", _LINE_END.sub("\n", text)).replace("\t", " ")
        text = _IDLE_HYPHEN.sub("", text)
        text = "\n".join(line.rstrip() for line in text.split("\n"))
    return unicodedata.normalize("NFC", text).strip()


def is_right_to_left(paragraph: str) -> bool:
    """A paragraph runs the way its first letter does."""
    kinds = (kind for kind in map(unicodedata.bidirectional, paragraph) if kind in ("L", "R", "AL"))
    return next(kinds, "L") != "L"


class Line(Struct, gc=False):
    """One line of wrapped text."""

    text: str
    start: int  # where in the whole text it begins
    width_em: float
    right_to_left: bool = False
    cut: bool = False  # whether it begins inside a word too long for a line


class Baselines(Struct, frozen=True, eq=False):
    """Where lines are set in a box, and how large."""

    size_pt: float
    first_pt: float  # above the box's bottom
    step_pt: float
    width_pt: float
    align: float  # the share of a line's spare room that goes before it

    def start(self, number: int, line: Line) -> tuple[float, float]:
        """The left end of a line's baseline."""
        share = 1 - self.align if line.right_to_left else self.align
        return (self.width_pt - line.width_em * self.size_pt) * share, self.first_pt - number * self.step_pt


class Passage(Protocol):
    """A tidy text in one face, measured by the engine that will draw it. Lengths scale with type size."""

    text: str
    ascent_em: float
    descent_em: float

    def alike(self, text: str) -> "Passage":
        """Some of its text, in the same fonts."""

    def widest_word_em(self, limit_em: float) -> float:
        """The width of the widest word that is no wider than the limit."""

    def wrap(self, width_em: float) -> list[Line]:
        """Every line, none wider than asked unless it is a single character."""

    def draw(self, lines: Sequence[Line], baselines: Baselines) -> bytes:
        """PDF operators that show the lines in the current colour."""


def leading_em(ascent_em: float, descent_em: float) -> float:
    """The distance from one baseline to the next."""
    return max(1.2, ascent_em + descent_em + 0.04)


class NoGlyphError(Exception):
    """No font has this character, or only Pango could draw it and there is no Pango."""

    def __init__(self, char: str, *, needs_pango: bool = False) -> None:
        super().__init__(char)
        self.char, self.needs_pango = char, needs_pango
