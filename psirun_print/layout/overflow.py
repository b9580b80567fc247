"""Finds what sticks out of its place in a laid-out document, and the wording to blame."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from psirun_print.assets import CONTENT
from psirun_print.packs.phrase import Phrase

_SLACK_PX = 1.0
_Edges = tuple[float, float, float, float]


def overflowing(document: Any, most_pages: int | None) -> str | None:
    """The text of the first place that is too small for what it holds; None when everything fits."""
    # WeasyPrint has no public view of its boxes. pyproject.toml pins its version for this line.
    pages = [page._page_box for page in document.pages]
    for page in pages:
        left, top = page.content_box_x(), page.content_box_y()
        room = (left, top, left + page.width, top + page.height)
        for crowded in _crowded(page.children[0], room, page.children[0]):
            return "".join(crowded.element.itertext())
    if most_pages and len(pages) > most_pages:
        return "".join(pages[0].children[0].element.itertext())
    return None


def culprit(phrases: Sequence[Phrase], crowded: str) -> Phrase | None:
    """The likeliest cause: the longest of a user's own phrases there, or failing that anywhere."""

    def guilt(phrase: Phrase) -> tuple[bool, bool, int]:
        users_own = not Path(phrase.place.file).is_relative_to(CONTENT)
        return users_own, phrase.replace("**", "") in crowded, len(phrase)

    return max(phrases, key=guilt, default=None)


def _crowded(box: Any, room: _Edges, holder: Any) -> Iterator[Any]:
    for child in getattr(box, "children", ()):
        if child.is_absolutely_positioned() or child.element_tag == "svg":
            continue
        left, top = child.border_box_x(), child.border_box_y()
        edges = (left, top, left + child.border_width(), top + child.border_height())
        is_line = type(child).__name__ == "LineBox"
        if max(room[0] - left, room[1] - top, edges[2] - room[2], edges[3] - room[3]) > _SLACK_PX:
            yield holder if holder.element is not None else child
        elif not is_line:
            yield from _crowded(child, edges, child if child.element is not None else holder)
