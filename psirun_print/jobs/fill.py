"""Prefilled sheets from saved games and other sources."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from psirun_print.jobs.delivery import deliver
from psirun_print.jobs.options import Options, Printed
from psirun_print.jobs.run import Run
from psirun_print.jobs.sides import advice_for
from psirun_print.pages import Copy, Page
from psirun_print.problems import InputError, Problem, refuse, suggest
from psirun_print.reading.folding import brief, fold_name
from psirun_print.saves.boxes import remember_earlier
from psirun_print.saves.format import Saved, SaveFormat, Selection
from psirun_print.saves.importing.importers import gather, open_sources, stock_pack
from psirun_print.saves.model import entries, text_at


def fill(
    *sources: str | Path,
    gm: bool = False,
    only: str | Sequence[str] = (),
    next_session: bool = False,
    trail: bool = False,
    **options: Unpack[Options],
) -> Printed:
    """Print each source's sheets as the group left them: `fill("game.yaml", gm=True)`."""
    paths, warnings = [Path(source) for source in sources], list[Problem]()
    opened = open_sources(paths, warnings)
    options["game"] = options.get("game") or stock_pack(opened)
    run = Run(**options)
    run.warnings += warnings

    saves, earlier, problems = [], [], list[Problem]()
    while opened:  # each file's raw tree is let go as soon as it has been checked
        gathering = gather([opened.pop(0)], run.pack, run.warnings)
        try:
            saves.append(gathering.saved(next_session=next_session))
            earlier.append(gathering.saved() if next_session and run.fillable else None)
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)

    game, names = gathering.game, [only] if isinstance(only, str) else list(only)
    items: list[Copy | Page] = []
    for path, saved, before, chosen in zip(paths, saves, earlier, _chosen(game, saves, names), strict=True):
        run.warnings += game.warnings(saved, run.pack)
        request = Selection(chosen, gm, run.fillable)
        copies = game.copies(saved, run.pack, request)
        if before:
            copies = remember_earlier(copies, game.copies(before, run.pack, request))
        own: list[Copy | Page] = [*copies]
        if trail:
            own += _trail_pages(run, game, saved)
        if len(saves) > 1:
            heading = brief(saved.save.title) or path.name
            own = [
                replace(item, bookmark=(heading, *item.bookmark)) if item.bookmark else item for item in own
            ]
        items += own
    if not items:
        raise refuse("there is nothing to print; add a Runner under 'runners:'", saves[0].tree.place)

    # The GM's copy has its own name, so that it never takes the place of the one that players get.
    marks = [*(re.sub(r"\W+", "-", name.casefold()).strip("-")[:30] for name in names[:3]), "gm" * gm]
    sheets = {item.sheet for item in items if isinstance(item, Copy)}
    return deliver(
        run,
        items,
        stem="-".join(filter(None, [paths[0].stem, *marks, "sheets"])),
        title=brief(saves[0].save.title, 200) or f"{run.pack.manifest.title}: {paths[0].stem}",
        advice=advice_for(sheets, run.pack, run.medium) + "; it has the GM's secrets" * ("secrets" in sheets),
        sources=paths,
    )


def _chosen(game: SaveFormat[Any], saves: list[Saved[Any]], names: list[str]) -> Sequence[list[int] | None]:
    """For each save, the Runners that `--only` asks for: by name, else by id, else by player."""
    if not names:
        return [None] * len(saves)
    keys = (game.shape.inner("runners").inner().main, "id", "player")
    runners = [
        (number, index, runner)
        for number, saved in enumerate(saves)
        for index, runner in enumerate(entries(saved.tree.at("runners")))
    ]
    wanted: set[tuple[int, int]] = set()
    for name in names:
        folded = fold_name(name)
        by_key = (
            {(n, i) for n, i, runner in runners if fold_name(text_at(runner, key)) == folded} for key in keys
        )
        if not folded or not (found := next(filter(None, by_key), None)):
            known = [
                text for key in keys for _, _, runner in runners if (text := brief(text_at(runner, key)))
            ]
            raise refuse(
                f"no Runner or player is called '{name}'; {suggest(name, known)}", saves[0].tree.place
            )
        wanted |= found
    return [sorted(index for number, index in wanted if number == save) for save in range(len(saves))]


def _trail_pages(run: Run, game: SaveFormat[Any], saved: Saved[Any]) -> Sequence[Copy | Page]:
    from psirun_print.games.psirun import locales
    from psirun_print.jobs.trail import trail_pages

    if game.name != "psirun":
        raise refuse(f"{run.pack.manifest.title} has no Trail to print")
    trail = locales.trail(saved, run.pack)
    if not trail.locales:
        run.warnings.append(Problem(saved.tree.place, "this game has no Trail to print; add 'trail:' to it"))
        return []
    return trail_pages(run, trail)
