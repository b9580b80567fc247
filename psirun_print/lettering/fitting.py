"""One entry in one box: a tick, or a passage that is wrapped, shrunk, and if need be cut short."""

import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from operator import attrgetter

from psirun_print.lettering.text import Baselines, Line, Passage, leading_em, tidy
from psirun_print.pages import Box, Face, Lettering

INK = b"0 0 0 1 k\n"
_ELLIPSIS = "…"
_ABOVE_RULE_PT = 0.8  # between a descender and the writing line under it
_BELOW_RULE_PT = 1.5  # between a ruled box's top, often another box's line, and text that is set close
_ERASER_PT = 2.4  # thicker than any writing line
_TALLEST_EM = 1.6
_SLACK = 1e-6  # so that rounding never costs a line
_ALIGN = {"start": 0, "center": 0.5, "end": 1}
_IS_CUT = attrgetter("cut")
_VALIGN = {"top": 0, "middle": 0.5, "bottom": 1}

Measure = Callable[[Face, str], Passage]


class Fitter:
    """One box. Every copy of a sheet asks it the same things, so it remembers its answers."""

    def __init__(self, box: Box, smallest_pt: float) -> None:
        self.box = box
        self.fitted: dict[str | bool, Lettering] = {}  # for the letterer to keep, since many entries repeat
        self._width_pt, self._smallest_pt = box.rect.width_pt, smallest_pt
        self._largest_pt = max(box.size_pt, smallest_pt)
        self._capacity = cache(partial(_capacity, box))
        self._setting = cache(partial(_setting, box))

    def fit(self, passage: Passage, mark: str, measure: Measure) -> tuple[Lettering, str]:
        """The passage at the largest size that fits, and no rest; or if none does, cut short."""
        width_pt, size_pt, smallest_pt = self._width_pt, self._largest_pt, self._smallest_pt
        lines = passage.wrap(width_pt / size_pt)
        if len(lines) > 1 and any(map(_IS_CUT, lines)):
            # Smaller type is better than a broken word, if it saves the word.
            widest_em = passage.widest_word_em(width_pt / smallest_pt)
            while size_pt > smallest_pt and widest_em * size_pt > width_pt:
                size_pt = _smaller(size_pt, smallest_pt)
            lines = passage.wrap(width_pt / size_pt)
        ascent_em, descent_em = passage.ascent_em, passage.descent_em
        while len(lines) > self._capacity(size_pt, ascent_em, descent_em):
            if size_pt <= smallest_pt:
                if _squeezes_in(passage, lines):
                    break
                return self._cut_short(passage, tidy(mark), partial(measure, self.box.face))
            size_pt = _smaller(size_pt, smallest_pt)
            widths = sum([line.width_em for line in lines]) / width_pt
            while size_pt > smallest_pt and widths * size_pt > self._capacity(size_pt, ascent_em, descent_em):
                size_pt = _smaller(size_pt, smallest_pt)
            lines = passage.wrap(width_pt / size_pt)
        return self._set(passage, lines, size_pt), ""

    def _cut_short(
        self, passage: Passage, mark: str, measure: Callable[[str], Passage]
    ) -> tuple[Lettering, str]:
        """As much of the passage as fits with the mark after it, set smallest, and the rest of its text."""
        text, size_pt = passage.text, self._smallest_pt
        width_em = self._width_pt / size_pt
        room = max(1, self._capacity(size_pt, passage.ascent_em, passage.descent_em))
        lines = passage.wrap(width_em)
        # The last line that fits, broken wherever it can be, gives the places where the text may stop.
        last = lines[min(room, len(lines)) - 1]
        pieces = measure(last.text).wrap(0) if last.text else []
        stops = [last.start + piece.start for piece in pieces[1:] if not piece.cut]
        whole = [line.start for line in lines[1 : room + 1] if not line.cut]
        stops = sorted({*stops, *whole}, reverse=True)
        inside_word = [last.start + piece.start for piece in reversed(pieces) if piece.cut]

        def attempt(shown: str) -> Lettering | None:
            head = measure(shown)
            wrapped = head.wrap(width_em)
            fits = len(wrapped) <= self._capacity(size_pt, head.ascent_em, head.descent_em)
            return self._set(head, wrapped, size_pt) if fits or _squeezes_in(head, wrapped) else None

        # In a small box, a few words and an ellipsis say more than the mark alone.
        for ending in (f" {mark}", f" {_ELLIPSIS}") if mark else (f" {_ELLIPSIS}",):
            for stop in stops:
                if lettering := attempt(text[:stop].rstrip() + ending):
                    return lettering, text[stop:].lstrip()
        # Not even one word fits: show how it begins, and keep all of it for the continuation.
        for ending in (f"{_ELLIPSIS} {mark}", _ELLIPSIS) if mark and room > 1 else (_ELLIPSIS,):
            for stop in inside_word:
                if lettering := attempt(text[:stop] + ending):
                    return lettering, text
        alone = measure(_ELLIPSIS)
        return self._set(alone, alone.wrap(width_em), size_pt), text

    def _set(self, passage: Passage, lines: Sequence[Line], size_pt: float) -> Lettering:
        opening, where = self._setting(size_pt, len(lines), passage.ascent_em, passage.descent_em)
        return Lettering(opening + passage.draw(lines, where), size_pt)


@lru_cache(maxsize=4096)
def tick(box: Box) -> Lettering:
    """The box's mark, centred in it. It is a shape, so it needs no font."""
    x, y = box.rect.width_pt / 2, box.rect.height_pt / 2
    side = 2 * min(x, y)
    if box.mark == "dot":
        # A stroke of no length with round caps is drawn by some printers and not by others: use curves.
        r = 0.32 * side
        k = 0.5523 * r
        shape = (
            f"0 0 0 1 k {r:.2f} 0 m "
            f"{r:.2f} {k:.2f} {k:.2f} {r:.2f} 0 {r:.2f} c "
            f"{-k:.2f} {r:.2f} {-r:.2f} {k:.2f} {-r:.2f} 0 c "
            f"{-r:.2f} {-k:.2f} {-k:.2f} {-r:.2f} 0 {-r:.2f} c "
            f"{k:.2f} {-r:.2f} {r:.2f} {-k:.2f} {r:.2f} 0 c f"
        )
    else:
        r = 0.27 * side
        shape = (
            f"0 0 0 1 K {min(0.14 * side, 3):.2f} w 1 J "
            f"{-r:.2f} {-r:.2f} m {r:.2f} {r:.2f} l {-r:.2f} {r:.2f} m {r:.2f} {-r:.2f} l S"
        )
    return Lettering(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {shape} Q\n".encode(), 0)


def needed_pt(passage: Passage, box: Box, size_pt: float) -> float:
    """The height at which the box holds the passage at this size: whole writing lines, if it has them."""
    count = len(passage.wrap(box.rect.width_pt / size_pt))
    reach_em = passage.ascent_em, passage.descent_em
    close_pt = (sum(reach_em) + (count - 1) * leading_em(*reach_em)) * size_pt
    if not box.ruling_pt:
        return close_pt
    return max(count, math.ceil((close_pt + _ABOVE_RULE_PT + _BELOW_RULE_PT) / box.ruling_pt)) * box.ruling_pt


def baselines(box: Box, size_pt: float, first_pt: float, step_pt: float) -> Baselines:
    return Baselines(size_pt, first_pt, step_pt, box.rect.width_pt, _ALIGN[box.align])


def erase_rules(box: Box, down_to_pt: float) -> bytes:
    """White over the writing lines above a height. The lowest line, the box's edge, always stays."""
    strips = [
        b"-0.3 %.2f %.2f %g re\n" % (y_pt - _ERASER_PT / 2, box.rect.width_pt + 0.6, _ERASER_PT)
        for y_pt in (box.rect.height_pt - number * box.ruling_pt for number in range(1, _rule_count(box) + 1))
        if y_pt > max(down_to_pt - _ABOVE_RULE_PT, _ERASER_PT)
    ]
    return b"0 0 0 0 k\n%bf\n" % b"".join(strips) if strips else b""


def _squeezes_in(passage: Passage, lines: Sequence[Line]) -> bool:
    """A box lower than one line still shows one, unless piled accents would reach its neighbours."""
    return len(lines) == 1 and passage.ascent_em + passage.descent_em <= _TALLEST_EM


def _rule_count(box: Box) -> int:
    return int((box.rect.height_pt + 0.5) / box.ruling_pt) if box.ruling_pt else 0


def _smaller(size_pt: float, smallest_pt: float) -> float:
    return max(smallest_pt, size_pt - (1 if size_pt > 14 else 0.5))


def _capacity(box: Box, size_pt: float, ascent_em: float, descent_em: float) -> int:
    """How many lines the box holds, set close."""
    height_em = (box.rect.height_pt - (_ABOVE_RULE_PT + _BELOW_RULE_PT if box.ruling_pt else 0)) / size_pt
    spare_em = height_em - ascent_em - descent_em + _SLACK
    return int(spare_em / leading_em(ascent_em, descent_em)) + 1 if spare_em >= 0 else 0


def _setting(
    box: Box, size_pt: float, count: int, ascent_em: float, descent_em: float
) -> tuple[bytes, Baselines]:
    """What is drawn before so many lines, and where they go."""
    ascent_pt, descent_pt = ascent_em * size_pt, descent_em * size_pt
    height_pt, erased = box.rect.height_pt, b""
    if ascent_pt + descent_pt + _ABOVE_RULE_PT <= box.ruling_pt and count <= _rule_count(box):
        step_pt = box.ruling_pt
        first_pt = height_pt - step_pt + descent_pt + _ABOVE_RULE_PT
    else:
        step_pt = leading_em(ascent_em, descent_em) * size_pt
        block_pt = ascent_pt + (count - 1) * step_pt + descent_pt
        if box.ruling_pt:
            top_pt = height_pt - min(2 * _BELOW_RULE_PT, height_pt - block_pt - _ABOVE_RULE_PT)
            first_pt = top_pt - ascent_pt
            erased = erase_rules(box, top_pt - block_pt)
        else:
            first_pt = height_pt - ascent_pt - (height_pt - block_pt) * _VALIGN[box.valign]
    return erased + INK, baselines(box, size_pt, first_pt, step_pt)
