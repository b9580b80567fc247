"""Shares panels among columns, for templates that lay themselves out."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import TypeVar

Panel = TypeVar("Panel")
_MOST_PANELS = 24


def balance(panels: Sequence[Panel], heights: Sequence[float], columns: int) -> list[Sequence[Panel]]:
    """Cut a row of panels, kept in order, into the columns that are most nearly level."""
    if len(panels) > _MOST_PANELS:
        raise ValueError(f"{len(panels)} panels are too many for one page")

    def spans(cuts: tuple[int, ...]) -> list[tuple[int, int]]:
        return list(pairwise((0, *cuts, len(panels))))

    def tallest_first(cuts: tuple[int, ...]) -> list[float]:
        return sorted((sum(heights[start:end]) for start, end in spans(cuts)), reverse=True)

    choices = combinations(range(1, len(panels)), max(0, min(columns, len(panels)) - 1))
    return [panels[start:end] for start, end in spans(min(choices, key=tallest_first))]
