"""The first page: the jobs, the folder's games, and putting new files in the folder."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

import psirun_print
from psirun_print import desktop
from psirun_print.app.forms import drafts
from psirun_print.app.forms.previews import picture, thumbnail_of
from psirun_print.app.saving.documents import GameFile
from psirun_print.app.saving.shelf import removed, shelf
from psirun_print.app.server.folder import folder
from psirun_print.app.server.uploads import FONTS, LISTS, uploads
from psirun_print.assets import CONTENT
from psirun_print.engine.rendering import Rendered
from psirun_print.games import registry
from psirun_print.jobs.atomic import write_atomically
from psirun_print.jobs.starter import starting_game
from psirun_print.packs.loading.artwork import PICTURE_SUFFIXES
from psirun_print.packs.loading.folders import DEFAULT_PACK, is_within
from psirun_print.packs.loading.loader import load_pack
from psirun_print.press.pictures import printable_picture
from psirun_print.problems import InputError, Place, refuse
from psirun_print.reading.files import File
from psirun_print.saves.changes import Change

screens = Blueprint("home", __name__)

_EXAMPLE = "saves/example.yaml"


@screens.get("/")
def page() -> str:
    held = {
        "games": shelf("game"),
        "packs": folder().packs(),
        "hacks": folder().hacks(),
        "removed": removed(),
    }
    return render_template("home.html", **held, home=folder().home)


@screens.post("/folder")
def show_folder() -> ResponseReturnValue:
    """In Explorer or the Finder. Someone who came by a launcher never chose the folder."""
    folder().home.mkdir(parents=True, exist_ok=True)
    if problems := desktop.show(folder().home):
        raise InputError(*problems)
    return "", 204


@screens.post("/games")
def new_game() -> ResponseReturnValue:
    chosen, title = request.form.get("game") or DEFAULT_PACK, request.form.get("title", "").strip()
    return redirect(started(chosen, title, example="example" in request.form), 303)


def started(chosen: str, title: str, *, example: bool = False) -> str:
    """The address of a new game with this pack: an empty one, or the pack's example."""
    pack = load_pack(folder().pack(chosen))
    empty = f"format: 1\ngame: {registry.format_of(pack).name}\n"
    text, pictures = starting_game(pack, chosen, empty, example=example)
    game = GameFile.of(File(str(folder().home / "new.yaml"), text.encode()), None)
    title = title or game.value.get("title", "Our game")
    name = folder().keep(title.casefold(), ".yaml", game.changed([Change(("title",), None, title)]).file.data)
    for file, image in pictures.items():
        if not (path := folder().home / file).exists() and is_within(path, [folder().home]):
            write_atomically(path, image)
    return url_for("games.story", name=name)


@screens.post("/files")
def keep() -> dict[str, Any]:
    """A dropped picture, font, list, game or pack becomes a file of the folder, and replaces none."""
    file = next(iter(uploads()), None) or abort(400)
    if file.suffix in PICTURE_SUFFIXES:
        printable_picture(file)
    elif file.suffix not in (*FONTS, *LISTS, ".zip"):
        raise refuse("this kind of file is not used here; a picture is JPEG, PNG, WebP or SVG", file.place)
    return {"name": folder().keep(Path(file.name).stem, file.suffix, file.data)}


@screens.get("/pictures/<path:name>")
def thumbnail(name: str) -> Response:
    return thumbnail_of(drafts.picture(name, Place(str(folder().home / "any"))))


@screens.get("/samples/<any(kit, game, cards):job>.jpg")
def sample(job: str) -> Response:
    return picture(_sample(job), 1, 640)


@cache
def _sample(job: str) -> bytes:
    jobs: dict[str, Callable[..., object]] = {
        "kit": partial(psirun_print.sheet, "risk"),
        "game": partial(psirun_print.fill, Path(CONTENT, DEFAULT_PACK, _EXAMPLE), only="Juniper"),
        "cards": partial(psirun_print.trail, prompts=3, card="poker"),
    }
    results: list[Rendered] = []
    jobs[job](receive=results.append)
    return next(iter(results[0].files))
