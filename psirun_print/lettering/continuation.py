"""What boxes could not hold, flowed under headings through as many spare boxes as it takes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from psirun_print.lettering.fitting import INK, baselines, erase_rules
from psirun_print.lettering.text import Line, Passage, leading_em
from psirun_print.pages import Box, Lettering

_GAP_EM = 0.8  # above a heading


class Rest(NamedTuple):
    """What is left of one box's text."""

    heading: Passage
    body: Passage


class _Column:
    """One spare box, filled from the top."""

    def __init__(self, box: Box, size_pt: float) -> None:
        self.box = box
        self.size_pt = size_pt
        self.free_pt = box.rect.height_pt
        self.drawn: list[bytes] = []
        self.texts: list[str] = []

    def room(self, passage: Passage, after_pt: float) -> int:
        return int((self.free_pt - after_pt) / _step_pt(passage, self.size_pt))

    def add(self, passage: Passage, lines: Sequence[Line]) -> None:
        step_pt = _step_pt(passage, self.size_pt)
        first_pt = self.free_pt - passage.ascent_em * self.size_pt
        self.drawn.append(passage.draw(lines, baselines(self.box, self.size_pt, first_pt, step_pt)))
        self.texts.append(passage.text[lines[0].start : lines[-1].start + len(lines[-1].text)])
        self.free_pt -= len(lines) * step_pt

    def finish(self) -> tuple[str, Lettering]:
        operators = erase_rules(self.box, self.free_pt) + INK + b"".join(self.drawn)
        return "\n".join(self.texts), Lettering(operators, self.size_pt)


def _step_pt(passage: Passage, size_pt: float) -> float:
    return leading_em(passage.ascent_em, passage.descent_em) * size_pt


def flow(rests: Sequence[Rest], box: Box, size_pt: float) -> Iterator[tuple[str, Lettering]]:
    """The text and the lettering of each spare box. A heading is repeated wherever its text runs on."""
    width_em = box.rect.width_pt / size_pt
    column = _Column(box, size_pt)
    for heading, body in rests:
        head, lines = heading.wrap(width_em), body.wrap(width_em)
        # However long a heading is, it leaves most of the box to the text.
        head = head[: _Column(box, size_pt).room(heading, 0) // 2]
        head_pt = len(head) * _step_pt(heading, size_pt)
        done = 0
        while done < len(lines):
            gap_pt = _GAP_EM * size_pt if column.drawn else 0
            room = column.room(body, gap_pt + head_pt)
            if column.drawn and room < min(2, len(lines) - done):
                yield column.finish()
                column = _Column(box, size_pt)
                continue
            column.free_pt -= gap_pt
            if head:
                column.add(heading, head)
            taken = lines[done : done + max(1, room)]
            column.add(body, taken)
            done += len(taken)
    yield column.finish()
