"""A game's pages: its story, each Runner, and printing it."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from psirun_print.app.forms.choices import control, controls
from psirun_print.app.forms.drafts import draft
from psirun_print.app.forms.inputs import when
from psirun_print.app.forms.previews import preview
from psirun_print.app.saving import editing, history, naming
from psirun_print.app.saving.documents import GameFile
from psirun_print.app.saving.operations import Add, Move, Operation, Remove, carry_out
from psirun_print.app.saving.printings import Printings
from psirun_print.app.screens import bringing, evening, sections, trail, versions
from psirun_print.app.screens.printing import PrintForm
from psirun_print.app.screens.sections import opened
from psirun_print.app.server.folder import folder
from psirun_print.engine.filling import FillRequest, pieces_of
from psirun_print.engine.loading import cleared
from psirun_print.engine.rendering import Rendered
from psirun_print.games import registry
from psirun_print.games.campaign import RUNNERS
from psirun_print.options import options_of
from psirun_print.problems import InputError, refuse
from psirun_print.saves.in_place.keyed import IdPath, id_path, index_path, new_id
from psirun_print.saves.inputs import Input

screens = Blueprint("games", __name__, url_prefix="/games/<name>")
screens.register_blueprint(trail.screens)
screens.register_blueprint(bringing.screens)
screens.register_blueprint(evening.screens)
editing.add_routes(screens, opened)

_MOST_SHEETS_SHOWN = 20
_NOT_FOR_THE_TABLE = ("fillable", "keepsake", "booklet")


@screens.get("/")
def story(name: str) -> str:
    game = opened(name)
    form = sections.story_form(
        game, folder().packs(lambda pack: pack.manifest.game == game.pack.manifest.game)
    )
    return _section(game, (), form, heading="The story")


@screens.get("/part/<key>")
def part(name: str, key: str) -> str:
    game = opened(name)
    return _section(game, (key,), game.form.fields[key]) if key in sections.own_pages(game) else abort(404)


@screens.get("/<any(runners, characters):key>/<int:number>")
def runner(name: str, key: str, number: int) -> ResponseReturnValue:
    names = sections.names(game := opened(name), RUNNERS)
    if not 1 <= number <= len(names):
        return redirect(url_for(".story", name=name))
    section = id_path(game.keyed, (RUNNERS, number - 1))
    return _section(game, section, naming.form_at(game.form, game.keyed, section), heading=names[number - 1])


def _section(game: GameFile, section: IdPath, form: Input, page: str = "section.html", **shown: Any) -> str:
    return render_template(page, **sections.frame(game, section, form), **{"heading": form.label, **shown})


@screens.post("/runners/add")
def add_runner(name: str) -> dict[str, str]:
    with history.writing():
        ids = list((game := opened(name)).keyed.get(RUNNERS, ()))
        _rearrange(game, Add((RUNNERS, new_id()), {}, ids))
    return {"go": sections.address_of(game, len(ids) + 1), "focus": "first"}


@screens.post("/runners/<any(remove, raise):action>")
def rearrange_runner(name: str, action: str) -> dict[str, str]:
    with history.writing():
        ids, id = list((game := opened(name)).keyed.get(RUNNERS, ())), request.values.get("id", "")
        if id not in ids:
            raise refuse("this has been removed or rewritten somewhere else")
        path, index = (RUNNERS, id), ids.index(id)
        _rearrange(game, Remove(path, None) if action == "remove" else Move(path, ids[: max(index - 1, 0)]))
    if action == "raise":
        return {}
    said = f"{sections.names(game, RUNNERS)[index]} is removed. Undo or Earlier versions brings them back."
    return {"go": url_for(".story", name=name), "said": said}


def _rearrange(game: GameFile, it: Operation) -> None:
    """Whatever the others had from their places in the list, they keep."""
    after = game.edited(carry_out(game.keyed, it, force=True))
    places = {id: index for index, id in enumerate(game.keyed.get(RUNNERS, ()))}
    were = [places.get(id) for id in after.keyed.get(RUNNERS, ())]
    kept = registry.format_of(game.pack).steadying(game.saved, after.saved, were)
    editing.act(game, lambda: after.changed(kept), naming.step_name(game.form, game.keyed, after.keyed, it))


@screens.post("/sheet")
def sheet(name: str) -> dict[str, Any]:
    """The page that a form belongs to. It does not wait for the file to be written."""
    game, edit = opened(name), editing.asked()
    value = editing.intended(game, edit.operations)
    section = index_path(value, edit.section)
    piece = request.args.get("piece") or (str(section[0]) if section else "recap")
    piece = piece if piece in registry.game_of(game.pack).campaign.pieces else RUNNERS
    # A game with no page of its own for this has its first sheets stand in.
    chosen = [int(section[1])] if section and section[0] == RUNNERS else [0, 1] if piece == RUNNERS else []
    drawn = [] if section is None else draft(game, value, [piece], chosen, gm=edit.secrets)
    return {"html": preview(drawn), "notes": []}


def _as_it_prints(game: GameFile) -> list[Rendered]:
    campaign = registry.game_of(game.pack).campaign
    pieces = [it for it in campaign.pieces if it not in campaign.reprinted]
    return draft(game, game.keyed, pieces, range(_MOST_SHEETS_SHOWN))


versions.add_routes(screens, opened, sections.frame, "game.html", _as_it_prints)


def _run(game: GameFile) -> PrintForm:
    names, pieces = sections.names(game, RUNNERS), registry.game_of(game.pack).campaign.pieces
    called = [
        name for name, it in zip(names, game.value.get(RUNNERS, []), strict=True) if name in it.values()
    ]
    labels = {it: game.form.fields[it].label if it in game.form.fields else it.title() for it in pieces}
    menus = {"only": {it: it for it in called}, "piece": labels if len(pieces) > 1 else {}}
    own = controls("fill", game.pack, without=("game", "lang", "encoding", "changed_since"), menus=menus)
    if "booklet" in own and "keepsake" not in own:
        own["booklet"] = control(options_of("sheet")["booklet"], game.pack)
    fixed = {} if game.pack.language == game.pack.manifest.language else {"lang": game.pack.language}
    if printed := (printings := Printings(game)).time:
        since = f"Each piece, since you last printed it. The latest was {when(printed)}."
        for piece in {*registry.game_of(game.pack).campaign.reprinted} & {*printings.pieces}:
            since += f" You have printed the {piece}, so new and changed ones come too."
        tick = control(options_of("fill")["changed_since"]._replace(type=bool, help=since), game.pack)
        own = {"changed_since": tick, **own}
        if request.values.get("changed_since"):
            fixed["changed_since"] = printings.to_compare_with(_paper()).relative_to(folder().home).as_posix()
    return PrintForm("fill", own, [game.name], fixed)


@screens.get("/print/")
def print_page(name: str) -> str:
    game = opened(name)
    return render_template("game_print.html", **sections.frame(game), **_run(game).form())


@screens.post("/print/preview")
def look(name: str) -> dict[str, Any]:
    return _run(opened(name)).preview()


@screens.post("/print/download")
def download(name: str) -> Response:
    response = _run(game := opened(name)).download()
    given = request.values
    if given.get("format", "pdf") == "pdf" and not any(map(given.get, _NOT_FOR_THE_TABLE)):
        asked = FillRequest(
            gm="gm" in given,
            only=given.getlist("only"),
            table_pieces="trail" in given,
            piece=given.getlist("piece"),
            changed_since=dict.fromkeys(Printings(game).pieces, game.saved)
            if "changed_since" in given
            else None,
            each="each" in given,
        )
        pieces = pieces_of(asked, game.pack) - {RUNNERS if asked.only else ""}
        with suppress(InputError):  # a file that cannot be rewritten can still be printed
            Printings(game).record(pieces, _as_printed(game).file.data, _paper())
    return response


def _as_printed(game: GameFile) -> GameFile:
    given = request.values
    game = game.changed(registry.format_of(game.pack).healing(game.saved) * ("next_session" in given))
    _, gone = cleared(game.saved, game.pack, next_run="next_run" in given, clear=given.getlist("clear"))
    return game.changed(gone)


def _paper() -> str:
    return " ".join(request.values.get(key, "") for key in ("paper", "large_print", "margin"))
