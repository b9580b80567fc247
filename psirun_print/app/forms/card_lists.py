"""The one list of the Cards screen: typed, pasted or dropped, and the ways to print it."""

import re
from contextlib import suppress
from pathlib import PurePath
from typing import Any, NamedTuple

from flask import request

from psirun_print.app.forms.choices import Control, control
from psirun_print.app.forms.inputs import when
from psirun_print.app.saving.shelf import shelf
from psirun_print.app.server.folder import folder
from psirun_print.app.server.uploads import LISTS
from psirun_print.decks.cards import COLUMNS
from psirun_print.decks.printing import deck_words
from psirun_print.games import registry
from psirun_print.jobs.atomic import write_atomically
from psirun_print.options import Option
from psirun_print.packs.loading.artwork import PICTURE_SUFFIXES
from psirun_print.packs.loading.folders import BLANK_PACK
from psirun_print.packs.loading.loader import load_pack
from psirun_print.packs.loading.translations import languages
from psirun_print.packs.pack import Pack
from psirun_print.press.pictures import printable_picture
from psirun_print.problems import InputError, Problem, refuse
from psirun_print.reading.files import File, read_file
from psirun_print.reading.names import brief, fold_key
from psirun_print.reading.text import text_of

_TYPED = "typed-list"
_MOST_SHOWN = 200_000  # bytes of a list that can be edited on the page


class Use(NamedTuple):
    """One way to print the list."""

    command: str
    option: str  # that takes the list
    label: str
    hint: str

    def suits(self, pack: Pack) -> bool:
        return self.command != "trail" or "trail" in registry.game_of(pack).abilities(pack)


USES = {
    "deck": Use(
        "trail", "prompts_from", "A deck of locales", "With no numbers, for the players to pick from."
    ),
    "trail": Use("trail", "source", "A Trail", "Numbered in the list’s order. The first is the crash."),
    "plain": Use("deck", "source", "Plain cards", "For any game: gear, spells or omens."),
}


class CardList(NamedTuple):
    name: str  # of a file in the folder, if there is a list
    use: str
    is_game: bool

    @classmethod
    def asked(cls) -> "CardList":
        """An address may also name the list by its option."""
        given = request.values
        name = (
            given.get("list")
            or given.get("prompts_from")
            or ("" if "as" in given else given.get("source", ""))
        )
        use = given.get("as") or ("trail" if name and name == given.get("source") else "deck")
        is_game = any(it.name == name and not it.fault for it in shelf("game"))
        return cls(name, "trail" if is_game else use if use in USES else "deck", is_game)

    def shown(self, pack: Pack) -> dict[str, Any]:
        """For a template. `text` is None for a list that cannot be typed in."""
        listed = control(Option("list", str, "", "", file="list"), pack).input.choices
        useless = {it.name for it in shelf("game") if not (it.has_trail or it.fault)} - {self.name}
        files = {name: _called(name) or words for name, words in listed.items() if name not in useless}
        text = None if self.is_game else _text(self.name) if self.name and self.name in files else ""
        games = {it.name for it in shelf("game") if it.has_trail}
        uses = {key: it for key, it in USES.items() if key == self.use or it.suits(pack)}
        accepted = ",".join([*LISTS, *PICTURE_SUFFIXES])
        return {
            **self._asdict(),
            "text": text,
            "files": files,
            "games": games,
            "uses": uses,
            "accepted": accepted,
        }

    def options(self, pack: Pack) -> dict[str, Any]:
        """Those that the list settles. The name of a typed one's file is the app's own, and no title."""
        if not self.name:
            return {}
        options: dict[str, Any] = {USES[self.use].option: self.name}
        if self.use == "plain" and _is_typed(self.name) and not request.values.get("title", "").strip():
            language = request.values.get("lang")
            spoken = load_pack(BLANK_PACK, language) if language in languages(load_pack(BLANK_PACK)) else pack
            options["title"] = str(deck_words(spoken)["untitled"])
        return options | ({} if self.use == "trail" else {"keep_going": True})

    def controls(self, known: dict[str, Control], pack: Pack) -> dict[str, Control]:
        """A command's controls, less the one for the list and those that would do nothing."""
        known = dict(known)
        known.pop("prompts_from", None)
        stock = known.pop("stock_prompts", None)
        if self.use == "plain":
            known = self._plain(known, pack)
        has_trail = self.use == "trail" and self.name
        if self.use == "deck" and self.name and stock:
            dealt = known["prompts"].option._replace(label="Only so many of the list", in_view="")
            games = {"": "None", **{it.name: it.title for it in shelf("game") if it.has_trail}}
            played = Option("source", str, "", "After the cards of a game", choices=games)
            known["prompts"] = known["prompts"]._replace(option=stock.option._replace(in_view="trail"))
            known["deal"] = control(dealt, pack)
            if len(games) > 1:
                known["source"] = control(played, pack)
            has_trail = request.values.get("source", "")
        if not has_trail:
            known.pop("map", None)
        return dict(sorted(known.items(), key=lambda it: (it[1].input.kind == "tick", it[0] == "lang")))

    def _plain(self, known: dict[str, Control], pack: Pack) -> dict[str, Control]:
        """With no game they have no look but their own. With no list, a game's own decks are on offer."""
        game = known.pop("game").option
        looks = game._replace(label="In the look of", help="", default="", in_view="deck")
        first = {"game": control(looks._replace(choices={"": "No game", **game.choices}), pack)}
        title = known.pop("title")
        if self.name:
            first = {"title": title, **first}
        if decks := {} if self.name else pack.manifest.decks:
            titles = {key: it.title or key.capitalize() for key, it in decks.items()}
            own = Option("names", str, "", "One of its decks", choices={"": "None", **titles}, in_view="deck")
            first["names"] = control(own, pack)
            for key in ("card", "backs") if request.values.get("names") else ():
                option = known[key].option
                declared = {"": "As the deck has it", **{k: v for k, v in option.choices.items() if k}}
                known[key] = control(option._replace(default="", choices=declared), pack)
        return first | known


def keep_typed(name: str, base: str, text: str) -> str:
    """Writes a typed list, and says where. Only one that is still as the page knew it is written over."""
    typed = [it for it in folder().names([".txt"]) if _is_typed(it)]
    if not (name in typed and _text(name) == base):
        twins = (it for it in sorted(typed, key=lambda it: it != name) if _text(it) == text)
        return next(twins, "") or folder().keep(_TYPED, ".txt", text.encode()) if text.strip() else ""
    if not text.strip():
        folder().path(name).unlink()
        return ""
    write_atomically(folder().path(name), text.encode())
    return name


def by_line(message: str) -> str:
    """A typed list is on the page, so a message about it has no need of its file's name."""
    named = rf"^{_TYPED}(?:-\d+)?\.txt(?::(\d+))?(?::\d+)?: (.)"
    return re.sub(named, lambda it: f"Line {it[1]}: {it[2]}" if it[1] else it[2].upper(), message)


def _is_typed(name: str) -> bool:
    return bool(re.fullmatch(rf"{_TYPED}(-\d+)?\.txt", name))


def _called(name: str) -> str:
    """A typed list is known by how it starts, and by when it was last typed in."""
    if not (_is_typed(name) and (text := _text(name))):
        return ""
    starts = (re.split("[\t,;]", line)[0].strip() for line in text[:2000].splitlines())
    cards = ", ".join(it for it in starts if it and not COLUMNS.knows(fold_key(it)))
    return f"{brief(cards, 32)} (typed {when(folder().path(name).stat().st_mtime)})"


def keep_picture(file: File) -> None:
    """Under its very name, which is the one that a list gives."""
    printable_picture(file)
    name = PurePath(file.name.replace("\\", "/")).name
    path = folder().home / name
    if name.startswith(".") or ":" in name:
        raise refuse("a picture cannot be kept under this name; rename it", file.place)
    if not (path.exists() or path.is_symlink()):
        write_atomically(path, file.data)
    elif read_file(folder().path(name)).data != file.data:
        raise refuse("another picture of this name is here already; rename this one", file.place)


def _text(name: str) -> str | None:
    path, warnings = folder().path(name), list[Problem]()
    with suppress(InputError):
        if path.stat().st_size <= _MOST_SHOWN or name.startswith(_TYPED):
            text = text_of(read_file(path), warnings)
            return None if warnings else text
    return None
