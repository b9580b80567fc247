"""Pieces of text set on a page, gathered into paragraphs and into the rows of tables."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from psirun_print.problems import Place

_BAND = r"\d\d?(?:\s?[-‐‑–—/,]\s?\d\d?|\s\w{1,2}\s\d){0,2}(?:\+|\s\w\w\s(?:more|less|plus|moins))?"
_OPENS_WITH_BAND = re.compile(rf"{_BAND}(?=\s?[:=→]|\s[—–-]|\s[A-ZÀ-Þ]|$)")
_BARE_BAND = re.compile(rf"{_BAND}\s?[:.]?")
_LEADING = 1.5  # the widest line spacing of one paragraph, in type sizes


class Piece(NamedTuple):
    """Words on one baseline with no wide gap. `y` grows down the page; `order` is the order of drawing."""

    text: str
    left: float
    right: float
    y: float
    size: float
    order: int
    place: Place | None = None


@dataclass(eq=False)
class Box:
    """A paragraph, or a row whose further cells are `beside` it."""

    pieces: list[Piece]
    beside: list["Box"] = field(default_factory=list)

    def __post_init__(self) -> None:
        first = self.pieces[0]
        self.left, self.right, self.size = first.left, first.right, first.size
        self.top, self.bottom = first.y - first.size * 0.75, first.y + first.size * 0.2
        self.is_row = bool(_OPENS_WITH_BAND.match(first.text))
        self.is_bare_band = bool(_BARE_BAND.fullmatch(first.text))

    def grow(self, other: "Box") -> None:
        self.left, self.right = min(self.left, other.left), max(self.right, other.right)
        self.top, self.bottom = min(self.top, other.top), max(self.bottom, other.bottom)

    def is_level_with(self, other: "Box", slack: float = 0) -> bool:
        return self.top - slack < other.bottom and other.top < self.bottom + slack

    @property
    def is_short(self) -> bool:
        return sum(len(piece.text.split()) for piece in self.pieces) <= 5


def gather(pieces: Sequence[Piece]) -> list[Box]:
    boxes = [Box([part]) for piece in pieces for part in _band_apart(piece)]
    return _rows(_paragraphs(_wide_grids(boxes)))


def _band_apart(piece: Piece) -> Iterator[Piece]:
    """A narrow gap after a band may have passed for a space."""
    band = _OPENS_WITH_BAND.match(piece.text)
    if band and piece.text[band.end() + 1 : band.end() + 2].isupper():
        middle = piece.left + (piece.right - piece.left) * band.end() / len(piece.text)
        place = piece.place and piece.place._replace(column=piece.place.column + band.end() + 1)
        yield piece._replace(text=band[0], right=middle)
        yield piece._replace(text=piece.text[band.end() + 1 :], left=middle, place=place)
    else:
        yield piece


def _wide_grids(boxes: list[Box]) -> list[Box]:
    """A line of bands heads a grid, whose lines are kept whole."""
    lines: list[list[Box]] = []
    for box in boxes:
        if lines and box.is_level_with(lines[-1][-1]) and box.left >= lines[-1][-1].right:
            lines[-1].append(box)
        else:
            lines.append([box])
    kept, width = [], 0
    for line in lines:
        if len(line) > 2 and all(box.is_bare_band for box in line[1:]):
            width = len(line)
        if len(line) == width:
            kept.append(_join(line))
            kept[-1].is_row = False
        else:
            kept += line
            width = 0
    return kept


def _paragraphs(boxes: list[Box]) -> list[Box]:
    rows = [box for box in boxes if box.is_row]
    done: list[Box] = []
    for box in sorted(boxes, key=lambda each: (each.pieces[0].y, each.left)):
        above = next((other for other in reversed(done[-40:]) if _continues(other, box)), None)
        if above and not _is_next_row(above, box, rows):
            above.pieces += box.pieces
            above.grow(box)
            done.remove(above)
            box = above
        done.append(box)
    return done


def _continues(above: Box, box: Box) -> bool:
    last, piece = above.pieces[-1], box.pieces[0]
    if above.is_bare_band or box.is_row or above.beside or box.beside:
        return False
    is_close = 0.5 * piece.size < piece.y - last.y <= _LEADING * piece.size
    return (
        is_close
        and abs(last.size / piece.size - 1) < 0.15
        and last.left < piece.right
        and piece.left < last.right
    )


def _is_next_row(above: Box, box: Box, rows: list[Box]) -> bool:
    """In a tight table, the cells of a column look like the lines of a paragraph."""
    to_the_left = [row for row in rows if row.right <= box.left + 1]
    return any(
        row.is_level_with(box)
        and any(
            other is not row and abs(other.left - row.left) < 2 * row.size and other.is_level_with(above)
            for other in to_the_left
        )
        for row in to_the_left
    )


def _rows(boxes: list[Box]) -> list[Box]:
    rows = [box for box in boxes if box.is_row]
    free = sorted((box for box in boxes if not box.is_row), key=lambda box: box.left)
    for row in sorted(rows, key=lambda box: -box.left):
        # Another table's bands, to the right and not far up or down, show where this table ends.
        near = (
            other
            for other in rows
            if other.left > row.right + 2 * row.size and other.is_level_with(row, 12 * row.size)
        )
        limit = min((other.left for other in near), default=float("inf"))
        cells = [row]
        for box in free:
            if box.left >= cells[-1].right - 1 and box.right <= limit + row.size and _is_cell(box, cells):
                cells.append(box)
        for box in reversed(free) if row.is_bare_band else ():
            is_drawn_just_before = box.pieces[-1].order == cells[0].pieces[0].order - 1
            if (
                is_drawn_just_before
                and box.right <= cells[0].left
                and box.is_level_with(row)
                and len(box.pieces) < 3
            ):
                cells.insert(0, box)
        free = [box for box in free if box not in cells]
        free_row = _join(cells)
        boxes = [free_row if box is row else box for box in boxes if box is row or box not in cells]
    return boxes


def _is_cell(box: Box, cells: list[Box]) -> bool:
    row, last = cells[0], cells[-1]
    if len(cells) == 1 and row.is_bare_band:
        return box.is_level_with(row, row.size * 0.6) and box.left - row.right < 16 * row.size
    is_next_drawn = box.pieces[0].order == last.pieces[-1].order + 1
    is_wanted = (box.is_short and len(cells) < 3) or (row.is_bare_band and is_next_drawn)
    return is_wanted and box.is_level_with(last) and box.size < 1.15 * last.size


def _join(cells: list[Box]) -> Box:
    cells[0].beside = cells[1:]
    for cell in cells[1:]:
        cells[0].grow(cell)
    return cells[0]
