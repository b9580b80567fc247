"""Trail cards and the map of a Trail: the one command that belongs to one game."""

from pathlib import Path
from typing import Unpack

from msgspec.structs import replace

from psirun_print.games.psirun.trail.graph import Trail
from psirun_print.games.psirun.trail.plan import DeckRequest, plan_deck
from psirun_print.games.psirun.trail.wording import trail_wording
from psirun_print.jobs.pictures import picture_finder
from psirun_print.jobs.printing import Options, Printed, deliver, printable_pack, setup_of
from psirun_print.options import Asked
from psirun_print.packs.pack import Pack
from psirun_print.problems import Cure, Place, Problem, drop, refuse, use
from psirun_print.reading.files import read_file
from psirun_print.reading.names import fold_key

_QUANTITIES = {"count", "quantity", "qty", "quantite", "exemplaires"}
_OF_PROMPTS = {"detail", "details", "copies"}  # columns that neither a Trail nor Runners have


def trail(
    source: str | Path | None = None,
    *,
    blank: int | None = None,
    prompts: int | None = None,
    seed: int | None = None,
    since: int | None = None,
    map: bool = False,
    card: str | None = None,
    backs: str | None = None,
    back_offset: str | tuple[float, float] | None = None,
    bleed: float | None = None,
    fronts_first: bool = False,
    prompts_from: str | Path | None = None,
    stock_prompts: int | None = None,
    keep_going: bool = False,
    encoding: str | None = None,
    **options: Unpack[Options],
) -> Printed:
    """Print a Trail's cards or its map, dealt prompts, or blanks: `trail("game.yaml", since=12, blank=6)`."""
    asked, warnings = Asked.in_call("trail", locals()), list[Problem]()
    setup = setup_of(asked)
    if source is None:
        pack, played = printable_pack(asked["game"], asked["lang"], warnings), None
    else:
        pack, played = _played(Path(source), asked, warnings)
    own = None
    if seed is not None and not (prompts or stock_prompts):
        raise refuse(
            "no prompts are dealt, so there are none to shuffle", cures=[drop("seed"), use("prompts", 24)]
        )
    if prompts_from is not None:
        from psirun_print.games.psirun.trail.own_prompts import read_prompts

        own = read_prompts(
            read_file(prompts_from, encoding), picture_finder(), warnings, keep_going=keep_going
        )
    request = asked.into(DeckRequest, prompts_from=own)
    plan = plan_deck(pack, setup, played, request, warnings, Place(str(source)))
    sources = [path for path in (source, prompts_from) if path]
    plan = replace(plan, name=f"{Path(sources[0]).stem if sources else pack.name}-{plan.name}")
    return deliver(plan, asked, warnings, sources)


def _played(path: Path, asked: Asked, warnings: list[Problem]) -> tuple[Pack, Trail]:
    """The Trail of a saved game, a spreadsheet or a plain list, and its pack."""
    from psirun_print.engine.loading import combine
    from psirun_print.games.psirun import locales
    from psirun_print.jobs.sources import pack_of, read_sources

    opened, place = read_sources([path], warnings, asked["encoding"]), Place(str(path))
    tables, as_prompts = getattr(opened[0].contents, "tables", []), Cure("give it as {}", "prompts_from")
    if any(_OF_PROMPTS & set(table.headings) for table in tables):
        raise refuse("this is a list of prompts, not a Trail", place, cures=[as_prompts])
    game = asked["game"] or (pack_of(opened) if opened[0].pack else None)
    pack = printable_pack(game, asked["lang"], warnings)
    trail_wording(pack)  # refuses a game that has none
    combiner = combine([opened.pop()], pack, warnings, "trail")  # the raw tree goes once it is checked
    for header in filter(None, (table.header for table in tables)):
        for typed in (it for it in header.cells if fold_key(it) in _QUANTITIES):
            warnings[:] = [it for it in warnings if it.place != header.place or f"'{typed}'" not in it.fault]
            message = f"the column '{typed}' is left out, as a Trail has no quantities"
            cure = Cure("for several of a card, give the list as {}", "prompts_from")
            warnings.append(Problem(header.place, message, (cure,)))
    played = locales.trail(combiner.saved(), pack, picture_finder())
    if asked["prompts"] and tables and not played.locales:
        warnings.append(Problem(place, "this table has no Trail, so none of it is printed", (as_prompts,)))
    return pack, played
