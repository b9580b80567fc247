"""Loads a pack by its name or folder."""

import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from psirun_print import cache
from psirun_print.assets import CONTENT, FONTS, TEMPLATES
from psirun_print.packs.folders import input_files, is_within, locate
from psirun_print.packs.layers import Layer, ancestry, merge
from psirun_print.packs.manifest import STOCK_FONTS, Manifest
from psirun_print.packs.overlay import is_wording, overlay
from psirun_print.packs.pack import Pack
from psirun_print.packs.phrasing import Phraser
from psirun_print.packs.rules import Rules
from psirun_print.pages import Face
from psirun_print.problems import InputError, Place, Problem, refuse, suggest
from psirun_print.reading.tree import Node
from psirun_print.reading.validation import validate
from psirun_print.reading.yaml_tree import read_yaml

_LANGUAGE = re.compile(r"[a-z]{2}(-[A-Za-z0-9]{2,8})*")


def load_pack(game: str | Path | None = None, language: str | None = None) -> Pack:
    """The same Pack each time, for as long as none of its files changes."""
    folder = locate(game)
    files = [path for layer in ancestry(folder, []) for path in input_files(layer.folder)]
    return _load(folder, language, folder.resolve(), cache.digest(map(_signature, files)))


@lru_cache(maxsize=16)
def _load(folder: Path, language: str | None, *version: object) -> Pack:
    warnings: list[Problem] = []
    layers = ancestry(folder, warnings)
    declared = _merged_manifest(layers)
    manifest = validate(Manifest, declared)
    language = _spoken(language or manifest.language, layers)
    sheets = {sheet.wording or name for name, sheet in manifest.sheets.items()}
    trees = {**merge(layers, language, sheets, warnings), "pack": declared}
    folders = tuple(layer.folder for layer in reversed(layers))
    if "rules" not in trees:
        raise refuse("a pack needs a rules.yaml, or 'extends: psirun'", layers[-1].manifest.place)
    fonts = _fonts(manifest, declared, folders)
    templates = sorted(path for path in TEMPLATES.rglob("*") if path.is_file())
    files = (*(path for folder in folders for path in input_files(folder)), *templates, *fonts.values())
    return Pack(
        name=folders[0].resolve().name,
        language=language,
        manifest=manifest,
        rules=_rules(_over_defaults("rules", trees["rules"]), language, manifest),
        fonts=fonts,
        layers=tuple(layers),
        trees=trees,
        files=files,
        fingerprint=cache.digest([language.encode(), *map(_signature, files)]),
        warnings=tuple(warnings),
    )


def languages(pack: Pack) -> list[str]:
    """The pack's own language, then those that it or a pack it extends is translated into."""
    return list(dict.fromkeys([pack.manifest.language, *_languages(pack.layers)]))


def untranslated(pack: Pack) -> list[tuple[str, Place]]:
    """The dotted key and the line of each text that is not in the language the pack was loaded in."""
    foreign = {layer.folder for layer in pack.layers if layer.language != pack.language}
    return [
        (".".join(map(str, (name, *path))), node.place)
        for name, tree in pack.trees.items()
        if name not in ("pack", "vocabulary")
        for path, node in tree.leaves()
        if Path(node.place.file).parent in foreign
        and (name != "rules" or is_wording(path))
        and re.search(r"[^\W\d]", re.sub(r"\{[{%].*?[%}]\}", "", str(node.value or ""), flags=re.DOTALL))
    ]


def _over_defaults(name: str, tree: Node) -> Node:
    defaults = read_yaml(CONTENT / "defaults.yaml", []).at(name)
    return replace(tree, value=overlay(defaults, tree, "facts", []).value)


def _merged_manifest(layers: list[Layer]) -> Node:
    problems: list[Problem] = []
    merged = _over_defaults("pack", layers[0].manifest)
    for layer in layers[1:]:
        merged = overlay(merged, layer.manifest, "facts", problems)
    if problems:
        raise InputError(*problems)
    return merged


def _languages(layers: tuple[Layer, ...] | list[Layer]) -> list[str]:
    folders = [path.parent.name for layer in layers for path in sorted(layer.folder.glob("*/*.yaml"))]
    return list(dict.fromkeys([*(layer.language for layer in layers), *filter(_LANGUAGE.fullmatch, folders)]))


def _spoken(asked: str, layers: list[Layer]) -> str:
    """The pack's nearest language: `fr` serves for `fr_CA`."""
    offered = {language.casefold(): language for language in _languages(layers)}
    wanted = asked.casefold().replace("_", "-")
    if found := offered.get(wanted) or offered.get(wanted.split("-")[0]):
        return found
    raise refuse(f"this pack has no wording in '{asked}'; use one of: {', '.join(offered.values())}")


def _rules(tree: Node, language: str, manifest: Manifest) -> Rules:
    # The rules' own texts may refer to the rules, so they are read once raw and once filled in.
    raw = validate(Rules, tree)
    problems = [
        Problem(_newest(tree.at("risks", key, "replaces"), tree.at("risks")), message)
        for key, risk in raw.risks.items()
        if (message := _broken_chain(key, raw))
    ]
    if problems:
        raise InputError(*problems)
    return Rules.model_validate(
        _without_blanks(Phraser(raw, language, manifest.choices).finish(tree, {})) or {}
    )


def _newest(value: Node, section: Node) -> Place:
    """The value's line, unless it is a stock one that a hack's change to its section has made wrong."""
    return value.place if value.place.file == section.place.file else section.place


def _without_blanks(value: object) -> object:
    if isinstance(value, dict):
        kept = {key: item for key, item in value.items() if item != "" or key in ("name", "outcome")}
        return {key: _without_blanks(item) for key, item in kept.items()}
    return value


def _broken_chain(key: str, rules: Rules) -> str:
    risk = rules.risks[key]
    if (risk.when == "instead") != (risk.replaces is not None):
        return f"'when: instead' and 'replaces:' go together; give '{key}' both or neither"
    if risk.replaces is not None and risk.replaces not in rules.risks:
        return f"'{key}' replaces '{risk.replaces}', which is not a Risk; name another, or remove '{key}'"
    for _ in rules.risks:
        risk = rules.risks.get(risk.replaces or "", risk)
    return f"'{key}' ends up replacing itself; break the loop" if risk.replaces in rules.risks else ""


def _fonts(manifest: Manifest, declared: Node, folders: tuple[Path, ...]) -> dict[Face, Path]:
    homes = [*(home for folder in folders for home in (folder / "fonts", folder)), FONTS]
    fonts = {}
    for face, name in {**STOCK_FONTS, **manifest.fonts}.items():
        found = [home / name for home in homes if is_within(home / name, [*folders, FONTS])]
        if not (found := [path for path in found if path.is_file()]):
            offered = [path.name for folder in folders for path in folder.glob("fonts/*")]
            cure = suggest(name, offered) if offered else "put the file in the pack's fonts folder"
            raise refuse(f"the pack has no font '{name}'; {cure}", declared.at("fonts", face).place)
        fonts[face] = found[0]
    return fonts


def _signature(path: Path) -> bytes:
    try:
        return f"{path.parent.name}/{path.name}\0".encode(errors="replace") + path.read_bytes()
    except OSError as error:
        raise refuse(f"cannot read this file: {error.strerror}", Place(str(path))) from error
