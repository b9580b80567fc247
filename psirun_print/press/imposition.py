"""Where cards lie on a sheet, and where their backs must lie to land behind them."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from psirun_print.card_size import CardSize
from psirun_print.pages import Page, Rect, Stamp
from psirun_print.paper import MARGIN_MM, PT_PER_MM, Paper
from psirun_print.problems import Cure, bad_value, drop, refuse, use

MARKS_MM = 4.0  # kept free around the grid
_SHORTEST_MARKS_MM = 3.6  # if that lets another row in, as for poker cards on A4
_MOST_OFFSET_MM = 10
_LENGTH = r"([-+]?(?:\d{1,6}(?:\.\d*)?|\.\d+))(?:mm)?"
Edge = Literal["long", "short", "fold"]


class Duplex(NamedTuple):
    """How the paper is turned over or folded, and how far right and up its second side must be moved."""

    edge: Edge
    right_mm: float = 0
    up_mm: float = 0
    fronts_first: bool = False  # the stack is turned by hand


class CardGrid(Struct, frozen=True):
    """Cells in the middle of a page. A cell is a card and its bleed, measured as it lies on the page."""

    page_pt: tuple[float, float]
    cell_pt: tuple[float, float]
    columns: int = 1
    rows: int = 1
    bleed_pt: float = 0
    turn: Literal[0, 90] = 0
    margin_mm: float = MARGIN_MM
    fold: Literal["", "beside", "under"] = ""  # where a cell holds a card's back too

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


def fit_grid(
    card: CardSize, paper: Paper, bleed_mm: float = 0, margin_mm: float = MARGIN_MM, *, upright: bool = False
) -> CardGrid:
    """The grid that holds most cards. Where it lies across the paper, the page turns unless kept upright."""
    cell = replace(single_grid(card, bleed_mm), margin_mm=margin_mm)
    turned = replace(cell, cell_pt=cell.cell_pt[::-1], turn=90)
    across = (turned, paper.size_pt()) if upright else (cell, paper.size_pt(landscape=True))
    with_bleed = f" with {bleed_mm:g} mm of bleed" if bleed_mm else ""
    return _fullest([(cell, paper.size_pt()), across], f"a {card.name} card{with_bleed}", paper)


def folding_grid(card: CardSize, paper: Paper, margin_mm: float = MARGIN_MM, bleed_mm: float = 0) -> CardGrid:
    """The grid that holds most cards, each joined to its back along one edge, where neither has bleed."""
    cell = replace(single_grid(card, bleed_mm), margin_mm=margin_mm)
    width_pt, height_pt = cell.cell_pt
    beside = replace(cell, cell_pt=(2 * (width_pt - cell.bleed_pt), height_pt), fold="beside")
    under = replace(cell, cell_pt=(width_pt, 2 * (height_pt - cell.bleed_pt)), fold="under")
    ways = [(pair, paper.size_pt(landscape=turned)) for pair in (beside, under) for turned in (False, True)]
    return _fullest(ways, f"a {card.name} card beside its back", paper)


def _fullest(ways: list[tuple[CardGrid, tuple[float, float]]], what: str, paper: Paper) -> CardGrid:
    grids = []
    for cell, page_pt in ways:
        edge_pt = 2 * (cell.margin_mm + _SHORTEST_MARKS_MM) * PT_PER_MM
        columns, rows = (
            int((side - edge_pt) // its) for side, its in zip(page_pt, cell.cell_pt, strict=True)
        )
        grids.append(replace(cell, page_pt=page_pt, columns=columns, rows=rows))
    if not (best := max(grids, key=lambda grid: grid.capacity)).capacity:
        cures = [Cure("choose a smaller {}", "card"), Cure("choose a larger {}", "paper")]
        cures += [] if best.fold else [use("paper", "card")]
        raise refuse(f"{what} does not fit within the margins of {paper.name} paper", cures=cures)
    return best


def single_grid(card: CardSize, bleed_mm: float = 0) -> CardGrid:
    """One card to a page of its own size."""
    size_pt = (card.width_mm + 2 * bleed_mm) * PT_PER_MM, (card.height_mm + 2 * bleed_mm) * PT_PER_MM
    return CardGrid(size_pt, size_pt, bleed_pt=bleed_mm * PT_PER_MM)


def front_page(grid: CardGrid, cards: Sequence[Stamp], backs: Sequence[Stamp] = ()) -> Page:
    """On a folding grid, each back is joined to its front so that it is upright once folded behind it."""
    cells = grid.cells(len(cards))
    if not grid.fold:
        return replace(_page(grid, cards, cells, grid.turn), cards=len(cards))
    stamps, bleed_pt = [], grid.bleed_pt
    for front, back, (x_pt, y_pt, width_pt, height_pt) in zip(cards, backs, cells, strict=True):
        if grid.fold == "beside":
            half = Rect(0, 0, width_pt / 2, height_pt)
            stamps.append(replace(front, x_pt=x_pt, y_pt=y_pt, clip=half))
            half, x_pt = half._replace(x_pt=bleed_pt), x_pt + width_pt / 2 - bleed_pt
            stamps.append(replace(back, x_pt=x_pt, y_pt=y_pt, clip=half))
        else:
            half = Rect(0, bleed_pt, width_pt, height_pt / 2)
            stamps.append(replace(front, x_pt=x_pt, y_pt=y_pt + height_pt / 2 - bleed_pt, clip=half))
            stamps.append(replace(back, x_pt=x_pt, y_pt=y_pt, turn=180, clip=half))
    return replace(_trimmed_page(grid, tuple(stamps), cells), cards=len(cards))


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
    placed = zip(cards, cells, strict=True)
    stamps = tuple(replace(card, x_pt=cell.x_pt, y_pt=cell.y_pt, turn=turn) for card, cell in placed)
    return _trimmed_page(grid, stamps, cells)


def _trimmed_page(grid: CardGrid, stamps: tuple[Stamp, ...], cells: list[Rect]) -> Page:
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


def parse_duplex(
    backs: Edge | None, offset: str | tuple[float, float] | None, *, fronts_first: bool = False
) -> Duplex | None:
    """A stack that is turned by hand goes over on its long edge, unless `backs` says otherwise."""
    if backs is None and not fronts_first:
        if offset is not None:
            raise refuse("there are no backs to move", cures=[drop("back_offset"), use("backs", "long")])
        return None
    if backs == "fold" and (fronts_first or offset is not None):
        cure = drop("fronts_first" if fronts_first else "back_offset")
        raise refuse("backs that fold print on one side only", cures=[cure])
    right_mm, up_mm = _parse_offset(offset) if isinstance(offset, str) else offset or (0, 0)
    if not (abs(right_mm) <= _MOST_OFFSET_MM and abs(up_mm) <= _MOST_OFFSET_MM):
        check = "check the paper size and the scale on the calibration sheet"
        raise bad_value("back_offset", f"is {right_mm:g},{up_mm:g}, more than {_MOST_OFFSET_MM} mm; {check}")
    return Duplex(backs or "long", right_mm, up_mm, fronts_first)


def duplex_advice(duplex: Duplex, bleed_mm: float = 0) -> str:
    if duplex.edge == "fold":
        cut = "by the crop marks" if bleed_mm else "on the dots"
        return f"print single-sided at 100% (actual size); cut {cut}, fold on the dashes, and glue"
    if duplex.fronts_first:
        return (
            "print the first half of the pages at 100% (actual size); put the stack back, turned over on its "
            f"{duplex.edge} edge and with its first sheet to feed first; then print the second half"
        )
    return f"print two-sided at 100% (actual size), and choose 'flip on {duplex.edge} edge'"


def _parse_offset(offset: str) -> tuple[float, float]:
    # The calibration page prints a true minus sign, which people paste.
    typed = re.sub(r"\s*(,|mm)\s*", r"\1", offset.strip().casefold()).replace("−", "-").replace("–", "-")
    if not (match := re.fullmatch(f"{_LENGTH},{_LENGTH}", typed)):
        cure = "write it like 2,-1.5 (decimals take a point)"
        raise bad_value("back_offset", f"is '{offset}', not two lengths in mm; {cure}")
    return float(match[1]), float(match[2])
