"""What a sheet is laid out for, and how its stylesheet's sizes follow."""

import re
from dataclasses import dataclass
from typing import Literal

from psirun_print.paper import MARGIN_MM, PAPERS, Paper

SMALLEST_PT = 8
LARGE_PRINT_PT = 16
_BIG_PAPER_MM = 250
_SIZE = re.compile(r"(?<![\w.#-])(\d*\.?\d+)(mm|pt)\b")
_FONT_SIZE = re.compile(r"(font-size:\s*)(\d*\.?\d+)pt")


@dataclass(frozen=True)
class Medium:
    """`print` is a fixed page. `large` and `screen` flow, over as much room as they take."""

    kind: Literal["print", "large", "screen"] = "print"
    paper: Paper = PAPERS["letter"]
    margin_mm: float = MARGIN_MM  # what the printer cannot reach

    @property
    def zoom(self) -> float:
        """Big paper is for reading from further away, so it gets bigger type."""
        return 1.32 if self.paper.width_mm > _BIG_PAPER_MM and self.kind != "screen" else 1

    @property
    def side_margin_mm(self) -> float:
        """The margin of a template, which the zoom then grows. A millimetre is left for ornaments."""
        return max(int(MARGIN_MM) + 1, (self.margin_mm + 1) / self.zoom)

    @property
    def smallest_pt(self) -> float:
        return LARGE_PRINT_PT if self.kind == "large" else SMALLEST_PT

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
