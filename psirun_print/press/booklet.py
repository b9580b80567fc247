"""Pages set two to a side, in the order that makes a booklet once the stack is folded and stapled."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from psirun_print.pages import Page, Stamp
from psirun_print.paper import Paper
from psirun_print.press.geometry import Turn

_TURNED: dict[Turn, Turn] = {0: 90, 90: 180, 180: 270, 270: 0}


def booklet(
    pages: Sequence[Page], paper: Paper, edge: Literal["long", "short"] = "short", *, back_cover: bool = False
) -> list[Page]:
    """Landscape sides, for a printer that flips on this edge; the outermost sheet comes first.

    Empty pages make up a multiple of four. They go at the end, or before a last page that is a back cover.
    """
    width_pt, height_pt = paper.size_pt(landscape=True)
    pages = [_upright(page) for page in pages]
    if any(page.width_pt > width_pt / 2 + 1 or page.height_pt > height_pt + 1 for page in pages):
        raise ValueError("a booklet's pages must be laid out for half of the paper")
    last = len(pages) - back_cover
    leaves = [*pages[:last], *[Page(0, 0, ())] * (-len(pages) % 4), *pages[last:]]
    sides = []
    for number in range(len(leaves) // 2):
        early, late, is_back = leaves[number], leaves[-1 - number], number % 2
        stamps = [
            replace(
                stamp,
                x_pt=stamp.x_pt + (half + 0.5) * width_pt / 2 - page.width_pt / 2,
                y_pt=stamp.y_pt + (height_pt - page.height_pt) / 2,
            )
            for half, page in enumerate((early, late) if is_back else (late, early))
            for stamp in page.stamps
        ]
        if is_back and edge == "long":  # a landscape sheet then flips like a calendar
            stamps = [_upside_down(stamp, width_pt, height_pt) for stamp in stamps]
        sides.append(Page(width_pt, height_pt, tuple(stamps), early.bookmark))
    return sides


def _upright(page: Page) -> Page:
    """A landscape page lies on its side, with its head to the left."""
    if page.width_pt <= page.height_pt:
        return page
    stamps = tuple(
        replace(it, x_pt=page.height_pt - it.y_pt - _size_pt(it)[1], y_pt=it.x_pt, turn=_TURNED[it.turn])
        for it in page.stamps
    )
    return replace(page, width_pt=page.height_pt, height_pt=page.width_pt, stamps=stamps)


def _size_pt(stamp: Stamp) -> tuple[float, float]:
    width_pt, height_pt = stamp.blank.width_pt, stamp.blank.height_pt
    return (height_pt, width_pt) if stamp.turn % 180 else (width_pt, height_pt)


def _upside_down(stamp: Stamp, width_pt: float, height_pt: float) -> Stamp:
    across_pt, up_pt = _size_pt(stamp)
    x_pt, y_pt = width_pt - stamp.x_pt - across_pt, height_pt - stamp.y_pt - up_pt
    return replace(stamp, x_pt=x_pt, y_pt=y_pt, turn=_TURNED[_TURNED[stamp.turn]])
