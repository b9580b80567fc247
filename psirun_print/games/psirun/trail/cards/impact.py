"""The face of the first card: a smashed windscreen."""

import math

from msgspec.structs import replace

from psirun_print.games.psirun.trail import motif
from psirun_print.games.psirun.trail.cards.body import Needs, draw_body, leaves_a_prompt_room
from psirun_print.games.psirun.trail.cards.stock import Stock
from psirun_print.pages import Blank
from psirun_print.press.pen import FRAME_PT, Area, Pen, Point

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


def impact_face(stock: Stock, needs: Needs) -> Blank:
    """Boxes: `number`, `name`, and those of the body."""
    # Every token starts here, so on a small card it is the head that gives way to a prompt.
    if needs.prompt and not leaves_a_prompt_room(stock, stock.body.inset(top=_name_mm(stock))):
        stock = replace(stock, squeeze=stock.squeeze or 1)
    pen, head, room = stock.pen(), stock.head, stock.body
    hole = head._replace(width_mm=head.height_mm * 1.3)
    _word(pen, stock.words["impact"], head.inset(left=hole.width_mm + 1, bottom=0.5))
    _hole(pen, hole)
    name = room._replace(height_mm=_name_mm(stock))
    pen.box("name", name, face="hand_bold", size_pt=stock.name_pt, valign="middle", label=stock.words["tab"])
    pen.line((name.left_mm, name.bottom_mm), (name.right_mm, name.bottom_mm), weight_pt=FRAME_PT)
    draw_body(
        pen,
        stock,
        room.inset(top=name.height_mm),
        needs._replace(spots=stock.squeeze < 2 or stock.look.zoom == 1),
    )
    return pen.blanks()[0]


def _name_mm(stock: Stock) -> float:
    return min(stock.body.height_mm * 0.27, stock.name_pt * 0.41)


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
        pen.text(word, (area.left_mm, area.centre[1] + motif.capital_mm(style) / 2), style, ink="accent")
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
