"""The die results that one row of a table stands for."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from psirun_print.packs.models.die import Die

_BAND = re.compile(
    r"([0-9]{1,4})(?:\s*(?:[-–—/]|to)\s*([0-9]{1,4})|\s*(\+|or more)|\s*([-–—−]|or less))?", re.IGNORECASE
)
_CRITICAL = re.compile(r"6\s*,\s*6")


class Band(NamedTuple):
    """A run of results. A critical (two sixes) lies outside the die's faces."""

    low: int
    high: int
    critical: bool = False
    opens: int = 0  # 1 for "or more", -1 for "or less"
    typed: str = ""
    has_pips: bool = True  # it is drawn as the faces of a d6; any other band prints as it was typed

    @classmethod
    def parse(cls, text: str) -> "Band":
        """Read `4`, `4-6`, `4/5`, `5+`, `6-`, `91-00` or `6,6`."""
        typed = text.strip()
        if _CRITICAL.fullmatch(typed):
            return cls(6, 6, critical=True, typed="6,6")
        if not (match := _BAND.fullmatch(typed)):
            raise ValueError(f"'{text}' is not a band of die results; write one like 4-6 or 3")
        ends = [100 if end == "00" else int(end) for end in (match[1], match[2] or match[1])]
        if "/" in text and abs(ends[0] - ends[1]) > 1:
            raise ValueError(f"'{text}' is not a band of die results; a band has no gap, so write two rows")
        opens = bool(match[3]) - bool(match[4])
        return cls(min(ends), max(ends), opens=opens, typed=re.sub(r"\s*[-—]\s*", "–", typed))

    def on(self, die: Die, results: Sequence[int]) -> "Band":
        """The same band in a table of these results, which an open end reaches the last of."""
        low = min(self.low, results[0]) if self.opens < 0 else self.low
        high = max(self.high, results[-1]) if self.opens > 0 else self.high
        return self._replace(low=low, high=high, has_pips=die.has_pips and high in die.faces)

    @property
    def faces(self) -> range:
        return range(0) if self.critical else range(self.low, self.high + 1)

    def __str__(self) -> str:
        if self.critical or not self.has_pips:
            return self.typed
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"
