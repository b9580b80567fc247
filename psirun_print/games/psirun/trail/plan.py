"""What `trail` prints: a Trail's cards or its map, dealt prompts, and blanks."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from psirun_print import limits
from psirun_print.games.psirun.trail import deck
from psirun_print.games.psirun.trail.graph import Trail
from psirun_print.games.psirun.trail.wording import trail_wording
from psirun_print.packs.pack import Pack
from psirun_print.press.card_size import STOCK_CARD, parse_card
from psirun_print.press.imposition import Duplex, duplex_advice, parse_duplex
from psirun_print.press.plan import SINGLE_SIDED, Plan, Setup
from psirun_print.problems import Place, Problem, refuse

if TYPE_CHECKING:
    from psirun_print.games.psirun.trail.own_prompts import OwnPrompts

_BLANK_DECK = 20
_FIRST_SEED = 1
_MOST_BLEED_MM = 10


@dataclass(frozen=True)
class DeckRequest:
    """The options of `trail`, by the same names."""

    blank: int | None = None
    prompts: int | None = None
    seed: int | None = None
    since: int | None = None
    map: bool = False
    card: str = STOCK_CARD
    backs: str | None = None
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
    if duplex:
        _check_backs(duplex, asked, setup)
    if setup.format == "png" and not asked.map:
        setup = replace(setup, one_per_card=True)  # so that the closing line names no paper
    is_bare = played is None and asked.blank is None and asked.prompts is None and not asked.prompts_from
    blank, seed = (
        _BLANK_DECK if is_bare else asked.blank or 0,
        _FIRST_SEED if asked.seed is None else asked.seed,
    )
    played, since = played or Trail(), asked.since or 0

    cards = [] if asked.map and asked.since is None else deck.trail_cards(pack, played, since)
    after = max(len(played.locales), since)
    cards += deck.new_cards(
        pack, played, after, prompts=asked.prompts, seed=seed, blank=blank, own=asked.prompts_from
    )
    copies = [deck.map_copy(pack, setup, played)] if asked.map else []
    advice = SINGLE_SIDED
    if cards:
        copies.append(deck.card_copy(pack, setup, cards, size, asked.bleed, duplex))
        dealt = f"dealt with --seed {seed}; " if asked.prompts else ""
        advice = duplex_advice(duplex) if duplex else advice
        advice = f"{len(cards):,} card{'s' * (len(cards) != 1)}, {size.name}; {dealt}{advice}"
    elif not asked.map and played.locales:
        raise refuse(
            f"there are no cards after number {since}: the Trail ends at {len(played.locales)}; "
            "lower --since, or add --blank N"
        )
    elif not asked.map:
        raise refuse("there is nothing to print; ask for at least one card")
    elif duplex or asked.bleed:
        warnings.append(Problem(None, "a map has no backs and no bleed; add --since 0 for its cards too"))
    name, title = "map" if asked.map else "trail", f"{played.title or pack.manifest.title}: {heading}"
    return Plan(pack, setup, copies, name, title, advice)


def _check(asked: DeckRequest, setup: Setup, played: Trail | None, place: Place | None) -> None:
    for name, count in (("blank", asked.blank), ("prompts", asked.prompts), ("since", asked.since)):
        if count is not None and not 0 <= count <= limits.CARDS:
            raise refuse(f"--{name} is {count:,}; use 0 to {limits.CARDS:,}")
    if not 0 <= asked.bleed <= _MOST_BLEED_MM:
        raise refuse(f"--bleed is {asked.bleed:g} mm; use 0 to {_MOST_BLEED_MM} (most print shops ask for 3)")
    if asked.map and setup.one_per_card:
        raise refuse("the map does not fit on a card; print it on its own, without --paper card")
    if asked.map and played is None:
        raise refuse(
            "--map needs a Trail to draw; name a saved game, as in: psirun-print trail game.yaml --map"
        )
    if asked.seed is not None and not asked.prompts:
        raise refuse("--seed chooses how prompts are dealt; add --prompts 24")
    if (
        played
        and not played.locales
        and (asked.map or not (asked.blank or asked.prompts or asked.prompts_from))
    ):
        message = "this file has no Trail; list its locales under 'trail:', or print blanks with --blank 20"
        raise refuse(message, place)


def _check_backs(duplex: Duplex, asked: DeckRequest, setup: Setup) -> None:
    option = "--backs fold" if duplex.edge == "fold" else "--fronts-first" if duplex.fronts_first else ""
    if option and setup.format == "png":
        raise refuse(f"{option} is for paper; use --backs long for a picture of each back")
    if duplex.edge == "fold" and (asked.bleed or setup.one_per_card):
        other = "--bleed" if asked.bleed else "--paper card"
        raise refuse(f"--backs fold joins each back to its front on a sheet that you cut; drop {other}")
    if duplex.fronts_first and asked.map:
        raise refuse("--fronts-first is for a stack of cards; print the map on its own")
