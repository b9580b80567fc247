"""The pages of a map: a row to each station, with its lines in lanes at the left."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from psirun_print.pages import Face, Stamp
from psirun_print.paper import Paper
from psirun_print.press.cards import chart_frame, motif
from psirun_print.press.cards.lanes import route
from psirun_print.press.cards.metro import Gauge, Metro, Stop
from psirun_print.press.cards.rows import PAD_MM, Columns, Row, Station, paginate
from psirun_print.press.pen import FRAME_PT, Area, Pen

_GUTTER_MM, _MARK_MM = 3.0, 5.0


def chart(
    stations: Sequence[Station],
    title: str,
    paper: Paper,
    fonts: Mapping[Face, Path],
    words: Mapping[str, str],
) -> list[Stamp]:
    """One stamp a page, ready for lettering. `words` is the `map` section of trail.yaml, and `credit`."""
    table = chart_frame.table_area(paper)
    routes = route([station.sources for station in stations])
    gauge = Gauge.of(routes, table.left_mm)
    columns = _columns(table.inset(left=gauge.right_mm - table.left_mm + _GUTTER_MM), stations)
    pages = paginate(stations, columns, table)
    stops = [
        Stop(page, row.top_mm + row.height_mm / 2)
        for page, rows in enumerate(pages)
        for row in rows
        if row.is_first
    ]
    metro = Metro(routes, gauge, stops)
    short_of_arrows = {end for _, end in routes.undrawn}
    pen = Pen(paper.width_mm, paper.height_mm, fonts)
    entries: list[dict[str, str]] = []
    for page, rows in enumerate(pages):
        if page:
            pen.next_page()
        # Only the first page has the title: one too long for its box would be continued after every page.
        entries.append(
            {"folio": f"{page + 1}/{len(pages)}" if len(pages) > 1 else ""}
            | ({} if page else {"title": title})
        )
        chart_frame.draw(pen, paper, columns, words, with_title=not page, with_undrawn=bool(routes.undrawn))
        metro.draw(pen, page, table)
        for row in rows:
            station = stations[row.station]
            if row.is_first:
                plate = gauge.plate(routes.lanes[row.station], stops[row.station].y_mm)
                _station(pen, row.station + 1, plate)
                entries[-1] |= _texts(pen, row, station, columns, words)
                if row.station in short_of_arrows:
                    chart_frame.undrawn_mark(pen, (columns.sources.left_mm - 1.5, plate.centre[1]))
            entries[-1] |= _tokens(pen, row, columns, words)
        if page == len(pages) - 1:
            _spare_rows(
                pen, table.inset(top=rows[-1].top_mm + rows[-1].height_mm - table.top_mm), columns, gauge
            )
    return [Stamp(blank, written) for blank, written in zip(pen.blanks(), entries, strict=True)]


def _columns(room: Area, stations: Sequence[Station]) -> Columns:
    """The tokens' columns are wide only when there is something to say in them."""
    remarks = any(token.remark for station in stations for token in station.tokens)
    remark_mm = 29 if remarks else 0
    token_mm = max(room.width_mm * 0.19, 24) + _MARK_MM
    sources_mm = max(room.width_mm * 0.1, 14)
    remark = room.inset(left=room.width_mm - remark_mm)
    token = room._replace(left_mm=remark.left_mm - token_mm + _MARK_MM, width_mm=token_mm - _MARK_MM - 1)
    sources = room._replace(left_mm=remark.left_mm - token_mm - 2 - sources_mm, width_mm=sources_mm)
    return Columns(room.inset(right=room.right_mm - sources.left_mm + _GUTTER_MM + 1), sources, token, remark)


def _station(pen: Pen, number: int, plate: Area) -> None:
    # The first is solid, as on a metro map's terminus.
    upright = plate._replace(left_mm=plate.left_mm - plate.height_mm * motif.SLANT / 2)
    pen.shape(motif.slanted(upright), fill="black" if number == 1 else "white", weight_pt=FRAME_PT)
    style = motif.title(11)
    at = plate.centre[0] - 0.15, plate.centre[1] + motif.capital_mm(style) / 2
    pen.text(str(number), at, style, anchor=0.5, ink="white" if number == 1 else "black")


def _texts(
    pen: Pen, row: Row, station: Station, columns: Columns, words: Mapping[str, str]
) -> dict[str, str]:
    number = row.station + 1
    band = {"top_mm": row.top_mm + PAD_MM, "height_mm": row.height_mm - 2 * PAD_MM}
    name, sources = f"name_{number}", f"sources_{number}"
    label = f"{words['name']} {number}"
    pen.box(name, columns.name._replace(**band), face="hand_bold", size_pt=12, valign="middle", label=label)
    label = f"{label}: {words['sources']}"
    pen.box(sources, columns.sources._replace(**band), size_pt=9.5, valign="middle", label=label)
    if row.top_mm > columns.name.top_mm:
        pen.line((columns.name.left_mm, row.top_mm), (columns.remark.right_mm, row.top_mm))
    return {name: station.name, sources: station.source_numbers}


def _tokens(pen: Pen, row: Row, columns: Columns, words: Mapping[str, str]) -> dict[str, str]:
    entries: dict[str, str] = {}
    top_mm = row.top_mm + (row.height_mm - sum(height_mm for _, height_mm in row.tokens)) / 2
    for token, height_mm in row.tokens:
        band = {"top_mm": top_mm, "height_mm": height_mm}
        y_mm = top_mm + height_mm / 2
        chart_frame.token_mark(pen, (columns.token.left_mm - _MARK_MM + 1.7, y_mm), square=token.square)
        if token.square:
            style = pen.fit(words["square_token"], motif.title(11), columns.token.width_mm)
            pen.text(
                words["square_token"], (columns.token.left_mm, y_mm + motif.capital_mm(style) / 2), style
            )
        else:
            name, remark = f"token_{top_mm:.1f}", f"remark_{top_mm:.1f}"
            label = f"{words['name']} {row.station + 1}: {words['round_token']}"
            pen.box(
                name,
                columns.token._replace(**band),
                face="hand_bold",
                size_pt=10,
                valign="middle",
                label=label,
            )
            area = columns.remark._replace(**band)
            pen.box(remark, area, face="body", size_pt=9, align="end", valign="middle", label=label)
            entries |= {name: token.name, remark: token.remark}
        top_mm += height_mm
    return entries


def _spare_rows(pen: Pen, room: Area, columns: Columns, gauge: Gauge) -> None:
    """Empty rows, to carry the map on by hand."""
    count = int(room.height_mm // 10.5)
    for index in range(count):
        top_mm = room.top_mm + index * room.height_mm / count
        pen.line((columns.name.left_mm, top_mm), (columns.remark.right_mm, top_mm))
        plate = gauge.plate(0, top_mm + room.height_mm / count / 2)
        corners = motif.slanted(plate._replace(left_mm=plate.left_mm - plate.height_mm * motif.SLANT / 2))
        pen.line(*corners, corners[0], dash_pt="1.2 1.6")
