"""Finds the cards in a finished PDF, as someone with a ruler would."""

import re
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pikepdf
import pypdfium2

from tests.support import MM, picture


class Laid(NamedTuple):
    """A card on a page, in mm from the page's lower left corner."""

    left: float
    bottom: float
    right: float
    top: float
    up: tuple[int, int]  # the way its top points
    text: str

    @property
    def sides(self) -> list[float]:
        return sorted([self.right - self.left, self.top - self.bottom])

    @property
    def number(self) -> int | None:
        return next(map(int, re.findall(r"\d+", self.text)), None)


class Side(NamedTuple):
    width: float
    height: float
    cards: list[Laid]
    text: str


def sides(path: Path) -> list[Side]:
    """Every page with its cards. A form as large as a page that has others on it is its marks."""
    found = []
    with pikepdf.open(path) as pdf, closing(pypdfium2.PdfDocument(path)) as viewer:
        for page, shown in zip(pdf.pages, viewer, strict=True):
            width, height = (length / MM for length in shown.get_size())
            text = shown.get_textpage()
            cards = []
            for box, up in _forms(page):
                corners = box.llx, box.lly, box.urx, box.ury
                cards.append(
                    Laid(*(v / MM for v in corners), up, " ".join(text.get_text_bounded(*corners).split()))
                )
            if len(cards) > 1:
                cards = [card for card in cards if card.right - card.left < width - 1]
            found.append(Side(width, height, cards, " ".join(text.get_text_range().split())))
    return found


def cards_in(path: Path) -> list[Laid]:
    return [card for side in sides(path) for card in side.cards]


def clear_edge_mm(path: Path, index: int = 0) -> float:
    """How near the paper's edge any ink comes."""
    page = picture(path, index, scale=4)
    left, top, right, bottom = page.point(lambda grey: grey < 200).getbbox()
    return min(left, top, page.width - right, page.height - bottom) / 4 / MM


def _forms(page: pikepdf.Page) -> list[tuple[pikepdf.Rectangle, tuple[int, int]]]:
    forms, matrix = [], pikepdf.Matrix()
    for operands, operator in pikepdf.parse_content_stream(page, "cm Do"):
        if str(operator) == "cm":
            matrix = pikepdf.Matrix(*map(float, operands))
        elif "/BBox" in page.Resources.XObject[operands[0]]:  # or it is a picture
            box = pikepdf.Rectangle(page.Resources.XObject[operands[0]].BBox)
            forms.append((matrix.transform(box), (round(matrix.c), round(matrix.d))))
    return forms


def turned_over(point: tuple[float, float], side: Side, edge: str) -> tuple[float, float]:
    """Where a point of one side lies on the other, once the paper is flipped about that edge."""
    x, y = point
    long_edge_is_upright = side.height >= side.width
    return (side.width - x, y) if long_edge_is_upright == (edge == "long") else (x, side.height - y)
