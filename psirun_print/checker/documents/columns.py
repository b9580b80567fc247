"""Puts a page's passages in reading order, column by column, and types them out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from psirun_print.checker.documents.document import Typist
from psirun_print.checker.documents.pieces import SOFT_HYPHEN, Passage, Piece, gather
from psirun_print.problems import Place

_HEADING = 1.18  # times the size of the page's text
_MOST_GUTTERS_TRIED = 24


def type_page(pieces: Sequence[Piece], page: Place, typist: Typist) -> list[str]:
    """Returns the page's lines as read, which number any piece that has no place of its own."""
    if not pieces:
        return []
    body_size = median(piece.size for piece in pieces for _ in piece.text.split())
    strips = list(_strips(gather(pieces)))
    lines: list[str] = []
    for index, strip in enumerate(strips):
        if index in (0, len(strips) - 1) and len(strip) == 1 and _is_number(strip[0]):
            continue  # the page's number
        is_heading = [
            passage.size >= _HEADING * body_size and not (passage.is_row or passage.beside)
            for passage in strip
        ]
        is_grid = (
            len(strip) > 1
            and not any(is_heading)
            and all(passage.is_short and not passage.beside for passage in strip)
        )
        for passage, heads in zip(strip[:1] if is_grid else strip, is_heading, strict=False):
            typist.level = (
                max(1, 6 - int((passage.size / body_size - _HEADING) * 3))
                if heads and passage.is_short
                else 0
            )
            _type_cells(strip if is_grid else [passage, *passage.beside], page, typist, lines)
    return lines


def _is_number(passage: Passage) -> bool:
    return passage.pieces[0].text.isdecimal() and not passage.beside


def _type_cells(cells: list[Passage], page: Place, typist: Typist, lines: list[str]) -> None:
    lines.append("")
    for cell in cells:
        for previous, piece in zip([None, *cell.pieces], cell.pieces, strict=False):
            if previous is None and lines[-1]:
                typist.new_cell()
                lines[-1] += "   "
            elif previous and len(cells) == 1:
                lines.append("")
                if not previous.text.endswith(SOFT_HYPHEN):
                    typist.new_line()
            elif previous and not previous.text.endswith(SOFT_HYPHEN):
                typist.space()
                lines[-1] += " "
            text = piece.text.rstrip(SOFT_HYPHEN)
            typist.type(text, piece.place or page._replace(line=len(lines), column=len(lines[-1]) + 1))
            lines[-1] += text
    typist.end_block()


def _strips(passages: list[Passage]) -> Iterator[list[Passage]]:
    """Cuts along the gutter that has the most text on both sides, until there is none."""
    parts = [sorted(passages, key=lambda passage: passage.top)]
    while parts:
        part = parts.pop()
        edges = Counter(round(passage.left - 1) for passage in part).most_common(_MOST_GUTTERS_TRIED)
        weight, x, start, end = max(
            (gutter for x, _ in edges for gutter in _gutters(part, x)), default=(0, 0, 0, 0)
        )
        if weight < 2:
            yield from _level_groups(part)
            continue
        left, right = (
            [passage for passage in part[start:end] if (passage.left > x) == side] for side in (False, True)
        )
        parts += filter(None, (part[end:], right, left, part[:start]))


def _gutters(passages: list[Passage], x: int) -> Iterator[tuple[int, int, int, int]]:
    """Each stretch of passages, none of which crosses `x`, weighed by the lines on its emptier side."""
    crossing = [at for at, passage in enumerate(passages) if passage.left <= x < passage.right]
    for before, end in pairwise([-1, *crossing, len(passages)]):
        lines = Counter[bool]()
        for passage in passages[before + 1 : end]:
            lines[passage.left > x] += len(passage.pieces)
        yield min(lines[False], lines[True]), x, before + 1, end


def _level_groups(passages: list[Passage]) -> Iterator[list[Passage]]:
    group: list[Passage] = []
    for passage in passages:
        is_beside = all(passage.left >= other.right or passage.right <= other.left for other in group)
        if group and not (passage.is_level_with(group[0]) and is_beside):
            yield sorted(group, key=lambda each: each.left)
            group = []
        group.append(passage)
    if group:
        yield sorted(group, key=lambda each: each.left)
