"""The recap: how things stand, with the Runners in the order in which they would choose Crossroads."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from psirun_print.games.game import Saved
from psirun_print.games.psirun.locales import Locales, called
from psirun_print.games.psirun.save import CO_GM, RUNNING, Runner, Save
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy
from psirun_print.reading.folding import brief

ROWS = 7


def recap(saved: Saved[Save], pack: Pack, locales: Locales) -> list[Copy]:
    """A page for each seven Runners. The first also has the Chasers and the Trail."""
    save, title = saved.save, pack.title_of("recap")
    words = pack.wording("recap")["entries"]
    order = list(_choosing_order(save.runners))
    pages = []
    for start in range(0, max(len(order), 1), ROWS):
        rows = order[start : start + ROWS]
        shown = {"title": save.title}
        for row, (index, rank, tied) in enumerate(rows, 1):
            runner = save.runners[index]
            cells = {
                "order": str(rank),
                "tie": words["tie"] if tied else "",
                # The Runner Sheet has these texts whole. Here they must leave the recap on one page.
                "name": brief(called(runner, index, pack), 48),
                "player": brief(runner.player, 32) if runner.name else "",
                "answered": f"{runner.answered} {words['of']} {len(runner.questions)}",
                "at": brief(locales.shown(runner.at), 70),
                "state": _state(runner, pack, words),
                "crossroads": runner.crossroads,
            }
            shown |= {f"{name}_{row}": str(text) for name, text in cells.items()}
        if not start:
            shown["setting"] = save.setting
            shown["chasers"] = brief(" · ".join(map(locales.shown, save.chasers.at)), 200)
            shown["trail"] = "  ·  ".join(
                f"{number}\xa0{name}" for number, name in enumerate(locales.names, 1)
            )
        bookmark = () if start else (title,)
        # Later pages share one layout, however few rows the last one fills.
        variant = {"rows": ROWS if start else max(len(rows), 1), "first": not start}
        pages.append(Copy("recap", shown, variant, title, bookmark, place=saved.place("title")))
    return pages


def _choosing_order(runners: list[Runner]) -> Iterator[tuple[int, int, bool]]:
    """Each Runner's index, rank and whether it is a tie. Whoever has every answer is first, then the most."""
    standings = [
        (0, 0) if runner.questions and runner.answered == len(runner.questions) else (1, -runner.answered)
        for runner in runners
    ]
    sharing = Counter(standings)
    ranks: dict[tuple[int, int], int] = {}
    for position, index in enumerate(sorted(range(len(runners)), key=standings.__getitem__), 1):
        yield index, ranks.setdefault(standings[index], position), sharing[standings[index]] > 1


def _state(runner: Runner, pack: Pack, words: Any) -> str:
    lists = pack.rules.lists
    lines = []
    if runner.status not in ("", RUNNING):
        status = lists["statuses"][runner.status].name
        lines.append(f"{status}, {words['co_gm']}" if runner.status in CO_GM else status)
    if runner.harm and (levels := list(lists.get("impairment", {}).values())):
        lasts = ", ".join(lists["durations"][harm.lasts].name for harm in runner.harm[:3] if harm.lasts)
        level = levels[min(len(runner.harm), len(levels)) - 1].name
        lines.append(f"{level} ({lasts})" if lasts else level)
    return "\n".join(lines) or words["running"]
