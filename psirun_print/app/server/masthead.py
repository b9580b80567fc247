"""The game that a page is about, which gives it its masthead and goes along to the other jobs."""

from contextlib import suppress
from typing import NamedTuple

from flask import request, url_for

from psirun_print.app.saving.documents import GameFile
from psirun_print.app.saving.shelf import shelf
from psirun_print.app.server.folder import folder
from psirun_print.games import registry
from psirun_print.packs.loading.folders import DEFAULT_PACK
from psirun_print.packs.loading.loader import load_pack
from psirun_print.problems import InputError


class Masthead(NamedTuple):
    title: str  # of the game; none if the page cannot tell which it is
    game: str | None  # for an address, unless it goes without saying
    jobs: dict[str, str]  # their addresses, by name


def masthead(document: object = None) -> Masthead:
    name = _pack_name(document)
    title, has_trail = name if name in folder().hacks() else "", True
    with suppress(InputError):  # a pack that is at fault goes by its folder's name
        if name:
            pack = load_pack(folder().pack(name))
            title = pack.rules.terms.get("game") or pack.manifest.title
            has_trail = "trail" in registry.game_of(pack).abilities(pack)
    game = name if title and name != DEFAULT_PACK else None
    cards = url_for("printing.page", screen="cards", game=game)
    jobs = {
        "Games": url_for("home.page"),
        "Kit": url_for("printing.page", screen="kit", game=game),
        "Cards": cards + "&as=plain" * (not has_trail),
        "Check": url_for("checking.page", game=game),
        "Make": url_for("making.page"),
    }
    return Masthead(str(title), game, jobs)


def _pack_name(document: object) -> str:
    """As the folder's menus have it. Nothing for an order of several games, or a file that will not tell."""
    name: str = (request.view_args or {}).get("name", "")
    if isinstance(document, GameFile):
        named = {document.saved.save.pack.strip() or document.pack.name}
    elif name in folder().hacks():
        named = {name}
    elif name:
        files = (it for it in (*shelf("game"), *shelf("order")) if it.name == name)
        named = {pack or it.rules for it in files for pack in it.packs or [DEFAULT_PACK * (not it.fault)]}
    else:
        named = {request.args.get("game") or DEFAULT_PACK * bool(request.endpoint)}
    if len(named) != 1:
        return ""
    name = named.pop()
    return f"{name}.zip" if {name, f"{name}.zip"} & {*folder().hacks()} == {f"{name}.zip"} else name
