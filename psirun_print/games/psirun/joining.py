"""Keeps a source's references to locales true when it joins a game that already has a Trail."""

import re
from collections.abc import Callable

from psirun_print.games.psirun.locales import Locales
from psirun_print.games.psirun.save import Locale
from psirun_print.problems import Problem
from psirun_print.reading.tree import Node
from psirun_print.saves.merging.matching_entries import align
from psirun_print.saves.model import entries, members, shape_of, text_at, tree_of


def renumbered(part: Node, game_so_far: Node) -> Node:
    """New locales go to the end of the Trail, so a source's own numbers and order may no longer hold."""
    old, new = (entries(members(tree).get("trail")) for tree in (game_so_far, part))
    if not old or not new:
        return part
    fresh = iter(range(len(old), len(old) + len(new)))
    numbers = [1 + (next(fresh) if at is None else at) for at in align(old, new, shape_of(Locale))]
    if numbers == list(range(1, len(new) + 1)):
        return part
    own = Locales(part)

    def moved(reference: Node) -> list[Node]:
        number = own.number(str(reference.value))
        by_number = number is not None and str(reference.value).rstrip(")")[-1:].isdigit()
        return [Node(str(numbers[number - 1]), reference.place) if number and by_number else reference]

    trail = []
    for index, locale in enumerate(new):
        keys = dict(members(locale))
        if "from" in keys:
            keys["from"] = tree_of(
                [to for source in entries(keys["from"]) for to in moved(source)], locale.place
            )
        elif index and numbers[index] > len(old) and numbers[index - 1] != numbers[index] - 1:
            keys["from"] = tree_of([numbers[index - 1]], locale.place)
        trail.append(Node(keys, locale.place))
    return _with_whereabouts(tree_of({**members(part), "trail": trail}, part.place), moved)


def with_known_locales(part: Node, printed: Node | None, game_so_far: Node, warnings: list[Problem]) -> Node:
    """Where a player typed a place that is not on the Trail, the sheet keeps the one it was printed with."""
    if not members(game_so_far).get("trail"):
        return part
    locales = Locales(game_so_far)
    chasers = members(printed).get("chasers")
    before = entries(members(chasers).get("at"))
    before += [members(r)["at"] for r in entries(members(printed).get("runners")) if text_at(r, "at")]

    def known(reference: Node) -> list[Node]:
        text = str(reference.value)
        if locales.number(text) or any(text == shown.value for shown in before):
            return [reference]
        several = [name.strip() for name in re.split("[,;]", text) if name.strip()]
        if "chasers" in members(part) and several and all(map(locales.number, several)):
            return [Node(name, reference.place) for name in several]
        warnings.append(Problem(reference.place, f"a place is not carried over, as {locales.fault(text)}"))
        return before

    return _with_whereabouts(part, known)


def _with_whereabouts(part: Node, change: Callable[[Node], list[Node]]) -> Node:
    """The tree with every `at` changed. A Runner takes the first of the results."""
    top = dict(members(part))
    if "runners" in top:
        runners = []
        for runner in entries(top["runners"]):
            keys = dict(members(runner))
            if "at" in keys and (changed := change(keys.pop("at"))):
                keys["at"] = changed[0]
            runners.append(Node(keys, runner.place))
        top["runners"] = Node(runners, part.place)
    if at := members(top.get("chasers")).get("at"):
        places = {str(to.value): to for place in entries(at) for to in change(place)}
        top["chasers"] = tree_of(
            {**members(top["chasers"]), "at": list(places.values())}, top["chasers"].place
        )
    return Node(top, part.place)
