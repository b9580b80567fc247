"""What `at` and `from` point at."""

from collections.abc import Iterable

from psirun_print.games.psirun.save import Save
from psirun_print.games.psirun.trail import graph
from psirun_print.packs.pack import Pack
from psirun_print.reading.tree import Node
from psirun_print.saves.format import Saved, called
from psirun_print.saves.model import shape_of
from psirun_print.saves.references import Targets


class Locales(Targets):
    def __init__(self, tree: Node) -> None:
        super().__init__(tree, shape_of(Save), "trail")


def trail(saved: Saved[Save], pack: Pack) -> graph.Trail:
    save, locales = saved.save, Locales(saved.tree)

    def numbers(references: Iterable[str]) -> tuple[int, ...]:
        return tuple(filter(None, map(locales.number, references)))

    return graph.Trail(
        title=save.title,
        locales=tuple(
            graph.Location(
                number=index + 1,
                name=locale.name,
                note=locale.note,
                sources=(index,)[:index]
                if locale.sources is None
                else tuple(dict.fromkeys(numbers(locale.sources))),
                place=saved.place("trail", index),
            )
            for index, locale in enumerate(save.trail)
        ),
        runners=tuple(
            graph.Token(called(runner, index, pack), at)
            for index, runner in enumerate(save.runners)
            for at in numbers([runner.at])
        ),
        chasers=numbers(save.chasers.at),
    )
