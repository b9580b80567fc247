"""A pack's ready-made characters. They are a saved game, and have its form and its writer."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from psirun_print.app.packs.files import Files, tree_in
from psirun_print.games import registry
from psirun_print.games.campaign import RUNNERS
from psirun_print.games.game import PREGENS
from psirun_print.packs.pack import Pack
from psirun_print.problems import InputError
from psirun_print.reading.files import File, read_file
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.choices import Choices
from psirun_print.saves.format import SaveFormat
from psirun_print.saves.in_place.applying import cannot_be_spliced
from psirun_print.saves.in_place.keyed import Entries, Verbatim, plain
from psirun_print.saves.in_place.rewriting import Typed, rewritings
from psirun_print.saves.inputs import Input, inputs
from psirun_print.saves.model import members


@dataclass(frozen=True, eq=False)
class ReadyMade:
    home: Path
    files: Files
    pack: Pack  # whose fields they have
    base: Pack | None

    @cached_property
    def saves(self) -> SaveFormat[Any]:
        return registry.format_of(self.pack).for_pack(self.pack)

    @cached_property
    def reader(self) -> Verbatim:
        return Verbatim(self.saves.shape, Choices(self.pack))

    @cached_property
    def form(self) -> Input:
        """Without what only play gives them, such as a place on the Trail."""
        listed = inputs(self.saves.shape, self.pack)[RUNNERS]
        assert listed.entry
        fields = {
            key: it for key, it in listed.entry.fields.items() if it.kind != "reference" and not it.secret
        }
        fields = {
            key: it for key, it in fields.items() if key not in ("id", "player", "epilogue", "sessions")
        }
        return replace(listed, label="Ready-made", entry=replace(listed.entry, fields=fields))

    @cached_property
    def stock(self) -> bytes:
        path = self.base and self.base.find(PREGENS)
        return read_file(path).data if path else b""

    @property
    def file(self) -> File:
        empty = f"format: 1\ngame: {self.saves.name}\n".encode()
        return File(str(self.home / PREGENS), self.files.get(PREGENS) or self.stock or empty)

    @property
    def node(self) -> Node:
        root = tree_in(self.file)
        found = (
            it for key, it in members(root).items() if self.reader.key(key, self.reader.shape) == RUNNERS
        )
        return next(found, root.holding(None))

    @property
    def value(self) -> list[Any]:
        return self._read(self.file)

    def _read(self, file: File) -> list[Any]:
        return list(self.reader.read(tree_in(file)).get(RUNNERS, []))

    def saying(self, old: Entries, new: Entries, earlier: Typed | None = None) -> dict[str, bytes]:
        """The pack's files with other characters. The stock ones are copied in at their first change."""
        for data in rewritings(Typed(self.file, {RUNNERS: old}), {RUNNERS: new}, self.reader, earlier):
            with suppress(InputError):
                if len(self._read(self.file._replace(data=data))) == len(plain(new)):
                    is_as_stock = data == self.stock or not (new or self.stock)
                    others = {name: it for name, it in self.files.items() if name != PREGENS}
                    return others if is_as_stock else {**others, PREGENS: data}
        raise cannot_be_spliced(self.file.place)
