"""Loads a pack by its name or folder."""

import re
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import structs
from msgspec.structs import replace

from psirun_print import cache
from psirun_print.assets import CONTENT, FONTS
from psirun_print.packs.language.phrasing import Phraser
from psirun_print.packs.loading.artwork import check_sizes, find_picture
from psirun_print.packs.loading.borrowing import borrow_words
from psirun_print.packs.loading.folders import (
    BLANK_PACK,
    input_files,
    is_file,
    is_stock,
    is_within,
    is_zip,
    locate,
    signature,
    stock_packs,
)
from psirun_print.packs.loading.layers import Layer, Trees, ancestry, merge_manifests, over_defaults
from psirun_print.packs.loading.translations import spoken
from psirun_print.packs.loading.variable_fonts import at_weight
from psirun_print.packs.models import tables
from psirun_print.packs.models.manifest import OWN_PAGE, STOCK_FONTS, Manifest
from psirun_print.packs.models.own_fields import WORDING, check_kinds, without_unfinished
from psirun_print.packs.models.own_pages import SPARE_TABLES, check_pages, spare_tables
from psirun_print.packs.models.rules import Rules
from psirun_print.packs.pack import Pack
from psirun_print.pages import Face
from psirun_print.problems import InputError, Place, Problem, refuse, suggest
from psirun_print.reading.text import read_text
from psirun_print.reading.trees.tree import Node
from psirun_print.reading.trees.validation import validate

_SAME_TERMS = {"character": "runner", "characters": "runners"}


def load_pack(game: str | Path | None = None, language: str | None = None) -> Pack:
    """By a stock name, a folder or a .zip. It is the same Pack each time, until one of its files changes."""
    folder = locate(game)
    archive = Path(game) if game and not is_stock(folder) and is_zip(Path(game)) else None
    own = [] if is_stock(folder) else input_files(folder)
    check_sizes(own)
    stock = [path.stat() for name in stock_packs() for path in input_files(CONTENT / name)]
    version = (cache.digest(map(signature, own)), *((stat.st_mtime_ns, stat.st_size) for stat in stock))
    return _loaded(folder, archive, language, folder.resolve(), version)


@lru_cache(maxsize=16)
def _loaded(folder: Path, archive: Path | None, language: str | None, *version: object) -> Pack:
    pack = _load(folder, language)
    if archive is None:
        return pack
    return replace(
        pack, name=archive.stem, archive=archive, warnings=tuple(map(Problem.as_named, pack.warnings))
    )


def _load(folder: Path, asked: str | None) -> Pack:
    warnings: list[Problem] = []
    layers = ancestry(folder, warnings)
    language = spoken(asked, layers) if asked else layers[-1].language
    declared = without_unfinished(merge_manifests(layers, language, warnings), warnings)
    if declared.at("game") is declared:
        cure = "add 'extends: blank' for a game of your own, or 'extends: psirun' for a hack"
        raise refuse(f"this pack does not say what it starts from; {cure}", declared.place)
    manifest = _without_lost_measures(validate(Manifest, declared), declared)
    trees = Trees(layers, language, manifest, warnings)
    trees["pack"] = declared
    folders = tuple(layer.folder for layer in reversed(layers))
    if "rules" not in trees:
        raise refuse(
            "a pack needs a base; add the line 'extends: blank' or 'extends: psirun'",
            layers[-1].manifest.place,
        )
    if not is_stock(layers[0].folder):
        borrow_words(trees, folder, manifest, language)
    trees["rules"] = tables.without_unfinished(_in_long_form(trees["rules"], manifest), warnings)
    rules = _rules(over_defaults("rules", trees["rules"]), language, manifest, layers)
    templates = [] if is_stock(folder) else [path for path in input_files(folder) if path.suffix == ".html"]
    # They are read here and not only when they run, so that a doubt about an encoding is told.
    sources = [read_text(path, warnings) for path in templates]
    if not any(path.as_posix().endswith(OWN_PAGE) for path in templates):
        check_pages(manifest, trees, rules, warnings)
    warnings += _stray_terms(trees, layers, sources)
    if spare := spare_tables(manifest, trees, rules, sources, lambda: _stock_tables(layers)):
        manifest = structs.replace(manifest, sheets={**manifest.sheets, SPARE_TABLES: spare[0]})
        trees[SPARE_TABLES] = spare[1]
    return Pack(
        name=folder.resolve().name,
        language=language,
        manifest=_with_finished_fields(manifest, declared.at("fields"), Phraser(rules, language, manifest)),
        rules=rules,
        fonts=_fonts(manifest, declared, folders),
        layers=tuple(layers),
        trees=trees,
        logo=find_picture(manifest.logo, folders, declared.at("logo").place) if manifest.logo else None,
        warnings=tuple(warnings),
    )


def _without_lost_measures(manifest: Manifest, declared: Node) -> Manifest:
    """A stock sheet does without one that it measures, if a hack has removed that."""
    sheets = {
        name: structs.replace(sheet, measures=None)
        for name, sheet in manifest.sheets.items()
        if sheet.measures and sheet.measures not in manifest.sheets
        if Path(declared.at("sheets", name, "measures").place.file).is_relative_to(CONTENT)
    }
    return structs.replace(manifest, sheets=manifest.sheets | sheets)


def _stock_tables(layers: list[Layer]) -> Collection[str]:
    return load_pack(layers[0].folder).rules.tables if layers[1:] and is_stock(layers[0].folder) else ()


def _with_finished_fields(manifest: Manifest, declared: Node, phraser: Phraser) -> Manifest:
    """Labels and options are wording like any other."""
    fields = {}
    for owner, owned in manifest.fields.items():
        check_kinds(owned, declared.at(owner))
        finished = phraser.finish(declared.at(owner), {})
        fields[owner] = {key: _worded(it, finished[key]) for key, it in owned.items()}
    return structs.replace(manifest, fields=fields)


def _worded(field: Any, finished: dict[str, Any]) -> Any:
    words = {key: finished[key] for key in WORDING if key in finished}
    if "columns" in finished:
        words["columns"] = {key: _worded(it, finished["columns"][key]) for key, it in field.columns.items()}
    return structs.replace(field, **words)


def _in_long_form(rules: Node, manifest: Manifest) -> Node:
    terms = rules.at("terms").value
    if manifest.game == BLANK_PACK and isinstance(terms, dict) and isinstance(rules.value, dict):
        # Whoever has made a hack knows the same term by another key.
        same = {key: terms[other] for key, other in _SAME_TERMS.items() if other in terms}
        rules = rules.holding({**rules.value, "terms": rules.at("terms").holding(terms | same)})
    problems: list[Problem] = []
    spelt_out = tables.long_form(rules, problems)
    if problems:
        raise InputError(*problems)
    return spelt_out


def _rules(tree: Node, language: str, manifest: Manifest, layers: list[Layer]) -> Rules:
    # The rules' own texts may refer to the rules, so they are read once raw and once filled in.
    raw = validate(Rules, tree)
    problems = [
        Problem(_newest(tree.at("risks", key, "replaces"), tree.at("risks")), message)
        for key, risk in raw.risks.items()
        if (message := _broken_chain(key, raw))
    ]
    problems += tables.faults(raw, tree)
    if problems:
        raise InputError(*problems)
    written = {layer.folder: layer.language for layer in layers}
    phraser = Phraser(raw, language, manifest)
    return phraser.finished_rules(tree, lambda place: written.get(Path(place.file).parent, language))


def _stray_terms(trees: Trees, layers: list[Layer], templates: list[str]) -> list[Problem]:
    """A pack may add terms. One that nothing uses, and that is nearly a stock one, is a slip."""
    terms = trees["rules"].at("terms")
    if is_stock(layers[-1].folder) or not layers[1:] or not isinstance(terms.value, dict):
        return []
    stock = trees.first("rules").at("terms").plain()
    near = {key: suggest(key, stock) for key in terms.value if key not in stock}
    if not (near := {key: cure for key, cure in near.items() if cure.endswith("?")}):
        return []
    written = "".join([*templates, *(str(it.value) for tree in trees.values() for _, it in tree.leaves())])
    return [
        Problem(terms.at(key).key_place, f"no page uses the term '{key}'; {cure}")
        for key, cure in near.items()
        if not re.search(rf"terms\W+{re.escape(key)}\b", written)
    ]


def _newest(value: Node, section: Node) -> Place:
    """The value's line, unless it is a stock one that a hack's change to its section has made wrong."""
    return value.place if value.place.file == section.place.file else section.place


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
        found = [home / name for home in homes if is_file(home / name)]
        if name != STOCK_FONTS[face] or found != [FONTS / name]:
            found = [path for path in found if is_within(path, [*folders, FONTS])]
        if not found:
            offered = [path.name for folder in folders for path in folder.glob("fonts/[!.]*")]
            cure = suggest(name, offered) if offered else "put the file in the pack's fonts folder"
            raise refuse(f"the pack has no font '{name}'; {cure}", declared.at("fonts", face).place)
        fonts[face] = at_weight(found[0], face)
    return fonts
