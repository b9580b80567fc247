"""Draws blanks: pure black or one accent, embedded fonts, and millimetres from the top left corner."""

import hashlib
import io
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from psirun_print.lettering.fonts import Font, read_font
from psirun_print.pages import Blank, Box, Face, Rect
from psirun_print.paper import PT_PER_MM
from psirun_print.problems import refuse

HAIRLINE_PT, FRAME_PT = 0.4, 1.0
_SMALLEST_PT = 6.0

Point = tuple[float, float]
Ink = Literal["black", "white", "accent", "on_accent"]


class Area(NamedTuple):
    """A rectangle, measured from the top left corner."""

    left_mm: float
    top_mm: float
    width_mm: float
    height_mm: float

    @property
    def right_mm(self) -> float:
        return self.left_mm + self.width_mm

    @property
    def bottom_mm(self) -> float:
        return self.top_mm + self.height_mm

    @property
    def centre(self) -> Point:
        return self.left_mm + self.width_mm / 2, self.top_mm + self.height_mm / 2

    def band(self, top_mm: float, height_mm: float) -> "Area":
        return Area(self.left_mm, top_mm, self.width_mm, height_mm)

    def inset(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Area":
        return Area(
            self.left_mm + left,
            self.top_mm + top,
            self.width_mm - left - right,
            self.height_mm - top - bottom,
        )


class Type(NamedTuple):
    """How a line of wording is set. Its spacing, then its size, give way when it is too wide."""

    face: Face
    size_pt: float
    capitals: bool = False
    spacing_em: float = 0

    @property
    def line_mm(self) -> float:
        return 1.25 * self.size_pt / PT_PER_MM


class Look(NamedTuple):
    """What a pack and a medium give every drawing."""

    fonts: Mapping[Face, Path]
    colour: str = ""  # the accent, as #rrggbb; black if there is none
    zoom: float = 1  # how much larger than it is drawn everything prints


class Pen:
    """Draws pages of one size. With bleed, the blank reaches that far past the origin and every edge."""

    def __init__(self, width_mm: float, height_mm: float, look: Look, bleed_mm: float = 0):
        self._font = cache(lambda face: read_font(look.fonts[face]))
        self._inks, self._zoom = _inks(look.colour), look.zoom
        self._bleed_mm = bleed_mm
        self._size_pt = (width_mm + 2 * bleed_mm) * PT_PER_MM, (height_mm + 2 * bleed_mm) * PT_PER_MM
        self._pages: list[list[str]] = [[]]  # the operators of each
        self._boxes: list[list[Box]] = [[]]
        self._shown: dict[Font, set[str]] = {}

    def line(
        self, *points: Point, weight_pt: float = HAIRLINE_PT, dash_pt: str = "", ink: Ink = "black"
    ) -> None:
        self.path(self.through(points), weight_pt=weight_pt, dash_pt=dash_pt, stroke=ink)

    def shape(self, points: Sequence[Point], *, fill: Ink | None = "black", weight_pt: float = 0) -> None:
        self.path(self.through(points) + " h", fill=fill, weight_pt=weight_pt)

    def frame(
        self, area: Area, *, weight_pt: float = HAIRLINE_PT, dash_pt: str = "", fill: Ink | None = None
    ) -> None:
        left, top, right, bottom = area.left_mm, area.top_mm, area.right_mm, area.bottom_mm
        path = self.through([(left, top), (right, top), (right, bottom), (left, bottom)]) + " h"
        self.path(path, weight_pt=weight_pt, dash_pt=dash_pt, fill=fill)

    def circle(
        self, centre: Point, radius_mm: float, *, weight_pt: float, dash_pt: str = "", fill: Ink | None = None
    ) -> None:
        (x, y), r = centre, radius_mm
        rim = [(x + r, y), (x, y + r), (x - r, y), (x, y - r), (x + r, y)]
        corners = [(x + r, y + r), (x - r, y + r), (x - r, y - r), (x + r, y - r)]
        arcs = [self.bend(rim[i], corners[i], rim[i + 1]) for i in range(4)]
        self.path(
            " ".join([self.through(rim[:1]), *arcs, "h"]), weight_pt=weight_pt, dash_pt=dash_pt, fill=fill
        )

    def through(self, points: Sequence[Point]) -> str:
        """The path operators of straight lines through these points."""
        return " ".join(f"{self._at(p)} {'l' if i else 'm'}" for i, p in enumerate(points))

    def bend(self, start: Point, corner: Point, end: Point) -> str:
        """The path operator of a quarter circle that rounds off a corner."""
        handles = [(x + (corner[0] - x) * 0.5523, y + (corner[1] - y) * 0.5523) for x, y in (start, end)]
        return f"{self._at(handles[0])} {self._at(handles[1])} {self._at(end)} c"

    def path(
        self,
        path: str,
        *,
        fill: Ink | None = None,
        weight_pt: float = 0,
        dash_pt: str = "",
        stroke: Ink = "black",
    ) -> None:
        paint = "B" if fill and weight_pt else "f" if fill else "S"
        inks = f"{self._inks[fill or 'white']} {self._inks[stroke].upper()}"
        self._pages[-1].append(f"q {inks} {weight_pt:.2f} w 1 j [{dash_pt}] 0 d {path} {paint} Q")

    def measure_mm(self, text: str, style: Type) -> float:
        shown = text.upper() if style.capitals else text
        spacing_pt = style.spacing_em * style.size_pt * (len(shown) - 1)
        return (sum(map(self._font(style.face).advance_em, shown)) * style.size_pt + spacing_pt) / PT_PER_MM

    def fit(self, text: str, style: Type, room_mm: float) -> Type:
        """The style in which a piece of wording is no wider than its room."""
        if self.measure_mm(text, style) > room_mm:
            style = style._replace(spacing_em=0)
        if (width_mm := self.measure_mm(text, style)) > room_mm:
            style = style._replace(size_pt=style.size_pt * room_mm / width_mm)
        if style.size_pt < _SMALLEST_PT:
            message = f"'{text}' is too long for its {room_mm:.0f} mm on the page; shorten it"
            raise refuse(message, getattr(text, "place", None))
        return style

    def wrap(self, text: str, style: Type, room_mm: float) -> list[str]:
        """A piece of wording, broken at its spaces into lines that are no wider than their room."""
        lines: list[str] = []
        for word in text.split(" "):
            if lines and self.measure_mm(longer := f"{lines[-1]} {word}", style) <= room_mm:
                lines[-1] = longer
            else:
                lines.append(word)
        return lines

    def text(self, text: str, at: Point, style: Type, *, anchor: float = 0, ink: Ink = "black") -> None:
        """Set one line of a pack's wording on a baseline. `anchor` is 0 for its start, 1 for its end."""
        shown, font = text.upper() if style.capitals else text, self._font(style.face)
        if lacking := [char for char in shown if char > "\uffff" or not font.glyph(char)]:
            message = f"the '{style.face}' font has no '{lacking[0]}'; name another in pack.yaml, under fonts"
            raise refuse(message, getattr(text, "place", None))
        self._shown.setdefault(font, set()).update(shown)
        start = self._pt((at[0] - anchor * self.measure_mm(text, style), at[1]))
        self._pages[-1].append(
            f"q {self._inks[ink]} BT /{font.key} {_numbers(style.size_pt)} Tf "
            f"{_numbers(style.spacing_em * style.size_pt)} Tc {_numbers(*start)} Td "
            f"<{shown.encode('utf-16-be').hex()}> Tj ET Q"
        )

    @contextmanager
    def turned(self, about: Point, degrees: float) -> Iterator[None]:
        """Whatever is drawn meanwhile is turned anticlockwise about a point."""
        (x, y), cos, sin = self._pt(about), math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        matrix = cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos
        self._pages[-1].append(f"q {_numbers(*matrix)} cm")
        yield
        self._pages[-1].append("Q")

    def box(self, name: str, area: Area, **style: Any) -> None:
        """Name a place for lettering. `style` holds fields of `Box`."""
        x_pt, y_pt = self._pt((area.left_mm, area.bottom_mm))
        rect = Rect(
            *(self._zoom * it for it in (x_pt, y_pt, area.width_mm * PT_PER_MM, area.height_mm * PT_PER_MM))
        )
        style |= {key: style[key] * self._zoom for key in ("size_pt", "ruling_pt") if key in style}
        self._boxes[-1].append(Box(name, rect, editable=False, **style))

    def next_page(self) -> None:
        self._pages.append([])
        self._boxes.append([])

    def blanks(self) -> list[Blank]:
        """Finish the drawing."""
        from pikepdf import Dictionary, Pdf

        from psirun_print.press.fonts import embed_subset

        drawing, saved = Pdf.new(), io.BytesIO()
        fonts = {f"/{font.key}": embed_subset(drawing, font, chars) for font, chars in self._shown.items()}
        width_pt, height_pt = (side * self._zoom for side in self._size_pt)
        zoomed = f"{self._zoom:g} 0 0 {self._zoom:g} 0 0 cm"
        for operators in self._pages:
            page = drawing.add_blank_page()
            page.MediaBox, page.Resources = [0, 0, width_pt, height_pt], Dictionary(Font=Dictionary(fonts))
            page.Contents = drawing.make_stream("\n".join([zoomed, *operators]).encode())
        drawing.save(saved, compress_streams=False, deterministic_id=True)
        pdf = saved.getvalue()
        key = hashlib.sha256(pdf).hexdigest()
        return [Blank(key, pdf, i, width_pt, height_pt, tuple(boxes)) for i, boxes in enumerate(self._boxes)]

    def _pt(self, point: Point) -> Point:
        return (point[0] + self._bleed_mm) * PT_PER_MM, self._size_pt[1] - (
            point[1] + self._bleed_mm
        ) * PT_PER_MM

    def _at(self, point: Point) -> str:
        return "{:.2f} {:.2f}".format(*self._pt(point))


def _inks(colour: str) -> dict[Ink, str]:
    """The operator that fills with each. In capitals, it strokes."""
    black, white = "0 0 0 1 k", "0 0 0 0 k"
    if not colour:
        return {"black": black, "white": white, "accent": black, "on_accent": white}
    red, green, blue = (level / 255 for level in bytes.fromhex(colour[1:]))
    is_pale = 0.299 * red + 0.587 * green + 0.114 * blue > 0.6
    accent = f"{_numbers(red, green, blue)} rg"
    return {"black": black, "white": white, "accent": accent, "on_accent": black if is_pale else white}


def _numbers(*values: float) -> str:
    return " ".join(f"{value:.4f}" for value in values)
