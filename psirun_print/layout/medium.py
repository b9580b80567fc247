"""What a sheet is laid out for, and how its stylesheet's sizes follow."""

import re
from typing import Literal

from msgspec import Struct

from psirun_print.paper import MARGIN_MM, PAPERS, Paper

SMALLEST_PT = 8
LARGE_PRINT_PT = 16
_SMALL_PAPER_MM, _BIG_PAPER_MM = 160, 250
_SMALL_ZOOM = 0.64  # half of Letter then has the width of A4, and large print's type is 10 pt
_SIZE = re.compile(r"(?<![\w.#-])(\d*\.?\d+)(mm|pt)\b")
_FONT_SIZE = re.compile(r"(font-size:\s*)(\d*\.?\d+)pt")


class Medium(Struct, frozen=True):
    """`print` is a fixed page. `large` and `screen` flow, over as much room as they take."""

    kind: Literal["print", "large", "screen"] = "print"
    paper: Paper = PAPERS["letter"]
    margin_mm: float = MARGIN_MM  # what the printer cannot reach
    is_draft: bool = False  # it is only looked at while it is typed, so it may be laid out in haste

    @property
    def _is_small(self) -> bool:
        return self.kind == "large" and self.paper.width_mm < _SMALL_PAPER_MM

    def halved(self) -> "Medium":
        """The pages of a booklet. Half of Letter or A4 cannot hold a fixed page, so sheets flow on it."""
        size_mm = self.paper.height_mm / 2, self.paper.width_mm
        usual = (paper for paper in PAPERS.values() if paper[1:] == size_mm)
        half = next(usual, Paper(f"half {self.paper.name}", *size_mm))
        return Medium("large" if half.width_mm < _SMALL_PAPER_MM else self.kind, half, self.margin_mm)

    @property
    def zoom(self) -> float:
        """Big paper is for reading from further away, so it gets bigger type."""
        if self._is_small:
            return _SMALL_ZOOM
        return 1.32 if self.paper.width_mm > _BIG_PAPER_MM and self.kind != "screen" else 1

    @property
    def side_margin_mm(self) -> float:
        """The margin of a template, which the zoom then grows. A millimetre is left for ornaments."""
        return max(int(MARGIN_MM) + 1, (self.margin_mm + 1) / self.zoom)

    @property
    def smallest_pt(self) -> float:
        return LARGE_PRINT_PT if self.kind == "large" and not self._is_small else SMALLEST_PT

    def type_pt(self, size_pt: float) -> float:
        """The size of type that a template gives for ordinary paper."""
        if self.kind == "large":
            return max(LARGE_PRINT_PT, size_pt / 2 + 11.5, size_pt) * self.zoom
        return size_pt * self.zoom

    def restyle(self, css: str) -> str:
        """Fit a stylesheet's `mm` and `pt` to this medium. Sizes in `cm` are real and never change."""
        if self.kind == "screen":
            return _FONT_SIZE.sub(lambda size: f"{size[1]}{max(float(size[2]) / 10.5, 0.85):.2f}rem", css)
        css = _FONT_SIZE.sub(lambda size: f"{size[1]}{self.type_pt(float(size[2])) / self.zoom:g}pt", css)
        return _SIZE.sub(lambda size: f"{float(size[1]) * self.zoom:g}{size[2]}", css)
