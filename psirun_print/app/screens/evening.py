"""The end of an evening, or of a Run: its notes, what the table decides, and what then changes."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from flask import Blueprint, render_template, request, url_for
from msgspec.structs import replace

from psirun_print.app.forms.drafts import draft
from psirun_print.app.forms.previews import preview
from psirun_print.app.saving import editing, history
from psirun_print.app.saving.documents import GameFile
from psirun_print.app.screens import sections
from psirun_print.games import registry
from psirun_print.games.campaign import RUNNERS
from psirun_print.games.closing import Closing
from psirun_print.problems import refuse
from psirun_print.reading.names import brief

screens = Blueprint("evening", __name__, url_prefix="/evening")

_EVENINGS = "sessions"


def closing(game: GameFile, answers: Mapping[str, str]) -> Closing:
    return registry.game_of(game.pack).campaign.closing(game.saved, game.pack, answers)


@screens.get("")
def page(name: str) -> str:
    game = sections.opened(name)
    form = replace(game.form, fields={key: it for key, it in game.form.fields.items() if key == _EVENINGS})
    ending = closing(game, request.args)
    effects = [(who, [what for _, what in own]) for who, own in groupby(ending.effects, lambda it: it[0])]
    shown = {"closing": ending, "effects": effects, "past": _past(game)}
    return render_template("evening.html", **sections.frame(game, (), form), **shown)


def _past(game: GameFile) -> list[str]:
    """The sessions that the game had when an evening last ended, or else when the app first opened it."""
    kept = (versions := history.versions_of(game)).log.versions
    last = next((it for it in reversed(kept) if it.lasting), next(iter(kept), None))
    then = versions.read(last.key) if last else None
    return [id for id in game.keyed.get(_EVENINGS, ()) if not then or id in then.value.get(_EVENINGS, ())]


@screens.post("/sheet")
def sheet(name: str) -> dict[str, Any]:
    """The recap as it will print afterwards, which is not known while a decision is open."""
    game = sections.opened(name)
    if (ending := closing(game, request.args)).undecided:
        return {"html": preview([], "It shows here once the table has decided."), "notes": []}
    after = game.changed(ending.changes)
    value = editing.intended(after, editing.asked().operations)
    has_recap = "recap" in registry.game_of(game.pack).campaign.pieces
    drawn = draft(after, value, ["recap"], []) if has_recap else draft(after, value, [RUNNERS], [0, 1])
    return {"html": preview(drawn), "notes": []}


@screens.post("/end")
def end(name: str) -> dict[str, str]:
    with history.writing():
        ending = closing(game := sections.opened(name), request.form)
        for decision in ending.undecided:
            raise refuse(f"answer this first: {decision.label}")
        evening = sections.evening(game)
        title = next((f" “{brief(it.title)}”" for it in game.saved.save.sessions[-1:] if it.title), "")
        step, mark = f"ending the {evening}", f"After the {evening}{title}"
        editing.act(game, lambda: game.changed(ending.changes), step, mark=mark)
    said = f"The {evening} is over. {ending.told}".strip()
    return {"go": url_for("games.print_page", name=name), "said": said}
