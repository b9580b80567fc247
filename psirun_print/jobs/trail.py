"""Trail cards and the map of a Trail."""

from pathlib import Path
from typing import Unpack

from psirun_print import limits
from psirun_print.games.psirun.trail.graph import Trail
from psirun_print.games.psirun.trail.wording import trail_wording
from psirun_print.jobs import deck
from psirun_print.jobs.backs import duplex_advice, parse_duplex
from psirun_print.jobs.cards import card_pages
from psirun_print.jobs.delivery import deliver
from psirun_print.jobs.options import Options, Printed
from psirun_print.jobs.run import Run
from psirun_print.jobs.sides import SINGLE_SIDED
from psirun_print.jobs.trail_map import map_pages
from psirun_print.pages import Copy, Page
from psirun_print.press.card_size import STOCK_CARD, parse_card
from psirun_print.problems import InputError, Place, Problem, refuse

_BLANK_DECK = 20
_FIRST_SEED = 1
_MOST_BLEED_MM = 10


def trail(
    source: str | Path | None = None,
    *,
    blank: int | None = None,
    prompts: int | None = None,
    seed: int | None = None,
    since: int | None = None,
    map: bool = False,
    card: str = STOCK_CARD,
    backs: str | None = None,
    back_offset: str | tuple[float, float] | None = None,
    bleed: float = 0,
    **options: Unpack[Options],
) -> Printed:
    """Print a Trail's cards or its map, dealt prompts, or blanks: `trail("game.yaml", since=12, blank=6)`."""
    size, duplex = parse_card(card), parse_duplex(backs, back_offset)
    _check_numbers(bleed, blank=blank, prompts=prompts, since=since)
    run = Run(cards=True, **options)
    wording = trail_wording(run.pack)
    if map and run.one_per_card:
        raise refuse("the map does not fit on a card; print it on its own, without --paper card")
    if map and source is None:
        raise refuse(
            "--map needs a Trail to draw; name a saved game, as in: psirun-print trail game.yaml --map"
        )
    if seed is not None and not prompts:
        raise refuse("--seed chooses how prompts are dealt; add --prompts 24")
    run.one_per_card |= run.format == "png" and not map  # so that the closing line names no paper
    if source is None and blank is None and prompts is None:
        blank = _BLANK_DECK
    played = Trail() if source is None else _read(source, run, needed=map or not (blank or prompts))

    seed = _FIRST_SEED if seed is None else seed
    after = max(len(played.locales), since or 0)
    cards = [] if map and since is None else deck.trail_cards(run, played, since or 0)
    cards += deck.new_cards(run, played, after, prompts=prompts or 0, seed=seed, blank=blank or 0)
    if not cards and not map:
        raise _nothing_to_print(played, since)
    if not cards and (duplex or bleed):
        run.warnings.append(Problem(None, "a map has no backs and no bleed; add --since 0 for its cards too"))
        duplex = None

    pages = map_pages(run, played) if map else []
    if duplex and len(pages) % 2 and run.format != "png":
        pages.append(Page(*run.paper.size_pt(), ()))  # or the first cards would land behind the map
    if cards:
        pages += card_pages(run, cards, size, bleed_mm=bleed, duplex=duplex)
    advice = duplex_advice(duplex) if duplex else SINGLE_SIDED
    counted = f"{len(cards):,} card{'s' * (len(cards) != 1)}, {size.name}; " if cards else ""
    dealt = f"dealt with --seed {seed}; " if prompts else ""
    heading = wording["map" if map else "deck"]["heading"]
    return deliver(
        run,
        pages,
        stem=f"{Path(source).stem if source else run.pack.name}-{'map' if map else 'trail'}",
        title=f"{played.title or run.pack.manifest.title}: {heading}",
        advice=counted + dealt + advice,
        sources=[source] if source else [],
    )


def trail_pages(run: Run, trail: Trail) -> list[Copy | Page]:
    """The map, then the deck: all it takes to lay the table again."""
    if not trail.locales:
        return []
    return [*map_pages(run, trail), *card_pages(run, deck.trail_cards(run, trail), parse_card(STOCK_CARD))]


def _check_numbers(bleed_mm: float, **counts: int | None) -> None:
    for name, count in counts.items():
        if count is not None and not 0 <= count <= limits.CARDS:
            raise refuse(f"--{name} is {count:,}; use 0 to {limits.CARDS:,}")
    if not 0 <= bleed_mm <= _MOST_BLEED_MM:
        raise refuse(f"--bleed is {bleed_mm:g} mm; use 0 to {_MOST_BLEED_MM} (most print shops ask for 3)")


def _read(source: str | Path, run: Run, *, needed: bool) -> Trail:
    from psirun_print.saves.importing.importers import read_trail

    played = read_trail(Path(source), run.pack, run.warnings)
    if needed and not played.locales:
        message = "this file has no Trail; list its locales under 'trail:', or print blanks with --blank 20"
        raise refuse(message, Place(str(source)))
    return played


def _nothing_to_print(played: Trail, since: int | None) -> InputError:
    if played.locales:
        return refuse(
            f"there are no cards after number {since}: the Trail ends at {len(played.locales)}; "
            "lower --since, or add --blank N"
        )
    return refuse("there is nothing to print; ask for at least one card")
