"""What `at` and `from` point at."""

import re
from collections import defaultdict
from collections.abc import Iterable

from psirun_print.games.psirun.save import Runner, Save
from psirun_print.games.psirun.trail import graph
from psirun_print.packs.pack import Pack
from psirun_print.problems import suggest
from psirun_print.reading.folding import brief, fold_name
from psirun_print.reading.tree import Node
from psirun_print.saves.format import Saved
from psirun_print.saves.model import entries, members, text_at

_NUMBER = re.compile(r"#?([0-9]{1,9})(?:\.0)?")
_NAME_AND_NUMBER = re.compile(r"(.*) \(([0-9]{1,9})\)", re.DOTALL)


class Locales:
    """The Trail of a tidy tree, by number from 1."""

    def __init__(self, tree: Node) -> None:
        locales = entries(members(tree).get("trail"))
        self.names = [text_at(locale, "name") for locale in locales]
        self._by_id = {fold_name(text_at(locale, "id")): n for n, locale in enumerate(locales, 1)}
        self._by_name = defaultdict(list)
        for number, name in enumerate(self.names, 1):
            self._by_name[fold_name(name)].append(number)

    def candidates(self, reference: str) -> list[int]:
        """Every locale that a reference could mean. An id is never in doubt."""
        if not (folded := fold_name(reference)):
            return []
        if folded in self._by_id:
            return [self._by_id[folded]]
        named = self._by_name.get(folded, [])
        if (number := _NUMBER.fullmatch(folded)) and 1 <= int(number[1]) <= len(self.names):
            return list(dict.fromkeys([*named, int(number[1])]))
        if not named and (both := _NAME_AND_NUMBER.fullmatch(folded)):
            return [int(both[2])] if int(both[2]) in self._by_name.get(both[1], []) else []
        return named

    def number(self, reference: str) -> int | None:
        found = self.candidates(reference)
        return found[0] if len(found) == 1 else None

    def fault(self, reference: str) -> str:
        """Why a reference has no number."""
        quoted = f"'{brief(reference)}'"
        if found := self.candidates(reference):
            numbers = " or ".join(map(str, found[:6]))
            return (
                f"{quoted} could be locale {numbers}; use the number, or give the locale an id and use that"
            )
        if _NUMBER.fullmatch(reference):
            return f"the Trail has no locale {quoted}; its numbers run from 1 to {len(self.names)}"
        parts = reference.split(",", 20)
        if len(parts) > 1 and all(self.candidates(part) for part in parts):
            return f"{quoted} is several locales; where there may be several, put them in [brackets]"
        near = suggest(reference, filter(None, [*self.names[-500:], *list(self._by_id)[-500:]]))
        return f"the Trail has no locale {quoted}; " + (
            near if near.endswith("?") else "add it under 'trail:'"
        )

    def shown(self, reference: str) -> str:
        """A reference as a sheet shows it: the name, with its number where the name alone would not do."""
        if (number := self.number(reference)) is None:
            return reference
        name = self.names[number - 1]
        return name if self.number(name) == number else f"{name} ({number})" if name else str(number)


def called(runner: Runner, index: int, pack: Pack) -> str:
    """What to call a Runner who may not know their name."""
    return runner.name or runner.player or f"{pack.rules.terms.get('runner', 'Runner')} {index + 1}"


def trail(saved: Saved[Save], pack: Pack) -> graph.Trail:
    save, locales = saved.save, Locales(saved.tree)

    def numbers(references: Iterable[str]) -> tuple[int, ...]:
        return tuple(filter(None, map(locales.number, references)))

    return graph.Trail(
        title=save.title,
        locales=tuple(
            graph.Locale(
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
