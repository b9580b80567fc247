"""The pages of a map: a row to each station, with its lines in lanes at the left."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from psirun_print.games.psirun.trail import motif
from psirun_print.games.psirun.trail.graph import FINISHED, Trail, chaser_distances
from psirun_print.games.psirun.trail.map import frame
from psirun_print.games.psirun.trail.map.lanes import MOST_LANES, route
from psirun_print.games.psirun.trail.map.metro import Gauge, Metro, Stop
from psirun_print.games.psirun.trail.map.rows import (
    MARK_MM,
    PAD_MM,
    Columns,
    MapRow,
    Marker,
    Station,
    paginate,
)
from psirun_print.games.psirun.trail.wording import trail_wording
from psirun_print.layout.medium import Medium
from psirun_print.packs.pack import Pack
from psirun_print.pages import Face, Letter, Page, Stamp
from psirun_print.paper import PT_PER_MM
from psirun_print.press.cards import logo_of, look_of
from psirun_print.press.pen import FRAME_PT, Area

_NUMBER = motif.title(11)
_SPARE_ROW_MM = 10.5
_TEXT_MM, _LANE_MM = 80, 14  # what the columns need, and what a lane and its share of the ways back take
_SHAPES: dict[str, Literal["round", "held", "out", "done"]] = {
    "captured": "held",
    "dead": "out",
    "disappeared": "out",
    FINISHED: "done",
}
_BELOW_A_HEADING = 0.88  # of an area's height
_NEAR_LANES = 3  # with more, the eye loses its row between a station and its name


def map_pages(pack: Pack, medium: Medium, trail: Trail, letter: Letter) -> list[Page]:
    """Pages of its own, which end in spare rows for going on by hand."""
    words = {**trail_wording(pack)["map"], "credit": pack.phrase("common", "credit")}
    # The map has no line of its own to blame, but it can name the file.
    source = trail.locales[0].place
    place = source and source._replace(line=0, column=0)
    logo = {"logo": picture} if (picture := logo_of(pack)) else {}
    border = frame.MapFrame(medium, look_of(pack, medium), words, with_logo=bool(logo))
    chart = _Chart(_stations(trail, pack), border, pack.fonts["hand_bold"], words)
    stamps = [replace(it, title=words["heading"], place=place) for it in chart.whole_pages(trail.title)]
    runs = letter(stamps, border.spare_page)
    # Text that ran over comes last, so that the lines go straight on from one page to the next.
    ordered = [stamps[0] for stamps in runs] + [extra for stamps in runs for extra in stamps[1:]]
    return [
        Page(*medium.paper.size_pt(), (replace(stamp, pictures=logo),), (words["heading"],))
        for stamp in ordered
    ]


def map_pieces(
    pack: Pack, medium: Medium, trail: Trail, width_pt: float, height_pt: float
) -> list[tuple[Stamp, float]]:
    """The map for an area of a sheet: a piece for each page, and how much of that page's height it takes."""
    words, look = trail_wording(pack)["map"], look_of(pack, medium)
    border = frame.Inlay((width_pt / PT_PER_MM, height_pt / PT_PER_MM * _BELOW_A_HEADING), look, words)
    pieces = _Chart(_stations(trail, pack), border, pack.fonts["hand_bold"], words).pieces()
    return [(stamp, height_mm * look.zoom * PT_PER_MM) for stamp, height_mm in pieces]


def _stations(trail: Trail, pack: Pack) -> list[Station]:
    tokens = _tokens(trail, pack)
    return [
        Station(locale.name, tuple(source - 1 for source in locale.sources), tuple(tokens[locale.number]))
        for locale in trail.locales
    ]


def _tokens(trail: Trail, pack: Pack) -> dict[int, list[Marker]]:
    wording, distances = trail_wording(pack), chaser_distances(trail)
    gap: Mapping[str, str] = wording["gap"]
    statuses = {key: status.name for key, status in pack.rules.lists.get("statuses", {}).items()}
    statuses.setdefault(FINISHED, gap.get("finished", ""))

    def remark(at: int) -> str:
        if not trail.chasers:
            return ""
        if at not in distances:
            return gap["no_way"]
        return gap["behind"].replace("{n}", str(distances[at])) if distances[at] else gap["here"]

    tokens = defaultdict(list)
    for at in set(trail.chasers):
        tokens[at].append(Marker(shape="square"))
    for runner in trail.runners:
        shape = _SHAPES.get(runner.status, "round")
        status = statuses.get(runner.status, "")
        said = " · ".join(filter(None, [status, remark(runner.at) if shape == "round" else ""]))
        tokens[runner.at].append(
            Marker(runner.name or wording["map"]["round_token"], said, shape, runner.number)
        )
    return tokens


class _Chart:
    def __init__(
        self, stations: Sequence[Station], border: frame.Inlay, name_font: Path, words: Mapping[str, str]
    ) -> None:
        self.stations, self.border, self.pen, self.words = stations, border, border.pen, words
        lanes = min(max(2, int((border.sheet.width_mm - _TEXT_MM) / _LANE_MM)), MOST_LANES)
        self.routes = route([station.sources for station in stations], lanes)
        self.short_of_arrows = {end for _, end in self.routes.undrawn}
        self.table = border.table(with_undrawn=bool(self.short_of_arrows))
        self.gauge = Gauge.of(self.routes, self.table.left_mm)
        self.repeats_numbers = self.gauge.lanes > _NEAR_LANES
        left_mm = self.gauge.right_mm + 3 + (self.gauge.plate_mm - 1 if self.repeats_numbers else 0)
        self.columns = Columns.of(self.table.inset(left=left_mm - self.table.left_mm), stations)
        self.name_font = name_font
        self.entries: dict[str, str] = {}  # of the page being drawn

    def whole_pages(self, title: str) -> list[Stamp]:
        pages = paginate(self.stations, self.columns, self.table, self.name_font, 2.7)
        entries = self._draw(pages, self.table)
        self._spare_rows(self.table.inset(top=_end_mm(pages) - self.table.top_mm))
        # A title too long for its box would be continued once for every page that had it.
        entries[0]["title"] = title
        for number, written in enumerate(entries if len(pages) > 1 else (), 1):
            written["folio"] = f"{number}/{len(pages)}"
        return list(map(Stamp, self.pen.blanks(), entries))

    def pieces(self) -> list[tuple[Stamp, float]]:
        """With their heights in mm. The last ends under its own rows."""
        pages = paginate(self.stations, self.columns, self.table, self.name_font, 4)
        unused_mm, whole_mm = self.table.bottom_mm - _end_mm(pages), self.border.sheet.height_mm
        entries = self._draw(pages, self.table.inset(bottom=unused_mm))
        heights_mm = [*[whole_mm] * (len(pages) - 1), whole_mm - unused_mm]
        return list(zip(map(Stamp, self.pen.blanks(), entries), heights_mm, strict=True))

    def _draw(self, pages: Sequence[Sequence[MapRow]], last_table: Area) -> list[dict[str, str]]:
        stops = [Stop(page, row.middle_mm) for page, rows in enumerate(pages) for row in rows if row.is_first]
        metro = Metro(self.routes, self.gauge, stops)
        entries = []
        for page, rows in enumerate(pages):
            if page:
                self.pen.next_page()
            self.entries, table = {}, last_table if rows is pages[-1] else self.table
            self.border.draw(self.columns, table, with_undrawn=bool(self.short_of_arrows))
            metro.draw(self.pen, page, self.table)
            for row in rows:
                if row.is_first:
                    self._station(row)
                    self._name(row)
                elif row is rows[0]:  # its station is on the page before
                    label = self._label(row)
                    self._write(label, self.columns.name.band(row.top_mm, row.height_mm), label, "italic", 10)
                self._tokens(row)
            entries.append(self.entries)
        return entries

    def _station(self, row: MapRow) -> None:
        pen, number, is_start = self.pen, str(row.station + 1), not row.station
        plate = self.gauge.plate(self.routes.lanes[row.station], row.middle_mm)
        pen.shape(motif.leaning(plate), fill="accent" if is_start else "white", weight_pt=FRAME_PT)
        baseline_mm = row.middle_mm + motif.capital_mm(_NUMBER) / 2
        at = plate.centre[0] - 0.15, baseline_mm
        pen.text(number, at, _NUMBER, anchor=0.5, ink="on_accent" if is_start else "black")
        if self.repeats_numbers:
            pen.text(number, (self.columns.name.left_mm - 2, baseline_mm), _NUMBER, anchor=1)
        if row.station in self.short_of_arrows:
            frame.undrawn_mark(pen, (self.columns.sources.left_mm - 1.8, row.middle_mm))

    def _name(self, row: MapRow) -> None:
        station, label = self.stations[row.station], self._label(row)
        band = row.top_mm + PAD_MM, row.height_mm - 2 * PAD_MM
        self._write(station.name, self.columns.name.band(*band), label, "hand_bold", 12)
        label = f"{label}: {self.words['sources']}"
        self._write(station.source_numbers, self.columns.sources.band(*band), label, "hand", 9.5)
        if row.top_mm > self.table.top_mm:
            self._rule(row.top_mm)

    def _tokens(self, row: MapRow) -> None:
        pen, columns = self.pen, self.columns
        label = f"{self._label(row)}: {self.words['round_token']}"
        top_mm = row.middle_mm - sum(placed.height_mm for placed in row.tokens) / 2
        for token, name_mm, below_mm in row.tokens:
            name = columns.token.band(top_mm, name_mm)
            y_mm = name.centre[1]
            frame.token_mark(pen, (name.left_mm - MARK_MM + 2.2, y_mm), token)
            if token.shape == "square":
                word = self.words["square_token"]
                style = pen.fit(word, _NUMBER, name.width_mm)
                pen.text(word, (name.left_mm, y_mm + motif.capital_mm(style) / 2), style)
            else:
                remark = columns.remark.band(*(name.bottom_mm, below_mm) if below_mm else (top_mm, name_mm))
                self._write(token.name, name, label, "hand" if token.shape == "out" else "hand_bold", 10)
                self._write(token.remark, remark, label, "bold" if token.shape == "held" else "body", 9)
            top_mm += name_mm + below_mm

    def _spare_rows(self, room: Area) -> None:
        """Empty rows, to carry the map on by hand."""
        count = int(room.height_mm // _SPARE_ROW_MM)
        for index in range(count):
            top_mm = room.top_mm + index * room.height_mm / count
            self._rule(top_mm)
            corners = motif.leaning(self.gauge.plate(0, top_mm + room.height_mm / count / 2))
            self.pen.line(*corners, corners[0], dash_pt=(1.2, 1.6))

    def _write(self, text: str, area: Area, label: str, face: Face, size_pt: float) -> None:
        name = f"text_{len(self.entries)}"
        self.pen.box(name, area, label=label, face=face, size_pt=size_pt, valign="middle")
        self.entries[name] = text

    def _label(self, row: MapRow) -> str:
        return f"{self.words['name']} {row.station + 1}"

    def _rule(self, y_mm: float) -> None:
        self.pen.line((self.gauge.right_mm + 3, y_mm), (self.table.right_mm, y_mm))


def _end_mm(pages: Sequence[Sequence[MapRow]]) -> float:
    return pages[-1][-1].top_mm + pages[-1][-1].height_mm
