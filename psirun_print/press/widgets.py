"""Form fields on the editable boxes, with our own appearances."""

from collections.abc import Iterable
from functools import cache

from pikepdf import Array, Dictionary, Matrix, Name, Object, Pdf, Rectangle

from psirun_print.fields import HIDDEN_BOX, About, FieldName, fingerprint
from psirun_print.lettering import Letterer
from psirun_print.lettering.fitting import tick
from psirun_print.lettering.fonts import read_font
from psirun_print.pages import Box, Copy, Page, Rect, Stamp
from psirun_print.press.fonts import embed_whole
from psirun_print.press.geometry import corners, stamp_matrix
from psirun_print.press.resources import Resources

_HIDDEN, _PRINTED = 2, 4  # annotation flags
_READ_ONLY, _MULTILINE = 1, 1 << 12  # field flags
_ALIGNMENT = {"start": 0, "center": 1, "end": 2}
_OVERHANG_PT = 1  # beside the text, so that a j or an f is not clipped
_TWO_LINES_EM = 2.3
_BEYOND_WESTERN = "az be bg bs cs el et hr hu kk lt lv mk pl ro ru sk sl sr tr uk vi"


def is_field(stamp: Stamp, box: Box) -> bool:
    """Cards and continuations belong to no copy, so nothing could be read back from them."""
    return stamp.copy is not None and box.editable and box.kind != "area"


class FormFields:
    """The fields of one file."""

    def __init__(self, pdf: Pdf, resources: Resources, letterer: Letterer, language: str) -> None:
        self._pdf = pdf
        self._resources = resources
        self._typing_font = letterer.fonts["hand"]
        self._typing_keys = _typing_keys(letterer, language)
        self._appearance = cache(self._make_appearance)  # empty boxes and ticks repeat from copy to copy

    def add(self, pages: Iterable[tuple[Page, Object]]) -> None:
        """Give every page its widgets, in the order of its boxes, which is the tab order."""
        copies: dict[int, tuple[Copy, list[tuple[Stamp, Box, Object]]]] = {}
        for page, leaf in pages:
            for stamp in page.stamps:
                spots = [(stamp, box, leaf) for box in stamp.blank.boxes if is_field(stamp, box)]
                if stamp.copy and spots:
                    copies.setdefault(stamp.copy.serial, (stamp.copy, []))[1].extend(spots)
                    leaf.Annots = Array()
        fields = [
            field
            for number, (copy, spots) in enumerate(copies.values(), 1)
            for field in self._fields(copy, number, spots)
        ]
        if fields:
            font = embed_whole(self._pdf, read_font(self._typing_font))
            self._pdf.Root.AcroForm = Dictionary(
                Fields=fields,
                DR=Dictionary(Font=Dictionary(dict.fromkeys(self._typing_keys, font))),
                DA=self._style(0),
                NeedAppearances=False,
            )

    def _fields(self, copy: Copy, number: int, spots: list[tuple[Stamp, Box, Object]]) -> list[Object]:
        values: dict[str, str | bool] = {}
        widgets: dict[str, list[Object]] = {}
        for stamp, box, leaf in spots:
            entry = stamp.entries.get(box.name)
            value = values[box.name] = bool(entry) if box.kind == "tick" else str(entry or "")
            widget = (
                self._tick(stamp, box, value) if isinstance(value, bool) else self._text(stamp, box, value)
            )
            widget["/TU"] = box.label or box.name
            widgets.setdefault(box.name, []).append(_attach(widget, leaf))
        about = About(copy.memo, fingerprint(values))
        widgets[HIDDEN_BOX] = [_attach(self._hidden(*spots[0][:2], str(about)), spots[0][2])]
        # The fingerprint keeps different sheets apart even after someone joins their files.
        serial = f"{number}-{fingerprint({'': str(about)})[:6]}"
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

    def _text(self, stamp: Stamp, box: Box, value: str) -> Object:
        _, _, width_pt, height_pt = box.rect
        floor_pt = 0.7 if box.ruling_pt else 0  # leaves the lowest writing line outside the field
        area = Rect(-_OVERHANG_PT, floor_pt, width_pt + 2 * _OVERHANG_PT, height_pt - floor_pt)
        lettering = stamp.lettering.get(box.name)
        multiline = height_pt >= _TWO_LINES_EM * box.size_pt or "\n" in value or "\r" in value
        widget = self._widget(
            stamp, box, area, b"/FT/Tx/Ff %d/Q %d" % (_MULTILINE * multiline, _ALIGNMENT[box.align])
        )
        widget["/V"] = value
        # Size 0 has the viewer shrink what is typed; on a single line it would swell it instead.
        widget["/DA"] = self._style(0 if multiline else lettering.size_pt if lettering else box.size_pt)
        operators = b"/Tx BMC\nq\n%bQ\nEMC" % (lettering.operators if lettering else b"")
        widget["/AP"] = Dictionary(N=self._appearance(operators, area, stamp_matrix(stamp)[:4]))
        if box.ruling_pt:
            # Our appearance lets the writing lines show. The viewer's, once text is typed, covers them.
            widget["/MK"]["/BG"] = Array([1])
        return widget

    def _tick(self, stamp: Stamp, box: Box, ticked: bool) -> Object:
        area, turn = box.rect._replace(x_pt=0, y_pt=0), stamp_matrix(stamp)[:4]
        widget = self._widget(stamp, box, area, b"/FT/Btn")
        widget["/V"] = widget["/AS"] = Name.Yes if ticked else Name.Off
        on, off = self._appearance(tick(box).operators, area, turn), self._appearance(b"", area, turn)
        widget["/AP"] = Dictionary(N=Dictionary(Yes=on, Off=off))
        return widget

    def _hidden(self, stamp: Stamp, beside: Box, value: str) -> Object:
        area = Rect(-2, 0, 1, 1)
        widget = self._widget(stamp, beside, area, b"/FT/Tx/Ff %d" % _READ_ONLY)
        widget.F, widget.V, widget.DA = _HIDDEN, value, self._style(1)
        widget.AP = Dictionary(N=self._appearance(b"", area, (1, 0, 0, 1)))
        return widget

    def _widget(self, stamp: Stamp, box: Box, area: Rect, entries: bytes) -> Object:
        """A widget over an area that is measured from the box's lower left corner."""
        matrix = Matrix(1, 0, 0, 1, box.rect.x_pt, box.rect.y_pt) @ Matrix(*stamp_matrix(stamp))
        rect = matrix.transform(Rectangle(*corners(area)))
        text = b"<</Type/Annot/Subtype/Widget/F %d/Rect[%.2f %.2f %.2f %.2f]/MK<</R %d>>/BS<</W 0>>%b>>"
        edges = (rect.llx, rect.lly, rect.urx, rect.ury)
        return self._pdf.make_indirect(Object.parse(text % (_PRINTED, *edges, stamp.turn, entries)))

    def _style(self, size_pt: float) -> str:
        return "".join(f"{key} {size_pt:g} Tf " for key in self._typing_keys) + "0 g"

    def _make_appearance(self, operators: bytes, area: Rect, turn: tuple[int, ...]) -> Object:
        # Viewers expect an appearance's box to start at the origin.
        moved = b"1 0 0 1 %g %g cm\n%b" % (-area.x_pt, -area.y_pt, operators)
        text = b"<</Type/XObject/Subtype/Form/BBox[0 0 %.2f %.2f]/Matrix[%d %d %d %d 0 0]>>"
        stream = self._pdf.make_stream(moved, Object.parse(text % (area.width_pt, area.height_pt, *turn)))
        stream["/Resources"] = self._resources.needed_by(operators)
        return stream


def _typing_keys(letterer: Letterer, language: str) -> tuple[str, ...]:
    """The keys by which fields name their one font. pdfium heeds the first; by the standard, the last counts.

    pdfium (Chrome, Edge) types only Western European letters in an embedded font, and the rest in
    whatever it finds. If the font's key is that of a dingbat font, it types every letter in it, but shows
    nothing for those that the font lacks. So that key is only for Polish, Greek and the like.
    """
    lettered = (char for font in letterer.plain_fonts.values() for char in font.advance_em if char.isalpha())
    western = language[:2] not in _BEYOND_WESTERN.split() and all(
        c.encode("cp1252", "ignore") for c in lettered
    )
    return ("/Typed",) if western or letterer.shaper.glyphs.fonts else ("/Wingdings3", "/Typed")


def _attach(widget: Object, leaf: Object) -> Object:
    widget["/P"] = leaf
    leaf["/Annots"].append(widget)
    return widget
