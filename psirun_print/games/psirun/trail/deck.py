"""Which cards a deck holds: a Trail's, then dealt prompts, then blanks, numbered on from one another."""

from collections.abc import Mapping, Sequence
from functools import partial

from psirun_print import limits
from psirun_print.games.psirun.trail.graph import Card, Location, Trail
from psirun_print.games.psirun.trail.prompts import Prompt, deal_crash, deal_locales
from psirun_print.games.psirun.trail.wording import trail_wording
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy
from psirun_print.press.card_size import STOCK_CARD, CardSize, parse_card
from psirun_print.press.imposition import Duplex
from psirun_print.press.plan import Setup
from psirun_print.problems import refuse


def trail_cards(pack: Pack, trail: Trail, since: int = 0) -> list[Card]:
    words = trail_wording(pack)["card"]
    return [_locale_card(locale, words) for locale in trail.locales[since:]]


def new_cards(pack: Pack, trail: Trail, after: int, *, prompts: int, seed: int, blank: int) -> list[Card]:
    """The cards that follow number `after`. Card 1 is always a crash."""
    if after + prompts + blank > limits.CARDS:
        raise refuse(f"that would number cards past {limits.CARDS:,}, the most there can be; ask for fewer")
    cards = []
    if prompts:
        dealt = deal_locales(pack, prompts, seed, (locale.name for locale in trail.locales))
        if not after:
            crash = deal_crash(pack, seed)
            cards.append(_prompt_card(1, crash) if crash else Card(1, {}, "crash"))
        cards += [_prompt_card(number, prompt) for number, prompt in enumerate(dealt, after + len(cards) + 1)]
    first = after + len(cards) + 1
    return cards + blank_cards(blank, first)


def blank_cards(count: int, first: int) -> list[Card]:
    return [Card(number, {}, "crash" if number == 1 else "locale") for number in range(first, first + count)]


def card_copy(
    pack: Pack,
    setup: Setup,
    cards: Sequence[Card],
    size: CardSize,
    bleed_mm: float = 0,
    duplex: Duplex | None = None,
) -> Copy:
    from psirun_print.games.psirun.trail.cards.sheets import card_pages

    return Copy("cards", drawing=partial(card_pages, pack, setup, cards, size, bleed_mm, duplex))


def map_copy(pack: Pack, setup: Setup, trail: Trail) -> Copy:
    from psirun_print.games.psirun.trail.map.chart import map_pages

    return Copy("map", drawing=partial(map_pages, pack, setup.medium.paper, trail))


def map_and_cards(pack: Pack, setup: Setup, trail: Trail) -> list[Copy]:
    return [
        map_copy(pack, setup, trail),
        card_copy(pack, setup, trail_cards(pack, trail), parse_card(STOCK_CARD)),
    ]


def _locale_card(locale: Location, words: Mapping[str, str]) -> Card:
    sources = [
        words["way_back"].replace("{n}", str(source)) if source > locale.number else str(source)
        for source in sorted(set(locale.sources))
    ]
    # The crash card says so already, in far bigger letters.
    is_crash = locale.number == 1
    is_said = is_crash and locale.name.casefold() in words["impact"].casefold().replace("!", " ").split()
    entries = {"name": "" if is_said else locale.name, "note": locale.note, "sources": ", ".join(sources)}
    return Card(locale.number, entries, "crash" if is_crash else "locale", locale.place)


def _prompt_card(number: int, prompt: Prompt) -> Card:
    entries = {"name": prompt.name, "note": prompt.detail, "question": prompt.question}
    return Card(number, entries, "crash" if number == 1 else "locale", prompt.place)
