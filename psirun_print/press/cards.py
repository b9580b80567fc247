"""What all decks share: the size of a card's face, its lettering, and its place on paper with its back."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from psirun_print.card_size import CardSize
from psirun_print.layout.medium import SMALLEST_PT, Medium
from psirun_print.packs.pack import Pack
from psirun_print.pages import Blank, Copy, Drawing, Letter, Page, Picture, Stamp
from psirun_print.paper import MARGIN_MM
from psirun_print.press import imposition
from psirun_print.press.imposition import CardGrid, Duplex
from psirun_print.press.marks import marks
from psirun_print.press.pen import Area, Look, Pen
from psirun_print.press.pictures import printable_picture
from psirun_print.press.plan import SINGLE_SIDED, Setup
from psirun_print.problems import Cure, Place, drop, refuse, use
from psirun_print.reading.files import read_file

Card = TypeVar("Card")

SAFE_MM = 5.3  # a printer cannot reach the outer 5 mm of a card fed by hand


class CardStock(Struct, frozen=True):
    """Large print is the face of a card half the size, drawn twice as big. Areas are before that zoom."""

    size: CardSize
    look: Look
    bleed_mm: float = 0
    safe_mm: float = SAFE_MM
    to_the_edge: bool = True  # ink can reach it, as it cannot on a card that is fed alone

    def pen(self) -> Pen:
        return Pen(self.whole.width_mm, self.whole.height_mm, self.look, self.bleed_mm / self.look.zoom)

    @property
    def whole(self) -> Area:
        return Area(0, 0, self.size.width_mm / self.look.zoom, self.size.height_mm / self.look.zoom)

    @property
    def safe(self) -> Area:
        return self.whole.inset(*[self.safe_mm / self.look.zoom] * 4)

    @property
    def reach_mm(self) -> float:
        """How far a bar runs out of the safe area: off the card when there is bleed."""
        return self.safe_mm + self.bleed_mm + 3 if self.bleed_mm else 0


class PrintRun(NamedTuple):
    """How a deck goes on paper."""

    setup: Setup
    size: CardSize
    bleed_mm: float = 0
    duplex: Duplex | None = None

    def check(self) -> None:
        """Refuse what cannot go together."""
        duplex = self.duplex
        if duplex and self.setup.format == "png" and (duplex.edge == "fold" or duplex.fronts_first):
            cure = drop("fronts_first") if duplex.fronts_first else use("backs", "long")
            raise refuse("pictures are neither folded nor turned by hand: each back is its own", cures=[cure])
        if duplex and duplex.edge == "fold" and self.setup.one_per_card:
            message = "a back that folds is joined to its front, on a sheet that you cut"
            raise refuse(message, cures=[Cure("choose another {}", "paper")])
        self._grid()

    @property
    def advice(self) -> str:
        return imposition.duplex_advice(self.duplex, self.bleed_mm) if self.duplex else SINGLE_SIDED

    def copy(self, name: str, drawing: Drawing) -> Copy:
        return Copy(name, drawing=drawing, two_sided=bool(self.duplex and self.duplex.edge != "fold"))

    def stock(self, pack: Pack, smallest_face_mm: tuple[float, float]) -> CardStock:
        margin_mm = self.setup.medium.margin_mm
        # On a sheet, the margin is the paper's. A card that is fed alone must keep it itself.
        safe_mm = margin_mm + 0.3 if self.setup.one_per_card and margin_mm > MARGIN_MM else SAFE_MM
        is_fed = self.setup.one_per_card and self.setup.format != "png" and not self.bleed_mm
        stock = CardStock(self.size, look_of(pack, self.setup.medium), self.bleed_mm, safe_mm, not is_fed)
        if stock.safe.width_mm < smallest_face_mm[0] or stock.safe.height_mm < smallest_face_mm[1]:
            cause = "large print" if stock.look.zoom > 1 else f"a margin of {margin_mm:g} mm"
            cure = Cure("choose a larger {}", "card")
            raise refuse(f"a {self.size.name} card is too small for {cause}", cures=[cure])
        return stock

    def pages(
        self,
        fronts: Sequence[Stamp],
        backs: Sequence[Stamp],
        numbers: Sequence[int],
        look: Look,
        words: Mapping[str, str],
    ) -> list[Page]:
        """Sheets of cards, or a page for each. Backs are beside their fronts, behind them, or after them all.

        `words` are `heading` and `backs` for its bookmarks, the `credit`, and the advice for each edge.
        """
        setup, duplex, grid = self.setup, self.duplex, self._grid()
        sheets = [slice(start, start + grid.capacity) for start in range(0, len(fronts), grid.capacity)]
        notes = [words["credit"]] * bool(words["credit"])
        if duplex and (duplex.edge == "fold" or duplex.fronts_first):
            notes.insert(0, words[duplex.edge].replace("{n}", str(len(sheets))))
        marks_for = cache(lambda count: Stamp(marks(grid, count, look, notes)))
        pages, later = [], list[Page]()
        for sheet in sheets:
            page = imposition.front_page(grid, fronts[sheet], backs[sheet])
            stamps = page.stamps if self._is_single else (*page.stamps, marks_for(len(fronts[sheet])))
            ends = dict.fromkeys(map(str, (numbers[sheet][0], numbers[sheet][-1])))
            pages.append(replace(page, stamps=stamps, bookmark=(words["heading"], "–".join(ends))))
            if duplex and setup.format == "png":  # no printer turns a picture over
                pages.append(imposition.front_page(grid, backs[sheet]))
            elif duplex and duplex.fronts_first:
                later.append(
                    replace(imposition.back_page(grid, backs[sheet], duplex), bookmark=(words["backs"],))
                )
            elif duplex and not grid.fold:
                pages.append(imposition.back_page(grid, backs[sheet], duplex))
        return pages + later

    @property
    def _is_single(self) -> bool:
        return self.setup.one_per_card or self.setup.format == "png"

    def _grid(self) -> CardGrid:
        paper, margin_mm = self.setup.medium.paper, self.setup.medium.margin_mm
        if self._is_single:
            return imposition.single_grid(self.size, self.bleed_mm)
        if self.duplex and self.duplex.edge == "fold":
            return imposition.folding_grid(self.size, paper, margin_mm, self.bleed_mm)
        # Drivers disagree on which way to turn a landscape page, which would reverse a measured offset.
        # So sheets with backs stay upright, like the calibration page, and their cards turn instead.
        return imposition.fit_grid(self.size, paper, self.bleed_mm, margin_mm, upright=bool(self.duplex))


def lettered(
    letter: Letter,
    cards: Sequence[Card],
    set_out: Callable[[Sequence[Card], int], list[Stamp]],
    spare: Callable[[], Blank],
) -> list[list[Stamp]]:
    """Each card, and after it any cards that its text runs on to. It is first squeezed, by 1 and by 2."""
    runs = letter(set_out(cards, 0), spare := cache(spare))
    for squeeze in (1, 2):
        if crowded := [index for index, run in enumerate(runs) if run[1:]]:
            again = letter(set_out([cards[index] for index in crowded], squeeze), spare)
            for index, run in zip(crowded, again, strict=True):
                runs[index] = min(runs[index], run, key=len)
    return runs


def lettered_backs(letter: Letter, backs: Sequence[Stamp], spare: Callable[[], Blank]) -> list[Stamp]:
    for back, *rest in (runs := letter(backs, spare)):
        if rest:
            raise refuse("these words are too long for a card's back; shorten them", back.place)
    return [run[0] for run in runs]


def look_of(pack: Pack, medium: Medium | None = None) -> Look:
    """Large print zooms a drawing until its smallest type is large enough."""
    return Look(pack.fonts, pack.manifest.colour, medium.smallest_pt / SMALLEST_PT if medium else 1)


def logo_of(pack: Pack) -> Picture | None:
    return picture_at(pack.logo, pack.trees["pack"].at("logo").place) if pack.logo else None


def picture_at(path: Path, place: Place) -> Picture:
    return printable_picture(read_file(path)._replace(name=path.name), place)
