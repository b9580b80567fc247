"""What surrounds the rows on every page of a map: its heading, column labels, key and credit."""

from collections.abc import Mapping
from pathlib import Path

from psirun_print.games.psirun.trail import motif
from psirun_print.games.psirun.trail.map import metro
from psirun_print.games.psirun.trail.map.rows import Columns
from psirun_print.pages import Blank, Face
from psirun_print.paper import Paper
from psirun_print.press.pen import FRAME_PT, Area, Pen, Point, Type

_MARGIN_MM = 7.0
_HEAD_MM = 11.5
_KEY = Type("body", 8)
_CREDIT = Type("body", 6.5)


def _sheet_area(paper: Paper) -> Area:
    return Area(0, 0, paper.width_mm, paper.height_mm).inset(*[_MARGIN_MM] * 4)


def table_area(paper: Paper) -> Area:
    return _sheet_area(paper).inset(top=_HEAD_MM + 9, bottom=11)


def draw(pen: Pen, paper: Paper, columns: Columns, words: Mapping[str, str], *, with_undrawn: bool) -> None:
    """Boxes: `title`, `folio`."""
    sheet, table = _sheet_area(paper), table_area(paper)
    title = _heading(pen, sheet, words)
    pen.box("title", title, face="hand_bold", size_pt=15, valign="middle", label=words["title"])
    baseline_mm = table.top_mm - 1.8
    motif.label(pen, words["name"], (columns.name.left_mm, baseline_mm), columns.name.width_mm)
    motif.label(pen, words["sources"], (columns.sources.left_mm, baseline_mm), columns.sources.width_mm)
    tokens_mm = columns.sources.right_mm + 2
    motif.label(pen, words["tokens"], (tokens_mm, baseline_mm), table.right_mm - tokens_mm)
    for y_mm in (table.top_mm, table.bottom_mm):
        pen.line((table.left_mm, y_mm), (table.right_mm, y_mm), weight_pt=FRAME_PT)
    _key(
        pen,
        Area(table.left_mm, table.bottom_mm + 1.5, table.width_mm - 16, 5),
        words,
        with_undrawn=with_undrawn,
    )
    pen.box(
        "folio", Area(table.right_mm - 16, table.bottom_mm + 1.5, 16, 5), face="bold", size_pt=9, align="end"
    )
    credit = words["credit"]
    pen.text(credit, (sheet.left_mm, sheet.bottom_mm - 0.6), pen.fit(credit, _CREDIT, sheet.width_mm))


def spare_page(paper: Paper, fonts: Mapping[Face, Path], words: Mapping[str, str]) -> Blank:
    """For text that runs over. Boxes: `title`, `text`."""
    pen = Pen(paper.width_mm, paper.height_mm, fonts)
    sheet = _sheet_area(paper)
    title = _heading(pen, sheet, {**words, "heading": words["continued"]})
    pen.box("title", title, face="hand_bold", size_pt=15, valign="middle")
    pen.box("text", sheet.inset(top=_HEAD_MM + 6))
    return pen.blanks()[0]


def token_mark(pen: Pen, centre: Point, *, square: bool) -> None:
    x_mm, y_mm = centre
    if square:
        pen.shape(motif.slanted(Area(x_mm - 2, y_mm - 1.6, 3.3, 3.2)))
    else:
        pen.circle(centre, 1.5, weight_pt=FRAME_PT)


def undrawn_mark(pen: Pen, centre: Point) -> None:
    """A hollow arrowhead."""
    x_mm, y_mm = centre
    pen.shape([(x_mm + 1, y_mm), (x_mm - 1, y_mm - 1.1), (x_mm - 1, y_mm + 1.1)], fill=None, weight_pt=0.7)


def _heading(pen: Pen, sheet: Area, words: Mapping[str, str]) -> Area:
    """The sheets' masthead. Returns the room between the heading and the wordmark."""
    head = sheet._replace(height_mm=_HEAD_MM)
    baseline_mm = head.bottom_mm - 2
    style = pen.fit(words["heading"], motif.title(30), head.width_mm * 0.4)
    pen.text(words["heading"], (head.left_mm, baseline_mm), style)
    motif.wordmark(pen, words["wordmark"], (head.right_mm - 0.6, baseline_mm), 17, 27, anchor=1)
    motif.speed_bar(pen, Area(head.left_mm, head.bottom_mm, head.width_mm - 0.3, 1.5), 38)
    return head.inset(left=pen.measure_mm(words["heading"], style) + 5, top=2, right=27, bottom=0.3)


def _key(pen: Pen, room: Area, words: Mapping[str, str], *, with_undrawn: bool) -> None:
    names = ["onward", "back", "round_token", "square_token", *(["undrawn"] if with_undrawn else [])]
    x_mm, y_mm = room.left_mm, room.centre[1]
    for name in names:
        if name in ("onward", "back"):
            metro.stroke(pen, pen.through([(x_mm, y_mm), (x_mm + 6.2, y_mm)]), is_back=name == "back")
            metro.arrowhead(pen, (x_mm + 8, y_mm), (1, 0))
            x_mm += 9.5
        elif name == "undrawn":
            undrawn_mark(pen, (x_mm + 1, y_mm))
            x_mm += 3.5
        else:
            token_mark(pen, (x_mm + 1.7, y_mm), square=name == "square_token")
            x_mm += 5
        style = pen.fit(words[name], _KEY, room.right_mm - x_mm)
        pen.text(words[name], (x_mm, y_mm + 0.95), style)
        x_mm += pen.measure_mm(words[name], style) + 6
