"""Runs a sheet's template: HTML, its stylesheets and the boxes it declares. Needs no Pango."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from psirun_print.layout.medium import Medium
from psirun_print.layout.slots import Slot
from psirun_print.layout.templates import blaming_the_template, templates_of
from psirun_print.locks import PRESS
from psirun_print.packs.pack import Pack
from psirun_print.packs.phrase import Phrase
from psirun_print.pages import Box, Face, Variant
from psirun_print.paper import PT_PER_MM
from psirun_print.problems import refuse

SIDE_MARGIN_MM = 7
SizeMm = tuple[float, float]
# Stylesheets name four families. Each face is a family, a weight and a style.
_FACES: dict[Face, tuple[str, int, str]] = {
    "title": ("Title", 400, "normal"),
    "label": ("Label", 400, "normal"),
    "body": ("Body", 400, "normal"),
    "bold": ("Body", 700, "normal"),
    "italic": ("Body", 400, "italic"),
    "hand": ("Hand", 400, "normal"),
    "hand_bold": ("Hand", 700, "normal"),
}


@dataclass(frozen=True)
class Docket:
    """Everything that a sheet's layout depends on, besides its pack."""

    sheet: str
    variant: Variant = field(default_factory=dict)
    medium: Medium = field(default_factory=Medium)
    measured: Mapping[str, SizeMm] = field(default_factory=dict)  # the boxes of the sheet it `measures`
    tagged: bool = False
    whose: str = ""  # on a screen, tells one copy's heading from another's
    first_pass: Mapping[str, SizeMm] = field(default_factory=dict)  # its own boxes, before stretching


@dataclass(frozen=True)
class Draft:
    title: str
    body: Markup
    styles: tuple[str, ...]
    slots: tuple[Slot, ...]
    phrases: tuple[Phrase, ...]
    stretches: bool  # it asked for `spare` room, so it wants a second pass


@dataclass(frozen=True)
class Proof:
    """What a sheet really has on it."""

    phrases: frozenset[str]
    boxes: frozenset[str]


def draft(
    pack: Pack, docket: Docket, squeeze: int = 0, draw: Callable[[Slot], Markup] | None = None
) -> Draft:
    """The sheet's markup. A template may set itself tighter as `squeeze` counts up from 0."""
    sheet, medium, templates = pack.sheet(docket.sheet), docket.medium, templates_of(pack)
    slots: dict[str, Slot] = {}
    styles: list[str] = []
    asked: list[str] = []

    def declare(slot: Slot) -> Slot:
        if slots.setdefault(slot.name, slot) is not slot:
            raise ValueError(f"two boxes are called '{slot.name}'")
        return slot

    def box(name: str, label: str = "", *, style: str = "", **look: Any) -> Markup:
        slot = declare(Slot(name, label, **look))
        return draw(slot) if draw else slot.on_paper(medium.restyle(style))

    def measure(name: str) -> Markup:
        slot = declare(Slot(name, kind="area"))
        return Markup() if draw else Markup('id="{}"').format(slot.anchor)

    def spare(name: str, room_mm: float) -> float:
        """How much of the room a measured area left in the first pass; nothing during that pass.

        Nested flexboxes could share the room out too, but take WeasyPrint twenty times as long.
        """
        asked.append(name)
        used = docket.first_pass.get(name)
        return max(0, room_mm - used[1] / medium.zoom - 0.1) if used else 0

    def stylesheet(name: str) -> str:
        styles.append(medium.restyle(templates.get_template(name).render(context)))
        return ""

    wording = pack.wording(sheet.wording or docket.sheet, docket.variant)
    context = {
        **pack.phraser.facts(docket.variant),
        **_geometry(medium, landscape=sheet.landscape),
        "w": wording,
        "common": pack.wording("common"),
        "wording": pack.wording,
        "measured": docket.measured,
        "whose": docket.whose,
        "hack": pack.hack_title,
        "squeeze": squeeze,
        "box": box,
        "measure": measure,
        "spare": spare,
        "stylesheet": stylesheet,
        "reject": _reject,
    }
    with PRESS, blaming_the_template(pack.trees["pack"].at("sheets", docket.sheet, "template").place):
        templates.printed.clear()
        stylesheet("shared/base.css")
        if pack.manifest.theme:
            stylesheet(pack.manifest.theme)
        body = Markup(templates.get_template(sheet.template).render(context))
        phrases = tuple(templates.printed)
    return Draft(
        pack.title_of(docket.sheet), body, tuple(styles), tuple(slots.values()), phrases, bool(asked)
    )


def font_faces(urls: Mapping[Face, str]) -> str:
    rule = '@font-face {{ font-family: {}; font-weight: {}; font-style: {}; src: url("{}") }}\n'
    return "".join(rule.format(*_FACES[face], url) for face, url in urls.items())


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
    measured = {slot.name: (50.0, 50.0) for slot in draft(pack, Docket(other)).slots} if other else {}
    drafted = draft(pack, Docket(sheet, measured=measured))
    return Proof(frozenset(drafted.phrases), frozenset(slot.name for slot in drafted.slots))


def _reject(wording: object, message: str) -> None:
    """Lets a template refuse wording that it would otherwise leave off the page."""
    raise refuse(message, wording.place) if isinstance(wording, Phrase) else ValueError(message)


def _geometry(medium: Medium, *, landscape: bool) -> dict[str, Any]:
    """The page's room inside its margins, in the millimetres that stylesheets use."""
    width_mm, height_mm = (side / medium.zoom - 2 * SIDE_MARGIN_MM for side in medium.paper[1:])
    if landscape and medium.kind == "print":
        width_mm, height_mm = height_mm, width_mm
    return {
        "medium": medium.kind,
        "flow": medium.kind != "print",
        "page": {"width": width_mm, "height": height_mm, "margin": SIDE_MARGIN_MM, "zoom": medium.zoom},
        # CSS black is RGB, which a press prints with four inks.
        "ink": "currentColor" if medium.kind == "screen" else "device-cmyk(0 0 0 1)",
        "white": "Canvas" if medium.kind == "screen" else "device-cmyk(0 0 0 0)",
    }
