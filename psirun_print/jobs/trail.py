"""Trail cards and the map of a Trail: the one command that belongs to one game."""

from dataclasses import replace
from pathlib import Path
from typing import Unpack

from psirun_print.games.psirun.trail.graph import Trail
from psirun_print.games.psirun.trail.plan import DeckRequest, plan_deck
from psirun_print.games.psirun.trail.wording import trail_wording
from psirun_print.jobs.printing import Options, Printed, deliver, printable_pack, setup_of
from psirun_print.packs.pack import Pack
from psirun_print.press.card_size import STOCK_CARD
from psirun_print.problems import Place, Problem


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
    setup, warnings = setup_of(options, cards=True), list[Problem]()
    pack = printable_pack(options.get("game"), options.get("lang"), warnings)
    played = None if source is None else read_trail(Path(source), pack, warnings)
    asked = DeckRequest(blank, prompts, seed, since, map, card, backs, back_offset, bleed)
    plan = plan_deck(pack, setup, played, asked, warnings, Place(str(source)))
    plan = replace(plan, name=f"{Path(source).stem if source else pack.name}-{plan.name}")
    return deliver(plan, options, warnings, [source] if source else [])


def read_trail(path: Path, pack: Pack, warnings: list[Problem]) -> Trail:
    """The Trail of a saved game, a spreadsheet or a plain list, with its references resolved."""
    from psirun_print.engine.loading import combine
    from psirun_print.games.psirun import locales
    from psirun_print.jobs.sources import read_sources

    trail_wording(pack)  # refuses a game that has none
    return locales.trail(combine(read_sources([path], warnings), pack, warnings, "trail").saved(), pack)
