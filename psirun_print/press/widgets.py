"""Form fields on the editable boxes, with our own appearances."""

from collections.abc import Iterable
from copy import copy as duplicate
from functools import cache
from pathlib import Path

from pikepdf import Array, Dictionary, Matrix, Name, Object, Pdf, Rectangle

from psirun_print.fields import HIDDEN_BOX, About, FieldName, check_field_count, fingerprint, is_field
from psirun_print.lettering import UsedFonts
from psirun_print.lettering.fitting import tick
from psirun_print.lettering.fonts import read_font
from psirun_print.pages import Box, Copy, Hand, Page, Rect, Stamp
from psirun_print.press.fonts import embed_latin, embed_whole
from psirun_print.press.geometry import PageMatrix, corners, stamp_matrix
from psirun_print.press.resources import Resources

_HIDDEN, _PRINTED = 2, 4  # annotation flags
_READ_ONLY, _MULTILINE = 1, 1 << 12  # field flags
_ALIGNMENT = {"start": 0, "center": 1, "end": 2}
_OVERHANG_PT = 1  # beside the text, so that a j or an f is not clipped
_TWO_LINES_EM = 2.3
_AUTO_SIZE_PT = 9  # what a viewer may choose for a short text, when the size is left to it
_BEYOND_LATIN = "az be bg el kk lt lv mk ru sr uk vi"

_Side = tuple[Stamp, Object]  # a stamp, and the page that it is on


class FormFields:
    """The fields of one file. An empty field is made once, and duplicated for every copy of its sheet."""

    def __init__(self, pdf: Pdf, resources: Resources, case: UsedFonts) -> None:
        self._pdf, self._resources, self._case = pdf, resources, case
        self._fonts: dict[Path, tuple[str, Object, Object]] = {}
        self._default_fonts: dict[str, Object] = {}
        self._no_border = pdf.make_indirect(Dictionary(W=0))
        self._typing = cache(self._typing_fonts)
        self._empty = cache(self._make_empty)
        self._appearance = cache(self._make_appearance)

    def add(self, pages: Iterable[tuple[Page, Object]]) -> None:
        """Give every page its widgets, in the order of its boxes, which is the tab order."""
        copies: dict[int, tuple[Copy, list[_Side]]] = {}
        blanks = []
        for page, leaf in pages:
            for stamp in page.stamps:
                if stamp.copy and any(map(is_field, stamp.blank.boxes)):
                    copies.setdefault(stamp.copy.serial, (stamp.copy, []))[1].append((stamp, leaf))
                    blanks.append(stamp.blank)
                    leaf.Annots = Array()
        check_field_count(blanks)
        numbered = enumerate(copies.values(), 1)
        fields = [field for number, (copy, sides) in numbered for field in self._fields(copy, number, sides)]
        if copies:
            fonts = Dictionary(Font=Dictionary(self._default_fonts))
            style = f"{next(iter(self._fonts.values()))[0]} 0 Tf 0 g"
            self._pdf.Root.AcroForm = Dictionary(Fields=fields, DR=fonts, DA=style, NeedAppearances=False)

    def _fields(self, copy: Copy, number: int, sides: list[_Side]) -> list[Object]:
        values: dict[str, str | bool] = {}
        widgets: dict[str, list[Object]] = {}
        for stamp, leaf in sides:
            annotations, matrix = leaf.Annots, stamp_matrix(stamp)
            for box in filter(is_field, stamp.blank.boxes):
                entry = stamp.entries.get(box.name)
                value = values[box.name] = bool(entry) if box.kind == "tick" else str(entry or "")
                widget = self._pdf.make_indirect(duplicate(self._empty(box, matrix, stamp.hand)))
                widget["/P"] = leaf
                if box.kind != "tick":
                    self._write(widget, stamp, box, str(value))
                elif value:
                    widget["/V"] = widget["/AS"] = Name.Yes
                annotations.append(widget)
                widgets.setdefault(box.name, []).append(widget)
        about = str(About(copy.memo, fingerprint(values)))
        widgets[HIDDEN_BOX] = [self._hidden(*sides[0], about)]
        # The fingerprint keeps different sheets apart even after someone joins their files.
        serial = f"{number}-{fingerprint({'': about})[:6]}"
        return [self._field(FieldName(copy.sheet, serial, box), shown) for box, shown in widgets.items()]

    def _field(self, name: FieldName, widgets: list[Object]) -> Object:
        field = widgets[0]
        if len(widgets) > 1:  # a box that is on several pages of a sheet has one value
            shared = {key: field[key] for key in ("/FT", "/Ff", "/V", "/TU", "/DA") if key in field}
            field = self._pdf.make_indirect(Dictionary({**shared, "/Kids": Array(widgets)}))
            for widget in widgets:
                widget.Parent = field
                del widget["/V"]
        field["/T"] = str(name)
        return field

    def _make_empty(self, box: Box, matrix: PageMatrix, hand: Hand) -> Object:
        area, turn = _area(box), matrix[:4]
        widget = self._widget(box, matrix, area)
        widget.TU = box.label or box.name
        if box.kind == "tick":
            widget.FT, widget.V, widget.AS = Name.Btn, Name.Off, Name.Off
            on, off = (self._appearance(mark, area, turn, hand) for mark in (tick(box).operators, b""))
            # Viewers change a tick's state and never its looks, so every copy may share them.
            widget.AP = self._pdf.make_indirect(Dictionary(N=Dictionary(Yes=on, Off=off)))
            return widget
        widget.FT, widget.V, widget.Q = Name.Tx, "", _ALIGNMENT[box.align]
        self._set_type(widget, box, hand, max(box.size_pt, hand.smallest_pt), has_lines=False)
        if box.ruling_pt:
            # Our appearance lets the writing lines show. The viewer's, once text is typed, covers them.
            widget.MK = Dictionary(R=_degrees(matrix), BG=[1])
        return widget

    def _write(self, widget: Object, stamp: Stamp, box: Box, value: str) -> None:
        """Even an empty text has an appearance of its own, since a viewer may rewrite it in place."""
        assert stamp.hand
        operators = b"/Tx BMC\nEMC"
        if value:
            widget["/V"] = value
        if value and (lettering := stamp.lettering.get(box.name)):
            self._set_type(
                widget, box, stamp.hand, lettering.size_pt, has_lines="\n" in value or "\r" in value
            )
            operators = b"/Tx BMC\nq\n%bQ\nEMC" % lettering.operators
        widget["/AP"] = Dictionary(
            N=self._make_appearance(operators, _area(box), stamp_matrix(stamp)[:4], stamp.hand)
        )

    def _set_type(self, widget: Object, box: Box, hand: Hand, size_pt: float, *, has_lines: bool) -> None:
        multiline = has_lines or box.rect.height_pt >= _TWO_LINES_EM * max(box.size_pt, hand.smallest_pt)
        # Size 0 has the viewer shrink what is typed. It would swell a single line, and undo large print.
        size_pt = 0 if multiline and hand.smallest_pt <= _AUTO_SIZE_PT else size_pt
        widget["/Ff"] = _MULTILINE * multiline
        widget["/DA"] = "".join(f"{key} {size_pt:g} Tf " for key, _ in self._typing(hand)) + "0 g"

    def _hidden(self, stamp: Stamp, leaf: Object, value: str) -> Object:
        assert stamp.hand
        area, beside = Rect(-2, 0, 1, 1), next(filter(is_field, stamp.blank.boxes))
        widget = self._pdf.make_indirect(self._widget(beside, stamp_matrix(stamp), area))
        widget.FT, widget.Ff, widget.F, widget.V, widget.P = Name.Tx, _READ_ONLY, _HIDDEN, value, leaf
        widget.DA = f"{self._typing(stamp.hand)[-1][0]} 1 Tf 0 g"
        widget.AP = Dictionary(N=self._make_appearance(b"", area, (1, 0, 0, 1), stamp.hand))
        leaf.Annots.append(widget)
        return widget

    def _widget(self, box: Box, matrix: PageMatrix, area: Rect) -> Object:
        """A widget over an area that is measured from the box's lower left corner."""
        to_page = Matrix(1, 0, 0, 1, box.rect.x_pt, box.rect.y_pt) @ Matrix(*matrix)
        rect = to_page.transform(Rectangle(*corners(area)))
        text = b"<</Type/Annot/Subtype/Widget/F %d/Rect[%.2f %.2f %.2f %.2f]>>"
        widget = Object.parse(text % (_PRINTED, rect.llx, rect.lly, rect.urx, rect.ury))
        widget.BS = self._no_border
        if degrees := _degrees(matrix):
            widget.MK = Dictionary(R=degrees)
        return widget

    def _make_appearance(self, operators: bytes, area: Rect, turn: tuple[int, ...], hand: Hand) -> Object:
        # Viewers expect an appearance's box to start at the origin.
        moved = b"1 0 0 1 %g %g cm\n%b" % (-area.x_pt, -area.y_pt, operators)
        text = b"<</Type/XObject/Subtype/Form/BBox[0 0 %.2f %.2f]/Matrix[%d %d %d %d 0 0]>>"
        stream = self._pdf.make_stream(moved, Object.parse(text % (area.width_pt, area.height_pt, *turn)))
        stream["/Resources"] = self._resources.needed_by(operators, (), self._typing(hand))
        return stream

    def _typing_fonts(self, hand: Hand) -> tuple[tuple[str, tuple[int, int]], ...]:
        """The keys by which fields name their font, each with that font's object number.

        By the standard the last key counts, and it leads to the whole font. pdfium (Chrome, Edge) heeds the
        first, and uses it beyond Latin-1 (for ’ or ł) only under one of four keys, all dingbat fonts'.
        Under any other, the apostrophe that it types is a Chinese one, which other viewers drop. Given the
        whole font so, it shows nothing for a script that the font lacks; given a simple one, it finds another
        font for the rest. So it gets the whole font only where Greek, Cyrillic or the like is expected.
        """
        if hand.font not in self._fonts:
            whole = embed_whole(self._pdf, font := read_font(hand.font))
            self._fonts[hand.font] = (
                f"/Typed{len(self._fonts) or ''}",
                whole,
                embed_latin(self._pdf, font, whole),
            )
        key, whole, latin = self._fonts[hand.font]
        lettered = {
            char for plain in self._case.plain.values() for char in plain.advance_em if char.isalpha()
        }
        is_latin = hand.language[:2] not in _BEYOND_LATIN.split() and max(lettered, default="") < "\u0250"
        fonts = {"/Wingdings3": latin if is_latin or self._case.shaped.fonts else whole, key: whole}
        self._default_fonts = fonts | self._default_fonts
        return tuple((key, font.objgen) for key, font in fonts.items())


def _area(box: Box) -> Rect:
    """What a box's field covers, from the box's lower left corner."""
    _, _, width_pt, height_pt = box.rect
    if box.kind == "tick":
        return Rect(0, 0, width_pt, height_pt)
    floor_pt = 0.7 if box.ruling_pt else 0  # leaves the lowest writing line outside the field
    return Rect(-_OVERHANG_PT, floor_pt, width_pt + 2 * _OVERHANG_PT, height_pt - floor_pt)


def _degrees(matrix: PageMatrix) -> int:
    return {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}[matrix[:2]]
