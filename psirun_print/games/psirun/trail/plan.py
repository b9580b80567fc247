"""What `trail` prints: a Trail's cards or its map, dealt prompts, and blanks."""

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from psirun_print.card_size import parse_card
from psirun_print.games.psirun.trail import deck
from psirun_print.games.psirun.trail.graph import Trail
from psirun_print.games.psirun.trail.wording import trail_wording
from psirun_print.options import default
from psirun_print.packs.pack import Pack
from psirun_print.press.cards import PrintRun
from psirun_print.press.imposition import Edge, parse_duplex
from psirun_print.press.plan import SINGLE_SIDED, Plan, Setup
from psirun_print.problems import Cure, Place, Problem, drop, refuse, use

if TYPE_CHECKING:
    from psirun_print.games.psirun.trail.own_prompts import OwnPrompts

_BLANK_DECK = 20
_REAL_PAPER = Cure("choose another {}", "paper")
_BLANKS = use("blank", _BLANK_DECK)


class DeckRequest(Struct, frozen=True):
    """The options of `trail`, by the same names."""

    blank: int | None = None
    prompts: int | None = None
    stock_prompts: int = 0
    seed: int = default("seed")
    since: int | None = None
    map: bool = False
    card: str = default("card")
    backs: Edge | None = None
    back_offset: str | tuple[float, float] | None = None
    bleed: float = 0
    fronts_first: bool = False
    prompts_from: "OwnPrompts | None" = None


def plan_deck(
    pack: Pack,
    setup: Setup,
    played: Trail | None,
    asked: DeckRequest,
    warnings: list[Problem],
    place: Place | None = None,
) -> Plan:
    """`place` is the file that the Trail came from."""
    size = parse_card(asked.card)
    duplex = parse_duplex(asked.backs, asked.back_offset, fronts_first=asked.fronts_first)
    heading = trail_wording(pack)["map" if asked.map else "deck"]["heading"]
    _check(asked, setup, played, place)
    run = PrintRun(setup, size, asked.bleed, duplex)
    if asked.fronts_first and asked.map:
        raise refuse("only a stack of cards is turned by hand", cures=[drop("fronts_first"), drop("map")])
    if setup.format == "png" and not asked.map:
        setup = replace(setup, one_per_card=True)  # so that the closing line names no paper
    is_bare = (
        played is None
        and asked.blank is None
        and asked.prompts is None
        and not (asked.prompts_from or asked.stock_prompts)
    )
    blank = _BLANK_DECK if is_bare else asked.blank or 0
    played, since = played or Trail(), asked.since or 0

    cards = [] if asked.map and asked.since is None else deck.trail_cards(pack, played, since)
    after = max(len(played.locales), since)
    cards += deck.new_cards(
        pack,
        played,
        after,
        prompts=asked.prompts,
        seed=asked.seed,
        blank=blank,
        own=asked.prompts_from,
        stock=asked.stock_prompts,
    )
    copies = [deck.map_copy(pack, setup, played)] if asked.map else []
    advice = SINGLE_SIDED
    if cards:
        run.check()
        copies.append(deck.card_copy(pack, setup, cards, size, asked.bleed, duplex))
        dealt = f"dealt with seed {asked.seed}; " if asked.prompts or asked.stock_prompts else ""
        advice = dealt + run.advice
    elif not asked.map and played.locales:
        message = f"there are no cards after number {since}: the Trail ends at {len(played.locales)}"
        raise refuse(message, cures=[Cure("lower {}", "since"), _BLANKS])
    elif not asked.map:
        raise refuse("there is nothing to print", cures=[_BLANKS])
    elif duplex or asked.bleed:
        cure = Cure("for its cards too, give {} as 0", "since")
        warnings.append(Problem(None, "a map has no backs and no bleed", (cure,)))
    name, title = "map" if asked.map else "trail", f"{played.title or pack.manifest.title}: {heading}"
    return Plan(pack, setup, copies, name, title, advice, card_size=size.name if cards else "")


def _check(asked: DeckRequest, setup: Setup, played: Trail | None, place: Place | None) -> None:
    if asked.map and setup.one_per_card:
        raise refuse("the map does not fit on a card", cures=[_REAL_PAPER, drop("map")])
    if asked.map and played is None:
        raise refuse("a map needs a Trail to draw; name a saved game", cures=[drop("map")])
    has_new_cards = asked.blank or asked.prompts or asked.prompts_from or asked.stock_prompts
    if played and not played.locales and (asked.map or not has_new_cards):
        cure = drop("map") if asked.map else _BLANKS
        raise refuse("this file has no Trail; list its locales under 'trail:'", place, cures=[cure])
