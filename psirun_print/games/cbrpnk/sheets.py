"""A saved game as entries in the Runner File's boxes. A dot parts the keys in a box's name."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from psirun_print.games.cbrpnk.save import Runner, Save
from psirun_print.games.cbrpnk.spelling import option_key
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy
from psirun_print.reading.folding import brief
from psirun_print.saves.boxes import memo
from psirun_print.saves.choices import Choices
from psirun_print.saves.format import Saved, Selection

TEXTS = ("handle", "pronouns", "player", "look", "angle_details", "patron", "hunter", "notes")
TICKS = ("hunted", "overloaded")
TRACKS = ("cred", "debt", "extra_load", "stress")

Entry = tuple[str, str | bool]


def called(runner: Runner, index: int, pack: Pack) -> str:
    return runner.handle or runner.player or f"{pack.rules.terms['runner']} {index + 1}"


def copies(saved: Saved[Save], pack: Pack, request: Selection) -> list[Copy]:
    """Each Runner File, and after it a page for whatever it has no room for."""
    writer, sheets = _Writer(pack), []
    for index in range(len(saved.save.runners)) if request.runners is None else request.runners:
        runner = saved.save.runners[index]
        title, place = brief(called(runner, index, pack)), saved.place("runners", index)
        everything = {name: entry for name, entry in writer.entries(runner) if entry}
        shown = {name: entry for name, entry in everything.items() if writer.has_box(name)}
        unseen = {"id": runner.id, "game_title": saved.save.title}
        remembered = memo(everything | unseen, index) if request.fillable else {}
        sheets.append(Copy("runner", shown, {}, title, (title,), remembered, place))
        if len(shown) < len(everything):
            text = "\n\n".join(writer.surplus(runner))
            sheets.append(Copy("notes", {"title": title, "text": text}, title=title, place=place))
    return sheets


class _Writer:
    def __init__(self, pack: Pack) -> None:
        self._pack, self._choices = pack, Choices(pack)
        self._lists, self._terms = pack.rules.lists, pack.rules.terms
        self._levels = dict(enumerate(self._lists["harm"].values(), 1))
        room = pack.rules.counts["room"]
        self._room = {"augmentation": room["augmentations"], "asset": room["assets"]}

    @cached_property
    def _words(self) -> Any:
        return self._pack.wording("runner")

    def entries(self, runner: Runner) -> Iterator[Entry]:
        yield from ((key, getattr(runner, key)) for key in (*TEXTS, *TICKS))
        for key in TRACKS:
            yield from _track(key, getattr(runner, key))
        angle = self._choices.key("angles", runner.angle)
        yield (f"angle.{angle}", True) if angle else ("own_angle", runner.angle)
        yield from self._dice(runner)
        yield from self._belongings(runner)
        yield from self._harm(runner)

    def has_box(self, name: str) -> bool:
        group, _, rest = name.partition(".")
        if group in self._room:
            return int(rest.partition(".")[0]) <= self._room[group]
        return not (group == "harm" and rest.endswith(".note"))

    def surplus(self, runner: Runner) -> Iterator[str]:
        glitched = f" ({self._terms['glitched']})"
        for number, each in enumerate(runner.augmentations, 1):
            if number > self._room["augmentation"]:
                heading = f"{self._terms['augmentation']} {number}: {each.name}{glitched * each.glitched}"
                yield f"{heading}\n{each.feature}".strip()
        for number, asset in enumerate(runner.assets, 1):
            if number > self._room["asset"]:
                yield f"{self._words['assets']['one']} {number}: {asset.name}{glitched * asset.glitched}"
        for harm in runner.harm:
            if harm.note and not (level := self._levels[harm.level or 1]).count:
                yield f"{self._terms['harm']}, {level.name}: {harm.note}"

    def _dice(self, runner: Runner) -> Iterator[Entry]:
        for key, approach in runner.approaches.items():
            yield from _track(f"approach.{key}", approach.dice)
            yield f"approach.{key}.glitched", approach.glitched
        own = []
        for key, skill in runner.skills.items():
            yield from _track(f"skill.{key}", skill.dice)
            listed = self._lists["skills"][key]
            for expertise in skill.expertises:
                if option := option_key(listed, expertise):
                    yield f"skill.{key}.expertise.{option}", True
                else:
                    own.append(f"{expertise} ({listed.name})")
        yield "own_expertises", "; ".join([*own, *runner.expertises])

    def _belongings(self, runner: Runner) -> Iterator[Entry]:
        yield f"load.{runner.load}", bool(runner.load)
        for gear in runner.gear:
            key = self._choices.key("gear", gear.item) or ""
            yield f"gear.{key}", True
            yield f"gear.{key}.gone", gear.gone
            yield from _track(f"gear.{key}.used", gear.used)
            for option in gear.options:
                yield f"gear.{key}.option.{option_key(self._lists['gear'][key], option)}", True
        for number, augmentation in enumerate(runner.augmentations, 1):
            yield from ((f"augmentation.{number}.{key}", entry) for key, entry in augmentation)
        for number, asset in enumerate(runner.assets, 1):
            yield from ((f"asset.{number}.{key}", entry) for key, entry in asset)
        yield from ((f"spent.{key}", True) for key in runner.spent)

    def _harm(self, runner: Runner) -> Iterator[Entry]:
        taken = Counter[int]()
        for harm in runner.harm:
            level = harm.level or 1
            taken[level] += 1
            if self._levels[level].count:
                yield f"harm.{level}-{taken[level]}", harm.note or str(self._words["undescribed"])
            else:
                yield f"harm.{level}", True
                yield f"harm.{level}.note", harm.note
        yield from ((f"shrugged_off.{level}", True) for level in runner.shrugged_off)


def _track(name: str, marks: int) -> Iterator[Entry]:
    return ((f"{name}.{number}", True) for number in range(1, marks + 1))
