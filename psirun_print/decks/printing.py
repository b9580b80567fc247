"""A deck's pages: on paper, or as the two pictures that a virtual table imports."""

import math
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from psirun_print.decks.backs import backs
from psirun_print.decks.cards import DeckCard
from psirun_print.decks.faces import SMALLEST_FACE_MM, Faces
from psirun_print.packs.loading.folders import BLANK_PACK
from psirun_print.packs.loading.loader import load_pack
from psirun_print.packs.loading.translations import languages
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy, Letter, Page, Picture, Stamp
from psirun_print.press.cards import PrintRun, lettered, lettered_backs, logo_of
from psirun_print.press.imposition import front_page, single_grid
from psirun_print.problems import Cure, Problem
from psirun_print.reading.names import brief

GRID_COLUMNS, GRID_ROWS = 10, 7
_MOST_WARNINGS = 10


class Deck(Struct, frozen=True, eq=False):
    pack: Pack
    title: str
    cards: Sequence[DeckCard]
    run: PrintRun
    warnings: list[Problem]  # of cards that run on, which only lettering tells
    back: str | Picture = ""  # of the cards that have none of their own; with none, the title
    credit: str = ""
    notes: list[str] = []  # what to tell a virtual table, once the grids are made

    def copy(self) -> Copy:
        return self.run.copy(self.title, self._pages)

    def grids(self, letter: Letter) -> list[Page]:
        """A page of faces and then one of their backs, for each 70 cards. Neither has margins or marks."""
        fronts, behind, _ = self._stamps(letter)
        pages, most = [], GRID_COLUMNS * GRID_ROWS
        for start in range(0, len(fronts), most):
            columns, rows = grid_shape(count := len(fronts[start : start + most]))
            self.notes.append(
                f"Tabletop Simulator's custom deck {start // most + 1}: Width {columns}, Height {rows}, "
                f"Number {count}; tick Unique Backs and Back is Hidden"
            )
            cell = single_grid(self.run.size)
            page_pt = cell.cell_pt[0] * columns, cell.cell_pt[1] * rows
            grid = replace(cell, page_pt=page_pt, columns=columns, rows=rows)
            pages += [front_page(grid, side[start : start + most]) for side in (fronts, behind)]
        return pages

    def _pages(self, letter: Letter) -> list[Page]:
        words = {**deck_words(self.pack), "heading": self.title, "credit": self.credit}
        return self.run.pages(*self._stamps(letter), self.run.stock(self.pack, SMALLEST_FACE_MM).look, words)

    def _stamps(self, letter: Letter) -> tuple[list[Stamp], list[Stamp], list[int]]:
        """The fronts, any backs, and the number in the deck of each. Like cards are lettered once."""
        stock = self.run.stock(self.pack, SMALLEST_FACE_MM)
        faces, kinds = Faces(stock, self.pack.phrase("common", "continued")), list(dict.fromkeys(self.cards))
        runs = dict(zip(kinds, lettered(letter, kinds, faces.stamps, faces.spare), strict=True))
        self._warn([card for card in kinds if runs[card][1:]])
        laid = [(number, card, it) for number, card in enumerate(self.cards, 1) for it in runs[card]]
        behind = []
        if self.run.duplex:
            usual = self.back or self.title
            shown = {
                card.back or usual: card.place if card.back else getattr(usual, "place", None)
                for card in kinds
            }
            stamps = lettered_backs(letter, backs(stock, shown.items(), logo_of(self.pack)), faces.spare)
            drawn = dict(zip(shown, stamps, strict=True))
            behind = [drawn[card.back or usual] for _, card, _ in laid]
        return [stamp for _, _, stamp in laid], behind, [number for number, _, _ in laid]

    def _warn(self, crowded: Sequence[DeckCard]) -> None:
        cures = (Cure("choose a larger {}", "card"),)
        for card in crowded[:_MOST_WARNINGS]:
            more = len(crowded) - _MOST_WARNINGS if card in crowded[_MOST_WARNINGS - 1 : -1] else 0
            others = f", as do {more:,} after it" if more > 0 else ""
            problem = Problem(
                card.place, f"'{brief(card.name)}' runs on to another card{others}; shorten it", cures
            )
            self.warnings.extend([problem] * (problem not in self.warnings))


def deck_words(pack: Pack) -> Mapping[str, str]:
    """Any other game borrows the blank game's."""
    if pack.manifest.game == BLANK_PACK and "cards" in pack.trees:
        return dict(pack.wording("cards"))
    blank = load_pack(BLANK_PACK)
    language = next((it for it in languages(blank) if it == pack.language.split("-")[0]), None)
    return dict(load_pack(BLANK_PACK, language).wording("cards"))


def grid_shape(count: int) -> tuple[int, int]:
    """Columns and rows. Tabletop Simulator takes no fewer than two of either."""
    columns = min(GRID_COLUMNS, max(2, math.ceil(count / 2)))
    return columns, max(2, math.ceil(count / columns))
