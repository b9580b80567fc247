"""The faces of a deck's cards: a name over a bar, a picture, text, and figures along the foot."""

import math
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from psirun_print.decks.cards import DeckCard, Figure
from psirun_print.lettering.fonts import Ruler
from psirun_print.pages import Blank, Box, Face, Picture, Rect, Stamp
from psirun_print.paper import PT_PER_MM
from psirun_print.press.cards import CardStock
from psirun_print.press.pen import Area, Pen

SMALLEST_FACE_MM = (20, 20)
_SMALLEST_PT = 8
_LEADING = 1.2 / PT_PER_MM  # the height in mm of a line, for each point of its type
_STEP_MM = 2  # pictures' heights go by this, so that cards share faces
_SHAPE_SLACK = 0.12  # the most of a picture that is cut off so that it covers a card


class _Cell(NamedTuple):
    """A figure's place in its row, in columns. `lines` is 0 where the label stands over the value."""

    span: int
    label_mm: float = 0
    lines: int = 0


class _Layout(NamedTuple):
    """What a face must have room for. Cards that need the same share one."""

    name_lines: int
    has_type: bool
    text_pt: float  # 0 with no text
    picture_mm: float  # its height, or beside the text its width
    rows: tuple[tuple[_Cell, ...], ...]  # of figures
    squeeze: int
    fills: bool = False  # the picture is all there is
    is_short: bool = False  # its text


_Laid = tuple[DeckCard, _Layout, dict[str, str]]  # with the words for its boxes


class Faces:
    """Sets each card out on the face that suits what it holds."""

    def __init__(self, stock: CardStock, continued: str) -> None:
        self._stock, self._safe, self._continued = stock, stock.safe, continued
        # All is in proportion to a poker card, within what is good to read.
        self._unit = min(max(min(self._safe[2:]) / 53, 0.8), 1.5)
        self._is_wide = self._safe.width_mm > self._safe.height_mm
        self._gap_mm = 2.2 * self._unit
        self._text_pt = max(_SMALLEST_PT, round(2 * (4 + 6 * self._unit)) / 2)
        self._rows = cache(self._in_rows)  # most cards have the same few figures
        self._rulers = {face: Ruler(path) for face, path in stock.look.fonts.items()}

    def stamps(self, cards: Iterable[DeckCard], squeeze: int) -> list[Stamp]:
        laid = self._enlarged([(card, *self._lay_out(card, squeeze)) for card in cards])
        pen, layouts = self._stock.pen(), dict.fromkeys(layout for _, layout, _ in laid)
        for number, layout in enumerate(layouts):
            if number:
                pen.next_page()
            self._draw(pen, layout)
        faces = dict(zip(layouts, pen.blanks(), strict=True))
        return [
            covered(self._stock, faces[layout], card.picture)
            if layout.fills and card.picture
            else Stamp(faces[layout], entries, title=card.name, place=card.place, pictures=_shown(card))
            for card, layout, entries in laid
        ]

    def _enlarged(self, laid: list[_Laid]) -> list[_Laid]:
        """Texts are large only if all have the room, and centred only if all are short: it is one deck."""
        size_pt, is_short = 1.25 * self._text_pt, True
        for card, it, said in laid:
            if text := said["text"]:
                room_mm = self._safe.height_mm - self._head_mm(it.name_lines, it.has_type, it.squeeze)
                room_mm -= sum(map(self._row_mm, it.rows)) + self._gap_mm * (1 + bool(it.rows))
                if (
                    card.picture
                    or (used := self._text_mm(text, size_pt, self._safe.width_mm) / max(room_mm, 1)) > 0.9
                ):
                    return laid
                is_short &= used < 0.4 and "\n" not in text
        return [
            (card, it._replace(text_pt=size_pt * bool(it.text_pt), is_short=is_short), said)
            for card, it, said in laid
        ]

    def spare(self) -> Blank:
        """For text that runs over. Boxes: `title`, `text`."""
        pen, title = self._stock.pen(), self._safe._replace(height_mm=6 * self._unit)
        pen.box("title", title, face="title", size_pt=13 * self._unit, valign="middle")
        room = self._bar(pen, self._safe.inset(top=title.height_mm))
        pen.box("text", room.inset(top=self._gap_mm), size_pt=_SMALLEST_PT + 1)
        return pen.blanks()[0]

    def _lay_out(self, card: DeckCard, squeeze: int) -> tuple[_Layout, dict[str, str]]:
        safe, text, kind = self._safe, card.text, " ".join(card.type.split())
        if self._length_mm(kind, "italic", _SMALLEST_PT) > safe.width_mm:
            text, kind = f"*{kind}*\n{text}".strip(), ""
        name_pt = self._name_pt(squeeze)
        # A name that is a little too long shrinks to one line.
        wanted = max(
            0.84 * self._length_mm(card.name, "title", name_pt) / safe.width_mm, card.name.count("\n")
        )
        name_lines = min(
            math.ceil(wanted), 3 + squeeze, max(1, int(0.36 * safe.height_mm / (name_pt * _LEADING)))
        )
        room_mm = safe.height_mm - self._head_mm(name_lines, bool(kind), squeeze)
        is_shared = bool(text or card.picture)
        rows, left_over = self._rows(() if is_shared else card.figures, room_mm - self._gap_mm, squeeze)
        if is_shared or left_over:
            most_mm = min(0.6 * room_mm, room_mm - 2 * (self._gap_mm + _SMALLEST_PT * _LEADING))
            rows, left_over = self._rows(card.figures, max(0, most_mm), squeeze)
        text = "\n".join(filter(None, [text, *(f"**{label}** {value}" for label, value in left_over)]))
        room_mm -= sum(map(self._row_mm, rows)) + self._gap_mm * (1 + bool(rows))
        text_pt, picture_mm = self._text_pt * bool(text), 0.0
        if card.picture:
            picture_mm = self._picture_mm(card.picture, text, room_mm, squeeze)
        fills = not (card.name or kind or text or rows)
        entries = {"name": card.name, "type": kind, "text": text}
        for number, (label, value) in enumerate(card.figures[: len(card.figures) - len(left_over)]):
            entries |= {f"label {number}": label, f"value {number}": value}
        return _Layout(name_lines, bool(kind), text_pt, picture_mm, rows, squeeze, fills), entries

    def _picture_mm(self, picture: Picture, text: str, room_mm: float, squeeze: int) -> float:
        """It gives way to the text, down to a third of the room, and to less on a card that is squeezed."""
        width_mm, shape, least = self._safe.width_mm, picture.width_px / picture.height_px, (0.33, 0.22, 0.15)
        if not text:
            return 1
        if self._is_wide:
            wanted_mm = min(room_mm * shape, width_mm * 1.3 * least[squeeze])
        else:
            free_mm = room_mm - self._gap_mm - self._text_mm(text, self._text_pt, width_mm)
            wanted_mm = min(width_mm / shape + _STEP_MM, max(free_mm, room_mm * least[squeeze]))
        return max(1, wanted_mm // _STEP_MM) * _STEP_MM

    def _in_rows(
        self, figures: Sequence[Figure], most_mm: float, squeeze: int
    ) -> tuple[tuple[tuple[_Cell, ...], ...], Sequence[Figure]]:
        """The figures in rows: as tiles if they fit so, or else close set. Then any that still do not fit."""
        rows: list[list[_Cell]] = []
        for close in (False, True)[bool(squeeze) :]:
            columns, rows = self._columns(close=close), []
            for cell in (self._cell(figure, columns, close=close) for figure in figures):
                if (
                    rows
                    and sum(it.span for it in rows[-1]) + cell.span <= columns
                    and cell.lines == rows[-1][0].lines
                ):
                    rows[-1].append(cell)
                else:
                    rows.append([cell])
            if sum(map(self._row_mm, rows)) <= most_mm * (1 if close else 0.75):
                break
        while sum(map(self._row_mm, rows)) > most_mm:
            rows.pop()
        return tuple(map(tuple, rows)), figures[sum(map(len, rows)) :]

    def _columns(self, *, close: bool) -> int:
        return max(1, int(self._safe.width_mm / ((25 if close else 13) * max(self._unit, 1))))

    def _cell(self, figure: Figure, columns: int, *, close: bool) -> _Cell:
        width_mm, gap_mm = self._safe.width_mm, self._gap_mm
        label_mm = self._length_mm(figure.label, "label", self._label_pt)
        tile_mm = max(label_mm, self._length_mm(figure.value, "bold", 10 * self._unit)) + 1.5
        if not close and tile_mm < 0.66 * width_mm and "\n" not in figure.value:
            return _Cell(math.ceil(tile_mm * columns / width_mm))
        label_mm = min(math.ceil(label_mm + 1.5), 0.5 * width_mm)
        line_mm = label_mm + self._length_mm(figure.value, "bold", self._label_pt + 1) + gap_mm
        if close and line_mm <= width_mm and "\n" not in figure.value and label_mm < 0.5 * width_mm:
            return _Cell(math.ceil(line_mm * columns / width_mm), label_mm, 1)
        sides = (figure.label, label_mm), (figure.value, width_mm - label_mm)
        lines = max(self._lines(text, self._label_pt + 1, room_mm) for text, room_mm in sides)
        return _Cell(columns, label_mm, lines)

    def _draw(self, pen: Pen, layout: _Layout) -> None:
        """Boxes: `name`, `type`, `picture`, `text`, and a `label` and a `value` for each figure's number."""
        room = self._safe
        if layout.fills:
            return pen.box("picture", room, kind="area")
        foot = room.inset(top=room.height_mm - sum(map(self._row_mm, layout.rows)))
        room = room.inset(bottom=foot.height_mm and foot.height_mm + self._gap_mm)
        if layout.text_pt or layout.picture_mm or foot.height_mm > 0.4 * self._safe.height_mm:
            self._body(pen, self._head(pen, room, layout).inset(top=self._gap_mm), layout)
        else:
            self._name_alone(pen, room, layout)
        return self._figures(pen, foot, layout.rows)

    def _head(self, pen: Pen, room: Area, layout: _Layout) -> Area:
        """Returns the room under it."""
        name_pt = self._name_pt(layout.squeeze)
        name = room._replace(height_mm=layout.name_lines * name_pt * _LEADING)
        pen.box("name", name, face="title", size_pt=name_pt, valign="bottom", label=self._continued)
        room = self._bar(pen, room.inset(top=name.height_mm)) if layout.name_lines else room
        if layout.has_type:
            kind = room._replace(height_mm=self._type_mm)
            style = {"face": "italic", "valign": "middle", "label": self._continued}
            pen.box("type", kind, size_pt=self._label_pt + 1, **style)
            pen.line((kind.left_mm, kind.bottom_mm), (kind.right_mm, kind.bottom_mm))
            return room.inset(top=kind.height_mm)
        return room

    def _bar(self, pen: Pen, room: Area) -> Area:
        bar, reach_mm = room.band(room.top_mm + 0.5 * self._unit, self._unit), self._stock.reach_mm
        pen.frame(bar.inset(left=-reach_mm, right=-reach_mm), weight_pt=0, fill="accent")
        return room.inset(top=1.5 * self._unit)

    def _body(self, pen: Pen, room: Area, layout: _Layout) -> None:
        if layout.picture_mm and not layout.text_pt:
            pen.box("picture", room, kind="area")
        elif layout.picture_mm and self._is_wide:
            pen.box("picture", room._replace(width_mm=layout.picture_mm), kind="area")
            room = room.inset(left=layout.picture_mm + 1.4 * self._gap_mm)
        elif layout.picture_mm:
            pen.box("picture", room._replace(height_mm=layout.picture_mm), kind="area")
            room = room.inset(top=layout.picture_mm + self._gap_mm)
        # A few words stand a little above the middle, where the eye expects it.
        text = room.inset(bottom=0.12 * room.height_mm * layout.is_short)
        style = {"align": "center", "valign": "middle"} if layout.is_short else {}
        pen.box(
            "text", text, face="body", size_pt=layout.text_pt, label=self._continued, emphasis=True, **style
        )

    def _name_alone(self, pen: Pen, room: Area, layout: _Layout) -> None:
        """Large, in the middle of the card, between two ornaments."""
        size_pt = 1.4 * self._name_pt(layout.squeeze)
        type_mm, air_mm = self._type_mm * layout.has_type, 2 * self._gap_mm
        lines = 2 * layout.name_lines + 1
        height_mm = min(lines * size_pt * _LEADING, room.height_mm - type_mm - 2 * air_mm)
        name = room.band(room.centre[1] - (height_mm + type_mm) / 2, height_mm)
        centred = {"align": "center", "valign": "middle", "label": self._continued}
        pen.box("name", name, face="title", size_pt=size_pt, **centred)
        ornament(pen, room, name.top_mm - air_mm / 2, self._unit)
        ornament(pen, room, name.bottom_mm + air_mm / 2, self._unit)
        kind = room.band(name.bottom_mm + air_mm, type_mm)
        pen.box("type", kind, face="italic", size_pt=self._label_pt + 2, **centred)

    def _figures(self, pen: Pen, foot: Area, rows: Sequence[Sequence[_Cell]]) -> None:
        top_mm, number = foot.top_mm, 0
        for row in rows:
            band, left_mm = foot.band(top_mm, self._row_mm(row)), foot.left_mm
            pen.line((band.left_mm, top_mm), (band.right_mm, top_mm), weight_pt=0.4 if number else 1)
            # Tiles share out their row. Close-set figures keep to columns, to be read downwards.
            spans = max(sum(cell.span for cell in row), self._columns(close=True) * bool(row[0].label_mm))
            for cell in row:
                area = band._replace(left_mm=left_mm, width_mm=band.width_mm * cell.span / spans)
                if left_mm > foot.left_mm:
                    pen.line((left_mm, top_mm + 1), (left_mm, band.bottom_mm - 1))
                self._figure(
                    pen,
                    number,
                    cell,
                    area,
                    is_first=left_mm == foot.left_mm,
                    is_last=area.right_mm > band.right_mm - 1,
                )
                left_mm, number = area.right_mm, number + 1
            top_mm = band.bottom_mm

    def _figure(
        self, pen: Pen, number: int, cell: _Cell, area: Area, *, is_first: bool, is_last: bool
    ) -> None:
        style = {"valign": "middle", "label": self._continued}
        if cell.lines:
            pad_mm = self._gap_mm / 2
            area = area.inset(left=pad_mm * (not is_first), right=pad_mm * (not is_last))
            label, value = area._replace(width_mm=cell.label_mm), area.inset(left=cell.label_mm)
            face, value_pt = "body" if cell.lines > 1 else "bold", self._label_pt + 1
            align = "start"
        else:
            label = area.inset(left=0.5, right=0.5).band(area.top_mm + 0.8, self._label_pt * _LEADING)
            value = area.inset(left=0.5, top=label.bottom_mm - area.top_mm, right=0.5, bottom=0.3)
            face, value_pt, align = "bold", (13 if cell.span == 1 else 11) * self._unit, "center"
        pen.box(f"label {number}", label, face="label", size_pt=self._label_pt, align=align, **style)
        pen.box(f"value {number}", value, face=face, size_pt=value_pt, align=align, emphasis=True, **style)

    @property
    def _label_pt(self) -> float:
        return max(_SMALLEST_PT, round(7.5 * self._unit))

    @property
    def _type_mm(self) -> float:
        return (self._label_pt + 1) * _LEADING + 1.4 * self._unit

    def _name_pt(self, squeeze: int) -> float:
        return round((18, 13, 11)[squeeze] * self._unit)

    def _head_mm(self, name_lines: int, has_type: bool, squeeze: int) -> float:
        return name_lines * self._name_pt(squeeze) * _LEADING + 1.5 * self._unit + self._type_mm * has_type

    def _row_mm(self, row: Sequence[_Cell]) -> float:
        if row[0].lines:
            return row[0].lines * (self._label_pt + 1) * _LEADING + 1.2 * self._unit
        return (self._label_pt + 13 * self._unit) * _LEADING + 1.3

    def _length_mm(self, text: str, face: Face, size_pt: float) -> float:
        return self._rulers[face].length_em(unicodedata.normalize("NFC", text)) * size_pt / PT_PER_MM

    def _lines(self, text: str, size_pt: float, width_mm: float) -> int:
        """A generous guess. Should it fall short, lettering still loses nothing."""
        lengths = (self._length_mm(line, "body", size_pt) / width_mm for line in text.split("\n"))
        return sum(1 if length < 0.95 else math.ceil(1.14 * length) for length in lengths)

    def _text_mm(self, text: str, size_pt: float, width_mm: float) -> float:
        return self._lines(text, size_pt, width_mm) * size_pt * _LEADING


def ornament(pen: Pen, room: Area, y_mm: float, unit: float) -> None:
    """A diamond between two rules, across the middle of the room."""
    x_mm, half_mm, reach_mm = room.centre[0], 1.4 * unit, min(room.width_mm / 2, 19 * unit)
    corners = [(x_mm - half_mm, y_mm), (x_mm, y_mm - half_mm), (x_mm + half_mm, y_mm), (x_mm, y_mm + half_mm)]
    pen.shape(corners, fill="accent")
    for way in (-1, 1):
        pen.line((x_mm + 2 * way * half_mm, y_mm), (x_mm + way * reach_mm, y_mm), weight_pt=0.8, ink="accent")


def _shown(card: DeckCard) -> dict[str, Picture]:
    return {"picture": card.picture} if card.picture else {}


def covered(stock: CardStock, blank: Blank, picture: Picture) -> Stamp:
    """A picture of about the card's shape covers it, bleed and all. Any other keeps to the blank's box."""
    shape = picture.width_px / picture.height_px
    if stock.to_the_edge and abs(math.log(shape * stock.size.height_mm / stock.size.width_mm)) < _SHAPE_SLACK:
        width_pt = max(blank.width_pt, blank.height_pt * shape)
        x_pt, y_pt = (blank.width_pt - width_pt) / 2, (blank.height_pt - width_pt / shape) / 2
        blank = replace(blank, boxes=(Box("picture", Rect(x_pt, y_pt, width_pt, width_pt / shape), "area"),))
    return Stamp(blank, pictures={"picture": picture}, clip=Rect(0, 0, blank.width_pt, blank.height_pt))
