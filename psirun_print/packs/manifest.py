"""The model of pack.yaml: which sheets a pack has, and how they make a kit."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from psirun_print.packs.own_fields import OwnField
from psirun_print.packs.rules import PackModel
from psirun_print.pages import Face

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


class Sheet(PackModel):
    """One printable piece. Its wording is in the YAML file of the same name."""

    template: str = Field(OWN_PAGE, description="The Jinja template that draws it.")
    wording: str | None = Field(None, description="Another sheet's wording file, to use instead of its own.")
    landscape: bool = False
    pages: int = Field(1, ge=1, le=20, description="The most pages it may take, except in large print.")
    per_page: int = Field(1, ge=1, le=8, description="How many people one page serves.")
    kit: Literal["table", "player", "no"] = Field("no", description="A kit has one for each of these.")
    used_up: bool = Field(False, description="A game uses it up, so `kit --refill` prints it.")
    cut: bool = Field(False, description="It is cut apart, so it comes last in a table's set.")
    fixed: bool = Field(False, description="Its geometry is its point, so it has no large print or HTML.")
    two_sided: bool = Field(False, description="Each copy starts on the front of a sheet of paper.")
    advice: str = Field("", description="How to print it, if not single-sided.")
    listed: bool = Field(True, description="`psirun-print sheet` offers it.")
    varies: list[str] = Field([], description="The choices of a run that change its layout.")
    measures: str | None = Field(None, description="A sheet whose boxes this one copies the size of.")
    shows: list[str] = Field([], description="`risks`, `rolls` or lists whose every entry must be on it.")
    fields: list[str] = Field([], description="Boxes that it must have.")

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


class Manifest(PackModel):
    format: Literal["1"] = "1"
    extends: str | None = Field(None, description="The stock pack that this one changes.")
    game: str = Field(description="The base game, whose saved games this pack prints.")
    title: str
    language: str = Field("en", pattern=r"^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$")
    fonts: dict[Face, str] = {}
    theme: str | None = Field(None, description="A stylesheet that every sheet loads after the base one.")
    logo: str | None = Field(None, description="A PNG, JPEG or WebP file in the pack's templates folder.")
    colour: Annotated[str, AfterValidator(_colour)] = Field("", description='One accent, such as "#8a1c1c".')
    fields: dict[Literal["runner"], dict[str, OwnField]] = Field({}, description="Fields of the pack's own.")
    sheets: dict[str, Sheet] = {}
    labels: dict[str, Literal["owner", "table", "page"]] = Field(
        {}, description="Boxes that fill themselves in."
    )
    choices: dict[str, str] = Field({}, description="The number that each `job.` name stands for by default.")
