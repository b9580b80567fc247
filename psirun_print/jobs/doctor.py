"""What is installed, what is missing, and how to get it."""

import os
import platform
import re
import shutil
import subprocess
from collections.abc import Iterator
from importlib import metadata
from typing import NamedTuple

from psirun_print import cache, pango, weasy
from psirun_print.packs.folders import stock_packs
from psirun_print.paper import local_paper
from psirun_print.problems import InputError

_SCRIPTS = {"Japanese": "ja", "Arabic": "ar", "Hebrew": "he", "Devanagari": "hi", "emoji": "und-zsye"}


class Diagnosis(NamedTuple):
    subject: str
    state: str
    cure: str = ""  # empty when all is well
    needed: bool = True  # whether printing is impossible without it


def diagnose() -> Iterator[Diagnosis]:
    yield Diagnosis("Python", platform.python_version())
    yield from map(_library, _requirements())
    yield from _pango()
    yield from _packs()
    yield _other_scripts()
    yield Diagnosis("Paper", f"{local_paper().name}, unless you give --paper")
    yield _cache()


def _requirements() -> list[str]:
    try:
        declared = metadata.requires("psirun-print") or []
    except metadata.PackageNotFoundError:  # run from a checkout that was never installed
        return []
    return [re.split(r"[<>=~! ]", requirement)[0] for requirement in declared if "extra" not in requirement]


def _library(name: str) -> Diagnosis:
    try:
        return Diagnosis(name, metadata.version(name))
    except metadata.PackageNotFoundError:
        return Diagnosis(name, "not installed", "install psirun-print again, as the README says")


def _pango() -> Iterator[Diagnosis]:
    try:
        version, subsets = weasy.libraries()
    except (InputError, ImportError):
        yield Diagnosis(
            "Pango", "not found: only check, convert, new and schema work", pango.how_to_install()
        )
        return
    yield Diagnosis("Pango", version)
    if not subsets:
        state = "not found: the first print of each sheet is slower"
        yield Diagnosis("HarfBuzz-Subset", state, pango.how_to_install(), needed=False)


def _packs() -> Iterator[Diagnosis]:
    from psirun_print.packs.loader import languages, load_pack

    for name in stock_packs():
        try:
            pack = load_pack(name)
        except InputError as error:
            yield Diagnosis(f"--game {name}", str(error), "mend that, or install psirun-print again")
        else:
            yield Diagnosis(f"--game {name}", f"{pack.manifest.title} ({', '.join(languages(pack))})")


def _other_scripts() -> Diagnosis:
    subject, cure = "Other scripts", "if you need them, install the Noto fonts or give --font"
    if not (fc_list := shutil.which("fc-list")):
        return Diagnosis(subject, "cannot tell which fonts are installed", cure, needed=False)
    missing = [
        script
        for script, code in _SCRIPTS.items()
        if not subprocess.run([fc_list, f":lang={code}"], capture_output=True, check=False).stdout
    ]
    if missing:
        return Diagnosis(subject, f"no font for {', '.join(missing)}", cure, needed=False)
    return Diagnosis(subject, ", ".join(_SCRIPTS))


def _cache() -> Diagnosis:
    folder = cache.folder()
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.exists(path))  # noqa: PTH110
    if nearest.is_dir() and os.access(nearest, os.W_OK):
        return Diagnosis("Cache", str(folder))
    cure = "set PSIRUN_PRINT_CACHE to a folder that you can write to"
    return Diagnosis("Cache", f"{folder} cannot be written, so every print is slow", cure, needed=False)
