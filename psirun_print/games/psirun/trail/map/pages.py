"""The map of a Trail: its locales, who stands on each, and how far behind the Chasers are."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from psirun_print.games.psirun.trail.graph import Trail, chaser_distances
from psirun_print.games.psirun.trail.map.chart import chart
from psirun_print.games.psirun.trail.map.frame import spare_page
from psirun_print.games.psirun.trail.map.rows import Marker, Station
from psirun_print.games.psirun.trail.wording import trail_wording
from psirun_print.packs.pack import Pack
from psirun_print.pages import Letter, Page
from psirun_print.paper import Paper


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
        for stamp in chart(stations, trail.title, paper, pack.fonts, words)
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
