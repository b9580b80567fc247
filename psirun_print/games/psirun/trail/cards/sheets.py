"""Cards drawn, lettered, and set out on pages."""

from collections.abc import Iterable, Sequence
from functools import cache, partial

from msgspec.structs import asdict, replace

from psirun_print.card_size import CARD_SIZES, STOCK_CARD, CardSize
from psirun_print.games.psirun.trail.cards import faces
from psirun_print.games.psirun.trail.cards.body import Needs
from psirun_print.games.psirun.trail.cards.impact import impact_face
from psirun_print.games.psirun.trail.cards.stock import SMALLEST_FACE_MM, Stock
from psirun_print.games.psirun.trail.graph import Card
from psirun_print.games.psirun.trail.wording import pack_picture, trail_wording
from psirun_print.layout import plates
from psirun_print.packs.pack import Pack
from psirun_print.pages import Blank, Letter, Page, Stamp
from psirun_print.press.cards import PrintRun, lettered, lettered_backs, logo_of, look_of


def crash_card(pack: Pack, size: CardSize, letter: Letter) -> Stamp:
    """A blank crash card with its own cut line."""
    title = f"{trail_wording(pack)['card']['tab']} 1"
    stamp = Stamp(_cut_out(pack, size, "crash"), {"number": "1"}, title=title)
    return letter([stamp], lambda: faces.spare_face(_outlined(pack, size)))[0][0]


def chaser_card(pack: Pack, size: CardSize, letter: Letter) -> Stamp:
    """The GM's private card, with its own cut line."""
    return Stamp(_cut_out(pack, size, "chaser"), title=trail_wording(pack)["chaser_card"]["heading"])


def drawn_cut_out(pack: Pack, size: CardSize, name: str) -> Blank:
    if name == "crash":
        return impact_face(_outlined(pack, size), Needs(False, False, 0))
    words = trail_wording(pack)["chaser_card"]
    return faces.private_face(_outlined(pack, size), words["heading"], words["hint"])


def _cut_out(pack: Pack, size: CardSize, name: str) -> Blank:
    """From a plate if there is one, since loading ReportLab for two cards is a fifth of a kit's time."""
    shipped = plates.shipped_card(pack, name) if size == CARD_SIZES[STOCK_CARD] else None
    return shipped or drawn_cut_out(pack, size, name)


def _outlined(pack: Pack, size: CardSize) -> Stock:
    return Stock(size, look_of(pack), words=trail_wording(pack)["card"], outlined=True)


def card_pages(pack: Pack, run: PrintRun, cards: Sequence[Card], letter: Letter) -> list[Page]:
    wording = trail_wording(pack)
    stock = Stock(**asdict(run.stock(pack, SMALLEST_FACE_MM)), words=wording["card"])
    runs = _fronts(letter, stock, cards)
    owners = [(card.number or index, card) for index, card in enumerate(cards, 1) for _ in runs[index - 1]]
    backs = _backs(pack, letter, stock, [card for _, card in owners]) if run.duplex else []
    fronts, numbers = [stamp for stamps in runs for stamp in stamps], [number for number, _ in owners]
    words = {**wording["deck"], "credit": pack.phrase("common", "credit")}
    if run.bleed_mm and run.duplex and run.duplex.edge == "fold":  # there are no dotted lines to cut on
        from psirun_print.decks.printing import deck_words

        words["fold"] = deck_words(pack)["fold"]
    return run.pages(fronts, backs, numbers, stock.look, words)


def _fronts(letter: Letter, stock: Stock, cards: Sequence[Card]) -> list[list[Stamp]]:
    """Each card, and after it any cards that its text runs on to."""

    @cache
    def face(kind: str, needs: Needs, squeeze: int) -> Blank:
        return (impact_face if kind == "crash" else faces.locale_face)(replace(stock, squeeze=squeeze), needs)

    def stamp(card: Card, squeeze: int) -> Stamp:
        number, entries, kind, place, picture = card
        shape = max(0.25, round(4 * picture.width_px / picture.height_px) / 4) if picture else 0
        needs = Needs("question" in entries, kind != "crash" or bool(entries.get("sources")), min(shape, 2))
        if needs.prompt and squeeze:  # each text gets room by its length
            detail, question = (len(entries.get(key, "")) + 20 for key in ("note", "question"))
            needs = needs._replace(detail=min(max(round(detail / (detail + 1.15 * question), 1), 0.2), 0.8))
        title = f"{stock.words['tab']} {number}" if number else entries.get("name", "")
        written, shown = {"number": str(number or ""), **entries}, {"picture": picture} if picture else {}
        return Stamp(face(kind, needs, squeeze), written, title=title, place=place, pictures=shown)

    return lettered(
        letter,
        cards,
        lambda some, squeeze: [stamp(it, squeeze) for it in some],
        partial(faces.spare_face, stock),
    )


def _backs(pack: Pack, letter: Letter, stock: Stock, cards: Iterable[Card]) -> list[Stamp]:
    words = trail_wording(pack).get("back", {}).get("words") or ""
    shown = {"picture": pack_picture(pack, "trail", "back", "picture"), "logo": logo_of(pack)}
    pictures = {name: picture for name, picture in shown.items() if picture}
    back = cache(partial(faces.back_face, stock, {*pictures, *["words"] * bool(words)}))
    place = getattr(words, "place", None)
    stamps = [
        Stamp(
            back(bool(card.number)),
            {"number": str(card.number or ""), "words": words},
            place=place,
            pictures=pictures,
        )
        for card in cards
    ]
    return lettered_backs(letter, stamps, partial(faces.spare_face, stock))
