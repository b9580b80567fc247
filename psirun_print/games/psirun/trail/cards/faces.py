"""The faces of a deck's cards, and their back."""

from collections.abc import Container

from psirun_print.games.psirun.trail import motif
from psirun_print.games.psirun.trail.cards.body import Needs, draw_body, writing_lines
from psirun_print.games.psirun.trail.cards.stock import Stock
from psirun_print.pages import Blank
from psirun_print.press.pen import FRAME_PT, Area, Pen, Type
from psirun_print.problems import refuse

_HINT = Type("italic", 8.5)


def locale_face(stock: Stock, needs: Needs) -> Blank:
    """Boxes: `number`, `name`, and those of the body."""
    pen = stock.pen()
    _head(pen, stock)
    draw_body(pen, stock, stock.body, needs)
    return pen.blanks()[0]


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


def private_face(stock: Stock, heading: str, hint: str) -> Blank:
    """A heading, a hint, and lines to write on."""
    pen = stock.pen()
    safe = stock.safe
    head = safe._replace(height_mm=min(8, safe.width_mm / 11))
    motif.tab(pen, heading, head, reach_mm=stock.reach_mm)
    strip = safe.inset(top=head.height_mm + 1)._replace(height_mm=8)
    if len(lines := pen.wrap(hint, _HINT, strip.width_mm)) > 2:
        raise refuse("this hint is too long for its card; shorten it", getattr(hint, "place", None))
    for number, line in enumerate(lines):
        down_mm = (number - (len(lines) - 1) / 2) * _HINT.line_mm + 0.9
        pen.text(line, (strip.left_mm, strip.centre[1] + down_mm), _HINT)
    pen.line((safe.left_mm, strip.bottom_mm), (safe.right_mm, strip.bottom_mm), weight_pt=FRAME_PT)
    writing_lines(pen, stock, "text", safe.inset(top=strip.bottom_mm - safe.top_mm))
    return pen.blanks()[0]


def back_face(stock: Stock, own: Container[str], is_numbered: bool) -> Blank:
    """Boxes: `number`, and those of `picture`, `words` and `logo` that the pack has of its own.

    It has no border, which would show up every printer's drift.
    """
    pen, safe = stock.pen(), stock.safe
    x_mm, y_mm = safe.centre
    unit_mm = min(safe.height_mm, safe.width_mm * 0.62) / 10
    centred = {"face": "title", "align": "center", "valign": "middle"}
    if "picture" in own:
        foot = safe.inset(top=safe.height_mm - max(5, 1.5 * unit_mm) * (is_numbered or "words" in own))
        pen.box("picture", safe.inset(bottom=foot.height_mm), kind="area")
        if foot.height_mm:
            side_mm, size_pt = 1.8 * foot.height_mm * is_numbered, 2.2 * foot.height_mm
            pen.box("number", foot._replace(width_mm=side_mm), face="title", size_pt=size_pt, valign="middle")
            pen.box("words", foot.inset(left=side_mm, right=side_mm), size_pt=0.8 * size_pt, **centred)
        return pen.blanks()[0]
    if is_numbered:
        number = Area(x_mm - 4 * unit_mm, y_mm - 4.6 * unit_mm, 8 * unit_mm, 5.4 * unit_mm)
        pen.box("number", number, size_pt=unit_mm * 12, **centred)
        rule_mm, mark = y_mm + 0.5 * unit_mm, safe.band(y_mm + 1.3 * unit_mm, 2.8 * unit_mm)
    else:
        rule_mm, mark = y_mm + 1.6 * unit_mm, safe.band(y_mm - 3 * unit_mm, 4.2 * unit_mm)
    half_mm = (3.6 if is_numbered else 5.4) * unit_mm
    motif.speed_bar(pen, Area(x_mm - half_mm, rule_mm, 2 * half_mm, 0.4 * unit_mm), 0.8 * half_mm, pieces=6)
    if "words" in own:
        pen.box("words", mark, size_pt=mark.height_mm * 1.4, **centred)
    elif "logo" in own:
        pen.box("logo", mark, kind="area")
    else:
        at = x_mm, mark.top_mm + mark.height_mm * (0.55 if is_numbered else 0.9)
        motif.wordmark(pen, stock.words["wordmark"], at, mark.height_mm * 1.7, safe.width_mm, anchor=0.5)
    return pen.blanks()[0]


def _head(pen: Pen, stock: Stock) -> None:
    """The number on a slanted plate under a solid cap, speed lines, and the name."""
    head = stock.head
    plate = head.inset(left=0.2)._replace(width_mm=stock.plate_mm(pen))
    lean_mm, cap_mm = head.height_mm * motif.SLANT, max(3.6, head.height_mm * 0.23)
    cap = plate._replace(left_mm=plate.left_mm + lean_mm - cap_mm * motif.SLANT, height_mm=cap_mm)
    reach_mm = stock.reach_mm and stock.reach_mm + lean_mm
    pen.shape(motif.slanted(plate.inset(left=-reach_mm)), fill=None, weight_pt=FRAME_PT)
    pen.shape(motif.slanted(cap.inset(left=-reach_mm)), fill="accent")
    word = stock.words["tab"]
    style = pen.fit(word, motif.title(cap_mm * 2.3), cap.width_mm - 2)
    at = cap.centre[0] + cap_mm * 0.08, cap.centre[1] + motif.capital_mm(style) / 2
    pen.text(word, at, style, anchor=0.5, ink="on_accent")
    left_mm = plate.right_mm + 0.8
    for width_mm in (0.9, 0.5, 0.22):
        pen.shape(motif.slanted(head._replace(left_mm=left_mm, width_mm=width_mm)), fill="accent")
        left_mm += width_mm + 0.65
    pen.line((plate.right_mm, head.bottom_mm), (head.right_mm, head.bottom_mm), weight_pt=FRAME_PT)
    number = plate.inset(left=lean_mm * 0.4 + 0.3, top=cap_mm, right=0.9 - lean_mm * 0.3)
    pen.box("number", number, face="title", size_pt=number.height_mm * 2.3, align="center", valign="middle")
    name = head.inset(left=left_mm - head.left_mm + lean_mm + 0.4, bottom=0.5)
    pen.box("name", name, face="hand_bold", size_pt=stock.name_pt, valign="middle", label=word)
