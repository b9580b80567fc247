"""How a game is shared out among pages. It all follows from the game's fields."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from flask import request, url_for
from msgspec.structs import replace

from psirun_print.app.bringing.tray import Tray
from psirun_print.app.saving import editing, history, naming
from psirun_print.app.saving.documents import GameFile, pack_in
from psirun_print.app.server.folder import folder
from psirun_print.games import registry
from psirun_print.games.campaign import RUNNERS
from psirun_print.packs.loading.folders import BLANK_PACK
from psirun_print.packs.loading.translations import LANGUAGE_NAMES, languages
from psirun_print.problems import InputError
from psirun_print.saves.in_place.keyed import IdPath
from psirun_print.saves.inputs import Input
from psirun_print.saves.references import KeyPath


def opened(name: str) -> GameFile:
    """In the language that this browser last chose for it."""
    lang = request.cookies.get("lang")

    def fits(known: GameFile) -> bool:
        """A hack may have been edited since. To ask that of a stock pack would be a quarter of a save."""
        if isinstance(known.game, str) and known.pack.language == (lang or known.pack.manifest.language):
            return True
        with suppress(InputError):  # it may also have been zipped, unzipped or removed
            return known.pack is pack_in(_named_pack(known) or known.game, lang)
        return False

    return history.opened(GameFile, folder().path(name), lambda file: GameFile.of(file, lang), fits)


def _named_pack(game: GameFile) -> str | Path:
    named = game.saved.save.pack.strip()
    return named and folder().pack(named)


def references(form: Input, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Input]]:
    """The fields that point into a list. A list's entries have the index 0 in a path."""
    if form.kind == "reference":
        yield path, form
    if form.entry:
        yield from references(form.entry, (*path, 0))
    for key, inner in form.fields.items():
        yield from references(inner, (*path, key))


def board_key(game: GameFile) -> str | None:
    """The list that other things stand on, such as the Trail."""
    return next((form.to for _, form in references(game.form)), None)


def own_pages(game: GameFile) -> list[str]:
    """The keys whose mappings have a page each, such as the Chasers."""
    return [key for key, form in game.form.fields.items() if form.kind == "record"]


def story_form(game: GameFile, packs: dict[str, str]) -> Input:
    """Whatever has no page of its own."""
    apart = {RUNNERS, board_key(game), *own_pages(game)}
    fields = {key: form for key, form in game.form.fields.items() if key not in apart}
    if pack := fields.pop("pack", None):
        # A hack is listed once, though the game may name it with its .zip or without.
        named = game.saved.save.pack
        own = {named if folder().home / it == game.game else it: title for it, title in packs.items()}
        is_whole = game.pack.manifest.game == BLANK_PACK  # with no pack, it would be no game
        label, choices = ("Game", own) if is_whole else ("Hack", {"": "None", **own})
        fields["pack"] = replace(pack, label=label, kind="choice", choices=choices, required=is_whole)
    return replace(game.form, fields=dict(sorted(fields.items(), key=lambda it: it[1].kind == "list")))


def names(game: GameFile, key: str) -> list[str]:
    """What to call each entry of a list."""
    listed = game.form.fields[key]
    return [naming.called(listed, it, n) for n, it in enumerate(game.keyed.get(key, {}).values(), 1)]


def address_of(game: GameFile, number: int) -> str:
    """Of a Runner's page, under the key that the game's file has."""
    return url_for("games.runner", name=game.name, key=game.saved.shape.written(RUNNERS), number=number)


def evening(game: GameFile) -> str:
    """What the game calls one sitting."""
    return registry.game_of(game.pack).campaign.evening(game.pack)


def frame(game: GameFile, section: IdPath = (), form: Input | None = None) -> dict[str, Any]:
    """What every page of a game shows around its own work."""
    warned = {tuple(it["path"][:size]) for it in game.warnings if it["path"] for size in (1, 2)}
    return {
        **editing.frame(game, section, form),
        "root": url_for("games.story", name=game.name),
        "runners": dict(zip(game.keyed.get(RUNNERS, ()), names(game, RUNNERS), strict=True)),
        "address_of": partial(address_of, game),
        "own_pages": own_pages(game),
        "waiting": len(Tray(game.name).files),
        "board": board_key(game),
        "warned": warned,
        "evening": evening(game),
        "languages": {code: LANGUAGE_NAMES.get(code, code) for code in languages(game.pack)},
    }
