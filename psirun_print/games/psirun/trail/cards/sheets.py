"""Cards drawn, lettered, and set out on pages."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial

from psirun_print.games.psirun.trail.cards import faces
from psirun_print.games.psirun.trail.cards.stock import Stock
from psirun_print.games.psirun.trail.graph import Card
from psirun_print.games.psirun.trail.wording import trail_wording
from psirun_print.packs.pack import Pack
from psirun_print.pages import Blank, Letter, Page, Stamp
from psirun_print.press import imposition
from psirun_print.press.card_size import CardSize
from psirun_print.press.imposition import Duplex
from psirun_print.press.marks import marks
from psirun_print.press.plan import Setup
from psirun_print.problems import refuse


def crash_card(pack: Pack, size: CardSize, letter: Letter) -> Stamp:
    """A blank crash card with its own cut line."""
    stock = Stock(size, pack.fonts, trail_wording(pack)["card"], outlined=True)
    return _lettered(letter, stock, [Card(1, {}, "crash")])[0][0]


def chaser_card(pack: Pack, size: CardSize, letter: Letter) -> Stamp:
    """The GM's private card, with its own cut line."""
    wording = trail_wording(pack)
    stock = Stock(size, pack.fonts, wording["card"], outlined=True)
    heading, hint = wording["chaser_card"]["heading"], wording["chaser_card"]["hint"]
    stamp = Stamp(faces.private_face(stock, heading), {"hint": hint}, title=heading, place=hint.place)
    card, *overflow = letter([stamp], partial(faces.spare_face, stock))[0]
    if overflow:
        raise refuse("this hint is too long for its card; shorten it", hint.place)
    return card


def card_pages(
    pack: Pack,
    setup: Setup,
    cards: Sequence[Card],
    size: CardSize,
    bleed_mm: float,
    duplex: Duplex | None,
    letter: Letter,
) -> list[Page]:
    """Sheets of cards, or a page for each; with backs, every second page holds those of the page before."""
    wording = trail_wording(pack)
    stock = Stock(size, pack.fonts, wording["card"], bleed_mm)
    single = setup.one_per_card or setup.format == "png"
    # Drivers disagree on which way to turn a landscape page, which would reverse a measured offset.
    # So sheets with backs stay upright, like the calibration page, and their cards turn instead.
    grid = (
        imposition.single_grid(size, bleed_mm)
        if single
        else imposition.fit_grid(size, setup.medium.paper, bleed_mm, upright=bool(duplex))
    )
    runs = _lettered(letter, stock, cards)
    fronts = [stamp for stamps in runs for stamp in stamps]
    numbers = [card.number for card, stamps in zip(cards, runs, strict=True) for _ in stamps]
    backs = _backs(letter, stock, numbers) if duplex else []
    credit = pack.phrase("common", "credit")
    marks_for = cache(lambda count: Stamp(marks(grid, count, pack.fonts, credit)))
    pages = []
    for start in range(0, len(fronts), grid.capacity):
        sheet = slice(start, start + grid.capacity)
        page = imposition.front_page(grid, fronts[sheet])
        stamps = page.stamps if single else (*page.stamps, marks_for(len(page.stamps)))
        span = "–".join(map(str, sorted({numbers[sheet][0], numbers[sheet][-1]})))
        pages.append(replace(page, stamps=stamps, bookmark=(wording["deck"]["heading"], span)))
        if duplex and setup.format == "png":  # no printer turns a picture over
            pages.append(imposition.front_page(grid, backs[sheet]))
        elif duplex:
            pages.append(imposition.back_page(grid, backs[sheet], duplex))
    return pages


def _lettered(letter: Letter, stock: Stock, cards: Iterable[Card]) -> list[list[Stamp]]:
    """Each card, and after it any cards that its text runs on to."""

    @cache
    def face(kind: str, prompted: bool, with_sources: bool) -> Blank:
        if kind == "crash":
            return faces.impact_face(stock, prompted=prompted, with_sources=with_sources)
        return faces.prompt_face(stock) if prompted else faces.locale_face(stock)

    stamps = [
        Stamp(
            face(kind, "question" in entries, kind != "crash" or bool(entries.get("sources"))),
            {"number": str(number), **entries},
            title=f"{stock.words['tab']} {number}",
            place=place,
        )
        for number, entries, kind, place in cards
    ]
    return letter(stamps, partial(faces.spare_face, stock))


def _backs(letter: Letter, stock: Stock, numbers: Iterable[int]) -> list[Stamp]:
    back = faces.back_face(stock)
    backs = [Stamp(back, {"number": str(number)}) for number in numbers]
    return [stamps[0] for stamps in letter(backs, partial(faces.spare_face, stock))]
