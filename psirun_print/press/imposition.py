"""Where cards lie on a sheet, and where their backs must lie to land behind them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from psirun_print.pages import Page, Rect, Stamp
from psirun_print.paper import MARGIN_MM, PT_PER_MM, Paper
from psirun_print.press.card_size import CardSize
from psirun_print.problems import refuse, suggest

MARKS_MM = 4.0  # kept free around the grid
_EDGES = ("long", "short")
_MOST_OFFSET_MM = 10
_LENGTH = r"([-+]?(?:\d{1,6}(?:\.\d*)?|\.\d+))(?:mm)?"


class Duplex(NamedTuple):
    """How a printer turns the paper over, and how far right and up its second side must be moved."""

    edge: Literal["long", "short"]
    right_mm: float = 0
    up_mm: float = 0


@dataclass(frozen=True, slots=True)
class CardGrid:
    """Cells in the middle of a page. A cell is a card and its bleed, measured as it lies on the page."""

    page_pt: tuple[float, float]
    cell_pt: tuple[float, float]
    columns: int = 1
    rows: int = 1
    bleed_pt: float = 0
    turn: Literal[0, 90] = 0

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def cells(self, count: int) -> list[Rect]:
        """The first cells, in the order of someone who holds the sheet so that the cards are upright."""
        width_pt, height_pt = self.cell_pt
        left_pt = (self.page_pt[0] - self.columns * width_pt) / 2
        bottom_pt = (self.page_pt[1] - self.rows * height_pt) / 2
        if self.turn:
            places = [divmod(index, self.rows) for index in range(count)]
        else:
            places = [(index % self.columns, self.rows - 1 - index // self.columns) for index in range(count)]
        return [Rect(left_pt + x * width_pt, bottom_pt + y * height_pt, *self.cell_pt) for x, y in places]


def fit_grid(card: CardSize, paper: Paper, bleed_mm: float = 0, *, upright: bool = False) -> CardGrid:
    """The grid that holds most cards. Where it lies across the paper, the page turns unless kept upright."""
    width_pt, height_pt = cell_pt = single_grid(card, bleed_mm).cell_pt
    edge_pt = 2 * (MARGIN_MM + MARKS_MM) * PT_PER_MM - 1e-6

    def filled(page_pt: tuple[float, float], cell_pt: tuple[float, float], turn: Literal[0, 90]) -> CardGrid:
        columns, rows = (int((side - edge_pt) // cell) for side, cell in zip(page_pt, cell_pt, strict=True))
        return CardGrid(page_pt, cell_pt, columns, rows, bleed_mm * PT_PER_MM, turn)

    across = (
        filled(paper.size_pt(), (height_pt, width_pt), 90)
        if upright
        else filled(paper.size_pt(landscape=True), cell_pt, 0)
    )
    best = max(filled(paper.size_pt(), cell_pt, 0), across, key=lambda grid: grid.capacity)
    if not best.capacity:
        with_bleed = f" with {bleed_mm:g} mm of bleed" if bleed_mm else ""
        raise refuse(
            f"a {card.name} card{with_bleed} does not fit within the margins of {paper.name} paper; "
            "choose a smaller --card, a larger --paper, or --paper card"
        )
    return best


def single_grid(card: CardSize, bleed_mm: float = 0) -> CardGrid:
    """One card to a page of its own size."""
    size_pt = (card.width_mm + 2 * bleed_mm) * PT_PER_MM, (card.height_mm + 2 * bleed_mm) * PT_PER_MM
    return CardGrid(size_pt, size_pt, bleed_pt=bleed_mm * PT_PER_MM)


def front_page(grid: CardGrid, cards: Sequence[Stamp]) -> Page:
    return _page(grid, cards, grid.cells(len(cards)), grid.turn)


def back_page(grid: CardGrid, backs: Sequence[Stamp], duplex: Duplex) -> Page:
    """Each back lands behind its front, and is upright when the card is turned over like a book's page."""
    width_pt, height_pt = grid.page_pt
    cells = grid.cells(len(backs))
    turn: Literal[0, 90, 180, 270]
    # The edge is the paper's: a landscape page has its long edge at the top, and flips like a calendar.
    if (duplex.edge == "long") == (height_pt >= width_pt):
        cells = [cell._replace(x_pt=width_pt - cell.x_pt - cell.width_pt) for cell in cells]
        turn = 270 if grid.turn else 0
    else:
        cells = [cell._replace(y_pt=height_pt - cell.y_pt - cell.height_pt) for cell in cells]
        turn = 90 if grid.turn else 180
    right_pt, up_pt = duplex.right_mm * PT_PER_MM, duplex.up_mm * PT_PER_MM
    page = _page(grid, backs, cells, turn)
    # The trim stays where it is: the knife follows the front.
    moved = (replace(back, x_pt=back.x_pt + right_pt, y_pt=back.y_pt + up_pt) for back in page.stamps)
    return replace(page, stamps=tuple(moved))


def _page(grid: CardGrid, cards: Sequence[Stamp], cells: list[Rect], turn: Literal[0, 90, 180, 270]) -> Page:
    stamps = tuple(
        replace(card, x_pt=cell.x_pt, y_pt=cell.y_pt, turn=turn)
        for card, cell in zip(cards, cells, strict=True)
    )
    if not grid.bleed_pt:
        return Page(*grid.page_pt, stamps)
    left_pt, bottom_pt = min(cell.x_pt for cell in cells), min(cell.y_pt for cell in cells)
    width_pt = max(cell.x_pt for cell in cells) + grid.cell_pt[0] - left_pt
    height_pt = max(cell.y_pt for cell in cells) + grid.cell_pt[1] - bottom_pt
    bleed = Rect(left_pt, bottom_pt, width_pt, height_pt)
    return Page(*grid.page_pt, stamps, trim=trimmed(bleed, grid.bleed_pt), bleed=bleed)


def trimmed(cell: Rect, bleed_pt: float) -> Rect:
    x_pt, y_pt, width_pt, height_pt = cell
    return Rect(x_pt + bleed_pt, y_pt + bleed_pt, width_pt - 2 * bleed_pt, height_pt - 2 * bleed_pt)


def parse_duplex(backs: str | None, offset: str | tuple[float, float] | None) -> Duplex | None:
    if backs is None:
        if offset is not None:
            raise refuse(
                "--back-offset moves the backs, and there are none; add --backs long or --backs short"
            )
        return None
    if (edge := backs.strip().casefold()) not in _EDGES:
        raise refuse(f"--backs is the edge your printer flips on, not '{backs}'; {suggest(edge, _EDGES)}")
    right_mm, up_mm = _parse_offset(offset) if isinstance(offset, str) else offset or (0, 0)
    if not (abs(right_mm) <= _MOST_OFFSET_MM and abs(up_mm) <= _MOST_OFFSET_MM):
        raise refuse(
            f"--back-offset {right_mm:g},{up_mm:g} is more than {_MOST_OFFSET_MM} mm; "
            "check the paper size and the scale with: psirun-print sheet calibration"
        )
    return Duplex("long" if edge == "long" else "short", right_mm, up_mm)


def duplex_advice(duplex: Duplex) -> str:
    return f"print two-sided at 100% (actual size), and choose 'flip on {duplex.edge} edge'"


def _parse_offset(offset: str) -> tuple[float, float]:
    # The calibration page prints a true minus sign, which people paste.
    typed = re.sub(r"\s*(,|mm)\s*", r"\1", offset.strip().casefold()).replace("−", "-").replace("–", "-")
    if not (match := re.fullmatch(f"{_LENGTH},{_LENGTH}", typed)):
        raise refuse(
            f"--back-offset '{offset}' is not two lengths in mm; write it like 2,-1.5 (decimals take a point)"
        )
    return float(match[1]), float(match[2])
