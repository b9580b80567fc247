"""A pack's files laid over its base as one tree, by the editor's sections, and the files of another tree."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from msgspec.structs import replace

from psirun_print.app.packs import forms
from psirun_print.app.packs.differing import differing
from psirun_print.app.packs.files import Files, named, saying, tree_in
from psirun_print.app.packs.forms import BACK_PICTURE, TYPED_IN_CARDS, Part, in_words, record
from psirun_print.app.packs.linking import as_printed
from psirun_print.app.packs.values import KeyPath, stored_at, stored_with
from psirun_print.games import registry
from psirun_print.packs.loading.artwork import PICTURE_SUFFIXES
from psirun_print.packs.loading.folders import BLANK_PACK, MANIFEST, stock_packs
from psirun_print.packs.loading.loader import load_pack
from psirun_print.packs.loading.overlay import REMOVE, overlay
from psirun_print.packs.loading.translations import languages
from psirun_print.packs.models import decks, own_fields, tables
from psirun_print.packs.models.manifest import OWN_PAGE, Sheet
from psirun_print.packs.models.own_fields import OWNER
from psirun_print.packs.models.rules import Risk, Table
from psirun_print.packs.pack import Pack
from psirun_print.problems import InputError, Place, refuse, suggest
from psirun_print.reading.files import File
from psirun_print.reading.names import fold_name
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.in_place.trees import is_same
from psirun_print.saves.inputs import inputs
from psirun_print.saves.model import members, text_at

NO_CARDS = b"# A card has a name, and may have a type, text, picture, copies, back, or any figure.\n"
_NOTHING = Node(None, Place(""))
_NOT_WORDING = ("pack", "rules", "vocabulary")
_OF_THE_RULES = ("terms", "first_say", "risks", "rolls", "lists", "numbers")
_LOOK: dict[str, tuple[str, KeyPath, Part]] = {
    "title": ("pack", ("title",), Part("text", "Title")),
    "game": ("rules", ("terms", "game"), Part("text", "Name at the top of each sheet")),
    "colour": ("pack", ("colour",), Part("text", "Colour")),
    "logo": ("pack", ("logo",), Part("picture", "Logo, in place of that name")),
    "credit": ("common", ("credit",), Part("text", "Credit, at the foot of each sheet", long=True)),
}
_CREDIT = ("common", "credit")  # it is part of the look
_OF_NO_SHEET = {
    "common": "Shared words",
    "phone": "Phone sheets",
    "prompts": "Card prompts",
    "trail": "Trail cards",
    "cards": "Decks",
    "save": "A saved game’s labels",
    "notes": "Page of notes",
}
_SAID_TWICE = ("runner", "runners")  # a game on `blank` calls them `character` too

_last_sound: dict[Path, Pack] = {}


class _Home(NamedTuple):
    """Where a part of the whole is written."""

    stem: str
    keys: KeyPath


@dataclass(frozen=True, eq=False)
class Contents:
    home: Path
    files: Files
    known: Pack | None = None  # the pack as it last loaded, if that need not be asked again

    def own(self, stem: str) -> Node:
        name = named(self.files, stem)
        return tree_in(File(str(self.home / name), self.files[name])) if name in self.files else _NOTHING

    @cached_property
    def base(self) -> Pack | None:
        if not (name := text_at(self.own("pack"), "extends").casefold()):
            return None
        if name not in stock_packs():
            place = self.own("pack").at("extends").place
            raise refuse(f"'{name}' is not a stock pack; {suggest(name, stock_packs())}", place)
        language = text_at(self.own("pack"), "language")
        return load_pack(name, language) if language in languages(load_pack(name)) else load_pack(name)

    @cached_property
    def whole(self) -> Node:
        return _whole(self._merged, self._stock_wording, self._cards)

    @cached_property
    def stored(self) -> dict[str, Any]:
        plain: dict[str, Any] = self.whole.plain()
        return plain

    @property
    def stock(self) -> dict[str, Any]:
        """What `stored` would be, if the pack changed nothing."""
        return _stock(self.base) if self.base else {}

    @property
    def _stock_wording(self) -> list[str]:
        return list(self.stock.get("wording", ())) if self.base else [Path(it).stem for it in self.files]

    def _merged(self, stem: str) -> Node:
        own = self.own(stem)
        if not isinstance(own.value, dict | None):
            raise refuse("a pack's file is made of 'key: value' lines", own.place)
        if stem == "pack":
            own = _long_manifest(own)
        stock = self.base.trees.get(stem) if self.base else None
        merged = overlay(stock, own, "facts", []) if stock else own
        return tables.long_form(merged, []) if stem == "rules" else merged

    def list_of(self, key: str, deck: Any) -> str:
        """The stem of the YAML file that a deck's cards are in. Nothing, if they are in another kind."""
        typed = PurePosixPath(str(stored_at(deck, ["file"]) or f"{key}.yaml").replace("\\", "/"))
        stems = (str(PurePosixPath(name).with_suffix("")) for name in self.files)
        wanted = f"{decks.FOLDER}/{typed.stem}"
        found = next((it for it in stems if fold_name(it) == fold_name(wanted)), "")
        is_new = key not in members(_long_manifest(self.own("pack")).at("decks"))
        return (found or wanted * is_new) * (typed.suffix.lower() in (".yaml", ".yml"))

    def _cards(self, key: str, deck: Node) -> Node | None:
        if not (stem := self.list_of(key, deck.plain())):
            return None
        root = self.own(stem)
        cards = root.at("cards") if list(members(root)) == ["cards"] else root
        is_flat = all(len(path) <= 2 for path, _ in cards.leaves())
        return cards.holding(cards.value or []) if is_flat and isinstance(cards.value, list | None) else None

    @cached_property
    def form(self) -> Part:
        stored, stock = self.stored, self.stock
        both = {key: {**stock.get(key, {}), **stored[key]} for key in _OF_THE_RULES}
        names = {
            key: {
                name: self._printed(stored_at(it, ["name"]) or "Untitled") for name, it in stored[key].items()
            }
            for key in ("risks", "rolls")
        }
        speakers = {key: self._printed(it) for key, it in stored["first_say"].items()}
        groups = [stored_at(it, ["group"]) for it in stored["fields"].values()]
        terms = [key for key in both["terms"] if key != "game"]
        terms = [key for key in terms if not (key in _SAID_TWICE and "character" in terms)]
        figures = [key for deck in stored["decks"].values() for key in figures_of(deck)]
        numbers = {
            group: record(in_words(group), {key: Part("number", in_words(key)) for key in it})
            for group, it in both["numbers"].items()
            if isinstance(it, dict)
        }
        known = _wording_forms(self.base) if self.base else {}
        wording = {key: known.get(key) or _wording_form(key, it) for key, it in stored["wording"].items()}
        sections = {
            "look": record("Title and look", {key: it[2] for key, it in _LOOK.items()}),
            "terms": record("Terms", {key: _term(key, stock.get("terms", {}).get(key)) for key in terms}),
            "first_say": record("First say", {key: Part("text", in_words(key)) for key in both["first_say"]}),
            "fields": forms.fields([it for it in groups if it and isinstance(it, str)]),
            "risks": forms.tables(Risk, "Risks", "Risk", speakers, names["risks"]),
            "rolls": forms.tables(Table, "Die tables", "table", speakers, {}),
            "lists": record(
                "Lists",
                {key: forms.items(in_words(key), _keys_used(key, stock, stored)) for key in both["lists"]},
            ),
            "numbers": record("Numbers", numbers),
            "pages": forms.pages(names["rolls"] | names["risks"]),
            "decks": forms.decks(dict.fromkeys(figures)),
            "wording": record("Wording", wording),
        }
        return record("", sections)

    def _printed(self, text: Any) -> str:
        return str(as_printed(text, self.pack))

    @cached_property
    def pack(self) -> Pack:
        """It gives the words that references stand for, and the ready-made characters' form."""
        return self.known or sound_pack(self.home, self.base)

    def saying(self, stored: dict[str, Any], gone: Sequence[KeyPath] = ()) -> dict[str, bytes]:
        """The files of a pack whose whole is this. Of those that change, only the lines that must do."""
        sides = self.stock, self.stored, stored
        base, old, new = ({home: (it, form) for home, it, form in self._homes(side)} for side in sides)
        trees: dict[str, Any] = {}
        for home in old | new:
            stock, was, now = (side[home][0] if home in side else None for side in (base, old, new))
            if is_same(was, now):
                continue
            tree = trees[home.stem] if home.stem in trees else self.own(home.stem).plain()
            form = (new | old)[home][1]
            said = differing(stored_at(tree, home.keys), stock, was, now, form, is_needed=form.kind == "text")
            is_void = (said == REMOVE and not home.keys) or (said == "" and home.keys == ("colour",))
            trees[home.stem] = stored_with(tree, home.keys, None if is_void else said)
        files = dict(self.files)
        for stem, tree in trees.items():
            name = named(files, stem)
            file = File(str(self.home / name), files.get(name, b""))
            is_gone = not any(home.stem == stem for home in new)
            files[name] = b"" if is_gone else saying(file, tree, {str(keys[-1]) for keys in gone})
            if not files[name].strip() and name != MANIFEST:
                del files[name]
        for home in new:
            if home.stem.startswith(f"{decks.FOLDER}/"):
                files.setdefault(named(files, home.stem), NO_CARDS)
        return files

    def _homes(self, stored: dict[str, Any]) -> Iterator[tuple[_Home, Any, Part]]:
        if not stored:
            return
        form = self.form
        for key, (stem, keys, part) in _LOOK.items():
            yield _Home(stem, keys), stored["look"].get(key), part
        for key in _OF_THE_RULES:
            yield _Home("rules", (key,)), stored.get(key, {}), form.fields[key]
        yield _Home("pack", ("fields", self._owner)), stored.get("fields", {}), form.fields["fields"]
        for key, tree in stored["wording"].items():
            yield _Home(key, ()), tree, form.fields["wording"].inner(key)
        sheets, declared = dict(stored["sheets"]), {}
        for key, page in stored.get("pages", {}).items():
            sheets[key] = {name: it for name, it in page.items() if name in Sheet.__struct_fields__}
            words = {name: it for name, it in page.items() if name not in sheets[key]}
            yield _Home(sheets[key].get("wording") or str(key), ()), words, form.fields["pages"].inner()
        page = replace(form.fields["pages"].inner(), needs=())
        yield _Home("pack", ("sheets",)), sheets, replace(form.fields["pages"], entry=page)
        for key, deck in stored.get("decks", {}).items():
            declared[key] = {name: it for name, it in deck.items() if name not in ("cards", BACK_PICTURE)}
            declared[key] |= {"back": deck[BACK_PICTURE]} if deck.get(BACK_PICTURE) else {}
            if "cards" in deck and (stem := self.list_of(key, deck)):
                keys = ("cards",) * bool(members(self.own(stem)))
                yield _Home(stem, keys), deck["cards"], form.fields["decks"].inner().inner("cards")
        yield _Home("pack", ("decks",)), declared, form.fields["decks"]

    @property
    def _owner(self) -> str:
        """Which of its two names the file has for whom the fields are of."""
        is_own_game = text_at(self.own("pack"), "extends").casefold() == BLANK_PACK
        return next(
            iter(members(members(self.own("pack")).get("fields"))), "character" if is_own_game else OWNER
        )


def sound_pack(home: Path, base: Pack | None) -> Pack:
    """As it is on the disk. While something in it is half typed, it is as it last was, or else its base."""
    with suppress(InputError):
        if _last_sound.get(home) is not (pack := load_pack(home)):
            inputs(registry.format_of(pack).for_pack(pack).shape, pack)  # their labels may not resolve
            _last_sound[home] = pack
    return _last_sound.get(home) or base or load_pack(BLANK_PACK)


def figures_of(deck: Any) -> list[str]:
    """The columns that are a deck's own."""
    cards = (it for it in stored_at(deck, ["cards"]) or () if isinstance(it, dict))
    return [key for key in dict.fromkeys(key for it in cards for key in it) if key not in TYPED_IN_CARDS]


def _keys_used(name: str, *wholes: dict[str, Any]) -> set[str]:
    """By the entries of one of the rules' lists."""
    lists = (stored_at(it, ["lists", name]) for it in wholes)
    entries = (entry for it in lists if isinstance(it, dict) for entry in it.values())
    return {key for entry in entries if isinstance(entry, dict) for key in entry}


def _long_manifest(own: Node) -> Node:
    keys = dict(members(own))
    if "fields" in keys:
        keys["fields"] = own_fields.long_form(keys["fields"], [])
    if "decks" in keys:
        keys["decks"] = decks.long_form(keys["decks"], "file")
    return own.holding(keys)


def _under(node: Node, *keys: str | int) -> Node:
    for key in keys:
        node = members(node).get(str(key), _NOTHING)
    return node


def _mapping(node: Node) -> Node:
    return node.holding(members(node))


def _whole(
    tree: Callable[[str], Node], wording: Sequence[str], cards: Callable[[str, Node], Node | None]
) -> Node:
    trees = {stem: tree(stem) for stem in ("pack", "rules", "common")}
    sheets, pages, drawn = {}, {}, []
    for key, sheet in members(_under(trees["pack"], "sheets")).items():
        stem = text_at(sheet, "wording") or key
        if text_at(sheet, "template") in ("", OWN_PAGE):
            pages[key] = sheet.holding({**members(sheet), **members(tree(stem))})
        else:
            sheets[key] = sheet
            drawn.append(stem)
    own_decks = {}
    for key, deck in members(_under(trees["pack"], "decks")).items():
        keys = dict(members(deck))
        if text_at(deck, "back").casefold().endswith(PICTURE_SUFFIXES):
            keys[BACK_PICTURE] = keys.pop("back")
        own_decks[key] = deck.holding(keys | ({"cards": found} if (found := cards(key, deck)) else {}))
    stems = [it for it in dict.fromkeys([*drawn, *wording]) if it not in (*_NOT_WORDING, *pages)]
    look = {key: _under(trees[stem], *keys) for key, (stem, keys, _) in _LOOK.items()}
    sections = {
        "look": {key: it for key, it in look.items() if it.value is not None},
        "sheets": sheets,
        "pages": pages,
        "decks": own_decks,
        "wording": {stem: words for stem in stems if (words := tree(stem)).value},
    }
    whole = {key: _NOTHING.holding(it) for key, it in sections.items()}
    whole |= {key: _mapping(_under(trees["rules"], key)) for key in _OF_THE_RULES}
    return _NOTHING.holding(whole | {"fields": _mapping(_under(trees["pack"], "fields", OWNER))})


@lru_cache(maxsize=8)
def _stock(base: Pack) -> dict[str, Any]:
    whole = _whole(lambda stem: base.trees.get(stem, _NOTHING), list(base.trees), lambda key, deck: None)
    stored: dict[str, Any] = whole.plain()
    return stored


@lru_cache(maxsize=8)
def _wording_forms(base: Pack) -> dict[str, Part]:
    return {key: _wording_form(key, it) for key, it in _stock(base)["wording"].items()}


def _wording_form(stem: str, words: dict[str, Any]) -> Part:
    form = forms.of_wording(stem, {key: it for key, it in words.items() if (stem, key) != _CREDIT})
    return replace(form, label=_OF_NO_SHEET.get(stem, form.label))


def _term(key: str, stock: Any) -> Part:
    """One that is made of others follows them by itself."""
    return Part("text", in_words(key), folded="{{" in str(stock))
