"""A copy's parts, set into a sheet's areas from left to right and top to bottom, page after page."""

from bisect import bisect
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from psirun_print.pages import Blank, Box, Part, Rect, Stamp
from psirun_print.problems import Place, refuse

FURTHER = "+"  # after an area's name, for the one in which it goes on
_SLACK_PT = 0.5  # so that rounding never costs a row or a column
_FEW_LINES_PT = 45
_LEAST_LETTER_PT2 = 8  # the room that a letter takes; it bounds how much text is measured for one page
_LONGEST_WORD = 60

Measure = Callable[[str, Box], float]  # the height that a text needs in a box


class _Sized(Struct, frozen=True):
    part: Part
    blank: Blank  # with its boxes grown
    height_pt: float

    def opening(self, area: Rect) -> "_Sized":
        """The least of it that may stand at the foot of a page. Only a long text goes over one."""
        if self.height_pt - self.blank.height_pt < area.height_pt / 4:
            return self
        return replace(self, height_pt=self.blank.height_pt + _FEW_LINES_PT)


class _Cursor(Struct, frozen=True):
    """Where the next part would go, measured from an area's top left corner."""

    left_pt: float = 0
    top_pt: float = 0
    row_pt: float = 0  # the height of the row so far

    def after(self, sized: _Sized, area: Rect) -> "_Cursor":
        left_pt, top_pt, row_pt = self.left_pt, self.top_pt, self.row_pt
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
    if len(frames) == len(blanks):  # most sheets have no parts
        return [(frame, []) for frame in frames]
    areas = {
        box.name: (n, box.rect) for n, frame in enumerate(frames) for box in frame.boxes if box.kind == "area"
    }
    further = {n for name, (n, _) in areas.items() if name.endswith(FURTHER)}
    further -= {n for name, (n, _) in areas.items() if name in parts}
    # A page is known by its frame, and by how many of that frame came before it.
    pages: dict[tuple[int, int], list[Stamp]] = {(n, 0): [] for n in range(len(frames)) if n not in further}
    by_name = {blank.part: blank for blank in blanks}
    for name in (name for name in parts if name in areas):
        own = [part.among(by_name) for part in parts[name]]
        if lacking := {part.name for part in own if not part.drawing} - by_name.keys():
            raise refuse(
                f"the sheet's area '{name}' has no part '{min(lacking)}'; pour a macro of that name", place
            )
        (first, area), (then, further_area) = areas[name], areas.get(name + FURTHER, areas[name])
        pourer = _Pourer(by_name, measure)
        for number, stamps in enumerate(pourer.pagefuls(own, chain([area], repeat(further_area)))):
            page = (then, number - (then != first)) if number else (first, 0)
            pages.setdefault(page, []).extend(stamps)
    return [(frames[n], stamps) for (n, _), stamps in sorted(pages.items())]


class _Pourer(NamedTuple):
    blanks: Mapping[str, Blank]  # by part
    measure: Measure

    def pagefuls(self, parts: Sequence[Part], areas: Iterator[Rect]) -> Iterator[list[Stamp]]:
        area, cursor, stamps, is_first = next(areas), _Cursor(), list[Stamp](), True
        waiting = deque(piece for part in parts for piece in self._pieces(part, area))
        while waiting:
            sized = waiting[0]
            # What is kept together goes on the next page, unless this is a fresh one and so no better.
            if not _opens_within(waiting, cursor, area):
                if sized.part.filler:
                    break
                if stamps or (is_first and not cursor.after(sized.opening(area), area).is_within(area)):
                    yield stamps
                    area, cursor, stamps, is_first = next(areas), _Cursor(), [], False
                    continue
            if not (sized.part.filler and len(waiting) == 1 and sized.height_pt > 1):
                waiting.popleft()
            if not (ahead := cursor.after(sized, area)).is_within(area):
                sized, *rest = self._parted(sized, area.height_pt - ahead.top_pt)
                waiting.extendleft(rest)
                ahead = replace(cursor.after(sized, area), row_pt=area.height_pt) if rest else ahead
            cursor = ahead
            x_pt = area.x_pt + cursor.left_pt - sized.blank.width_pt
            y_pt = area.y_pt + area.height_pt - cursor.top_pt - sized.blank.height_pt
            stamps.append(Stamp(sized.blank, sized.part.entries, x_pt, y_pt, pictures=sized.part.pictures))
        yield stamps

    def _pieces(self, part: Part, area: Rect) -> list[_Sized]:
        if not part.drawing:
            return [self._sized(part)]
        drawn = part.drawing(area.width_pt, area.height_pt)
        return [_Sized(replace(part, entries=it.entries), it.blank, height_pt) for it, height_pt in drawn]

    def _sized(self, part: Part) -> _Sized:
        blank = self.blanks[part.name]
        growth = {
            box.name: more_pt
            for box in blank.boxes
            if box.grows and (text := part.entries.get(box.name))
            if (more_pt := self.measure(str(text), box) - box.rect.height_pt) > 0
        }
        if not growth:
            return _Sized(part, blank, blank.height_pt)
        boxes = tuple(_grown(box, growth[box.name]) if box.name in growth else box for box in blank.boxes)
        lowest_pt, grown_pt = (min(it.rect.y_pt for it in own if it.grows) for own in (blank.boxes, boxes))
        return _Sized(part, replace(blank, boxes=boxes), blank.height_pt + lowest_pt - grown_pt)

    def _parted(self, sized: _Sized, room_pt: float) -> list[_Sized]:
        """The part with as much of each growing text as the room holds, then the part again with the rest."""
        part, blank = sized.part, self.blanks[sized.part.name]
        head, tail = dict(part.entries), dict[str, str | bool]()
        for box in blank.boxes:
            if box.grows and (text := str(part.entries.get(box.name, ""))):
                stop = self._stop(text, box, box.rect.height_pt + max(room_pt - blank.height_pt, 0))
                head[box.name], tail[box.name] = text[:stop].rstrip(), text[stop:].lstrip()
        if not any(tail.values()):
            return [sized]
        return [
            self._sized(replace(part, entries=head)),
            self._sized(replace(part, entries=tail, pictures={})),
        ]

    def _stop(self, text: str, box: Box, height_pt: float) -> int:
        """After the last word that fits, or inside one where a script has no spaces."""
        most = min(len(text), int(box.rect.width_pt * height_pt / _LEAST_LETTER_PT2))
        stop = bisect(range(1, most + 1), height_pt, key=lambda end: self.measure(text[:end], box))
        if stop == len(text):
            return stop
        space = max(text.rfind(blank, max(stop - _LONGEST_WORD, 0), stop + 1) for blank in " \n")
        return space if space > 0 else max(stop, 1)


def _opens_within(parts: Iterable[_Sized], cursor: _Cursor, area: Rect) -> bool:
    """Whether there is room for the first part and those that it is kept with."""
    for sized in parts:
        cursor = cursor.after(opening := sized.opening(area), area)
        if not (sized.part.keep_with_next and opening is sized and cursor.is_within(area)):
            break
    return cursor.is_within(area)


def _grown(box: Box, more_pt: float) -> Box:
    rect = box.rect
    return box._replace(rect=rect._replace(y_pt=rect.y_pt - more_pt, height_pt=rect.height_pt + more_pt))
