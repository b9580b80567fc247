"""Bold and italic within one text: the marks that stand for them, and the quick engine's way to set them."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from psirun_print.lettering.plain import ACCENTED, PlainFont, PlainPassage, hex_string
from psirun_print.lettering.text import (
    BOLD,
    BOTH,
    EMPHASES,
    EMPHASIS,
    FACES,
    ITALIC,
    PLAIN,
    Baselines,
    Line,
    NoGlyphError,
    Passage,
)
from psirun_print.pages import Face

_HAIR_EM = 1e-6  # so that rounding never leaves the quick engine a word to cut

_STRONG = re.compile(r"(?<!\\)\*\*(?=[^\s*])(.{1,2000}?)(?<=[^\s\\])\*\*(?!\*)")
# A star that touches a letter or a digit on its outer side is a star, as in Psi*Run and 2*3.
_SLANTED = re.compile(r"\*(?<![0-9A-Za-zÀ-ɏ\\*]\*)(?=[^\s*])([^*\n]*[^\s\\*])\*(?![0-9A-Za-zÀ-ɏ])")
_WORD_START = re.compile(r"(?<!\S)(?=\S)")
_IN_ONE_FACE = re.compile(f"[{EMPHASES}][^ {EMPHASES}]*|[^{EMPHASES}]+")


def emphasised(text: str) -> str:
    """A tidy text with marks in place of its `**bold**` and `*italic*`. `\\*` is a star."""
    if "*" not in text:
        return text
    switched = ITALIC.join(_SLANTED.split(BOLD.join(_STRONG.split(text))))
    first, *rest = EMPHASIS.split(switched.replace("\\*", "*"))
    marked, style = [first], 0
    for switch, run in zip(rest[::2], rest[1::2], strict=True):
        style ^= EMPHASES.index(switch)
        if style:
            marked.append(_WORD_START.sub(EMPHASES[style], run))
        else:
            marked.append(PLAIN + run if run[:1].strip() else run)
    return "".join(marked)


class Family(PlainFont):
    """A face with its bold and italic, as one font: the width of any word with marks. Spaces are plain."""

    def __init__(
        self, face: Face, plain_font: Callable[[Face], PlainFont], measure: Callable[[Face, str], Passage]
    ) -> None:
        super().__init__(plain_font(face).font)
        self.space_em = plain_font(face)[""]
        self._face, self._plain_font, self._measure = face, plain_font, measure

    def passage(self, text: str) -> Passage:
        try:
            return _PlainEmphasis(text, self)
        except NoGlyphError:
            return self.mixed(text)

    @cached_property
    def mixed(self) -> Callable[[str], Passage]:
        """The slower engine, which can set any text."""
        from psirun_print.lettering.mixed import Measures, MixedPassage

        measures = Measures(self._face, self._measure)
        return lambda text: MixedPassage(text, measures)

    def runs(self, text: str) -> list[tuple[PlainFont, str]]:
        face, font = self._face, self._plain_font
        return [(font(FACES.get(run[0], face)), run.lstrip(EMPHASES)) for run in _IN_ONE_FACE.findall(text)]

    def length_em(self, word: str) -> float:
        if BOTH in word or ACCENTED.search(word):
            raise NoGlyphError(word[0])
        runs = self.runs(word)
        length_em = sum([font[run] - font.space_em for font, run in runs])
        for font, _ in runs:
            self.tall_em |= {char: max(em, self.tall_em.get(char, 0)) for char, em in font.tall_em.items()}
        return length_em


class _PlainEmphasis(PlainPassage):
    """A text with marks, all of whose letters are plain ones that their own faces have."""

    _font: Family

    def alike(self, text: str) -> Passage:
        return self._font.passage(text)

    def wrap(self, width_em: float) -> list[Line]:
        font = self._font
        widest_em = max([max(map(font.__getitem__, words)) for words, _ in self._paragraphs]) - font.space_em
        return super().wrap(width_em) if widest_em < width_em - _HAIR_EM else self._mixed.wrap(width_em)

    def draw(self, lines: Sequence[Line], baselines: Baselines) -> bytes:
        shown, size = [], f"{baselines.size_pt:g}"
        for number, line in enumerate(lines):
            if line.cut:
                return self._mixed.draw(lines, baselines)
            shown.append("1 0 0 1 {:.2f} {:.2f} Tm".format(*baselines.start(number, line)))
            shown += [
                f"/{it.font.key} {size} Tf{hex_string(run)}Tj" for it, run in self._font.runs(line.text)
            ]
        return f"BT {' '.join(shown)} ET\n".encode()

    @cached_property
    def _mixed(self) -> Passage:
        """It knows how to go on in the middle of a word."""
        return self._font.mixed(self.text)
