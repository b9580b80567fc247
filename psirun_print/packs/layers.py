"""Reads a pack and those it extends, and merges their files into one tree for each name."""

from dataclasses import dataclass
from pathlib import Path

from psirun_print.assets import CONTENT
from psirun_print.packs.folders import MANIFEST, is_within, stock_packs
from psirun_print.packs.overlay import Kind, is_wording, overlay
from psirun_print.problems import InputError, Place, Problem, refuse, suggest
from psirun_print.reading.tree import Node
from psirun_print.reading.yaml_tree import read_yaml

_FACTS = ("rules", "vocabulary")


@dataclass(frozen=True)
class Layer:
    """One folder of a pack's ancestry, and the language that its top-level files are in."""

    folder: Path
    manifest: Node
    language: str


def ancestry(folder: Path, warnings: list[Problem]) -> list[Layer]:
    """The pack that extends no other first, the given one last."""
    manifest = _read(folder / MANIFEST, folder, warnings)
    keys = manifest.value if isinstance(manifest.value, dict) else {}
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


def merge(layers: list[Layer], language: str, sheets: set[str], warnings: list[Problem]) -> dict[str, Node]:
    """Every YAML file but the manifest, by its stem. Each layer's translation follows that layer."""
    trees: dict[str, Node] = {}
    problems: list[Problem] = []
    for layer in layers:
        translated = _yaml_files(layer.folder / language) if language != layer.language else []
        for path in [*_yaml_files(layer.folder), *translated]:
            name, is_translation = path.stem, path in translated
            if name not in {*trees, *sheets, *_FACTS} and (is_translation or layer is not layers[0]):
                near = suggest(name, [*trees, *sheets])
                cure = (
                    near
                    if near.endswith("?")
                    else f"to print it, list '{name}' under 'sheets:' in {MANIFEST}"
                )
                message = f"no sheet uses this file; {cure}"
                warnings.append(Problem(Place(str(path)), message))
                continue
            try:
                tree = _read(path, layer.folder, warnings)
            except InputError as error:
                problems += error.problems
                continue
            kind = _kind(name, layer.folder, is_translation=is_translation)
            if is_translation and name == "rules":
                problems += _changed_facts(tree)
            trees[name] = overlay(trees[name], tree, kind, problems) if name in trees else tree
    if problems:
        raise InputError(*problems)
    return trees


def _kind(name: str, folder: Path, *, is_translation: bool) -> Kind:
    if is_translation and name != "vocabulary":
        return "translation"
    # A template of the pack's own may ask for wording that the stock one does not have.
    return "facts" if name in _FACTS or any(folder.glob(f"templates/**/{name}.html")) else "wording"


def _changed_facts(rules: Node) -> list[Problem]:
    return [
        Problem(node.place, f"'{path[-1]}' is a rule, and a translation is wording only; remove it")
        for path, node in rules.leaves()
        if path and not is_wording(path)
    ]


def _yaml_files(folder: Path) -> list[Path]:
    found = [path for path in sorted(folder.glob("*")) if path.suffix.lower() in (".yaml", ".yml")]
    return [path for path in found if path.name != MANIFEST and not path.name.startswith(".")]


def _read(path: Path, folder: Path, warnings: list[Problem]) -> Node:
    if not is_within(path, [folder]):
        raise refuse("this is a link to a file outside the pack; copy the file in", Place(str(path)))
    tree = read_yaml(path, warnings)
    if not isinstance(tree.value, dict | None):
        raise refuse("a pack's file is made of 'key: value' lines", tree.place)
    return tree
