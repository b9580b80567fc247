"""One game's saves: a model, from which the rest follows, and hooks for what is particular to the game."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cache, cached_property
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from msgspec import Struct

from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy, Entries, Variant
from psirun_print.problems import Place, Problem
from psirun_print.reading.names import brief, fold_name
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.boxes import BoxReader, BoxWriter
from psirun_print.saves.changes import Change
from psirun_print.saves.choices import Choices
from psirun_print.saves.model import BaseRunner, BaseSave, Shape, entries, members, shape_of, text_at, tree_of
from psirun_print.saves.own_fields import with_own_fields
from psirun_print.saves.references import KeyPath, Targets, references, targets_in

Save = TypeVar("Save", bound=BaseSave)


class Saved(Struct, Generic[Save], frozen=True, dict=True):
    """A checked saved game. `tree` has the same keys and indexes as `save`, and knows their lines."""

    save: Save
    tree: Node

    @property
    def shape(self) -> Shape:
        return shape_of(type(self.save))

    @cached_property
    def targets(self) -> dict[str, Targets]:
        return targets_in(self.tree, self.shape)

    def place(self, *path: str | int) -> Place:
        node = self.tree.at(*path)
        return node.key_place or node.place

    def path_of(self, place: Place | None) -> KeyPath | None:
        """The field that a problem is at."""
        return self._paths.get(place) if place else None

    @cached_property
    def _paths(self) -> dict[Place, KeyPath]:
        paths: dict[Place, KeyPath] = {}
        waiting: list[tuple[KeyPath, Node]] = [((), self.tree)]
        for path, node in waiting:  # an entry starts where its first key does, and comes first
            paths.setdefault(node.key_place or node.place, path)
            if isinstance(node.value, str):
                paths.setdefault(node.place, path)
            waiting += [((*path, key), child) for key, child in members(node).items()]
            waiting += [((*path, index), entry) for index, entry in enumerate(entries(node))]
        return paths

    def errors(self) -> Iterator[Problem]:
        """An id that is used twice, and a reference to nothing."""
        for key, listed in members(self.tree).items():
            first: dict[str, int] = {}
            for index, given in enumerate(text_at(entry, "id") for entry in entries(listed)):
                if given and (other := first.setdefault(fold_name(given), index)) != index:
                    message = f"the id '{brief(given)}' is also used at {self.place(key, other, 'id')}"
                    yield Problem(self.place(key, index, "id"), f"{message}; change one")
        for path, key, node in references(self.tree, self.shape):
            number = self.targets[key].number(str(node.value))
            if number is None and self.targets[key].names:
                yield Problem(self.place(*path), self.targets[key].fault(str(node.value)))
            elif number and path[:2] == (key, number - 1):
                message = f"a {self.shape.inner(key).inner().noun} cannot come from itself"
                yield Problem(self.place(*path), f"{message}; name the one before it")


class Selection(Struct, frozen=True):
    """Which of a save's sheets to print."""

    runners: Sequence[int] | None = None  # these Runners' sheets and nothing else, by index
    gm: bool = False
    fillable: bool = False  # each copy needs a memo


class RunnerSheet(NamedTuple):
    """What the model cannot say about one Runner's sheet."""

    variant: Variant = {}
    room: Mapping[str, int] = {}  # the slots for each list's entries, where they may be too few
    surplus: str = ""  # the entries beyond those, for a page of notes
    boxes: Entries = {}  # those that no field declares
    unseen: Entries = {}
    optional: tuple[str, ...] = ()  # of `boxes`, those that a template may do without


def called(runner: BaseRunner, index: int, pack: Pack) -> str:
    """What to call a Runner who may not know their name."""
    known: str = getattr(runner, runner.main, "") or getattr(runner, "player", "")
    return known or f"{pack.rules.character} {index + 1}"


class SaveFormat(Generic[Save]):
    """Importers return a tree with the keys of a saved game, which is then checked like a typed one."""

    name: str  # its folder, its stock pack and its `game:` key
    model: type[Save]
    # Those with fields, and the key that each shows. The first is the one that a Runner is printed on.
    sheets: ClassVar[Mapping[str, str]] = {"runner": "runners"}
    bare_keys: tuple[str, ...] = ("name",)  # offered to mend a bare text that has keys below it
    is_guessed = True  # a spreadsheet that names no game may be taken for one of this
    other_sources = ""  # ends the advice for a text that is no saved game

    @property
    def shape(self) -> Shape:
        return shape_of(self.model)

    @property
    def noun(self) -> str:
        """What messages call a Runner."""
        return self.shape.inner("runners").inner().noun

    @property
    def starter(self) -> str:
        """The commented file that `new game` writes."""
        from importlib.resources import files

        return files(self.__module__.rpartition(".")[0]).joinpath("starter.yaml").read_text(encoding="utf-8")

    def for_pack(self, pack: Pack) -> Self:
        """The same format, with the pack's own fields among a Runner's."""
        if not pack.own_fields:
            return self
        own = copy(self)
        own.model = with_own_fields(type(self).model, pack)
        return own

    def copies(self, saved: Saved[Save], pack: Pack, selection: Selection) -> list[Copy]:
        """The sheets to print, in order: each Runner's, with a page for its surplus, then the others."""
        save: Any = saved.save
        writer = BoxWriter(Choices(pack), lambda key, text: saved.targets[key].shown(text))
        story = {box: str(value) for box, key in _story(saved.shape).items() if (value := getattr(save, key))}

        def memo(printed: Entries, **more: str) -> dict[str, str]:
            """Anyone can read it, which is why no secret has a box."""
            if not selection.fillable:
                return {}
            return {"printed": json.dumps({**printed, **story}, ensure_ascii=False), **more}

        copies, shape, main = [], saved.shape.inner("runners").inner(), next(iter(self.sheets))
        for index in range(len(save.runners)) if selection.runners is None else selection.runners:
            runner, place = save.runners[index], saved.place("runners", index)
            own, title = self.runner_sheet(save, index, pack), brief(called(runner, index, pack))
            shown, unseen = writer.write(shape, runner, own.room)
            shown |= own.boxes
            remembered = memo({**shown, **unseen, **own.unseen}, position=str(index))
            spare = dict.fromkeys(own.optional, "") | writer.spare(shape, runner)
            copies.append(Copy(main, shown, own.variant, title, (title,), remembered, place, spare=spare))
            if own.surplus:
                copies.append(Copy("notes", {"title": title, "text": own.surplus}, title=title, place=place))
        for sheet, key in self.sheets.items() if selection.runners is None else ():
            shape = saved.shape.inner(key)
            if shape.kind == "record" and (shown := writer.write(shape, getattr(save, key), {})[0]):
                title = pack.title_of(sheet)
                copies.append(Copy(sheet, shown, {}, title, (title,), memo(shown), saved.place(key)))
        return copies

    def read_sheet(self, sheet: str, boxes: BoxReader) -> Node:
        """A part of a saved game, with at most one Runner. Empty slots of a list are `GAP`s."""
        if not (key := self.sheets.get(sheet)):
            return tree_of({}, boxes.place)
        shape = self.shape.inner(key)
        story = {key: boxes.text(box) for box, key in _story(self.shape).items()}
        shown = [self.read_runner(boxes)] if key == "runners" else boxes.record(shape)
        return tree_of({**story, key: shown}, boxes.place)

    def runner_sheet(self, save: Save, index: int, pack: Pack) -> RunnerSheet:
        return RunnerSheet()

    def read_runner(self, boxes: BoxReader) -> dict[str, Any]:
        """A game that writes boxes of its own takes them out here."""
        runner: dict[str, Any] = boxes.record(self.shape.inner("runners").inner())
        return runner

    def is_export(self, document: Node) -> bool:
        """Whether another program wrote this document about this game."""
        return False

    def read_export(self, document: Node, pack: Pack, warnings: list[Problem]) -> Node:
        return document

    def respell(self, part: Node, pack: Pack) -> Node:
        """A tidy source with one spelling for whatever else the game lets people write in several ways."""
        return part

    def errors(self, saved: Saved[Save], pack: Pack) -> Iterable[Problem]:
        """What the model cannot see, such as a number that the pack does not allow."""
        return ()

    def warnings(self, saved: Saved[Save], pack: Pack) -> Iterable[Problem]:
        """The rules of the game that this table breaks."""
        return ()

    def reminders(self, saved: Saved[Save], pack: Pack) -> Iterable[Problem]:
        """What is worth a word beside a form, though a game prints well without it."""
        return ()

    def steadying(self, old: Saved[Save], new: Saved[Save], were: Sequence[int | None]) -> list[Change]:
        """What lets Runners keep anything that came from their places. `were` has each one's old index."""
        return []

    def healing(self, saved: Saved[Save]) -> list[Change]:
        """The removal of what ends with a session."""
        return []


@cache
def _story(save: Shape) -> dict[str, str]:
    """The save's own keys that every fillable sheet remembers, by their boxes."""
    return {field.shown.box: key for key, field in save.fields.items() if field.shown.box}
