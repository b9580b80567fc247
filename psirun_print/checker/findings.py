"""What the checker reports."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from psirun_print.problems import Place, Problem

AGREE = "make the numbers agree"


class Code(StrEnum):
    """The kinds of finding. Users write these names in comments, so they never change."""

    OVERLAP = "overlap"
    GAP = "gap"
    BEYOND = "beyond"
    BAND = "band"
    OUTCOME = "outcome"
    FIRST_SAY = "first-say"
    COST = "cost"
    COUNT = "count"
    CONTRADICTION = "contradiction"
    UNRESOLVED = "unresolved"
    NOT_PRINTED = "not-printed"
    TRANSLATION = "translation"
    RESTATEMENT = "restatement"
    TERM = "term"
    REFERENCE = "reference"
    UNTRANSLATED = "untranslated"
    SILENCER = "silencer"


_WARNINGS = {Code.RESTATEMENT, Code.TERM, Code.REFERENCE, Code.UNTRANSLATED, Code.SILENCER}


class Finding(NamedTuple):
    """One fault. `related` holds the places it disagrees with, or where a drifting term recurs."""

    place: Place
    code: Code
    message: str
    related: tuple[Place, ...] = ()
    is_certain: bool = True
    excerpt: str = ""
    caret: int = 0  # where in the excerpt the fault starts, from 0

    @property
    def severity(self) -> Literal["error", "warning"]:
        return "warning" if self.code in _WARNINGS or not self.is_certain else "error"


Verdicts = Iterator[Finding | None]  # a check gives None for each statement that it understood


class SeenTable(NamedTuple):
    """A table of a text. `die` is empty if its size is unknown, and `skipped` says why it was not checked."""

    place: Place
    title: str
    rows: int
    die: str
    is_named: bool  # the text or the pack names its die
    skipped: str = ""


@dataclass(frozen=True)
class Report:
    """The findings in order of place, and how many die tables and other statements were understood."""

    findings: tuple[Finding, ...] = ()
    tables: int = 0
    statements: int = 0
    notes: tuple[Problem, ...] = ()  # warnings from reading the files, such as a doubtful encoding
    listing: tuple[SeenTable, ...] = ()
    headings: Mapping[Place, str] = field(default_factory=dict)  # over each place in a file that has no lines

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "error"]

    @property
    def warnings(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "warning"]

    def __add__(self, other: "Report") -> "Report":
        findings = tuple(dict.fromkeys(self.findings + other.findings))
        counts = self.tables + other.tables, self.statements + other.statements
        return Report(findings, *counts, self.notes + other.notes, self.listing + other.listing)


def quote(text: str, longest: int = 60) -> str:
    """A user's words for a message: on one line, and not too many."""
    words = " ".join(text[: longest * 2].split()).strip(" .,;:")
    return f"'{words}'" if len(words) <= longest else f"'{words[: longest - 3].rstrip()}...'"
