"""A filled Runner File or pamphlet, read back. `sheets` writes the same boxes."""

from collections.abc import Callable
from typing import Any

from psirun_print.games.cbrpnk.sheets import TEXTS, TICKS, TRACKS
from psirun_print.problems import Problem
from psirun_print.reading.tree import Node
from psirun_print.saves.boxes import take_choice, take_text
from psirun_print.saves.format import FilledSheet
from psirun_print.saves.model import GAP, tree_of

_SHEETS = ("runner", "pamphlet")
_PLAIN_PAIR = 2  # nobody means "two" by marking only the second of two dice


def read(sheet: FilledSheet, warnings: list[Problem]) -> Node:
    if sheet.sheet not in _SHEETS:
        return tree_of({}, sheet.place)
    game = {"title": take_text(sheet, "game_title"), "runners": [_Reader(sheet, warnings).runner()]}
    return tree_of(game, sheet.place)


class _Reader:
    """Takes boxes out of a sheet. An empty one gives None, which says nothing to the game it joins."""

    def __init__(self, sheet: FilledSheet, warnings: list[Problem]) -> None:
        self._sheet, self._warnings = sheet, warnings

    def runner(self) -> dict[str, Any]:
        sheet = self._sheet
        runner: dict[str, Any] = {key: take_text(sheet, key) for key in ("id", *TEXTS)}
        runner |= {key: self._tick(key) for key in TICKS} | {key: self._track(key) for key in TRACKS}
        return runner | {
            **self._angle(runner["angle_details"]),
            "approaches": self._table("approach", self._approach),
            "skills": self._table("skill", self._skill),
            "expertises": take_text(sheet, "own_expertises"),
            "augmentations": self._slots("augmentation", self._possession),
            "assets": self._slots("asset", self._possession),
            "load": take_choice(sheet, "load.", self._warnings),
            "gear": self._slots("gear", self._gear),
            "spent": self._ticked("spent"),
            "harm": self._slots("harm", self._harm),
            "shrugged_off": self._ticked("shrugged_off"),
        }

    def _angle(self, details: str) -> dict[str, str]:
        """Of a ticked Angle and a written one, the newer. With both new, the words are details."""
        printed = self._sheet.printed
        ticked, own = take_choice(self._sheet, "angle.", self._warnings), take_text(self._sheet, "own_angle")
        if not (ticked and own) or own == printed.get("own_angle"):
            return {"angle": ticked or own}
        if printed.get(f"angle.{ticked}"):
            return {"angle": own}
        return {"angle": ticked, "angle_details": f"{own}\n{details}"}

    def _approach(self, box: str) -> dict[str, Any]:
        return {"dice": self._track(box), "glitched": self._tick(f"{box}.glitched")}

    def _skill(self, box: str) -> dict[str, Any]:
        return {"dice": self._track(box), "expertises": self._ticked(f"{box}.expertise")}

    def _possession(self, box: str) -> dict[str, Any]:
        texts = {key: take_text(self._sheet, f"{box}.{key}") for key in ("name", "feature")}
        return {**texts, "glitched": self._tick(f"{box}.glitched")}

    def _gear(self, box: str) -> dict[str, Any]:
        carried = self._tick(box)
        details = {
            "options": self._ticked(f"{box}.option"),
            "used": self._track(f"{box}.used"),
            "gone": self._tick(f"{box}.gone"),
        }
        # Clearing the tick takes the item back, even with its old options left behind.
        newly_gone = details["gone"] and not self._sheet.printed.get(f"{box}.gone")
        declared = carried or newly_gone or (any(details.values()) and not self._sheet.printed.get(box))
        return {"item": box.partition(".")[2], **details} if declared else {}

    def _harm(self, box: str) -> dict[str, Any]:
        entry, note = self._sheet.values.pop(box, ""), take_text(self._sheet, f"{box}.note")
        level = box.partition(".")[2].partition("-")[0]
        return {"note": note if entry is True else entry, "level": level} if entry else {}

    def _table(self, group: str, entry_of: Callable[[str], dict[str, Any]]) -> dict[str, Any] | None:
        found = {key: entry_of(f"{group}.{key}") for key in self._keys(group)}
        return {key: entry for key, entry in found.items() if any(entry.values())} or None

    def _slots(self, group: str, entry_of: Callable[[str], dict[str, Any]]) -> list[Any] | None:
        """The printed entries keep their places, with a gap for each one cleared. New ones follow."""
        printed = {name.split(".")[1] for name in self._sheet.printed if name.startswith(f"{group}.")}
        found = [(key, entry_of(f"{group}.{key}")) for key in self._keys(group)]
        kept = [(entry, any(entry.values())) for key, entry in found if key in printed or any(entry.values())]
        return [entry if filled else GAP for entry, filled in kept] or None

    def _keys(self, group: str) -> list[str]:
        """What follows `group` in the names of the boxes, with those that were printed first."""
        prefix = f"{group}."
        names = [name.removeprefix(prefix) for name in self._sheet.values if name.startswith(prefix)]
        return list(dict.fromkeys(name.partition(".")[0] for name in names))

    def _tick(self, box: str) -> bool | None:
        return bool(self._sheet.values.pop(box, False)) or None

    def _ticked(self, group: str) -> list[str] | None:
        return [key for key in self._keys(group) if self._tick(f"{group}.{key}")] or None

    def _track(self, group: str) -> int | None:
        numbers = [key for key in self._keys(group) if key.isdecimal() and len(key) < 4]
        marks = [int(number) for number in numbers if self._tick(f"{group}.{number}")]
        if max(marks, default=0) > max(len(marks), _PLAIN_PAIR):
            message = f"the ticks of '{group}' skip a box, and are counted as {len(marks)}"
            self._warnings.append(Problem(self._sheet.place, f"{message}; tick from the left for more"))
        return len(marks) or None
