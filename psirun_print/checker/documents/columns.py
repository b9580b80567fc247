"""Puts a page's clusters in reading order, column by column, and types them out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from psirun_print.checker.documents.document import Typist
from psirun_print.checker.documents.pieces import SOFT_HYPHEN, Cluster, Fragment, gather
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
        is_heading = [
            cluster.size >= _HEADING * body_size and not (cluster.is_row or cluster.beside)
            for cluster in strip
        ]
        is_grid = (
            len(strip) > 1
            and not any(is_heading)
            and all(cluster.is_short and not cluster.beside for cluster in strip)
        )
        for cluster, heads in zip(strip[:1] if is_grid else strip, is_heading, strict=False):
            typist.level = (
                max(1, 6 - int((cluster.size / body_size - _HEADING) * 3))
                if heads and cluster.is_short
                else 0
            )
            _type_cells(strip if is_grid else [cluster, *cluster.beside], page, typist, lines)
    return lines


def _is_number(cluster: Cluster) -> bool:
    return cluster.pieces[0].text.isdecimal() and not cluster.beside


def _type_cells(cells: list[Cluster], page: Place, typist: Typist, lines: list[str]) -> None:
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


def _strips(clusters: list[Cluster]) -> Iterator[list[Cluster]]:
    """Cuts along the gutter that has the most text on both sides, until there is none."""
    parts = [sorted(clusters, key=lambda cluster: cluster.top)]
    while parts:
        part = parts.pop()
        edges = Counter(round(cluster.left - 1) for cluster in part).most_common(_MOST_GUTTERS_TRIED)
        weight, x, start, end = max(
            (gutter for x, _ in edges for gutter in _gutters(part, x)), default=(0, 0, 0, 0)
        )
        if weight < 2:
            yield from _level_groups(part)
            continue
        left, right = (
            [cluster for cluster in part[start:end] if (cluster.left > x) == side] for side in (False, True)
        )
        parts += filter(None, (part[end:], right, left, part[:start]))


def _gutters(clusters: list[Cluster], x: int) -> Iterator[tuple[int, int, int, int]]:
    """Each stretch of clusters, none of which crosses `x`, weighed by the lines on its emptier side."""
    crossing = [at for at, cluster in enumerate(clusters) if cluster.left <= x < cluster.right]
    for before, end in pairwise([-1, *crossing, len(clusters)]):
        lines = Counter[bool]()
        for cluster in clusters[before + 1 : end]:
            lines[cluster.left > x] += len(cluster.pieces)
        yield min(lines[False], lines[True]), x, before + 1, end


def _level_groups(clusters: list[Cluster]) -> Iterator[list[Cluster]]:
    group: list[Cluster] = []
    for cluster in clusters:
        is_beside = all(cluster.left >= other.right or cluster.right <= other.left for other in group)
        if group and not (cluster.is_level_with(group[0]) and is_beside):
            yield sorted(group, key=lambda each: each.left)
            group = []
        group.append(cluster)
    if group:
        yield sorted(group, key=lambda each: each.left)
