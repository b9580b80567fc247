"""The parts that card faces are made of: lines to write on, and spots for tokens."""

from collections.abc import Sequence

from psirun_print.games.psirun.trail import motif
from psirun_print.games.psirun.trail.cards.stock import RULING_MM, Stock
from psirun_print.paper import PT_PER_MM
from psirun_print.press.pen import Area, Pen, Type

_SPOT_LABEL = Type("label", 6.5, capitals=True, spacing_em=0.06)
_DOTS = "1.2 1.6"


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
