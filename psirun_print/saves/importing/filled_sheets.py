"""A fillable sheet that has come back: what it says now, and what it was printed with."""

import json
import unicodedata
from collections.abc import Iterator
from typing import Any

from psirun_print.fields import unix_lines
from psirun_print.problems import Problem
from psirun_print.reading.folding import brief
from psirun_print.reading.pdf_form import FilledCopy
from psirun_print.saves.boxes import Boxes, BoxReader
from psirun_print.saves.format import SaveFormat
from psirun_print.saves.merging.matching_runners import Part


def read_copies(game: SaveFormat[Any], copies: list[FilledCopy], warnings: list[Problem]) -> Iterator[Part]:
    """A part for each copy that has anything on it."""
    for copy in copies:
        printed = _printed(copy.memo.get("printed", ""))
        values = dict(printed or {})
        values.update({name: _typed(entry, values.get(name)) for name, entry in copy.values.items()})
        if printed is None and not any(values.values()):
            continue
        tree = game.read_sheet(copy.sheet, BoxReader(values, printed or {}, copy.place, warnings))
        for name, entry in values.items():
            if entry and entry != (printed or {}).get(name):
                what = "the tick" if entry is True else f"'{brief(str(entry))}'"
                message = f"a saved game has no place for {what} in '{name}'; keep it somewhere else"
                warnings.append(Problem(copy.place, message))
        if printed is None:
            yield Part(tree)
        else:
            saved = _printed(copy.memo.get("earlier", "")) or printed
            before = game.read_sheet(copy.sheet, BoxReader(dict(saved), saved, copy.place, []))
            position = copy.memo.get("position", "")
            yield Part(tree, before, int(position) if position.isdecimal() and len(position) < 9 else None)


def _printed(written: str) -> Boxes | None:
    try:
        printed = json.loads(written)
    except (ValueError, RecursionError):
        return None
    valid = isinstance(printed, dict) and all(isinstance(entry, str | bool) for entry in printed.values())
    return printed if valid else None


def _typed(entry: str | bool, printed: str | bool | None) -> str | bool:
    """A viewer may respell line ends and accents in a field that nobody touched."""
    if isinstance(entry, bool):
        return entry
    entry = unix_lines(entry).strip()
    untouched = isinstance(printed, str) and unicodedata.normalize("NFC", printed) == unicodedata.normalize(
        "NFC", entry
    )
    return printed if untouched and printed else entry
