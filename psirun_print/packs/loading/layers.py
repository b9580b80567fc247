"""Reads a pack and those it extends, and merges their files into one tree for each name."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from psirun_print.assets import CONTENT
from psirun_print.packs.loading import folders
from psirun_print.packs.loading.folders import MANIFEST, stock_packs
from psirun_print.packs.loading.overlay import Kind, is_wording, overlay
from psirun_print.packs.models import decks, own_fields
from psirun_print.packs.models.manifest import Manifest
from psirun_print.problems import InputError, Place, Problem, refuse, suggest
from psirun_print.reading.files import read_file
from psirun_print.reading.text import text_of, unfenced
from psirun_print.reading.trees.tree import Node
from psirun_print.reading.trees.yaml_tree import parse_yaml

_FACTS = ("rules", "vocabulary")


class Layer(Struct, frozen=True):
    """One folder of a pack's ancestry, and the language that its top-level files are in."""

    folder: Path
    manifest: Node
    language: str

    def translations(self, language: str) -> list[Path]:
        homes = [home for home in folders.subfolders(self.folder) if home.name == language != self.language]
        return folders.yaml_files(homes[0]) if homes else []


def ancestry(folder: Path, warnings: list[Problem]) -> list[Layer]:
    """The pack that extends no other first, the given one last."""
    manifest = _read(folder / MANIFEST, folder, warnings)
    keys = _keys(manifest)
    older: list[Layer] = []
    if "extends" in keys:
        name = str(keys["extends"].value).casefold()
        if name not in stock_packs() or (CONTENT / name) == folder.resolve():
            raise refuse(
                f"'{name}' is not a stock pack; {suggest(name, stock_packs())}", keys["extends"].place
            )
        older = ancestry(CONTENT / name, warnings)
    inherited = older[-1].language if older else "en"
    return [*older, Layer(folder, manifest, str(keys["language"].value) if "language" in keys else inherited)]


def over_defaults(name: str, tree: Node) -> Node:
    """What every pack has unless it says otherwise."""
    return tree.holding(overlay(_defaults().at(name), tree, "facts", []).value)


@cache
def _defaults() -> Node:
    path = CONTENT / "defaults.yaml"
    return parse_yaml(path.read_text(encoding="utf-8"), str(path), [])


def merge_manifests(layers: list[Layer], language: str, warnings: list[Problem]) -> Node:
    """Of a translation's pack.yaml, only the wording of `fields:` and `decks:` counts."""
    problems: list[Problem] = []
    merged = None
    for layer in layers:
        keys = _keys(layer.manifest)
        if (colour := keys.get("colour")) and colour.value is None:
            message = """YAML drops a colour that starts with '#'; put it in quotes, as in "#8a1c1c\""""
            problems.append(Problem(colour.key_place, message))
        tree = layer.manifest
        if "fields" in keys:
            fields = own_fields.long_form(keys["fields"], problems)
            tree = tree.holding({**keys, "fields": fields.holding(fields.value or {})})
        if "decks" in keys:
            tree = tree.holding({**_keys(tree), "decks": decks.long_form(keys["decks"], "file")})
        merged = overlay(merged, tree, "facts", problems) if merged else over_defaults("pack", tree)
        if (path := layer.folder / language / MANIFEST) in layer.translations(language):
            translation = _read(path, layer.folder, warnings)
            if (fields := translation.at("fields")) is not translation and fields.value:
                fields = own_fields.translated(merged.at("fields"), fields, problems)
                merged = overlay(merged, merged.holding({"fields": fields}), "translation", problems)
            if titles := _keys(translation).get("decks"):
                worded = merged.holding({"decks": decks.long_form(titles, "title")})
                merged = overlay(merged, worded, "facts", problems)
    if problems or merged is None:
        raise InputError(*problems)
    return merged


def _keys(node: Node) -> dict[str, Node]:
    return node.value if isinstance(node.value, dict) else {}


class _Source(NamedTuple):
    path: Path
    layer: Layer
    is_translation: bool


class Trees(Mapping[str, Node]):
    """Every YAML file by its stem. Each layer's translation follows that layer.

    A user's files are read at once, for their faults. A job needs few of the stock ones, so they wait.
    """

    def __init__(
        self, layers: list[Layer], language: str, manifest: Manifest, warnings: list[Problem]
    ) -> None:
        self._sources: dict[str, list[_Source]] = {}
        self._merged: dict[str, Node] = {}
        self._own_pages = {
            sheet.wording or name for name, sheet in manifest.sheets.items() if sheet.is_own_page
        }
        sheets = {sheet.wording or name for name, sheet in manifest.sheets.items()}
        for layer in layers:
            translated = layer.translations(language)
            for path in [*folders.yaml_files(layer.folder), *translated]:
                source = _Source(path, layer, path in translated)
                if path.name == MANIFEST:
                    continue
                if path.stem in {*self._sources, *sheets, *_FACTS} or source[1:] == (layers[0], False):
                    self._sources.setdefault(path.stem, []).append(source)
                else:
                    warnings.append(_unused(path, [*self._sources, *sheets]))
        problems: list[Problem] = []
        for name, sources in self._sources.items():
            if not folders.is_stock(sources[-1].layer.folder):
                self._merged[name] = self._merge(name, problems, warnings)
        if problems:
            raise InputError(*problems)

    def __getitem__(self, name: str) -> Node:
        if name not in self._merged:
            problems: list[Problem] = []
            tree = self._merge(name, problems, [])
            if problems:
                raise InputError(*problems)
            self._merged[name] = tree
        return self._merged[name]

    def __setitem__(self, name: str, tree: Node) -> None:
        self._sources.setdefault(name, [])
        self._merged[name] = tree

    def first(self, name: str) -> Node:
        """The file that the others of its name are laid over."""
        source = self._sources[name][0]
        return _read(source.path, source.layer.folder, [])

    def __contains__(self, name: object) -> bool:
        return name in self._sources

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def __len__(self) -> int:
        return len(self._sources)

    def _merge(self, name: str, problems: list[Problem], warnings: list[Problem]) -> Node:
        merged = root = None
        for source in self._sources[name]:
            try:
                tree = _read(source.path, source.layer.folder, warnings)
            except InputError as error:
                problems += error.problems
                continue
            if source.is_translation and name == "rules":
                problems += _changed_facts(tree)
            merged = overlay(merged, tree, self._kind(name, source), problems, root=root) if merged else tree
            root = root or tree
        return merged or Node(None, Place(name))

    def _kind(self, name: str, source: _Source) -> Kind:
        if source.is_translation and name != "vocabulary":
            return "translation"
        # A template of the pack's own may ask for wording that the stock one does not have.
        has_template = any(source.layer.folder.glob(f"templates/**/{name}.html"))
        return "facts" if name in _FACTS or name in self._own_pages or has_template else "wording"


def _unused(path: Path, names: list[str]) -> Problem:
    near = suggest(path.stem, names)
    cure = near if near.endswith("?") else f"to print it, list '{path.stem}' under 'sheets:' in {MANIFEST}"
    return Problem(Place(str(path)), f"no sheet uses this file; {cure}")


def _changed_facts(rules: Node) -> list[Problem]:
    return [
        Problem(node.place, f"'{path[-1]}' is a rule, and a translation is wording only; remove it")
        for path, node in rules.leaves()
        if path and not is_wording(path)
    ]


def _read(path: Path, folder: Path, warnings: list[Problem]) -> Node:
    file = read_file(folders.confined(path, folder))
    text = path.read_text(encoding="utf-8") if folders.is_stock(folder) else unfenced(text_of(file, warnings))
    tree = parse_yaml(text, file.name, warnings)
    if not isinstance(tree.value, dict | None):
        raise refuse("a pack's file is made of 'key: value' lines", tree.place)
    return tree
