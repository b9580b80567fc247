"""What reading, merging and filling in ask of one game's saves."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Generic, TypeVar

from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy, Entries
from psirun_print.problems import Place, Problem, refuse
from psirun_print.reading.folding import brief, fold_name
from psirun_print.reading.tables import Worksheet
from psirun_print.reading.tree import Node
from psirun_print.saves.model import BaseSave, Shape, shape_of

Save = TypeVar("Save", bound=BaseSave)


@dataclass(frozen=True)
class Saved(Generic[Save]):
    """A checked saved game. `tree` has the same keys and indexes as `save`, and knows their lines."""

    save: Save
    tree: Node

    def place(self, *path: str | int) -> Place:
        node = self.tree.at(*path)
        return node.key_place or node.place

    def repeated_ids(self, key: str, ids: Iterable[str]) -> Iterator[Problem]:
        """`ids` are those of the list under `key`, in its order."""
        first: dict[str, int] = {}
        for index, given in enumerate(ids):
            if given and (other := first.setdefault(fold_name(given), index)) != index:
                message = (
                    f"the id '{brief(given)}' is also used at {self.place(key, other, 'id')}; change one"
                )
                yield Problem(self.place(key, index, "id"), message)


@dataclass(frozen=True)
class Selection:
    """Which of a save's sheets to print."""

    runners: Sequence[int] | None = None  # these Runners' sheets and nothing else, by index
    gm: bool = False
    fillable: bool = False  # each copy needs a memo; see `forms.memo`


@dataclass(frozen=True)
class FilledSheet:
    """A fillable sheet's boxes. The game takes out each one that it reads; the rest are reported."""

    sheet: str
    values: dict[str, str | bool]
    printed: Entries  # what they held before anyone typed
    place: Place


class SaveFormat(ABC, Generic[Save]):
    """Importers return a tree with the keys of a saved game, which is then checked like a typed one."""

    name: str  # its folder, its stock pack and its `game:` key
    model: type[Save]
    bare_keys: tuple[str, ...] = ("name",)  # offered to mend a bare text that has keys below it
    other_sources = ""  # ends the advice for a text that is no saved game

    @property
    def shape(self) -> Shape:
        return shape_of(self.model)

    @property
    def starter(self) -> str:
        """The commented file that `new game` writes."""
        return files(self.__module__.rpartition(".")[0]).joinpath("starter.yaml").read_text(encoding="utf-8")

    def schema(self) -> dict[str, Any]:
        """A JSON Schema that accepts the short forms."""
        from psirun_print.packs.loader import load_pack
        from psirun_print.saves.schema import schema

        return schema(self.model, load_pack(self.name))

    @abstractmethod
    def copies(self, saved: Saved[Save], pack: Pack, request: Selection) -> list[Copy]:
        """The sheets to print, in order."""

    @abstractmethod
    def read_sheet(self, sheet: FilledSheet, warnings: list[Problem]) -> Node:
        """A part of a saved game, with at most one Runner. Empty slots of a list are `GAP`s."""

    def is_export(self, document: Node) -> bool:
        """Whether another program wrote this document about this game."""
        return False

    def read_export(self, document: Node, pack: Pack, warnings: list[Problem]) -> Node:
        return document

    def has_column(self, heading: str) -> bool:
        """Whether a spreadsheet may have this folded heading."""
        return False

    def read_table(self, table: Worksheet, warnings: list[Problem], listing: str) -> Node:
        raise refuse(
            f"a game of {self.name} cannot be read from a spreadsheet; use a saved game", table.place
        )

    def respell(self, part: Node, pack: Pack) -> Node:
        """A tidy source with one spelling for whatever else the game lets people write in several ways."""
        return part

    def fit(
        self, part: Node, printed: Node | None, game_so_far: Node, warnings: list[Problem], *, typed_in: bool
    ) -> Node:
        """A source, with its references made true of the game that it is about to join.

        A form that was `typed_in` by a player cannot be mended by line, so its faults are only warnings.
        """
        return part

    def errors(self, saved: Saved[Save], pack: Pack) -> Iterable[Problem]:
        """What the model cannot see, such as a reference to nothing."""
        return ()

    def warnings(self, saved: Saved[Save], pack: Pack) -> Iterable[Problem]:
        """The rules of the game that this table breaks."""
        return ()

    def next_session(self, saved: Saved[Save], changes: list[str]) -> Node:
        """The tree without what ends with a session."""
        return saved.tree
