"""Prefilled sheets from saved games and other sources."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from psirun_print.engine.booklets import folding_of
from psirun_print.engine.filling import FillRequest, plan_fill
from psirun_print.engine.loading import combine
from psirun_print.games import registry
from psirun_print.games.campaign import RUNNERS, SECRETS
from psirun_print.jobs import destination
from psirun_print.jobs.pictures import picture_finder
from psirun_print.jobs.printing import Options, Printed, deliver, deliver_all, printable_pack, setup_of
from psirun_print.jobs.sources import pack_of, read_sources
from psirun_print.options import Asked, names_in
from psirun_print.press.plan import Plan
from psirun_print.problems import Cure, Place, Problem, refuse

_MOST_NAMED = 12


def fill(
    *sources: str | Path,
    gm: bool = False,
    only: str | Sequence[str] = (),
    next_session: bool = False,
    next_run: bool = False,
    clear: str | Sequence[str] = (),
    trail: bool = False,
    piece: str | Sequence[str] = (),
    changed_since: str | Path | None = None,
    each: bool = False,
    keepsake: bool = False,
    booklet: bool = False,
    flip: str | None = None,
    fronts_first: bool = False,
    encoding: str | None = None,
    **options: Unpack[Options],
) -> Printed:
    """Print each source's sheets as the group left them: `fill("game.yaml", gm=True)`."""
    asked, warnings = Asked.in_call("fill", locals()), list[Problem]()
    setup = setup_of(asked)
    folding = folding_of(asked, setup)
    opened = read_sources(sources, warnings, encoding)
    pack = printable_pack(asked["game"] or pack_of(opened), asked["lang"], warnings)
    # Each file's raw tree is let go as soon as it has been checked.
    games = [combine([opened.pop(0)], pack, warnings) for _ in sources]
    is_by_piece = bool(changed_since) and Path(changed_since or "").is_dir()
    older = [*Path(changed_since or "").glob("*.yaml")] if is_by_piece else [*filter(None, [changed_since])]
    earlier = {
        Path(it).stem: combine(read_sources([it], warnings, encoding), pack, warnings).saved()
        for it in older
        if not is_by_piece or Path(it).stem in (*registry.game_of(pack).campaign.pieces, SECRETS)
    }
    request = asked.into(
        FillRequest,
        only=_listed(only),
        table_pieces=asked["trail"],
        piece=[RUNNERS if it == "characters" else it for it in names_in(piece)],
        clear=names_in(clear),
        folding=folding,
        changed_since=earlier if is_by_piece else next(iter(earlier.values()), None),
        pictures=picture_finder(),
    )
    plans, left_out = plan_fill(pack, setup, games, request, warnings)
    if not plans:
        note = f"nothing has changed since {changed_since} in what was asked for, so no file was written"
        return Printed((), 0, setup.medium.paper.name, "", tuple(warnings), notes=(note,))
    if each or len(plans) > 1:
        printed = deliver_all(_in_one_folder(plans, asked["output"]), asked, warnings, [*sources, *older])
    else:
        printed = deliver(plans[0], asked, warnings, [*sources, *older])
    if len(left_out) > _MOST_NAMED:
        left_out[_MOST_NAMED - 3 : -2] = [f"{len(left_out) - _MOST_NAMED + 1:,} more"]
    note = f"left out, as unchanged since {changed_since}: {'; '.join(left_out)}"
    note = note if left_out else f"everything has changed since {changed_since}"
    return replace(printed, notes=(note,) * bool(changed_since))


def _listed(names: str | Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names or ())


def _in_one_folder(plans: Sequence[Plan], output: str | Path | None) -> dict[Path, Plan]:
    folder, kind = Path(output or destination.DEFAULT_FOLDER), plans[0].setup.format
    if folder.is_file() or folder.suffix.lower()[1:] in destination.FORMATS or str(folder) == "-":
        cure = Cure("give {} a folder", "output")
        raise refuse("this writes several files", Place(str(folder)), cures=[cure])
    return {folder / f"{plan.file_stem}.{kind}": plan for plan in plans}
