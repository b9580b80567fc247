"""The model of pack.yaml: which sheets a pack has, and how they make a kit."""

import re
from typing import Annotated, Literal

from msgspec import Meta

from psirun_print.packs.models.decks import OwnDeck
from psirun_print.packs.models.own_fields import OwnField
from psirun_print.packs.models.rules import PackModel, doc
from psirun_print.pages import Face
from psirun_print.reading.trees.validation import read_by

STOCK_FONTS: dict[Face, str] = {
    "title": "noto-sans/NotoSans-ExtraCondensedBlackItalic.ttf",
    "label": "noto-sans/NotoSans-CondensedBold.ttf",
    "body": "source-sans/SourceSans3-Regular.ttf",
    "bold": "source-sans/SourceSans3-Bold.ttf",
    "italic": "source-sans/SourceSans3-It.ttf",
    "hand": "source-serif/SourceSerif4-Regular.ttf",
    "hand_bold": "source-serif/SourceSerif4-Semibold.ttf",
}
OWN_PAGE = "shared/page.html"


class Sheet(PackModel, frozen=True):
    """One printable piece. Its wording is in the YAML file of the same name."""

    template: Annotated[str, doc("The Jinja template that draws it.")] = OWN_PAGE
    wording: Annotated[str | None, doc("Another sheet's wording file, to use instead of its own.")] = None
    landscape: bool = False
    pages: Annotated[int, Meta(ge=1, le=20), doc("The most pages it may take, except in large print.")] = 1
    per_page: Annotated[int, Meta(ge=1, le=8), doc("How many people one page serves.")] = 1
    kit: Annotated[Literal["table", "player", "no"], doc("A kit has one for each of these.")] = "no"
    used_up: Annotated[bool, doc("A game uses it up, so a refill prints it.")] = False
    cut: Annotated[bool, doc("It is cut apart, so it comes last in a table's set.")] = False
    fixed: Annotated[bool, doc("Its geometry is its point, so it has no large print or HTML.")] = False
    two_sided: Annotated[bool, doc("Each copy starts on the front of a sheet of paper.")] = False
    advice: Annotated[str, doc("How to print it, if not single-sided.")] = ""
    listed: Annotated[bool, doc("`psirun-print sheet` offers it.")] = True
    varies: Annotated[list[str], doc("The choices of a run that change its layout.")] = []
    measures: Annotated[str | None, doc("A sheet whose boxes this one copies the size of.")] = None
    shows: Annotated[list[str], doc("`risks`, `rolls` or lists whose every entry must be on it.")] = []
    fields: Annotated[list[str], doc("Boxes that it must have.")] = []

    @property
    def is_own_page(self) -> bool:
        return self.template == OWN_PAGE


def _colour(text: str) -> str:
    """As `#rrggbb`."""
    from PIL import ImageColor

    try:
        spelt = re.sub(r"^(?=([0-9a-f]{3}){1,2}$)", "#", text.lower().replace(" ", ""))
        return "#" + bytes(ImageColor.getrgb(spelt)[:3]).hex()
    except ValueError:
        raise ValueError(f"""'{text}' is not a colour; write one like "#8a1c1c" or dark red""") from None


def _language(text: str) -> str:
    if not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*", text):
        raise ValueError(f"'{text}' is not a language's code; write one like en, fr or pt-BR")
    return text


class Manifest(PackModel, frozen=True, kw_only=True):
    format: Literal["1"] = "1"
    extends: Annotated[str | None, doc("The stock pack that this one changes.")] = None
    game: Annotated[str, doc("The base game, whose saved games this pack prints.")]
    title: str
    language: Annotated[str, read_by(_language)] = "en"
    fonts: dict[Face, str] = {}
    theme: Annotated[str | None, doc("A stylesheet that every sheet loads after the base one.")] = None
    logo: Annotated[str | None, doc("A PNG, JPEG, WebP or SVG file in the pack's templates folder.")] = None
    colour: Annotated[str, read_by(_colour), doc('One accent, such as "#8a1c1c".')] = ""
    fields: Annotated[
        dict[Literal["character", "runner"], dict[str, OwnField]], doc("Fields of the pack's own.")
    ] = {}
    sheets: dict[str, Sheet] = {}
    decks: Annotated[dict[str, OwnDeck], doc("Lists in the pack's decks folder, to print as cards.")] = {}
    labels: Annotated[
        dict[str, Literal["owner", "table", "page"]], doc("Boxes that fill themselves in.")
    ] = {}
    choices: Annotated[dict[str, str], doc("The number that each `job.` name stands for by default.")] = {}
