"""The rows of a map: how tall each must be, and which page it falls on."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from psirun_print.paper import PT_PER_MM
from psirun_print.press.pen import Area

ROW_MM, _TALLEST_PLAIN_MM = 8.8, 11.5
PAD_MM = 0.6
MARK_MM = 5.0  # for a token's shape, before its name
_TOKEN_LINE_MM, _TALLEST_TOKEN_MM, _REMARK_MM = 4.6, 15.0, 3.6
_MOST_TOKENS = 8  # in one row; more go in further rows, which a page can break between
_TALLEST_MM = 120.0
_TEXT_PT = 8.0  # what the lettering may shrink to


class Token(NamedTuple):
    """A round token and what is said beside it, or the square one."""

    name: str = ""
    remark: str = ""
    square: bool = False


class Station(NamedTuple):
    name: str
    sources: tuple[int, ...] = ()  # counted from 0
    tokens: tuple[Token, ...] = ()

    @property
    def source_numbers(self) -> str:
        return ", ".join(str(source + 1) for source in sorted(set(self.sources)))


class Columns(NamedTuple):
    name: Area
    sources: Area
    token: Area
    remark: Area

    @classmethod
    def of(cls, room: Area, stations: Sequence[Station]) -> "Columns":
        """Remarks have a column when there are any and the lanes leave room; else they go under the names."""
        beside = room.width_mm > 150 and any(token.remark for station in stations for token in station.tokens)
        remark_mm = 32 if beside else 0
        token_mm = max(room.width_mm * 0.17, 26 if beside else 32)
        sources_mm = max(room.width_mm * 0.1, 14)
        token = room.inset(left=room.width_mm - remark_mm - token_mm, right=remark_mm + 1)
        sources = room._replace(left_mm=token.left_mm - MARK_MM - 2 - sources_mm, width_mm=sources_mm)
        name = room.inset(right=room.right_mm - sources.left_mm + 4)
        return cls(name, sources, token, room.inset(left=room.width_mm - remark_mm) if beside else token)

    def below_mm(self, token: Token) -> float:
        """The height that a token's remark takes under its name."""
        return _REMARK_MM if token.remark and self.remark == self.token else 0


class Row(NamedTuple):
    station: int
    is_first: bool  # of its station's rows
    tokens: tuple[tuple[Token, float], ...]  # each with its height in mm
    height_mm: float
    top_mm: float = 0

    @property
    def middle_mm(self) -> float:
        return self.top_mm + self.height_mm / 2


def paginate(stations: Sequence[Station], columns: Columns, area: Area) -> list[list[Row]]:
    rows = [row for index, station in enumerate(stations) for row in _rows(index, station, columns)]
    # A map that fits one page is given what air the page has.
    air_mm = (area.height_mm - sum(row.height_mm for row in rows)) / len(rows) - 1e-6
    air_mm = min(max(air_mm, 0), _TALLEST_PLAIN_MM - ROW_MM)
    pages: list[list[Row]] = [[]]
    top_mm = area.top_mm
    for row in rows:
        if pages[-1] and top_mm + row.height_mm + air_mm > area.bottom_mm:
            pages.append([])
            top_mm = area.top_mm
        pages[-1].append(row._replace(top_mm=top_mm, height_mm=row.height_mm + air_mm))
        top_mm += row.height_mm + air_mm
    return pages


def _rows(index: int, station: Station, columns: Columns) -> Iterator[Row]:
    text_mm = max(_height_mm(station.name, columns.name), _height_mm(station.source_numbers, columns.sources))
    for start in range(0, max(1, len(station.tokens)), _MOST_TOKENS):
        tokens = tuple(
            (token, _token_mm(token, columns)) for token in station.tokens[start : start + _MOST_TOKENS]
        )
        needed_mm = max(0 if start else text_mm, sum(height_mm for _, height_mm in tokens))
        yield Row(index, not start, tokens, max(ROW_MM, needed_mm + 2 * PAD_MM))


def _token_mm(token: Token, columns: Columns) -> float:
    name_mm = min(max(_TOKEN_LINE_MM, _height_mm(token.name, columns.token)), _TALLEST_TOKEN_MM)
    return name_mm + columns.below_mm(token)


def _height_mm(text: str, column: Area) -> float:
    """A generous guess at the room a text needs. Should it fall short, the lettering still loses nothing."""
    line_em = column.width_mm * PT_PER_MM / _TEXT_PT
    lines = 0
    for paragraph in text.splitlines():
        length_em = sum(map(_width_em, paragraph))
        lines += 1 if length_em <= line_em else math.ceil(length_em / (line_em * 0.9))
    leading = 1.2 if max(text, default="") < "\u0590" else 1.7  # other scripts reach higher and lower
    return min(lines * leading * _TEXT_PT / PT_PER_MM, _TALLEST_MM)


def _width_em(char: str) -> float:
    if char < "\u0250":
        return 0.7 if char.isupper() else 0.5
    return 1.2 if unicodedata.east_asian_width(char) in "WF" else 0.6
