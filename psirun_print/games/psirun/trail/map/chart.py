"""The pages of a map: a row to each station, with its lines in lanes at the left."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from psirun_print.games.psirun.trail import motif
from psirun_print.games.psirun.trail.graph import Trail, chaser_distances
from psirun_print.games.psirun.trail.map import metro
from psirun_print.games.psirun.trail.map.lanes import route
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
from psirun_print.packs.pack import Pack
from psirun_print.pages import Blank, Face, Letter, Page, Stamp
from psirun_print.paper import Paper
from psirun_print.press.pen import FRAME_PT, Area, Pen, Point, Type

_NUMBER = motif.title(11)
_SPARE_ROW_MM = 10.5
_NEAR_LANES = 3  # with more, the eye loses its row between a station and its name
_MARGIN_MM = 7.0
_HEAD_MM = 11.5
_KEY = Type("body", 8)
_CREDIT = Type("body", 6.5)


def map_pages(pack: Pack, paper: Paper, trail: Trail, letter: Letter) -> list[Page]:
    wording = trail_wording(pack)
    words = {**wording["map"], "credit": pack.phrase("common", "credit")}
    tokens = _tokens(trail, wording["gap"], words["round_token"])
    stations = [
        Station(locale.name, tuple(source - 1 for source in locale.sources), tuple(tokens[locale.number]))
        for locale in trail.locales
    ]
    # The map has no line of its own to blame, but it can name the file.
    source = trail.locales[0].place
    stamps = [
        replace(stamp, title=words["heading"], place=source and source._replace(line=0, column=0))
        for stamp in _Chart(stations, paper, pack.fonts, words).draw(trail.title)
    ]
    runs = letter(stamps, lambda: spare_page(paper, pack.fonts, words))
    # Text that ran over comes last, so that the lines go straight on from one page to the next.
    ordered = [stamps[0] for stamps in runs] + [extra for stamps in runs for extra in stamps[1:]]
    return [Page(*paper.size_pt(), (stamp,), (words["heading"],)) for stamp in ordered]


def _tokens(trail: Trail, gap: Mapping[str, str], unnamed: str) -> dict[int, list[Marker]]:
    distances = chaser_distances(trail)

    def remark(at: int) -> str:
        if not trail.chasers:
            return ""
        if at not in distances:
            return gap["no_way"]
        return gap["behind"].replace("{n}", str(distances[at])) if distances[at] else gap["here"]

    tokens = defaultdict(list)
    for at in set(trail.chasers):
        tokens[at].append(Marker(square=True))
    for runner in trail.runners:
        tokens[runner.at].append(Marker(runner.name or unnamed, remark(runner.at)))
    return tokens


class _Chart:
    def __init__(
        self, stations: Sequence[Station], paper: Paper, fonts: Mapping[Face, Path], words: Mapping[str, str]
    ) -> None:
        self.stations, self.paper, self.words = stations, paper, words
        self.pen = Pen(paper.width_mm, paper.height_mm, fonts)
        self.table = table_area(paper)
        self.routes = route([station.sources for station in stations])
        self.short_of_arrows = {end for _, end in self.routes.undrawn}
        self.gauge = Gauge.of(self.routes, self.table.left_mm)
        self.repeats_numbers = self.gauge.lanes > _NEAR_LANES
        left_mm = self.gauge.right_mm + 3 + (self.gauge.plate_mm - 1 if self.repeats_numbers else 0)
        self.columns = Columns.of(self.table.inset(left=left_mm - self.table.left_mm), stations)
        self.pages = paginate(stations, self.columns, self.table, fonts["hand_bold"])
        self.entries: dict[str, str] = {}  # of the page being drawn

    def draw(self, title: str) -> list[Stamp]:
        pages = self.pages
        stops = [Stop(page, row.middle_mm) for page, rows in enumerate(pages) for row in rows if row.is_first]
        metro = Metro(self.routes, self.gauge, stops)
        entries = []
        for page, rows in enumerate(pages):
            if page:
                self.pen.next_page()
            # A title too long for its box would be continued once for every page that had it.
            self.entries = {"title": "" if page else title}
            self.entries["folio"] = f"{page + 1}/{len(pages)}" if len(pages) > 1 else ""
            _frame(self.pen, self.paper, self.columns, self.words, with_undrawn=bool(self.short_of_arrows))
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
        last = pages[-1][-1]
        self._spare_rows(self.table.inset(top=last.top_mm + last.height_mm - self.table.top_mm))
        return [Stamp(blank, written) for blank, written in zip(self.pen.blanks(), entries, strict=True)]

    def _station(self, row: MapRow) -> None:
        pen, number, is_start = self.pen, str(row.station + 1), not row.station
        plate = self.gauge.plate(self.routes.lanes[row.station], row.middle_mm)
        pen.shape(motif.leaning(plate), fill="black" if is_start else "white", weight_pt=FRAME_PT)
        baseline_mm = row.middle_mm + motif.capital_mm(_NUMBER) / 2
        at = plate.centre[0] - 0.15, baseline_mm
        pen.text(number, at, _NUMBER, anchor=0.5, ink="white" if is_start else "black")
        if self.repeats_numbers:
            pen.text(number, (self.columns.name.left_mm - 2, baseline_mm), _NUMBER, anchor=1)
        if row.station in self.short_of_arrows:
            undrawn_mark(pen, (self.columns.sources.left_mm - 1.8, row.middle_mm))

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
            token_mark(pen, (name.left_mm - MARK_MM + 1.7, y_mm), square=token.square)
            if token.square:
                word = self.words["square_token"]
                style = pen.fit(word, _NUMBER, name.width_mm)
                pen.text(word, (name.left_mm, y_mm + motif.capital_mm(style) / 2), style)
            else:
                remark = columns.remark.band(*(name.bottom_mm, below_mm) if below_mm else (top_mm, name_mm))
                self._write(token.name, name, label, "hand_bold", 10)
                self._write(token.remark, remark, label, "body", 9)
            top_mm += name_mm + below_mm

    def _spare_rows(self, room: Area) -> None:
        """Empty rows, to carry the map on by hand."""
        count = int(room.height_mm // _SPARE_ROW_MM)
        for index in range(count):
            top_mm = room.top_mm + index * room.height_mm / count
            self._rule(top_mm)
            corners = motif.leaning(self.gauge.plate(0, top_mm + room.height_mm / count / 2))
            self.pen.line(*corners, corners[0], dash_pt="1.2 1.6")

    def _write(self, text: str, area: Area, label: str, face: Face, size_pt: float) -> None:
        name = f"text_{len(self.entries)}"
        self.pen.box(name, area, label=label, face=face, size_pt=size_pt, valign="middle")
        self.entries[name] = text

    def _label(self, row: MapRow) -> str:
        return f"{self.words['name']} {row.station + 1}"

    def _rule(self, y_mm: float) -> None:
        self.pen.line((self.gauge.right_mm + 3, y_mm), (self.table.right_mm, y_mm))


def _sheet_area(paper: Paper) -> Area:
    return Area(0, 0, paper.width_mm, paper.height_mm).inset(*[_MARGIN_MM] * 4)


def table_area(paper: Paper) -> Area:
    return _sheet_area(paper).inset(top=_HEAD_MM + 9, bottom=11)


def _frame(pen: Pen, paper: Paper, columns: Columns, words: Mapping[str, str], *, with_undrawn: bool) -> None:
    """Boxes: `title`, `folio`."""
    sheet, table = _sheet_area(paper), table_area(paper)
    title = _heading(pen, sheet, words)
    pen.box("title", title, face="hand_bold", size_pt=15, valign="middle", label=words["title"])
    baseline_mm = table.top_mm - 1.8
    motif.label(pen, words["name"], (columns.name.left_mm, baseline_mm), columns.name.width_mm)
    motif.label(pen, words["sources"], (columns.sources.left_mm, baseline_mm), columns.sources.width_mm)
    tokens_mm = columns.sources.right_mm + 2
    motif.label(pen, words["tokens"], (tokens_mm, baseline_mm), table.right_mm - tokens_mm)
    for y_mm in (table.top_mm, table.bottom_mm):
        pen.line((table.left_mm, y_mm), (table.right_mm, y_mm), weight_pt=FRAME_PT)
    _key(
        pen,
        Area(table.left_mm, table.bottom_mm + 1.5, table.width_mm - 16, 5),
        words,
        with_undrawn=with_undrawn,
    )
    pen.box(
        "folio", Area(table.right_mm - 16, table.bottom_mm + 1.5, 16, 5), face="bold", size_pt=9, align="end"
    )
    credit = words["credit"]
    pen.text(credit, (sheet.left_mm, sheet.bottom_mm - 0.6), pen.fit(credit, _CREDIT, sheet.width_mm))


def spare_page(paper: Paper, fonts: Mapping[Face, Path], words: Mapping[str, str]) -> Blank:
    """For text that runs over. Boxes: `title`, `text`."""
    pen = Pen(paper.width_mm, paper.height_mm, fonts)
    sheet = _sheet_area(paper)
    title = _heading(pen, sheet, {**words, "heading": words["continued"]})
    pen.box("title", title, face="hand_bold", size_pt=15, valign="middle")
    pen.box("text", sheet.inset(top=_HEAD_MM + 6))
    return pen.blanks()[0]


def token_mark(pen: Pen, centre: Point, *, square: bool) -> None:
    x_mm, y_mm = centre
    if square:
        pen.shape(motif.slanted(Area(x_mm - 2, y_mm - 1.6, 3.3, 3.2)))
    else:
        pen.circle(centre, 1.5, weight_pt=FRAME_PT)


def undrawn_mark(pen: Pen, centre: Point) -> None:
    """A hollow arrowhead."""
    x_mm, y_mm = centre
    pen.shape([(x_mm + 1, y_mm), (x_mm - 1, y_mm - 1.1), (x_mm - 1, y_mm + 1.1)], fill=None, weight_pt=0.7)


def _heading(pen: Pen, sheet: Area, words: Mapping[str, str]) -> Area:
    """The sheets' masthead. Returns the room between the heading and the wordmark."""
    head = sheet._replace(height_mm=_HEAD_MM)
    baseline_mm = head.bottom_mm - 2
    style = pen.fit(words["heading"], motif.title(30), head.width_mm * 0.4)
    pen.text(words["heading"], (head.left_mm, baseline_mm), style)
    motif.wordmark(pen, words["wordmark"], (head.right_mm - 0.6, baseline_mm), 17, 27, anchor=1)
    motif.speed_bar(pen, Area(head.left_mm, head.bottom_mm, head.width_mm - 0.3, 1.5), 38)
    return head.inset(left=pen.measure_mm(words["heading"], style) + 5, top=2, right=27, bottom=0.3)


def _key(pen: Pen, room: Area, words: Mapping[str, str], *, with_undrawn: bool) -> None:
    names = ["onward", "back", "round_token", "square_token", *(["undrawn"] if with_undrawn else [])]
    x_mm, y_mm = room.left_mm, room.centre[1]
    for name in names:
        if name in ("onward", "back"):
            metro.stroke(pen, pen.through([(x_mm, y_mm), (x_mm + 6.2, y_mm)]), is_back=name == "back")
            metro.arrowhead(pen, (x_mm + 8, y_mm), (1, 0))
            x_mm += 9.5
        elif name == "undrawn":
            undrawn_mark(pen, (x_mm + 1, y_mm))
            x_mm += 3.5
        else:
            token_mark(pen, (x_mm + 1.7, y_mm), square=name == "square_token")
            x_mm += 5
        style = pen.fit(words[name], _KEY, room.right_mm - x_mm)
        pen.text(words[name], (x_mm, y_mm + 0.95), style)
        x_mm += pen.measure_mm(words[name], style) + 6
