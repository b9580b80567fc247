"""The faces of a deck's cards, and their back."""

import math
from collections.abc import Sequence

from psirun_print.games.psirun.trail import motif
from psirun_print.games.psirun.trail.cards.stock import RULING_MM, Stock
from psirun_print.pages import Blank
from psirun_print.paper import PT_PER_MM
from psirun_print.press.pen import FRAME_PT, Area, Pen, Point, Type

_PROMPT_MM2 = 1500  # with less room than this, a prompt needs the whole card
_SPOT_LABEL = Type("label", 6.5, capitals=True, spacing_em=0.06)
_DOTS = "1.2 1.6"
# Each spike of the hole: its bearing in degrees, and its length against the head's half height.
_SPIKES = (
    (4, 1.28), (33, 1.1), (58, 1.15), (92, 0.9), (121, 1.14), (152, 1.1),
    (178, 1.25), (207, 1.05), (236, 1.2), (268, 0.92), (301, 1.15), (334, 1.2),
)  # fmt: skip
# Each crack, as its bends: a share of the way from the hole to the right edge, and of the head's height.
_CRACKS = (
    ((0.0, 0.47), (0.17, 0.58), (0.3, 0.44), (0.47, 0.56), (0.62, 0.38), (0.8, 0.46), (1, 0.3)),
    ((0.47, 0.56), (0.55, 0.78), (0.7, 0.74), (0.83, 0.97)),
    ((0.62, 0.38), (0.7, 0.16), (0.79, 0.18), (0.86, 0.02)),
    ((0.8, 0.46), (0.9, 0.68), (1, 0.72)),
)
# Flying glass, measured the same way, with its size against the head's height and its bearing.
_SHARDS = ((0.9, 0.22, 0.11, 20), (0.95, 0.52, 0.08, 100), (0.8, 0.7, 0.1, 215), (0.93, 0.88, 0.07, 310))


def locale_face(stock: Stock) -> Blank:
    """Boxes: `number`, `name`, `sources`, `note`."""
    pen = stock.pen()
    room, spots = stock.body()
    _head(pen, stock)
    writing_lines(pen, "note", sources_line(pen, stock, room), stock.note_pt, stock.words["note"])
    token_spots(pen, stock, spots)
    return pen.blanks()[0]


def prompt_face(stock: Stock) -> Blank:
    """Boxes: `number`, `name`, `note`, `question`, and `sources` unless the card is tiny."""
    pen = stock.pen()
    room, spots = stock.body()
    _head(pen, stock)
    if room.width_mm * room.height_mm < _PROMPT_MM2:
        prompt(pen, stock, stock.safe.inset(top=stock.head.height_mm))
    else:
        prompt(pen, stock, sources_line(pen, stock, room))
        token_spots(pen, stock, spots)
    return pen.blanks()[0]


def prompt(pen: Pen, stock: Stock, room: Area) -> None:
    """A detail, a question beside a slash, and whatever lines to write on there is room for."""
    size_pt = stock.note_pt + 1
    needed_mm = 24 if room.width_mm < 100 else 20
    if lines_mm := max(0, room.height_mm - needed_mm) // RULING_MM * RULING_MM:
        lines = room.inset(top=room.height_mm - lines_mm)
        pen.line((lines.left_mm, lines.top_mm), (lines.right_mm, lines.top_mm))
        writing_lines(pen, "more", lines, stock.note_pt)
    room = room.inset(top=1.2, bottom=lines_mm)
    detail = room._replace(height_mm=room.height_mm * 0.52)
    question = room.inset(left=3.4, top=detail.height_mm + 0.3)
    pen.box("note", detail, face="italic", size_pt=size_pt, label=stock.words["note"], valign="middle")
    slash_mm = min(6, question.height_mm - 1)
    pen.shape(motif.slanted(Area(room.left_mm, question.centre[1] - slash_mm / 2, 1.1, slash_mm)))
    pen.box(
        "question",
        question,
        face="bold",
        size_pt=size_pt,
        label=stock.words["question"],
        valign="middle",
    )


def spare_face(stock: Stock) -> Blank:
    """For text that runs over. Boxes: `title`, `text`."""
    pen = stock.pen()
    head = stock.safe._replace(height_mm=7)
    left_mm = motif.speed_lines(pen, head.left_mm - 0.5, head.top_mm, 5.5)
    at = head.right_mm, head.top_mm + 3.9
    right_mm = motif.label(pen, stock.words["continued"], at, head.width_mm * 0.4, anchor=1)
    title = head.inset(left=left_mm - head.left_mm + 1, right=right_mm + 1, bottom=1.5)
    pen.box("title", title, face="title", size_pt=13, valign="middle")
    pen.line((head.left_mm, head.bottom_mm), (head.right_mm, head.bottom_mm), weight_pt=FRAME_PT)
    pen.box("text", stock.safe.inset(top=head.height_mm + 2), size_pt=stock.note_pt)
    return pen.blanks()[0]


def private_face(stock: Stock, heading: str) -> Blank:
    """A heading, a hint and lines. Boxes: `hint`, `text`."""
    pen = stock.pen()
    safe = stock.safe
    head = safe._replace(height_mm=min(8, safe.width_mm / 11))
    motif.tab(pen, heading, head, reach_mm=stock.reach_mm)
    strip = safe.inset(top=head.height_mm + 1)._replace(height_mm=8)
    pen.box("hint", strip, face="italic", size_pt=9, valign="middle")
    pen.line((safe.left_mm, strip.bottom_mm), (safe.right_mm, strip.bottom_mm), weight_pt=FRAME_PT)
    writing_lines(pen, "text", safe.inset(top=strip.bottom_mm - safe.top_mm), stock.note_pt)
    return pen.blanks()[0]


def back_face(stock: Stock) -> Blank:
    """Box: `number`. It has no border, which would show up every printer's drift."""
    pen = stock.pen()
    x_mm, y_mm = stock.safe.centre
    unit_mm = min(stock.safe.height_mm, stock.safe.width_mm * 0.62) / 10
    number = Area(x_mm - 4 * unit_mm, y_mm - 4 * unit_mm, 8 * unit_mm, 5.4 * unit_mm)
    pen.box("number", number, face="title", size_pt=unit_mm * 12, align="center", valign="middle")
    rule_mm = number.bottom_mm - 0.3 * unit_mm
    bar = Area(x_mm - 3.6 * unit_mm, rule_mm, 7.2 * unit_mm, 0.4 * unit_mm)
    motif.speed_bar(pen, bar, 3 * unit_mm, pieces=6)
    at = (x_mm, rule_mm + 2.2 * unit_mm)
    motif.wordmark(pen, stock.words["wordmark"], at, unit_mm * 4.4, 8 * unit_mm, anchor=0.5)
    return pen.blanks()[0]


def _head(pen: Pen, stock: Stock) -> None:
    """The number on a slanted plate under a black cap, speed lines, and the name."""
    head = stock.head
    plate = head.inset(left=0.2)._replace(width_mm=max(head.height_mm * 0.8, 12.5))
    lean_mm, cap_mm = head.height_mm * motif.SLANT, max(3.6, head.height_mm * 0.23)
    cap = plate._replace(left_mm=plate.left_mm + lean_mm - cap_mm * motif.SLANT, height_mm=cap_mm)
    reach_mm = stock.reach_mm and stock.reach_mm + lean_mm
    pen.shape(motif.slanted(plate.inset(left=-reach_mm)), fill=None, weight_pt=FRAME_PT)
    pen.shape(motif.slanted(cap.inset(left=-reach_mm)))
    word = stock.words["tab"]
    style = pen.fit(word, motif.title(cap_mm * 2.3), cap.width_mm - 2)
    at = cap.centre[0] + cap_mm * 0.08, cap.centre[1] + motif.capital_mm(style) / 2
    pen.text(word, at, style, anchor=0.5, ink="white")
    left_mm = plate.right_mm + 0.8
    for width_mm in (0.9, 0.5, 0.22):
        pen.shape(motif.slanted(head._replace(left_mm=left_mm, width_mm=width_mm)))
        left_mm += width_mm + 0.65
    pen.line((plate.right_mm, head.bottom_mm), (head.right_mm, head.bottom_mm), weight_pt=FRAME_PT)
    number = plate.inset(left=lean_mm * 0.4 + 0.3, top=cap_mm, right=0.9 - lean_mm * 0.3)
    pen.box("number", number, face="title", size_pt=number.height_mm * 2.3, align="center", valign="middle")
    name = head.inset(left=left_mm - head.left_mm + lean_mm + 0.4, bottom=0.5)
    pen.box("name", name, face="hand_bold", size_pt=stock.name_pt, valign="middle", label=word)


def writing_lines(pen: Pen, name: str, area: Area, size_pt: float, label: str = "") -> None:
    """A ruled box whose last line is its bottom edge."""
    count = max(1, int(area.height_mm / RULING_MM + 0.01))
    ruling_mm = area.height_mm / count
    for line in range(1, count + 1):
        y_mm = area.top_mm + line * ruling_mm
        pen.line((area.left_mm, y_mm), (area.right_mm, y_mm))
    pen.box(name, area, label=label, size_pt=size_pt, ruling_pt=ruling_mm * PT_PER_MM)


def sources_line(pen: Pen, stock: Stock, room: Area) -> Area:
    """The line that says which cards this one comes from. Returns the room left under it."""
    lines = max(2, int(room.height_mm / RULING_MM))
    row = room._replace(height_mm=min(room.height_mm / lines, RULING_MM + 1))
    words = stock.words["sources"]
    width_mm = motif.label(pen, words, (row.left_mm, row.centre[1] + 1), row.width_mm / 2)
    pen.line((row.left_mm, row.bottom_mm), (row.right_mm, row.bottom_mm))
    box = row.inset(left=width_mm + 2, top=0.4, bottom=0.4)
    pen.box("sources", box, label=words, face="hand_bold", size_pt=stock.note_pt + 2, valign="middle")
    return room.inset(top=row.height_mm)


def token_spots(pen: Pen, stock: Stock, spots: Sequence[Area]) -> None:
    """Round spots, then a square one."""
    *rounds, square = spots
    for spot in rounds:
        pen.circle(spot.centre, spot.width_mm / 2 - 0.1, weight_pt=0.6, dash_pt=_DOTS)
    left, top, right, bottom = square.left_mm, square.top_mm, square.right_mm, square.bottom_mm
    pen.line(
        (left, top), (right, top), (right, bottom), (left, bottom), (left, top), weight_pt=0.6, dash_pt=_DOTS
    )
    if square.width_mm < 15.5:  # on a tiny card the shapes must speak for themselves
        return
    x_mm, y_mm = square.centre
    motif.speed_lines(pen, x_mm - 2.3, y_mm - 4.4, 4)
    pen.text(
        stock.words["square_spot"],
        (x_mm, y_mm + 3.4),
        pen.fit(stock.words["square_spot"], _SPOT_LABEL, 15),
        anchor=0.5,
    )
    style = pen.fit(word := stock.words["round_spot"], _SPOT_LABEL, 14.5)
    x_mm, y_mm = rounds[0].centre
    pen.text(word, (x_mm, y_mm + motif.capital_mm(style) / 2), style, anchor=0.5)


def impact_face(stock: Stock, *, prompted: bool = False, with_sources: bool = False) -> Blank:
    """Boxes: `number`, `name`, `note`, and `question` or `sources` if asked for."""
    pen = stock.pen()
    room, spots = stock.body()
    head = stock.head
    hole = head._replace(width_mm=head.height_mm * 1.3)
    _word(pen, stock.words["impact"], head.inset(left=hole.width_mm + 1, bottom=0.5))
    _hole(pen, hole)
    name = room._replace(height_mm=min(room.height_mm * 0.4, stock.name_pt * 0.48))
    pen.box("name", name, face="hand_bold", size_pt=stock.name_pt, valign="middle", label=stock.words["tab"])
    pen.line((name.left_mm, name.bottom_mm), (name.right_mm, name.bottom_mm), weight_pt=FRAME_PT)
    room = room.inset(top=name.height_mm)
    if with_sources:
        room = sources_line(pen, stock, room)
    if prompted:
        prompt(pen, stock, room)
    else:
        writing_lines(pen, "note", room, stock.note_pt, stock.words["note"])
    token_spots(pen, stock, spots)
    return pen.blanks()[0]


def _hole(pen: Pen, area: Area) -> None:
    (x_mm, y_mm), radius_mm = area.centre, area.height_mm / 2 - 0.3
    rim: list[Point] = []
    for (bearing, length), (following, _) in zip(_SPIKES, [*_SPIKES[1:], (364, 0)], strict=True):
        rim.append(_towards((x_mm, y_mm), bearing, length * radius_mm))
        rim.append(_towards((x_mm, y_mm), (bearing + following) / 2, 0.62 * radius_mm))
    pen.shape(rim, fill="white", weight_pt=radius_mm * 0.16)
    number = Area(x_mm - 0.55 * radius_mm, y_mm - 0.55 * radius_mm, 1.1 * radius_mm, 1.1 * radius_mm)
    pen.box("number", number, face="title", size_pt=number.height_mm * 2.2, align="center", valign="middle")


def _word(pen: Pen, word: str, area: Area) -> None:
    """The word, knocked askew, with cracks that show white on its letters and black beyond them."""
    style = pen.fit(word, motif.title(area.height_mm * 2.75), area.width_mm * 0.72)
    cracks = [[_within(area, *bend) for bend in crack] for crack in _CRACKS]
    for crack in cracks:
        pen.line(*crack, weight_pt=0.6)
    end_mm = area.left_mm + pen.measure_mm(word, style) + 1
    with pen.turned(((area.left_mm + end_mm) / 2, area.centre[1]), 4):
        pen.text(word, (area.left_mm, area.centre[1] + motif.capital_mm(style) / 2), style)
    for crack in cracks:
        if len(over := _up_to(crack, end_mm)) > 1:
            pen.line(*over, weight_pt=area.height_mm * 0.06, ink="white")
    for across, down, size, bearing in _SHARDS:
        centre, size_mm = _within(area, across, down), size * area.height_mm
        corners = ((0, 1), (140, 0.6), (215, 0.8))
        pen.shape([_towards(centre, bearing + turn, size_mm * share) for turn, share in corners])


def _up_to(points: list[Point], x_mm: float) -> list[Point]:
    """The part of a rightward line that lies left of x."""
    kept = [point for point in points if point[0] <= x_mm]
    if kept and len(kept) < len(points):
        (x1, y1), (x2, y2) = kept[-1], points[len(kept)]
        kept.append((x_mm, y1 + (y2 - y1) * (x_mm - x1) / (x2 - x1)))
    return kept


def _within(area: Area, across: float, down: float) -> Point:
    return area.left_mm + across * area.width_mm, area.top_mm + down * area.height_mm


def _towards(start: Point, bearing: float, length_mm: float) -> Point:
    angle = math.radians(bearing)
    return start[0] + length_mm * math.cos(angle), start[1] - length_mm * math.sin(angle)
