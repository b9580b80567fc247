"""A file of the folder, opened for editing: its form, its values as typed, and the same file with others."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from psirun_print.app.bringing.tray import Tray
from psirun_print.app.forms.notes import Note, note
from psirun_print.app.saving import alphabets
from psirun_print.app.saving.operations import Operation, difference
from psirun_print.engine.loading import combine, open_sources
from psirun_print.games import registry
from psirun_print.jobs import in_place
from psirun_print.jobs.sources import pack_of
from psirun_print.packs.loading.loader import load_pack
from psirun_print.packs.loading.translations import languages
from psirun_print.packs.pack import Pack
from psirun_print.problems import InputError, Place, Problem
from psirun_print.reading.files import File, read_file
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.changes import Change
from psirun_print.saves.choices import Choices
from psirun_print.saves.format import Saved
from psirun_print.saves.in_place.applying import Edited, cannot_be_spliced, editable_root, edited
from psirun_print.saves.in_place.keyed import (
    Entries,
    IdPath,
    Keyed,
    Verbatim,
    id_path,
    keyed,
    plain,
    put,
    with_true_references,
)
from psirun_print.saves.in_place.rewriting import Typed, is_unicode, rewritings
from psirun_print.saves.inputs import Input, inputs
from psirun_print.saves.model import Shape, entries, members, tree_of


class InUseError(InputError):
    """Another file needs what a change would take away. Once it does not, the change can be made."""


@dataclass(frozen=True, eq=False)
class OpenFile(ABC):
    """Any YAML or JSON file that a form edits. `history.opened` gives one, and `history.write` takes it."""

    file: File  # named by its whole path
    form: Input
    reader: Verbatim
    root: Node  # as it was parsed
    keyed: Keyed = field(default_factory=dict, kw_only=True)  # `value`, with its entries' ids
    version: str = field(default="", kw_only=True)

    @cached_property
    def value(self) -> dict[str, Any]:
        return plain(self.keyed) if self.keyed else self.reader.read(self.root)

    @property
    def typed(self) -> Typed:
        return Typed(self.file, self.keyed)

    @property
    def path(self) -> Path:
        return Path(self.file.name)

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def title(self) -> str:
        return str(self.keyed.get("title", self.path.stem))

    @property
    def warnings(self) -> list[Note]:
        """Their paths have ids."""
        return []

    @classmethod
    def on_disk(cls, path: Path) -> File:
        return read_file(path)

    def write_over(self, old: File) -> None:
        """Refuses, unless the disk still has `old`."""
        in_place.replace(self.path, old.data, self.file.data, backup=False)

    @property
    def doubtful(self) -> File | None:
        """What must be made Unicode before anything is written."""
        return None if is_unicode(self.file) else self.file

    def in_unicode(self, code: str) -> bytes:
        return alphabets.in_unicode(self.file, code)

    def shown(self, value: Any, path: IdPath) -> Any:
        """The value at a path as a page has it, if that is not as it is typed in the file."""
        return value

    def meant(self, it: Operation) -> Operation:
        """The reverse, for what was done on a page."""
        return it

    def redraws(self, before: "OpenFile", it: Operation) -> bool:
        """Whether a page must be drawn again after this was done on it."""
        return self.form != before.form

    def went_back(self, step: str, *, redo: bool) -> None:
        """For what is kept beside the file. A step is known by the version that it first made."""
        return

    @abstractmethod
    def reading(self, data: bytes) -> Self:
        """The same file with other contents, and no ids yet. Raises InputError if it is at fault."""

    def as_it_was(self, earlier: Typed) -> Self:
        return self.reading(earlier.file.data).with_ids(earlier.value)

    def restored(self, earlier: Typed) -> Self:
        """As it was, as far as other files allow."""
        return self.as_it_was(earlier)

    def with_ids(self, like: Keyed | None = None) -> Self:
        return replace(self, keyed=keyed(self.value, like))

    def edited(self, new: Keyed, earlier: Typed | None = None) -> Self:
        """With another value; an entry that returns is as `earlier` had it. Nothing is written."""
        new = with_true_references(self.keyed, new, self.reader.shape)
        if new == self.keyed:
            return self
        wanted, error = plain(new), None
        for data in rewritings(self.typed, new, self.reader, earlier):
            try:
                result = self.reading(data)
            except InputError as raised:
                error = raised
                continue
            if result.value == wanted:
                return replace(result, keyed=new)
            if result.value == result.reader.read(tree_of(wanted, self.file.place)):
                return result.with_ids(new)
        raise error or cannot_be_spliced(self._line_of_change(new))

    def at_its_field(self, problem: Problem) -> Note:
        """A warning, at the field that its line belongs to."""
        places, paths = self._fields
        place = problem.place
        if not (place and place.file == self.file.name and place.line and places):
            return note("warning", problem)
        exact = bisect_right(places, place[1:3] if place.column else (place.line, 10**9))
        return note("warning", problem, paths[max(exact - 1, 0)])

    @cached_property
    def _fields(self) -> tuple[list[tuple[int, int]], list[IdPath]]:
        found = sorted(self._places(self.root, self.keyed, self.reader.shape, ()))
        return [it[0] for it in found], [it[1] for it in found]

    def _places(
        self, node: Node, value: Any, shape: Shape, path: IdPath
    ) -> Iterator[tuple[tuple[int, int], IdPath]]:
        yield (node.key_place or node.place)[1:3], path
        if isinstance(value, Entries):
            given = [it for it in entries(node) or [node] if it.value or shape.inner().is_scalar]
            for (id, inner), child in zip(value.items(), given, strict=False):
                yield from self._places(child, inner, shape.inner(), (*path, id))
        elif isinstance(value, dict):
            for typed, child in (members(node) or {shape.main: node}).items():
                if key := self.reader.key(typed, shape):
                    yield from self._places(child, value.get(key), shape.inner(key), (*path, key))

    def _line_of_change(self, new: Keyed) -> Place:
        path = next(difference(self.keyed, new)).path
        near = [at for at, own in zip(*self._fields, strict=True) if own == path[: len(own)]]
        return self.file.place._replace(line=max(near)[0])


@dataclass(frozen=True, eq=False)
class GameFile(OpenFile):
    game: str | Path  # as a job takes it
    pack: Pack
    saved: Saved[Any]  # as it prints. Its records have the indexes that they have in `value`.
    noticed: Sequence[Problem]  # while it was read

    @classmethod
    def of(cls, file: File, lang: str | None, like: "GameFile | None" = None) -> Self:
        noticed: list[Problem] = []
        sources = open_sources([file], noticed)
        game = pack_of(sources)
        pack = like.pack if like and like.game == game else pack_in(game, lang)
        saved, root = (
            combine(sources, pack, noticed).saved(),
            editable_root(sources[0], registry.format_of(pack)),
        )
        if like and like.pack is pack:
            return cls(file, like.form, like.reader, root, game, pack, saved, noticed)
        form = Input("record", "", fields=inputs(saved.shape, pack))
        return cls(file, form, Verbatim(saved.shape, Choices(pack)), root, game, pack, saved, noticed)

    @cached_property
    def warnings(self) -> list[Note]:
        saves = registry.format_of(self.pack)
        broken = [*saves.warnings(self.saved, self.pack), *saves.reminders(self.saved, self.pack)][:200]
        paths = (self.saved.path_of(it.place) for it in broken)
        notes = (
            note("warning", it, at and id_path(self.keyed, at)) for it, at in zip(broken, paths, strict=True)
        )
        return [*map(self.at_its_field, self.noticed[:200]), *notes]

    def reading(self, data: bytes) -> Self:
        return self.of(self.file._replace(data=data), self.pack.language, self)

    def as_it_was(self, earlier: Typed) -> Self:
        """If its pack has since been renamed or removed, it has the game's present one."""
        try:
            return super().as_it_was(earlier)
        except InputError:
            if earlier.value.get("pack") in (None, self.keyed.get("pack")):
                raise
        value = put(earlier.value, ["pack"], self.keyed.get("pack"))
        return self.reading(next(rewritings(earlier, value, self.reader), earlier.file.data)).with_ids(value)

    def went_back(self, step: str, *, redo: bool) -> None:
        Tray(self.name).follow(step, undone=not redo)

    def changed(self, changes: Sequence[Change]) -> Self:
        """With a batch of changes to `saved`. Raises InputError if it would be at fault; writes nothing."""
        if not changes:
            return self
        before = Edited(self.file.data, self.saved, self.keyed or keyed(self.value))
        result = edited(self.file, registry.format_of(self.pack), self.pack, changes, before)
        return self.reading(result.data).with_ids(result.value)


def pack_in(game: str | Path, lang: str | None) -> Pack:
    """In the pack's own language, if it does not have this one."""
    own = load_pack(game)
    return load_pack(game, lang) if lang in languages(own) else own
