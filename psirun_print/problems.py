"""What is wrong with a user's input, and where."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

Given = TypeVar("Given")
Made = TypeVar("Made")


class Place(NamedTuple):
    """A spot in a user's file. Lines, columns and pages count from 1; 0 means that there is none."""

    file: str
    line: int = 0
    column: int = 0
    page: int = 0

    def __str__(self) -> str:
        page = f", page {self.page}" if self.page else ""
        return f"{self.file}{page}:{self.line}" if self.line else f"{self.file}{page}"


class Problem(NamedTuple):
    """An error or a warning. The message reads "what is wrong; how to mend it"."""

    place: Place | None
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


class InputError(Exception):
    """Bad input, bad usage or an output that cannot be written: something the user can mend."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refuse(message: str, place: Place | None = None) -> InputError:
    """The error for one problem, ready to raise."""
    return InputError(Problem(place, message))


def try_each(work: Callable[[Given], Made], items: Iterable[Given]) -> list[Made]:
    """Every item is tried, so that one run reports the faults of all."""
    made, problems = [], list[Problem]()
    for item in items:
        try:
            made.append(work(item))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*dict.fromkeys(problems))
    return made


def suggest(name: str, valid: Iterable[str]) -> str:
    """The cure for a name that is not valid: the nearest one, or else the choice."""
    from difflib import get_close_matches

    by_fold = {choice.casefold(): choice for choice in valid}
    if close := get_close_matches(name.casefold()[:100], by_fold, n=1, cutoff=0.65):
        return f"did you mean '{by_fold[close[0]]}'?"
    choices = list(by_fold.values())
    if not choices:
        return "remove it"
    return "use one of: " + ", ".join(choices[:16]) + (", ..." if len(choices) > 16 else "")
