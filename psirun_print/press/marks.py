"""Crop marks and cut lines for a grid of cards, and the small print beside it."""

from collections.abc import Mapping
from pathlib import Path

from psirun_print.pages import Blank, Face
from psirun_print.paper import MARGIN_MM, PT_PER_MM
from psirun_print.press.imposition import MARKS_MM, CardGrid, trimmed
from psirun_print.press.pen import Area, Pen, Point, Type

_CLEAR_MM = 1.0  # between a mark and the card, so that a cut a little off leaves no mark behind
_SMALL_PRINT = Type("body", 8)
_SMALL_PRINT_MM = 3.0


def marks(grid: CardGrid, count: int, fonts: Mapping[Face, Path], small_print: str) -> Blank:
    """A whole page of marks for the first `count` cells."""
    page = Area(0, 0, grid.page_pt[0] / PT_PER_MM, grid.page_pt[1] / PT_PER_MM)
    pen = Pen(page.width_mm, page.height_mm, fonts)
    cards = _cards(grid, count)
    block = _around(cards, grid.bleed_pt / PT_PER_MM)
    for x_mm in sorted({round(x, 3) for card in cards for x in (card.left_mm, card.right_mm)}):
        pen.line((x_mm, block.top_mm - MARKS_MM), (x_mm, block.top_mm - _CLEAR_MM))
        pen.line((x_mm, block.bottom_mm + _CLEAR_MM), (x_mm, block.bottom_mm + MARKS_MM))
    for y_mm in sorted({round(y, 3) for card in cards for y in (card.top_mm, card.bottom_mm)}):
        pen.line((block.left_mm - MARKS_MM, y_mm), (block.left_mm - _CLEAR_MM, y_mm))
        pen.line((block.right_mm + _CLEAR_MM, y_mm), (block.right_mm + MARKS_MM, y_mm))
    if not grid.bleed_pt:  # scissors need a line to follow; a print shop's knife must find none
        for edge in sorted({edge for card in cards for edge in _edges(card)}):
            pen.line(*edge, dash_pt="0.6 2.4")
    _small_print(pen, small_print, page, _around(_cards(grid, grid.capacity), grid.bleed_pt / PT_PER_MM))
    return pen.blanks()[0]


def _cards(grid: CardGrid, count: int) -> list[Area]:
    trims = [trimmed(cell, grid.bleed_pt) for cell in grid.cells(count)]
    flipped = [trim._replace(y_pt=grid.page_pt[1] - trim.y_pt - trim.height_pt) for trim in trims]
    return [Area(*(length_pt / PT_PER_MM for length_pt in rect)) for rect in flipped]


def _around(cards: list[Area], margin_mm: float) -> Area:
    left_mm, top_mm = min(card.left_mm for card in cards), min(card.top_mm for card in cards)
    right_mm, bottom_mm = max(card.right_mm for card in cards), max(card.bottom_mm for card in cards)
    return Area(left_mm, top_mm, right_mm - left_mm, bottom_mm - top_mm).inset(*[-margin_mm] * 4)


def _edges(card: Area) -> list[tuple[Point, Point]]:
    """Rounded, so that the edge two cards share is drawn once."""
    left, top, right, bottom = (
        round(v, 3) for v in (card.left_mm, card.top_mm, card.right_mm, card.bottom_mm)
    )
    return [((left, y), (right, y)) for y in (top, bottom)] + [((x, top), (x, bottom)) for x in (left, right)]


def _small_print(pen: Pen, text: str, page: Area, block: Area) -> None:
    """Under the grid, or else beside it. A grid that fills the page leaves no room, and needs it more."""
    inner = page.inset(*[MARGIN_MM + 1] * 4)
    if inner.bottom_mm - block.bottom_mm - MARKS_MM > _SMALL_PRINT_MM - 1:
        style = pen.fit(text, _SMALL_PRINT, inner.width_mm)
        pen.text(text, (inner.centre[0], inner.bottom_mm), style, anchor=0.5)
    elif inner.right_mm - block.right_mm - MARKS_MM > _SMALL_PRINT_MM - 1:
        at = (inner.right_mm, inner.centre[1])
        with pen.turned(at, 90):
            pen.text(text, at, pen.fit(text, _SMALL_PRINT, inner.height_mm), anchor=0.5)
