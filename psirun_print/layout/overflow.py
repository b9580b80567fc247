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
        left, top = child.border_box_x(), child.border_box_y()
        right, bottom = left + child.border_width(), top + child.border_height()
        excess_px = max(room[0] - left, room[1] - top, right - room[2], bottom - room[3])
        if excess_px > _SLACK_PX and not child.is_absolutely_positioned():
            yield holder
        elif type(child).__name__ != "LineBox":
            inside = (left, top, right, bottom - _foot_px(child))
            yield from _crowded(child, inside, holder if child.element is None else child)


def _foot_px(box: Any) -> float:
    """Padding at the foot of a box is kept clear: a side's credit line stands in it."""
    return 0 if type(box).__name__ == "TableCellBox" else float(box.padding_bottom)
