"""Puts a page's lumps in reading order, column by column, and types them out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from psirun_print.checker.documents.document import Typist
from psirun_print.checker.documents.pieces import SOFT_HYPHEN, Fragment, Lump, gather
from psirun_print.problems import Place

_HEADING = 1.18  # times the size of the page's text
_MOST_GUTTERS_TRIED = 24


def type_page(pieces: Sequence[Fragment], page: Place, typist: Typist) -> list[str]:
    """Returns the page's lines as read, which number any piece that has no place of its own."""
    if not pieces:
        return []
    body_size = median(piece.size for piece in pieces for _ in piece.text.split())
    strips = list(_strips(gather(pieces)))
    lines: list[str] = []
    for index, strip in enumerate(strips):
        if index in (0, len(strips) - 1) and len(strip) == 1 and _is_number(strip[0]):
            continue  # the page's number
        is_heading = [one.size >= _HEADING * body_size and not (one.is_row or one.beside) for one in strip]
        is_grid = strip[1:] and not any(is_heading) and all(one.is_short and not one.beside for one in strip)
        for lump, heads in zip(strip[:1] if is_grid else strip, is_heading, strict=False):
            level = max(1, 6 - int((lump.size / body_size - _HEADING) * 3))
            typist.level = level if heads and lump.is_short else 0
            _type_cells(strip if is_grid else [lump, *lump.beside], page, typist, lines)
    return lines


def _is_number(lump: Lump) -> bool:
    return lump.pieces[0].text.isdecimal() and not lump.beside


def _type_cells(cells: list[Lump], page: Place, typist: Typist, lines: list[str]) -> None:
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


def _strips(lumps: list[Lump]) -> Iterator[list[Lump]]:
    """Cuts along the gutter that has the most text on both sides, until there is none."""
    parts = [sorted(lumps, key=lambda lump: lump.top)]
    while parts:
        part = parts.pop()
        edges = Counter(round(lump.left - 1) for lump in part).most_common(_MOST_GUTTERS_TRIED)
        weight, x, start, end = max((cut for x, _ in edges for cut in _gutters(part, x)), default=(0,) * 4)
        if weight < 2:
            yield from _level_groups(part)
            continue
        left, right = ([one for one in part[start:end] if (one.left > x) == side] for side in (False, True))
        parts += filter(None, (part[end:], right, left, part[:start]))


def _gutters(lumps: list[Lump], x: int) -> Iterator[tuple[int, int, int, int]]:
    """Each stretch of lumps, none of which crosses `x`, weighed by the lines on its emptier side."""
    crossing = [at for at, lump in enumerate(lumps) if lump.left <= x < lump.right]
    for before, end in pairwise([-1, *crossing, len(lumps)]):
        lines = Counter[bool]()
        for lump in lumps[before + 1 : end]:
            lines[lump.left > x] += len(lump.pieces)
        yield min(lines[False], lines[True]), x, before + 1, end


def _level_groups(lumps: list[Lump]) -> Iterator[list[Lump]]:
    group: list[Lump] = []
    for lump in lumps:
        is_beside = all(lump.left >= other.right or lump.right <= other.left for other in group)
        if group and not (lump.is_level_with(group[0]) and is_beside):
            yield sorted(group, key=lambda each: each.left)
            group = []
        group.append(lump)
    if group:
        yield sorted(group, key=lambda each: each.left)
