"""Sets the cards that ReportLab draws into the places that a sheet keeps for them."""

from collections.abc import Sequence
from dataclasses import replace

from psirun_print.jobs.run import Run
from psirun_print.pages import Copy, Page, Stamp
from psirun_print.press.card_size import STOCK_CARD, parse_card

CRASH, CHASER = "card_crash", "card_chaser"


def fits_its_place(size: str) -> bool:
    """Whether a crash card of this size fits where the cut-outs have room for an index card."""
    card, place = parse_card(size), parse_card(STOCK_CARD)
    return card.width_mm <= place.width_mm and card.height_mm <= place.height_mm


def with_cards(
    run: Run, copies: Sequence[Copy], crash_size: str = STOCK_CARD, *, tagged: bool = False
) -> list[list[Page]]:
    """Each copy's pages, with a card on every area called `card_crash` or `card_chaser`."""
    cards: dict[str, Stamp] = {}

    def card(name: str) -> Stamp:
        if name not in cards:
            from psirun_print.jobs.cards import chaser_card, crash_card

            draw, size = (crash_card, crash_size) if name == CRASH else (chaser_card, STOCK_CARD)
            cards[name] = draw(run, parse_card(size))
        return cards[name]

    def completed(page: Page) -> Page:
        added = [
            replace(card(box.name), x_pt=box.rect.x_pt, y_pt=box.rect.y_pt, title=box.label)
            for box in page.stamps[0].blank.boxes
            if box.name in (CRASH, CHASER)
        ]
        return replace(page, stamps=(*page.stamps, *added)) if added else page

    return [[completed(page) for page in pages] for pages in run.pages(copies, tagged=tagged)]
