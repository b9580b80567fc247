"""Prefilled sheets from saved games and other sources."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from psirun_print.engine.filling import FillRequest, plan_fill
from psirun_print.engine.loading import combine
from psirun_print.jobs.printing import Options, Printed, deliver, printable_pack, setup_of
from psirun_print.jobs.sources import read_sources
from psirun_print.problems import Problem
from psirun_print.saves.importing.sources import stock_pack


def fill(
    *sources: str | Path,
    gm: bool = False,
    only: str | Sequence[str] = (),
    next_session: bool = False,
    trail: bool = False,
    **options: Unpack[Options],
) -> Printed:
    """Print each source's sheets as the group left them: `fill("game.yaml", gm=True)`."""
    setup, warnings = setup_of(options), list[Problem]()
    opened = read_sources(sources, warnings)
    pack = printable_pack(options.get("game") or stock_pack(opened), options.get("lang"), warnings)
    # Each file's raw tree is let go as soon as it has been checked.
    games = [combine([opened.pop(0)], pack, warnings) for _ in sources]
    asked = FillRequest(gm, [only] if isinstance(only, str) else list(only), next_session, trail)
    return deliver(plan_fill(pack, setup, games, asked, warnings), options, warnings, sources)
