"""Runs a sheet's template: HTML, its stylesheets and the boxes it declares. Needs no Pango."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from psirun_print.layout.field_panels import field_names
from psirun_print.layout.medium import Medium
from psirun_print.layout.prose import prose_names
from psirun_print.layout.slots import Screen, Slot
from psirun_print.layout.templates import blaming_the_template, templates_of
from psirun_print.locks import PRESS
from psirun_print.packs.language.phrase import Phrase
from psirun_print.packs.language.sandbox import fresh_allowance
from psirun_print.packs.pack import Pack
from psirun_print.pages import Box, Face, Variant
from psirun_print.paper import PT_PER_MM
from psirun_print.problems import Place, refuse

_MOST_TAGS = 20_000
_MOST_LETTERS = 500_000
_PICTURE = re.compile(r";base64,[A-Za-z0-9+/]+")
SizeMm = tuple[float, float]
# Stylesheets name four families. Each face is a family, a weight and a style.
FACES: dict[Face, tuple[str, int, str]] = {
    "title": ("Title", 400, "normal"),
    "label": ("Label", 400, "normal"),
    "body": ("Body", 400, "normal"),
    "bold": ("Body", 700, "normal"),
    "italic": ("Body", 400, "italic"),
    "hand": ("Hand", 400, "normal"),
    "hand_bold": ("Hand", 700, "normal"),
}


class SheetSpec(Struct, frozen=True):
    """Everything that a sheet's layout depends on, besides its pack."""

    sheet: str
    variant: Variant = {}
    medium: Medium = Medium()
    measured: Mapping[str, SizeMm] = {}  # the boxes of the sheet it `measures`
    tagged: bool = False
    whose: str = ""  # on a screen, tells one copy's heading from another's
    squeeze: int = 0  # a template may set itself tighter as this counts up
    first_pass: Mapping[str, SizeMm] = {}  # its own boxes, before stretching


class PartDraft(NamedTuple):
    """A macro that is laid out once, to be stamped as often as a copy needs."""

    body: Markup
    slots: tuple[Slot, ...]
    areas: list[str]  # those that it is poured into


class Draft(Struct, frozen=True):
    title: str
    body: Markup
    styles: tuple[str, ...]
    slots: tuple[Slot, ...]
    phrases: tuple[Phrase, ...]
    stretches: bool  # it asked for `spare` room, so it wants a second pass
    parts: Mapping[str, PartDraft]


class Proof(Struct, frozen=True):
    """What a sheet really has on it."""

    phrases: frozenset[str]
    boxes: frozenset[str]


class _TemplateCalls:
    """The functions that a template calls, and what those calls have declared so far."""

    def __init__(self, spec: SheetSpec, screen: Screen | None) -> None:
        self._spec = spec
        self._screen = screen
        self._macros: dict[str, Callable[[], str]] = {}
        self._in_part = False
        self.slots: dict[str, Slot] = {}
        self.parts: dict[str, PartDraft] = {}
        self.stretches = False

    def box(self, name: str, label: str = "", *, style: str = "", **look: Any) -> Markup:
        slot = self._declare(Slot(name, label, **look))
        if self._screen:
            return slot.on_screen(self._screen)
        return slot.on_paper(self._spec.medium.restyle(style))

    def measure(self, name: str) -> Markup:
        slot = self._declare(Slot(name, kind="area"))
        return Markup() if self._screen else Markup('id="{}"').format(slot.anchor)

    def spare(self, name: str, room_mm: float) -> float:
        """How much of the room a measured area left in the first pass; nothing during that pass.

        Nested flexboxes could share the room out too, but take WeasyPrint twenty times as long.
        """
        self.stretches = True
        used = self._spec.first_pass.get(name)
        return max(0, room_mm - used[1] / self._spec.medium.zoom - 0.1) if used else 0

    def pour(self, area: str, /, *, style: str = "", **macros: Callable[[], str]) -> Markup:
        """On paper, an empty area for the engine to stamp parts in. On a screen, the parts themselves."""
        if self._in_part:
            raise ValueError("a part cannot pour parts of its own")
        for name, macro in macros.items():
            if not callable(macro):
                raise ValueError(f"give the part '{name}' as a macro's name, with no brackets after it")
            if self._macros.setdefault(name, macro) is not macro:
                raise ValueError(f"two parts are called '{name}'")
        if self._screen:
            return Markup().join(self._shown(area, self._screen))
        for name, macro in macros.items():
            if name not in self.parts:
                self.parts[name] = self._part(macro, None)
            self.parts[name].areas.append(area)
        return self.box(area, kind="area", style=style)

    def _shown(self, area: str, screen: Screen) -> Iterable[Markup]:
        for part in (each.among(self._macros) for each in screen.parts.get(area, ())):
            if part.name not in self._macros:
                raise ValueError(f"'{area}' has no part called '{part.name}'")
            with fresh_allowance():  # a long saved game is not a template that loops
                shown = self._part(self._macros[part.name], screen.showing(part))
            yield shown.body

    def _part(self, macro: Callable[[], str], screen: Screen | None) -> PartDraft:
        outer = self.slots, self._screen
        self.slots, self._screen, self._in_part = {}, screen, True
        drafted = PartDraft(Markup(macro()), tuple(self.slots.values()), [])
        (self.slots, self._screen), self._in_part = outer, False
        return drafted

    def _declare(self, slot: Slot) -> Slot:
        if slot.name in self.slots:
            raise ValueError(f"two boxes are called '{slot.name}'")
        if slot.grows and not self._in_part:
            raise ValueError(f"the box '{slot.name}' cannot grow, as it is not in a part")
        self.slots[slot.name] = replace(slot, editable=False) if self._in_part else slot
        return self.slots[slot.name]


def draft(pack: Pack, spec: SheetSpec, screen: Screen | None = None) -> Draft:
    """The sheet's markup: blank for paper, or with a copy's entries for a screen."""
    sheet, templates, calls = pack.sheet(spec.sheet), templates_of(pack), _TemplateCalls(spec, screen)
    styles: list[str] = []

    def stylesheet(name: str) -> str:
        styles.append(spec.medium.restyle(templates.get_template(name).render(context)))
        return ""

    context = {
        **pack.phraser.facts(spec.variant),
        **_look(pack, spec.medium, landscape=sheet.landscape),
        **prose_names(pack, spec.sheet, templates.printed, on_screen=spec.medium.kind == "screen"),
        "w": pack.wording(sheet.wording or spec.sheet, spec.variant),
        "common": pack.wording("common"),
        "wording": pack.wording,
        **field_names(pack),
        "measured": spec.measured,
        "whose": spec.whose,
        "hack": pack.hack_title,
        "squeeze": spec.squeeze,
        "box": calls.box,
        "measure": calls.measure,
        "spare": calls.spare,
        "pour": calls.pour,
        "stylesheet": stylesheet,
        "reject": _reject,
    }
    with PRESS, blaming_the_template(template_place(pack, spec.sheet)):
        templates.printed.clear()
        stylesheet("shared/base.css")
        if pack.manifest.theme:
            stylesheet(pack.manifest.theme)
        template = templates.get_template(sheet.template)
        body = Markup(template.render(context))
        phrases = tuple(templates.printed)
    if not screen:
        markup = "".join([body, *styles, *(part.body for part in calls.parts.values())])
        _check_length(markup, Place(template.filename or sheet.template))
    slots = tuple(calls.slots.values())
    return Draft(pack.title_of(spec.sheet), body, tuple(styles), slots, phrases, calls.stretches, calls.parts)


def template_place(pack: Pack, sheet: str) -> Place:
    """The line of pack.yaml that names a sheet's template."""
    return pack.trees["pack"].at("sheets", sheet, "template").place


def font_faces(urls: Mapping[Face, str]) -> str:
    rule = '@font-face {{ font-family: {}; font-weight: {}; font-style: {}; src: url("{}") }}\n'
    return "".join(rule.format(*FACES[face], url) for face, url in urls.items())


def page_html(pack: Pack, title: str, drafts: Sequence[Draft], medium: Medium, fonts: str = "") -> str:
    styles = dict.fromkeys([fonts, *(style for drafted in drafts for style in drafted.styles)])
    with PRESS, blaming_the_template(pack.trees["pack"].place):
        document = templates_of(pack).get_template("shared/document.html")
        return document.render(
            title=str(title),
            language=pack.language,
            medium=medium.kind,
            style=Markup("\n".join(styles)),
            sheets=[drafted.body for drafted in drafts],
        )


def sizes_mm(boxes: Iterable[Box]) -> dict[str, SizeMm]:
    return {box.name: (box.rect.width_pt / PT_PER_MM, box.rect.height_pt / PT_PER_MM) for box in boxes}


def proof(pack: Pack, sheet: str) -> Proof:
    # Nothing is laid out here, so any size will do for the boxes of the sheet that this one measures.
    other = pack.sheet(sheet).measures
    measured = {slot.name: (50.0, 50.0) for slot in draft(pack, SheetSpec(other)).slots} if other else {}
    drafted = draft(pack, SheetSpec(sheet, measured=measured))
    slots = [*drafted.slots, *(slot for part in drafted.parts.values() for slot in part.slots)]
    return Proof(frozenset(drafted.phrases), frozenset(slot.name for slot in slots))


def _check_length(markup: str, place: Place) -> None:
    """A loop that stays within its steps can still write more than WeasyPrint lays out in minutes."""
    if markup.count("<") > _MOST_TAGS or len(_PICTURE.sub("", markup)) > _MOST_LETTERS:
        raise refuse(
            f"this sheet is longer than the limit of {_MOST_TAGS:,} tags or {_MOST_LETTERS:,} characters; "
            "look for a loop that goes on too long",
            place,
        )


def _reject(wording: object, message: str) -> None:
    """Lets a template refuse wording that it would otherwise leave off the page."""
    raise refuse(message, wording.place) if isinstance(wording, Phrase) else ValueError(message)


def _look(pack: Pack, medium: Medium, *, landscape: bool) -> dict[str, Any]:
    """The page's room inside its margins, in the millimetres that stylesheets use, and its colours."""
    margin_mm = medium.side_margin_mm
    width_mm, height_mm = (side / medium.zoom - 2 * margin_mm for side in medium.paper[1:])
    if landscape and medium.kind == "print":
        width_mm, height_mm = height_mm, width_mm
    # CSS black is RGB, which a press prints with four inks.
    ink = "currentColor" if medium.kind == "screen" else "device-cmyk(0 0 0 1)"
    return {
        "medium": medium.kind,
        "flow": medium.kind != "print",
        "page": {"width": width_mm, "height": height_mm, "margin": margin_mm, "zoom": medium.zoom},
        "ink": ink,
        "white": "Canvas" if medium.kind == "screen" else "device-cmyk(0 0 0 0)",
        "colour": pack.manifest.colour or ink,
    }
