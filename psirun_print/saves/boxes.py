"""What a fillable sheet remembers, and the parts of a saved game that it gives back."""

import json
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from psirun_print.fields import unix_lines
from psirun_print.pages import Copy, Entries
from psirun_print.problems import Problem
from psirun_print.reading.folding import brief
from psirun_print.saves.format import FilledSheet, SaveFormat
from psirun_print.saves.merging.matching_runners import Part

if TYPE_CHECKING:
    from psirun_print.reading.pdf_form import FilledCopy


def memo(printed: Entries, position: int | None = None) -> dict[str, str]:
    """`printed` may hold more than the sheet has fields for. Anyone can read it, so never a secret."""
    written = json.dumps({name: entry for name, entry in printed.items() if entry}, ensure_ascii=False)
    return {"printed": written} | ({} if position is None else {"position": str(position)})


def remember_earlier(copies: Iterable[Copy], earlier: Iterable[Copy]) -> list[Copy]:
    """Sheets printed for the next session also remember how things stood, so a merge heals what they did."""
    before = {(copy.sheet, copy.memo.get("position")): copy.memo["printed"] for copy in earlier if copy.memo}
    return [
        replace(copy, memo={**copy.memo, "earlier": before[copy.sheet, copy.memo.get("position")]})
        if copy.memo
        else copy
        for copy in copies
    ]


def read_copies(game: SaveFormat[Any], copies: "list[FilledCopy]", warnings: list[Problem]) -> Iterator[Part]:
    """A part for each copy that has anything on it."""
    for copy in copies:
        printed = _printed(copy.memo.get("printed", ""))
        values = dict(printed or {})
        values.update({name: _typed(entry, values.get(name)) for name, entry in copy.values.items()})
        if printed is None and not any(values.values()):
            continue
        tree = game.read_sheet(FilledSheet(copy.sheet, values, printed or {}, copy.place), warnings)
        for name, entry in values.items():
            if entry and entry != (printed or {}).get(name):
                what = "the tick" if entry is True else f"'{brief(str(entry))}'"
                message = f"a saved game has no place for {what} in '{name}'; keep it somewhere else"
                warnings.append(Problem(copy.place, message))
        if printed is None:
            yield Part(tree)
        else:
            saved = _printed(copy.memo.get("earlier", "")) or printed
            before = game.read_sheet(FilledSheet(copy.sheet, dict(saved), saved, copy.place), [])
            position = copy.memo.get("position", "")
            yield Part(tree, before, int(position) if position.isdecimal() and len(position) < 9 else None)


def take_text(sheet: FilledSheet, name: str) -> str:
    entry = sheet.values.pop(name, "")
    return entry if isinstance(entry, str) else ""


def take_choice(sheet: FilledSheet, prefix: str, warnings: list[Problem]) -> str:
    """Which of the ticks `prefix` + key is set. A new tick wins over a printed one that was not cleared."""
    ticked = [name for name in list(sheet.values) if name.startswith(prefix) and sheet.values.pop(name)]
    fresh = [name for name in ticked if not sheet.printed.get(name)]
    if len(fresh) > 1:
        message = f"{' and '.join(fresh)} are ticked together, so neither is read; leave one tick"
        warnings.append(Problem(sheet.place, message))
        ticked = [name for name in ticked if name not in fresh]
    elif fresh:
        ticked = fresh
    return ticked[0].removeprefix(prefix) if ticked else ""


def _printed(written: str) -> dict[str, str | bool] | None:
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
