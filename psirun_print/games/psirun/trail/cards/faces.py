"""The faces of a deck's cards, and their back."""

from collections.abc import Sequence

from psirun_print.games.psirun.trail import motif
from psirun_print.games.psirun.trail.cards.stock import RULING_MM, Stock
from psirun_print.pages import Blank
from psirun_print.paper import PT_PER_MM
from psirun_print.press.pen import FRAME_PT, Area, Pen, Type

_PROMPT_MM2 = 1500  # with less room than this, a prompt needs the whole card
_SPOT_LABEL = Type("label", 6.5, capitals=True, spacing_em=0.06)
_DOTS = "1.2 1.6"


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
