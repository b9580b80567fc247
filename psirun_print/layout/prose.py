"""The Markdown and the pictures of a pack's own pages, and its logo."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from psirun_print.layout.slots import data_url
from psirun_print.packs.language.phrase import Phrase
from psirun_print.packs.models.placing import Placing
from psirun_print.packs.pack import Pack
from psirun_print.problems import Place, refuse
from psirun_print.reading.drawings import Art, read_drawing
from psirun_print.reading.files import File, read_file

_PORTRAITS = 3  # a page with so many pictures sets those that are not wide beside their text
_WIDE = 1.25
_PORTRAIT_MM = 40  # the height of one that is given no width


def prose_names(pack: Pack, sheet: str, printed: list[Phrase], *, on_screen: bool) -> dict[str, Any]:
    """What a template gets for these. `printed` collects the wording that reaches the page."""
    declared = pack.sheet(sheet)

    def art(name: str, at: Phrase | None = None) -> Art:
        named = name if isinstance(name, Phrase) else at
        place = named.place if named else pack.trees["pack"].at("sheets", sheet).place
        name = re.sub("[‘’]", "'", name)
        return _art(File(name, read_file(pack.picture(name, place)).data), place)

    def placed(name: str, placing: Placing, at: Phrase | None = None) -> tuple[str, Placing]:
        """A picture's address, and how it is set if the page does not say."""
        address, shape = art(name, at)
        leaves = pack.trees[declared.wording or sheet].leaves()
        count = sum(("picture" in path) + str(leaf.value).count("![") for path, leaf in leaves)
        if not placing.width and (placing.side or (count >= _PORTRAITS and shape < _WIDE)):
            placing = Placing(_PORTRAIT_MM * min(shape, _WIDE), side=placing.side or "right")
        return address, placing

    def section_picture(name: Phrase, width: str = "", side: str = "") -> tuple[str, Placing]:
        try:
            return placed(name, Placing.of(width, side))
        except ValueError as error:
            raise refuse(str(error), getattr(width, "place", name.place)) from None

    def markdown(
        text: Phrase, tick: Callable[[str], str] | None = None, room_mm: float = 0, close_mm: float = 0
    ) -> Markup:
        """Paragraphs and lists, where `tick` draws a box for its label. Without it, one run of words.

        The text is `room_mm` wide, and `close_mm` is the size of the type of a table that is set close.
        """
        from psirun_print.layout.markdown import Markdown

        printed.append(text)
        page = Markdown(lambda name, placing: placed(name, placing, text), tick, room_mm, close_mm, on_screen)
        try:
            return page.rendered(text)
        except ValueError as error:
            raise refuse(str(error), text.place) from None

    logo = pack.logo and _art(read_file(pack.logo), pack.trees["pack"].at("logo").place).address
    return {
        "markdown": markdown,
        "picture": lambda name, at=None: art(name, at).address,
        "section_picture": section_picture,
        "logo": logo or "",
        "most_pages": declared.pages,
    }


@lru_cache(maxsize=64)
def _art(file: File, place: Place) -> Art:
    """A page is drafted several times before it fits."""
    from psirun_print.reading.pictures import prepare_picture

    if file.suffix == ".svg":
        return read_drawing(file, place)
    picture = prepare_picture(file, place)
    return Art(data_url(picture.data), picture.width_px / picture.height_px)
