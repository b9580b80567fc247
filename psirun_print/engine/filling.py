"""Plans of prefilled sheets, from saved games."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Any

from psirun_print.engine.rendering import advice_for
from psirun_print.games import registry
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy
from psirun_print.press.plan import Plan, Setup
from psirun_print.problems import Problem, refuse, suggest, try_each
from psirun_print.reading.folding import brief, fold_name
from psirun_print.saves.boxes import remember_earlier
from psirun_print.saves.format import Saved, SaveFormat, Selection
from psirun_print.saves.merging.combining import Gathering
from psirun_print.saves.model import entries, text_at


@dataclass(frozen=True)
class FillRequest:
    gm: bool = False
    only: Sequence[str] = ()  # Runners, by name, id or player
    next_session: bool = False
    table_pieces: bool = False  # also whatever else the game lays on the table


def plan_fill(
    pack: Pack, setup: Setup, games: Sequence[Gathering], asked: FillRequest, warnings: list[Problem]
) -> Plan:
    """Each game's sheets in turn, as its group left them."""
    saves = try_each(lambda gathering: gathering.saved(next_session=asked.next_session), games)
    game, copies = registry.game_of(pack), list[Copy]()
    for gathering, saved, chosen in zip(games, saves, _chosen(game.saves, saves, asked.only), strict=True):
        warnings += game.saves.warnings(saved, pack)
        selection = Selection(chosen, asked.gm, setup.fillable)
        own = game.saves.copies(saved, pack, selection)
        if asked.next_session and setup.fillable:
            own = remember_earlier(own, game.saves.copies(gathering.saved(), pack, selection))
        if asked.table_pieces:
            own += game.table_pieces(saved, pack, setup, warnings)
        if len(saves) > 1:
            heading = brief(saved.save.title) or PurePath(saved.tree.place.file).name
            own = [
                replace(it, bookmark=(heading, *it.bookmark)) if it.bookmark or it.drawing else it
                for it in own
            ]
        copies += own
    if not copies:
        raise refuse("there is nothing to print; add a Runner under 'runners:'", saves[0].tree.place)

    # The GM's copy has its own name, so that it never takes the place of the one that players get.
    stem = PurePath(saves[0].tree.place.file).stem
    marks = [re.sub(r"\W+", "-", name.casefold()).strip("-")[:30] for name in asked.only[:3]]
    name = "-".join(filter(None, [stem, *marks, "gm" * asked.gm, "sheets"]))
    plan = Plan(
        pack, setup, copies, name, brief(saves[0].save.title, 200) or f"{pack.manifest.title}: {stem}"
    )
    has_secrets = any(copy.sheet == "secrets" for copy in copies)
    return replace(plan, advice=advice_for(plan) + "; it has the GM's secrets" * has_secrets)


def _chosen(
    game: SaveFormat[Any], saves: Sequence[Saved[Any]], names: Sequence[str]
) -> Sequence[list[int] | None]:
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
