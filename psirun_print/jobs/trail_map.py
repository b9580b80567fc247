"""The map of a Trail: its locales, who stands on each, and how far behind the Chasers are."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from psirun_print.games.psirun.trail.graph import Trail
from psirun_print.games.psirun.trail.map.chart import chart
from psirun_print.games.psirun.trail.map.frame import spare_page
from psirun_print.games.psirun.trail.map.rows import Station, Token
from psirun_print.games.psirun.trail.wording import trail_wording
from psirun_print.jobs.cards import letter
from psirun_print.jobs.distances import chaser_distances
from psirun_print.jobs.run import Run
from psirun_print.pages import Page


def map_pages(run: Run, trail: Trail) -> list[Page]:
    wording = trail_wording(run.pack)
    words = {**wording["map"], "credit": run.pack.phrase("common", "credit")}
    tokens = _tokens(trail, wording["gap"], words["round_token"])
    stations = [
        Station(locale.name, tuple(source - 1 for source in locale.sources), tuple(tokens[locale.number]))
        for locale in trail.locales
    ]
    # The map has no line of its own to blame, but it can name the file.
    source = trail.locales[0].place
    stamps = [
        replace(stamp, title=words["heading"], place=source and source._replace(line=0, column=0))
        for stamp in chart(stations, trail.title, run.paper, run.pack.fonts, words)
    ]
    runs = letter(run, stamps, lambda: spare_page(run.paper, run.pack.fonts, words))
    # Text that ran over comes last, so that the lines go straight on from one page to the next.
    ordered = [stamps[0] for stamps in runs] + [extra for stamps in runs for extra in stamps[1:]]
    return [Page(*run.paper.size_pt(), (stamp,), (words["heading"],)) for stamp in ordered]


def _tokens(trail: Trail, gap: Mapping[str, str], unnamed: str) -> dict[int, list[Token]]:
    distances = chaser_distances(trail)

    def remark(at: int) -> str:
        if not trail.chasers:
            return ""
        if at not in distances:
            return gap["no_way"]
        return gap["behind"].replace("{n}", str(distances[at])) if distances[at] else gap["here"]

    tokens = defaultdict(list)
    for at in set(trail.chasers):
        tokens[at].append(Token(square=True))
    for runner in trail.runners:
        tokens[runner.at].append(Token(runner.name or unnamed, remark(runner.at)))
    return tokens
