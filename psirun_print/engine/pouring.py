"""A copy's parts, set into a sheet's areas from left to right and top to bottom, page after page."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, repeat
from typing import NamedTuple

from psirun_print.pages import Blank, Box, Part, Rect, Stamp
from psirun_print.problems import Place, refuse

FURTHER = "+"  # after an area's name, for the one in which it goes on
_SLACK_PT = 0.5  # so that rounding never costs a row or a column

Measure = Callable[[str, Box], float]  # the height that a text needs in a box


class _Sized(NamedTuple):
    part: Part
    blank: Blank  # with its boxes grown
    height_pt: float


class _Cursor(NamedTuple):
    """Where the next part would go, measured from an area's top left corner."""

    left_pt: float = 0
    top_pt: float = 0
    row_pt: float = 0  # the height of the row so far

    def after(self, sized: _Sized, area: Rect) -> "_Cursor":
        left_pt, top_pt, row_pt = self
        if left_pt and left_pt + sized.blank.width_pt > area.width_pt + _SLACK_PT:
            left_pt, top_pt, row_pt = 0, top_pt + row_pt, 0
        return _Cursor(left_pt + sized.blank.width_pt, top_pt, max(row_pt, sized.height_pt))

    def is_within(self, area: Rect) -> bool:
        return self.top_pt + self.row_pt <= area.height_pt + _SLACK_PT


def pour(
    blanks: Sequence[Blank], parts: Mapping[str, Sequence[Part]], measure: Measure, place: Place | None
) -> list[tuple[Blank, list[Stamp]]]:
    """Each page that is needed, and the parts on it. Those for an area that the sheet lacks are left out."""
    frames = [blank for blank in blanks if not blank.part]
    areas = {
        box.name: (n, box.rect) for n, frame in enumerate(frames) for box in frame.boxes if box.kind == "area"
    }
    further = {n for name, (n, _) in areas.items() if name.endswith(FURTHER)}
    further -= {n for name, (n, _) in areas.items() if name in parts}
    # A page is known by its frame, and by how many of that frame came before it.
    pages: dict[tuple[int, int], list[Stamp]] = {(n, 0): [] for n in range(len(frames)) if n not in further}
    by_name = {blank.part: blank for blank in blanks}
    for name in (name for name in parts if name in areas):
        if lacking := {part.name for part in parts[name]} - by_name.keys():
            raise refuse(
                f"the sheet's area '{name}' has no part '{min(lacking)}'; pour a macro of that name", place
            )
        (first, area), (then, further_area) = areas[name], areas.get(name + FURTHER, areas[name])
        sized = [_sized(part, by_name[part.name], measure, further_area.height_pt) for part in parts[name]]
        for number, stamps in enumerate(_pagefuls(sized, chain([area], repeat(further_area)))):
            page = (then, number - (then != first)) if number else (first, 0)
            pages.setdefault(page, []).extend(stamps)
    return [(frames[n], stamps) for (n, _), stamps in sorted(pages.items())]


def _sized(part: Part, blank: Blank, measure: Measure, most_pt: float) -> _Sized:
    """A text that would outgrow a whole page is left to shrink and continue, like any other."""
    growth = {
        box.name: min(measure(str(text), box) - box.rect.height_pt, most_pt - blank.height_pt)
        for box in blank.boxes
        if box.grows and (text := part.entries.get(box.name))
    }
    if (extra_pt := max(growth.values(), default=0)) <= 0:
        return _Sized(part, blank, blank.height_pt)
    boxes = tuple(
        replace(box, rect=box.rect._replace(y_pt=box.rect.y_pt - more, height_pt=box.rect.height_pt + more))
        if (more := growth.get(box.name, 0)) > 0
        else box
        for box in blank.boxes
    )
    return _Sized(part, replace(blank, boxes=boxes), blank.height_pt + extra_pt)


def _pagefuls(parts: Sequence[_Sized], areas: Iterator[Rect]) -> Iterator[list[Stamp]]:
    area, cursor, stamps, index, is_first = next(areas), _Cursor(), list[Stamp](), 0, True
    while index < len(parts):
        sized = parts[index]
        # What is kept together goes on the next page, unless this is a fresh one and so no better.
        ahead = cursor.after(sized, area)
        for following in range(index + 1, len(parts)):
            if not (parts[following - 1].part.keep_with_next and ahead.is_within(area)):
                break
            ahead = ahead.after(parts[following], area)
        if not ahead.is_within(area):
            if sized.part.filler:
                break
            if stamps or (is_first and not cursor.after(sized, area).is_within(area)):
                yield stamps
                area, cursor, stamps, is_first = next(areas), _Cursor(), [], False
                continue
        cursor = cursor.after(sized, area)
        x_pt = area.x_pt + cursor.left_pt - sized.blank.width_pt
        y_pt = area.y_pt + area.height_pt - cursor.top_pt - sized.blank.height_pt
        stamps.append(Stamp(sized.blank, sized.part.entries, x_pt, y_pt, pictures=sized.part.pictures))
        is_repeated = sized.part.filler and index == len(parts) - 1 and sized.height_pt > 1
        index += not is_repeated
    yield stamps
