"""How a pack is shared out among the editor's screens."""

from typing import Any, NamedTuple

from flask import g, url_for
from msgspec.structs import replace

from psirun_print.app.packs import remarks
from psirun_print.app.packs.contents import figures_of, sound_pack
from psirun_print.app.packs.document import READY_MADE, OpenPack, home_of
from psirun_print.app.packs.forms import TYPED_IN_CARDS
from psirun_print.app.packs.values import stored_at
from psirun_print.app.saving import editing, history, naming
from psirun_print.games.game import PREGENS
from psirun_print.saves.in_place.keyed import IdPath, at, is_id
from psirun_print.saves.inputs import Input


class Screen(NamedTuple):
    lead: str
    empty: str = ""  # for a list that has a screen for each entry: what it says while it has none


SCREENS = {
    "look": Screen("On every sheet and card."),
    "terms": Screen("Rename a thing here, and every page follows, plurals and all."),
    "fields": Screen("Add what a player writes in."),
    "risks": Screen("", "A Risk is a table that a player puts one die on."),
    "rolls": Screen("", "On any die. Type its rows, or paste them from a spreadsheet or a chat."),
    "lists": Screen(""),
    "numbers": Screen("Every page that gives one of these follows."),
    "pages": Screen("", "For the rules, a scenario or a handout, with pictures and your die tables."),
    "decks": Screen("", "Cards with words, figures and pictures. The kit prints them, to cut out."),
    READY_MADE: Screen("", "Filled-in sheets, for a table that wants to start at once."),
    "wording": Screen("A word in braces is filled in when it prints: {n} becomes a number."),
}
# What the Fields screen says of the sheet that they go on, by the game that it starts from.
_SHEETS = {
    "blank": "The sheet already has Name, Player, Pronouns, Portrait and Notes.",
    "cbrpnk": "They join the sheet’s usual boxes, and Notes may move to the back to make room.",
    "psirun": "They join the sheet’s usual boxes, which close up to make room.",
}
BY_NUMBER = [key for key, it in SCREENS.items() if it.empty]
BY_KEY = ("lists", "wording")


def opened(name: str) -> OpenPack:
    def fits(known: OpenPack) -> bool:
        was, now = known.pack, sound_pack(known.path, known.contents.base)
        return was is now or (was.manifest, was.rules) == (now.manifest, now.rules)

    return history.opened(remarks.RemarkedPack, home_of(name), remarks.RemarkedPack.of, fits)


def offered(document: OpenPack) -> list[str]:
    """A game with no Risks, lists or numbers has no use for any."""
    stock, stored = document.contents.stock, document.contents.stored
    return [it for it in SCREENS if it not in ("risks", "lists", "numbers") or stock.get(it) or stored[it]]


def tabs(document: OpenPack, key: str) -> dict[str, str]:
    """The names of a screen's parts, by their ids or keys."""
    form = document.form.fields[key]
    if key in BY_NUMBER:
        entries = document.shown(document.keyed.get(key, {}), (key,))
        return {id: naming.called(form, it, n) for n, (id, it) in enumerate(entries.items(), 1)}
    if key == "wording":
        titles = {it: at(document.keyed, (key, it, "title")) for it in form.fields}
        named = {it: document.shown(title, (key,)) for it, title in titles.items() if isinstance(title, str)}
        plain = {it: title for it, title in named.items() if title and "{" not in title}
        once = {it: title for it, title in plain.items() if [*plain.values()].count(title) == 1}
        return {it: once.get(it) or inner.label for it, inner in form.fields.items()}
    return {it: inner.label for it, inner in form.fields.items()} if key in BY_KEY else {}


def address(document: OpenPack, path: IdPath) -> str:
    """Of the screen that has a field."""
    key, name = "terms" if path[0] == "first_say" else path[0], document.name
    parts = list(tabs(document, key)) if path[1:] and key in SCREENS else []
    if not (path[1:] and path[1] in parts):
        return url_for("packs.screen", name=name, key=key if key in SCREENS else "look")
    return _address(name, key, path[1], parts.index(path[1]) + 1)


def _address(name: str, key: str, part: str, number: int) -> str:
    if key in BY_NUMBER:
        return url_for("packs.entry", name=name, key=key, number=number)
    return url_for("packs.part", name=name, key=key, part=part)


def form_for(document: OpenPack, path: IdPath) -> tuple[IdPath, Input]:
    """A screen's section and its form. A list stands in the record that has it."""
    whole = document.form
    if path == ("terms",):
        return (), replace(whole, fields={key: whole.fields[key] for key in ("terms", "first_say")})
    form = naming.form_at(whole, document.keyed, path)
    if form.kind == "list":
        return path[:-1], Input("record", "", fields={path[-1]: form})
    if path[0] == "decks" and (cards := form.fields["cards"]).entry:
        own = (*TYPED_IN_CARDS, *figures_of(_stored(document, path)))
        card = replace(cards.entry, fields={key: it for key, it in cards.entry.fields.items() if key in own})
        form = replace(form, fields={**form.fields, "cards": replace(cards, entry=card)})
    return path, form


def _stored(document: OpenPack, path: IdPath) -> Any:
    part = document.part(path)
    return stored_at(document.contents.stored, part.keys) if part else None


def frame(document: OpenPack, path: IdPath = (), *, has_form: bool = False) -> dict[str, Any]:
    """What every screen of a pack shows around its own work."""
    name, key = document.name, path[0] if path else ""
    g.thumbnail = lambda file: url_for("packs.thumbnail", name=name, file=file, section=key)
    shown = editing.frame(document, *form_for(document, path)) if has_form else editing.frame(document)
    faults = [*remarks.quick_faults(document.path), *remarks.known_slow_faults(document.path)]
    faulty = [it["path"] for it in remarks.placed(document, faults) if it["path"]]
    parts = tabs(document, key) if key else {}
    listed = document.part((key,)) if key in BY_NUMBER else None
    is_stock = bool(
        path[1:] and (part := document.part(path)) and stored_at(document.contents.stock, part.keys)
    )
    return {
        **shown,
        "root": url_for("packs.first", name=name),
        "runners": tabs(document, READY_MADE),
        "screens": {it: document.form.fields[it].label for it in offered(document)},
        "path": path,
        "screen": SCREENS.get(key),
        "usual": _SHEETS.get(document.pack.manifest.game, "") if key == "fields" else "",
        "tabs": {it: (words, _address(name, key, it, n)) for n, (it, words) in enumerate(parts.items(), 1)},
        "warned": {tuple(it[:size]) for it in faulty for size in (1, 2)},
        "removed": remarks.removed(document, listed) if listed else [],
        "is_stock": is_stock,
        "is_entry": bool(path[1:]) and is_id(path[1]),
        "has_stock_characters": key == READY_MADE and document.ready.stock and PREGENS in document.files,
        "is_elsewhere": key == "decks" and path[1:] and "cards" not in (_stored(document, path) or {}),
    }
