"""A loaded pack: what every other layer asks about a game."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import Struct

from psirun_print import cache
from psirun_print.assets import CONTENT, TEMPLATES
from psirun_print.packs.language.phrase import Phrase
from psirun_print.packs.language.phrasing import Phraser
from psirun_print.packs.loading.artwork import find_picture
from psirun_print.packs.loading.folders import BLANK_PACK, confined, files_under, input_files, signature
from psirun_print.packs.loading.layers import Layer
from psirun_print.packs.models.manifest import Manifest, Sheet
from psirun_print.packs.models.own_fields import OWNER, OwnField, check_names
from psirun_print.packs.models.rules import Rules
from psirun_print.pages import Face, Variant
from psirun_print.problems import Place, Problem, refuse, suggest
from psirun_print.reading.trees.tree import Node


class Pack(Struct, frozen=True, eq=False, dict=True, weakref=True):
    name: str
    language: str
    manifest: Manifest
    rules: Rules
    fonts: Mapping[Face, Path]
    layers: tuple[Layer, ...]  # the pack that extends no other first
    trees: Mapping[str, Node]  # each YAML file by its stem, with hacks and the language merged in
    logo: Path | None = None
    archive: Path | None = None  # the .zip that its own folder was unpacked from
    warnings: tuple[Problem, ...] = ()

    @cached_property
    def files(self) -> tuple[Path, ...]:
        """All that its pages can depend on."""
        own = (path for folder in self.folders for path in input_files(folder))
        return (
            *own,
            CONTENT / "defaults.yaml",
            *files_under(TEMPLATES),
            *self.fonts.values(),
            *filter(None, [self.archive]),
        )

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever one of its files does."""
        return cache.digest([self.language.encode(), *map(signature, self.files)])

    @property
    def own_fields(self) -> Mapping[str, OwnField]:
        """The fields that it adds to a Runner."""
        return self.manifest.fields.get(OWNER, {})

    @property
    def printed_fields(self) -> Mapping[str, OwnField]:
        """Without those that are only kept for the saved games that have them."""
        return {key: it for key, it in self.own_fields.items() if it.printed}

    def check_own_fields(self, taken: Iterable[str]) -> None:
        """Refuse those with a name that the game has taken, which a pack cannot know by itself."""
        check_names(self.own_fields, self.trees["pack"].at("fields", OWNER), taken)

    def picture(self, name: str, place: Place) -> Path:
        """A picture in its templates folder, which wording names at this place."""
        return find_picture(name, self.folders, place)

    @property
    def folders(self) -> tuple[Path, ...]:
        """The pack's own folder first, then those it extends."""
        return tuple(layer.folder for layer in reversed(self.layers))

    @property
    def is_plated(self) -> bool:
        """Whether its sheets are meant to ship laid out. No hack's are, nor those of a base for games."""
        return not self.manifest.extends and self.name != BLANK_PACK

    @property
    def hack_title(self) -> str:
        """The pack's title, if it is not that of the game that it extends."""
        title = self.manifest.title
        return (
            ""
            if title == self.layers[0].manifest.at("title").value
            else Phrase(title, self.trees["pack"].at("title").place)
        )

    @cached_property
    def phraser(self) -> Phraser:
        return Phraser(self.rules, self.language, self.manifest)

    def wording(self, name: str, variant: Variant | None = None) -> Any:
        """One wording file as dicts and lists of Phrases, with its references to the rules filled in."""
        if name not in self.trees:
            listed = self.trees["pack"].at("sheets", name).key_place if name in self.manifest.sheets else None
            place = listed or Place(str(self.folders[0]))
            raise refuse(f"the pack has no wording for '{name}'; add {name}.yaml", place)
        return self.phraser.finish(self.trees[name], variant or {})

    def sheet(self, name: str) -> Sheet:
        if name not in self.manifest.sheets:
            listed = [key for key, sheet in self.manifest.sheets.items() if sheet.listed]
            raise refuse(f"{self.manifest.title} has no sheet '{name}'; {suggest(name, listed)}")
        return self.manifest.sheets[name]

    def phrase(self, name: str, key: str) -> str:
        """One text of a wording file, without the work of finishing the rest."""
        node = self.trees[name].at(key) if name in self.trees else None
        if node is None or not isinstance(node.value, str):
            raise refuse(
                f"{name}.yaml needs a line '{key}:'", node.place if node else self.trees["pack"].place
            )
        return str(self.phraser.finish(node, {}))

    def title_of(self, sheet: str) -> str:
        """A page may print no title, but a list of pages needs one."""
        return self.phrase(self.sheet(sheet).wording or sheet, "title") or sheet.capitalize()

    def find(self, relative: str) -> Path | None:
        """A file of the pack or of one it extends, in the pack's language if there is one."""
        for folder in self.folders:
            for path in (folder / self.language / relative, folder / relative):
                if path.is_file():
                    return confined(path, folder)
        return None
