"""A pack's forms. Their fields, kinds and limits come from the models; only their words are given here."""

from collections.abc import Container, Iterable, Mapping
from functools import cache, cached_property
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec import inspect as types
from msgspec.structs import replace

from psirun_print.card_size import CARD_SIZES, STOCK_CARD
from psirun_print.packs.models.decks import OwnDeck
from psirun_print.packs.models.manifest import Sheet
from psirun_print.packs.models.own_fields import KINDS_OF, Column, OwnField
from psirun_print.packs.models.own_pages import SECTION_KEYS
from psirun_print.packs.models.rules import Item, Risk, Row, Table
from psirun_print.saves.inputs import Input
from psirun_print.saves.model import Shape


class Part(Input, frozen=True, dict=True):
    """A field of a form, and how its value stands in a pack's file."""

    default: str = ""  # what the choice "" stands for
    is_keyed: bool = False  # a list that the file has as a mapping
    is_bare: bool = False  # an entry that the file has as its main text alone
    is_cell: bool = False  # of a table on the screen, so its label stands inside it
    may_be_a_list: bool = False  # of its entries' names, where their keys follow from those
    stays: bool = False  # its key is kept in a list's entry while it is empty
    needs: tuple[str, ...] = ()  # the keys that a record has even while they are empty
    fields: Mapping[str, "Part"] = {}
    entry: "Part | None" = None
    variants: Mapping[str, "Part"] = {}

    @cached_property
    def shape(self) -> Shape:
        if self.entry:
            return Shape("list", self.entry.shape)
        fields = {key: it.shape for key, it in self.every_field.items()}
        return Shape("record", fields=fields, main=self.main) if self.kind == "record" else Shape("text")

    @cached_property
    def every_field(self) -> dict[str, "Part"]:
        return {key: it for each in (*self.variants.values(), self) for key, it in each.fields.items()}

    def inner(self, key: str = "") -> "Part":
        return self.entry or self.every_field.get(key, TEXT)


TEXT = Part("text", "")
TYPED_IN_CARDS = ("picture", "name", "type", "text", "copies", "back")
BACK_PICTURE = "back_picture"  # a deck's `back`, where that names a picture
_IN_A_KIT = {"table": "One for the table", "player": "One for each player", "no": "Not in the kit"}
_KINDS = {"text": "Words", "number": "A number", "tick": "A box to tick", "track": "A row of boxes"}
_KINDS |= {"clock": "A clock", "choice": "A choice", "list": "A list"}
_WHEN = {"always": "In every roll", "sometimes": "Only sometimes", "instead": "Instead of another"}
_BACKS = {"no": "None", "fold": "To fold", "long": "Two-sided, long edge", "short": "Two-sided, short edge"}
_SIZES = {key * (key != STOCK_CARD): it.name[0].upper() + it.name[1:] for key, it in CARD_SIZES.items()}
_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6", "3d6", "d66", "varies")

# In the order that a form has them. A key of a model that is not here is offered all the same, under More.
_WORDS: dict[type, dict[str, dict[str, Any]]] = {
    OwnField: {
        "label": {"label": "Name of the field"},
        "kind": {"choices": _KINDS},
        "lines": {},
        "size": {"label": "Boxes"},
        "signed": {"label": "With a sign, as +1"},
        "rows": {"choices": {"": "To fit"}},
        "group": {"label": "Under the heading"},
        "options": {"noun": "option", "may_be_a_list": True},
        "columns": {"noun": "column"},
        "hint": {"label": "Small print", "folded": True},
    },
    Column: {
        "label": {"label": "Heading"},
        "kind": {"choices": _KINDS},
        "size": {"label": "Boxes"},
        "signed": {"label": "With a sign, as +1"},
        "options": {"noun": "option", "may_be_a_list": True},
    },
    Row: {
        "band": {"label": "Roll", "is_cell": True},
        "outcome": {},
        "detail": {"is_cell": True},
        "first_say": {},
    },
    Table: {
        "name": {},
        "die": {"choices": {it: it for it in _DICE}},
        "question": {"label": "When to roll, or what it answers", "long": True},
        "rows": {"noun": "row"},
        "note": {"label": "Note under the rows", "long": True},
    },
    Risk: {
        "name": {},
        "when": {"label": "In play", "choices": _WHEN},
        "replaces": {"label": "Instead of"},
        "question": {"long": True},
        "rows": {"noun": "row"},
        "applies": {"label": "When it applies"},
        "reason": {"label": "Why you pick up its die"},
        "note": {"label": "Note under the rows", "long": True},
    },
    Item: {
        "name": {},
        "text": {"long": True},
        "note": {"long": True},
        "cost": {},
        "count": {},
        "options": {"noun": "option"},
        "also": {"label": "What else a saved game may call it", "folded": True},
    },
    Sheet: {
        "kit": {"label": "In a kit", "choices": _IN_A_KIT},
        "pages": {"label": "Pages, at most"},
        "landscape": {"label": "Turn the page sideways", "folded": True},
        "used_up": {"label": "A game uses it up, so a refill prints it", "folded": True},
    },
    OwnDeck: {
        "title": {},
        "card": {"label": "Size", "kind": "choice", "choices": _SIZES, "default": STOCK_CARD},
        "backs": {"choices": _BACKS},
        "back": {"label": "Words on the backs", "folded": True},
        "kit": {"label": "In a kit", "choices": _IN_A_KIT, "folded": True},
        "landscape": {"label": "Turn the cards sideways", "folded": True},
        "used_up": {"label": "A game uses it up, so a refill prints it", "folded": True},
    },
}
_SET_ELSEWHERE: dict[type, Iterable[str]] = {
    OwnField: ["printed", "main"],
    Risk: ["die"],
    Sheet: {*Sheet.__struct_fields__} - {*_WORDS[Sheet]},  # they are for a template's author
    OwnDeck: ["file"],
}
_MARKDOWN = (
    "**Bold** and *italic*. Start a line with - for a point, # for a heading, or > for words to read out."
)
_OF_WORDING = {"id": "Identity", "own": "A player’s own", "hint": "Small print"}
_SECTION = {
    "heading": Part("text", "Heading"),
    "text": Part("text", "Text", long=True, is_cell=True),
    "picture": Part("picture", "Picture", folded=True),
    "picture_width": Part(
        "text", "Its width", choices={it: it for it in ("30%", "50%", "40mm")}, folded=True
    ),
    "picture_side": Part("choice", "Its side", choices={"left": "Left", "right": "Right"}, folded=True),
    "points": Part("list", "Points", entry=Part("text", "Point"), noun="point", folded=True),
    "ticks": Part("list", "Boxes to tick", entry=Part("text", "Words"), noun="box", folded=True),
    "lines": Part("number", "Lines to write on", folded=True),
    "columns": Part("choice", "Columns", choices={"": "1", "2": "2", "3": "3"}, default="1", folded=True),
}


def in_words(key: str) -> str:
    words = key.replace("_", " ").replace("-", " ")
    return "GM" if key == "gm" else words[:1].upper() + words[1:]


def record(label: str, fields: Mapping[str, Part], **more: Any) -> Part:
    return Part("record", label, fields=fields, **more)


def listing(label: str, entry: Part, noun: str, *, is_keyed: bool = True) -> Part:
    entry = replace(entry, noun=noun)
    return Part("list", label, entry=entry, main=entry.main, noun=noun, is_keyed=is_keyed)


@cache
def _of_model(model: type[Struct]) -> Part:
    declared = types.type_info(model)
    assert isinstance(declared, types.StructType)
    words, found = _WORDS[model], {it.encode_name: it for it in declared.fields}
    keys = [key for key in {**words, **found} if key not in _SET_ELSEWHERE.get(model, ())]
    fields = {key: _of_field(found[key], dict(words.get(key, {"folded": True}))) for key in keys}
    needs = tuple(key for key in keys if found[key].required and fields[key].kind == "text")
    return record("", fields, main="outcome" if model is Row else keys[0], needs=needs)


def _of_field(declared: types.Field, words: dict[str, Any]) -> Part:
    label, wanted = words.pop("label", in_words(declared.encode_name)), declared.type
    while isinstance(wanted, types.Metadata | types.UnionType):
        wanted = wanted.type if isinstance(wanted, types.Metadata) else wanted.types[0]
    default, part = (
        "" if declared.default in (NODEFAULT, None) else str(declared.default),
        Part("text", label),
    )
    match wanted:
        case types.IntType(le=None | 999):
            part = Part("number", label)
        case types.LiteralType() | types.IntType():
            is_number = isinstance(wanted, types.IntType)
            values = range(wanted.ge or 0, (wanted.le or 0) + 1) if is_number else wanted.values  # type: ignore[union-attr]
            names = words.pop("choices", {})
            choices = {"" if str(it) == default else str(it): names.get(it, str(it)) for it in values}
            blank = {"": names[""]} if "" in names else {}
            part = Part("choice", label, choices=blank | choices, default=default)
        case types.BoolType():
            part = Part("tick", label, default="false")
        case types.DictType(value_type=types.StructType() as inner):
            part = listing(
                label, _by_kind(inner.cls) if inner.cls is Column else _of_model(inner.cls), words["noun"]
            )
        case types.DictType():
            named = record("", {"name": Part("text", "Name")}, main="name", is_bare=True, needs=("name",))
            part = listing(label, named, words.get("noun", "entry"))
        case types.ListType():
            part = listing(label, Part("text", label), "name", is_keyed=False)
    return replace(part, **words)


def _with(form: Part, **fields: Part | None) -> Part:
    return replace(form, fields={key: it for key, it in {**form.fields, **fields}.items() if it})


def _varying(form: Part, key: str, only: Mapping[str, Iterable[str]]) -> Part:
    """`only` has the choices of this key that take each of some fields."""

    def variant(choice: str) -> Part:
        fields = {name: it for name, it in form.fields.items() if choice in only.get(name, [choice])}
        if choice == "clock":
            fields["size"] = replace(
                fields["size"], label="Segments", choices={str(n): str(n) for n in range(2, 13)}
            )
        return replace(form, fields=fields)

    variants = {choice: variant(choice) for choice in form.fields[key].choices if choice}
    return replace(variant(form.fields[key].default), variants=variants, varies_by=key)


def _by_kind(model: type[Struct], groups: Iterable[str] = ()) -> Part:
    form = _of_model(model)
    if groups:
        form = _with(form, group=replace(form.fields["group"], choices={it: it for it in groups}))
    return _varying(form, "kind", KINDS_OF)


def fields(groups: Iterable[str]) -> Part:
    return listing("Fields", _by_kind(OwnField, groups), "field")


def tables(
    model: type[Table], label: str, noun: str, speakers: Mapping[str, str], risks: Mapping[str, str]
) -> Part:
    form, first_say = (
        _of_model(model),
        Part("choice", "First say", choices={"": "First say…", **speakers}) if speakers else None,
    )
    form = _with(form, rows=listing("Rows", _with(_of_model(Row), first_say=first_say), "row"))
    if model is Risk:
        form = _with(form, replaces=replace(form.fields["replaces"], kind="choice", choices=risks))
        form = _varying(form, "when", {"replaces": ["instead"]})
    return listing(label, form, noun)


def items(label: str, used: Container[str]) -> Part:
    """A sheet prints only the keys that its list is `used` to having."""
    form = _of_model(Item)
    fields = {key: it for key, it in form.fields.items() if key in used or key == form.main}
    return listing(label, replace(form, fields=fields), "entry")


def pages(shown: Mapping[str, str]) -> Part:
    """`shown` has the names of the tables that a section may show."""
    ticks = Part("list", "Die tables to show here", entry=Part("choice", "", choices=shown))
    section = _SECTION | {"table": ticks if shown else replace(ticks, folded=True)}
    section |= {key: Part("text", in_words(key), folded=True) for key in SECTION_KEYS if key not in section}
    sheet = _of_model(Sheet).fields
    fields = {
        "title": Part("text", "Title"),
        "purpose": Part("text", "Beside the title"),
        "intro": Part("text", "Opening words", _MARKDOWN, long=True),
        "sections": listing("Sections", record("", section, main="heading"), "section"),
        **sheet,
        **{key: replace(it, folded=True) for key, it in section.items()},
    }
    fields["columns"] = replace(fields["columns"], folded=False)
    return listing("Pages", record("", fields, main="title", needs=("title",)), "page")


def decks(figures: Iterable[str]) -> Part:
    """`figures` are the columns of a deck's own."""
    keys = (*TYPED_IN_CARDS[:4], *figures, *TYPED_IN_CARDS[4:])
    card = {
        key: Part("text", in_words(key), stays=key not in TYPED_IN_CARDS, is_cell=key in ("type", "text"))
        for key in keys
    }
    card |= {"picture": Part("picture", "Picture"), "copies": Part("number", "Copies", choices={"": "1"})}
    card["text"] = replace(card["text"], long=True)
    cards = listing("Cards", record("", card, main="name", needs=("name",)), "card", is_keyed=False)
    picture = Part("picture", "Or a picture on the backs", folded=True)
    fields = list(_with(deck := _of_model(OwnDeck), cards=cards).fields.items())
    fields.insert(list(deck.fields).index("back") + 1, (BACK_PICTURE, picture))
    return listing("Decks", replace(deck, fields=dict(fields)), "deck")


def of_wording(key: str, value: Any) -> Part:
    """Wording has no model but the file that it changes."""
    stem = key.removesuffix("_label")
    label = _OF_WORDING.get(stem, in_words(stem)) + ", for a screen reader" * (stem != key)
    if isinstance(value, dict):
        return record(label, {name: of_wording(name, it) for name, it in value.items()}, needs=(*value,))
    if not isinstance(value, list):
        return Part("picture" if key == "picture" else "text", label, long=len(value or "") > 32)
    if not any(isinstance(it, dict) for it in value):
        return listing(label, Part("text", "Words", long=True), "line", is_keyed=False)
    entry = of_wording(
        "", {name: it for each in value if isinstance(each, dict) for name, it in each.items()}
    )
    return listing(label, replace(entry, main=next(iter(entry.fields)), needs=()), "step", is_keyed=False)
