"""Cards for any job: drawn, lettered, and set out on pages."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Literal, NamedTuple

from psirun_print.games.psirun.trail.cards import faces
from psirun_print.games.psirun.trail.cards.impact import impact_face
from psirun_print.games.psirun.trail.cards.stock import Stock
from psirun_print.games.psirun.trail.wording import trail_wording
from psirun_print.jobs.run import Run
from psirun_print.layout.medium import SMALLEST_PT
from psirun_print.pages import Blank, Page, Stamp
from psirun_print.press import imposition
from psirun_print.press.card_size import CardSize
from psirun_print.press.imposition import Duplex
from psirun_print.press.marks import marks
from psirun_print.problems import Place, refuse


class Card(NamedTuple):
    """What is written on one card, by box name."""

    number: int
    entries: Mapping[str, str]
    kind: Literal["locale", "crash"] = "locale"
    place: Place | None = None


def crash_card(run: Run, size: CardSize) -> Stamp:
    """A blank crash card with its own cut line."""
    stock = Stock(size, run.pack.fonts, trail_wording(run.pack)["card"], outlined=True)
    return _lettered(run, stock, [Card(1, {}, "crash")])[0][0]


def chaser_card(run: Run, size: CardSize) -> Stamp:
    """The GM's private card, with its own cut line."""
    wording = trail_wording(run.pack)
    stock = Stock(size, run.pack.fonts, wording["card"], outlined=True)
    heading, hint = wording["chaser_card"]["heading"], wording["chaser_card"]["hint"]
    stamp = Stamp(faces.private_face(stock, heading), {"hint": hint}, title=heading, place=hint.place)
    card, *overflow = letter(run, [stamp], partial(faces.spare_face, stock))[0]
    if overflow:
        raise refuse("this hint is too long for its card; shorten it", hint.place)
    return card


def blank_cards(count: int, first_number: int, *, with_crash: bool) -> list[Card]:
    return [Card(first_number + i, {}, "crash" if with_crash and not i else "locale") for i in range(count)]


def blank_card_pages(
    run: Run, count: int, size: CardSize, *, first_number: int, with_crash: bool
) -> list[Page]:
    """`count` cards to write on, of which the first may be the crash."""
    return card_pages(run, blank_cards(count, first_number, with_crash=with_crash), size)


def card_pages(
    run: Run, cards: Sequence[Card], size: CardSize, *, bleed_mm: float = 0, duplex: Duplex | None = None
) -> list[Page]:
    """Sheets of cards, or a page for each; with backs, every second page holds those of the page before."""
    wording = trail_wording(run.pack)
    stock = Stock(size, run.pack.fonts, wording["card"], bleed_mm)
    single = run.one_per_card or run.format == "png"
    # Drivers disagree on which way to turn a landscape page, which would reverse a measured offset.
    # So sheets with backs stay upright, like the calibration page, and their cards turn instead.
    grid = (
        imposition.single_grid(size, bleed_mm)
        if single
        else imposition.fit_grid(size, run.paper, bleed_mm, upright=bool(duplex))
    )
    runs = _lettered(run, stock, cards)
    fronts = [stamp for stamps in runs for stamp in stamps]
    numbers = [card.number for card, stamps in zip(cards, runs, strict=True) for _ in stamps]
    backs = _backs(run, stock, numbers) if duplex else []
    credit = run.pack.phrase("common", "credit")
    marks_for = cache(lambda count: Stamp(marks(grid, count, run.pack.fonts, credit)))
    pages = []
    for start in range(0, len(fronts), grid.capacity):
        sheet = slice(start, start + grid.capacity)
        page = imposition.front_page(grid, fronts[sheet])
        stamps = page.stamps if single else (*page.stamps, marks_for(len(page.stamps)))
        span = "–".join(map(str, sorted({numbers[sheet][0], numbers[sheet][-1]})))
        pages.append(replace(page, stamps=stamps, bookmark=(wording["deck"]["heading"], span)))
        if duplex and run.format == "png":  # no printer turns a picture over
            pages.append(imposition.front_page(grid, backs[sheet]))
        elif duplex:
            pages.append(imposition.back_page(grid, backs[sheet], duplex))
    return pages


def letter(run: Run, stamps: Sequence[Stamp], spare: Callable[[], Blank]) -> list[list[Stamp]]:
    """Cards and maps have no large print: their sizes are given."""
    with run.letterer.shrinking_to(SMALLEST_PT):
        return run.letterer.letter(stamps, spare)


def _lettered(run: Run, stock: Stock, cards: Iterable[Card]) -> list[list[Stamp]]:
    """Each card, and after it any cards that its text runs on to."""

    @cache
    def face(kind: str, prompted: bool, with_sources: bool) -> Blank:
        if kind == "crash":
            return impact_face(stock, prompted=prompted, with_sources=with_sources)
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
    return letter(run, stamps, partial(faces.spare_face, stock))


def _backs(run: Run, stock: Stock, numbers: Iterable[int]) -> list[Stamp]:
    back = faces.back_face(stock)
    backs = [Stamp(back, {"number": str(number)}) for number in numbers]
    return [stamps[0] for stamps in letter(run, backs, partial(faces.spare_face, stock))]
