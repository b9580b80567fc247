"""Reads the options for printing backs, and says how to print them."""

import re

from psirun_print.press.imposition import Duplex
from psirun_print.problems import refuse, suggest

_EDGES = ("long", "short")
_MOST_OFFSET_MM = 10
_LENGTH = r"([-+]?(?:\d{1,6}(?:\.\d*)?|\.\d+))(?:mm)?"


def parse_duplex(backs: str | None, offset: str | tuple[float, float] | None) -> Duplex | None:
    if backs is None:
        if offset is not None:
            raise refuse(
                "--back-offset moves the backs, and there are none; add --backs long or --backs short"
            )
        return None
    if (edge := backs.strip().casefold()) not in _EDGES:
        raise refuse(f"--backs is the edge your printer flips on, not '{backs}'; {suggest(edge, _EDGES)}")
    right_mm, up_mm = _parse_offset(offset) if isinstance(offset, str) else offset or (0, 0)
    if not (abs(right_mm) <= _MOST_OFFSET_MM and abs(up_mm) <= _MOST_OFFSET_MM):
        raise refuse(
            f"--back-offset {right_mm:g},{up_mm:g} is more than {_MOST_OFFSET_MM} mm; "
            "check the paper size and the scale with: psirun-print sheet calibration"
        )
    return Duplex("long" if edge == "long" else "short", right_mm, up_mm)


def duplex_advice(duplex: Duplex) -> str:
    return f"print two-sided at 100% (actual size), and choose 'flip on {duplex.edge} edge'"


def _parse_offset(offset: str) -> tuple[float, float]:
    # The calibration page prints a true minus sign, which people paste.
    typed = re.sub(r"\s*(,|mm)\s*", r"\1", offset.strip().casefold()).replace("−", "-").replace("–", "-")
    if not (match := re.fullmatch(f"{_LENGTH},{_LENGTH}", typed)):
        raise refuse(
            f"--back-offset '{offset}' is not two lengths in mm; write it like 2,-1.5 (decimals take a point)"
        )
    return float(match[1]), float(match[2])
