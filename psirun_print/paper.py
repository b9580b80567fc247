"""Paper sizes, and which one a user is likely to have."""

import locale
import os
import re
import sys
from typing import NamedTuple

PT_PER_MM = 72 / 25.4
MARGIN_MM = 6.0  # what an office printer cannot reach


class Paper(NamedTuple):
    """A sheet of paper, upright."""

    name: str
    width_mm: float
    height_mm: float

    def size_pt(self, *, landscape: bool = False) -> tuple[float, float]:
        width, height = self.width_mm * PT_PER_MM, self.height_mm * PT_PER_MM
        return (height, width) if landscape else (width, height)


PAPERS = {
    "letter": Paper("Letter", 215.9, 279.4),
    "a4": Paper("A4", 210, 297),
    "a3": Paper("A3", 297, 420),
    "tabloid": Paper("Tabloid", 279.4, 431.8),
}
_LETTER_COUNTRIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


def local_paper() -> Paper:
    """The usual paper in the locale's country; Letter when the locale names none."""
    country = re.match(r"[a-z]{2,3}(?:[_-][A-Z][a-z]{3})?[_-]([A-Z]{2})", _locale_name())
    return PAPERS["a4" if country and country[1] not in _LETTER_COUNTRIES else "letter"]


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    return locale.getlocale()[0] or ""
