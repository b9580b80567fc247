"""Every game that has a folder here."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import Any

import psirun_print.games
from psirun_print.problems import Place, refuse, suggest
from psirun_print.reading.folding import brief, fold_key
from psirun_print.saves.format import SaveFormat


@cache
def games() -> dict[str, SaveFormat[Any]]:
    folders = [module.name for module in pkgutil.iter_modules(psirun_print.games.__path__) if module.ispkg]
    return {name: import_module(f"psirun_print.games.{name}").GAME for name in folders}


def game(name: str, place: Place | None = None) -> SaveFormat[Any]:
    """`Psi*Run` finds `psirun`."""
    if found := games().get(fold_key(name)):
        return found
    cure = suggest(name, games())
    raise refuse(
        f"there are no saved games for '{brief(name)}'; {cure} (a hack is chosen with --game)", place
    )
