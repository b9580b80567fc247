"""A text with bold and italic in any script: each piece of it is set by whichever engine it needs."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from psirun_print.lettering.text import (
    BOTH,
    EMPHASES,
    EMPHASIS,
    FACES,
    GLUED,
    PLAIN,
    Baselines,
    Line,
    Passage,
    is_right_to_left,
)
from psirun_print.pages import Face

_SLANT = 0.19  # no pack has a face that is both, so the bold one leans
_UNSPACED = "\u2e80-\ua4cf\uf900-\ufaff\uff00-\uffef"  # a line of these may end after any
_WORD = re.compile(
    rf"[{EMPHASES}]?[{_UNSPACED}][、。，！？」』）ー]* *"
    rf"|(?:(?![{EMPHASES}]?[{_UNSPACED}])[^ ]| (?:{GLUED}))+ *| +"
)


class _Word(NamedTuple):
    start: int
    end: int
    width_em: float
    gap_em: float  # of the spaces after it
    cut: bool = False


class Measures(dict[str, tuple[float, float, float]]):
    """For one face and its emphases: each word's width, and how high and low it reaches, in ems."""

    def __init__(self, face: Face, measure: Callable[[Face, str], Passage]) -> None:
        self._face, self._measure = face, measure
        self.space_em = self["x x"][0] - 2 * self["x"][0]

    def __missing__(self, word: str) -> tuple[float, float, float]:
        passages = [self.passage(mark, piece) for mark, piece in _pieces(word)]
        width_em = sum(line.width_em for passage in passages for line in passage.wrap(1e9))
        ascent_em = max((passage.ascent_em for passage in passages), default=0)
        self[word] = width_em, ascent_em, max((passage.descent_em for passage in passages), default=0)
        return self[word]

    def passage(self, mark: str, text: str) -> Passage:
        return self._measure(FACES.get(mark, self._face), text)


class MixedPassage:
    """A text with the marks that `emphasised` leaves."""

    def __init__(self, text: str, measures: Measures) -> None:
        self.text, self._measures = text, measures
        self._paragraphs: list[list[_Word]] = []
        start, sizes = 0, [measures["x"]]
        for paragraph in text.split("\n"):
            words = []
            for found in _WORD.finditer(text, start, start + len(paragraph)):
                sizes.append(size := measures[word := found[0].rstrip(" ")])
                gap_em = (len(found[0]) - len(word)) * measures.space_em
                words.append(_Word(found.start(), found.start() + len(word), size[0], gap_em))
            self._paragraphs.append(words or [_Word(start, start, 0, 0)])
            start += len(paragraph) + 1
        _, self.ascent_em, self.descent_em = map(max, zip(*sizes, strict=True))

    def alike(self, text: str) -> Passage:
        return MixedPassage(text, self._measures)

    def widest_word_em(self, limit_em: float) -> float:
        widths = (word.width_em for words in self._paragraphs for word in words)
        return max((width for width in widths if width <= limit_em), default=0)

    def wrap(self, width_em: float) -> list[Line]:
        lines = []
        for words in self._paragraphs:
            backwards = is_right_to_left(EMPHASIS.sub("", self.text[words[0].start : words[-1].end][:200]))
            if any(word.width_em > width_em for word in words):
                words = [piece for word in words for piece in self._cut(word, width_em)]
            first, *others = words
            last, line_em = first, first.width_em
            for word in (*others, None):
                if word and (longer_em := line_em + last.gap_em + word.width_em) <= width_em:
                    last, line_em = word, longer_em
                    continue
                lines.append(
                    Line(self.text[first.start : last.end], first.start, line_em, backwards, first.cut)
                )
                if word:
                    first, last, line_em = word, word, word.width_em
        return lines

    def draw(self, lines: Sequence[Line], baselines: Baselines) -> bytes:
        drawn = []
        alone = replace(baselines, first_pt=0, align=0)
        for number, line in enumerate(lines):
            (left_pt, y_pt), done_em = baselines.start(number, line), 0.0
            for mark, text, gap_em in self._runs(line):
                passage = self._measures.passage(mark, text)
                for run in passage.wrap(1e9) if text else ():
                    x_em = line.width_em - done_em - run.width_em if line.right_to_left else done_em
                    at = _SLANT * (mark == BOTH), left_pt + x_em * baselines.size_pt, y_pt
                    exact = (
                        replace(alone, width_pt=run.width_em * alone.size_pt) if run.right_to_left else alone
                    )
                    drawn.append(b"q 1 0 %g 1 %.2f %.2f cm %bQ\n" % (*at, passage.draw([run], exact)))
                    done_em += run.width_em
                done_em += gap_em
        return b"".join(drawn)

    def _runs(self, line: Line) -> Iterator[tuple[str, str, float]]:
        """Each stretch of a line that is in one style, and the width of the spaces after it."""
        mark = self._mark_at(line.start) if line.cut else PLAIN
        for style, pieces in groupby(_pieces(line.text, mark), lambda piece: piece[0]):
            bare = (text := "".join(piece for _, piece in pieces)).rstrip(" ")
            yield style, bare, (len(text) - len(bare)) * self._measures.space_em

    @cached_property
    def _switches(self) -> list[int]:
        return [found.start() for found in re.finditer(f"[{EMPHASES} \n]", self.text)]

    def _mark_at(self, index: int) -> str:
        last = bisect_left(self._switches, index) - 1
        return self.text[self._switches[last]].strip() or PLAIN if last >= 0 else PLAIN

    def _cut(self, word: _Word, width_em: float) -> Iterator[_Word]:
        """Letter by letter, if it is too long for a line."""
        if word.width_em <= width_em:
            yield word
            return
        mark = PLAIN
        for letter in re.finditer(rf"([{EMPHASES}]?)(.[\u0300-\u036f]*)", self.text[word.start : word.end]):
            mark, start, end = letter[1] or mark, word.start + letter.start(), word.start + letter.end()
            gap_em = word.gap_em if end == word.end else 0
            yield _Word(start, end, self._measures[mark + letter[2]][0], gap_em, start > word.start)


def _pieces(text: str, mark: str = PLAIN) -> Iterator[tuple[str, str]]:
    """Each piece with its mark. Spaces go with the piece before them."""
    for own, piece, plain in re.findall(rf"([{EMPHASES}]?)([^ {EMPHASES}]* *)([^{EMPHASES}]*)", text):
        if piece:
            yield own or mark, piece
        if plain:
            yield PLAIN, plain
