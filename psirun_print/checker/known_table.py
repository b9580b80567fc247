"""A die table that others are held against, and how to tell which of its rows some words mean."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from psirun_print.checker.statements.bands import Faces
from psirun_print.checker.statements.meaning import Meaning
from psirun_print.problems import Place


class KnownRow(NamedTuple):
    faces: Faces
    outcome: str
    said: Meaning
    detail: Meaning
    speaker: str | None
    place: Place
    speaker_place: Place
    cues: tuple[Meaning, ...] = ()


@dataclass(frozen=True, eq=False)
class KnownTable:
    """`source` is what a message calls the place that the table comes from."""

    names: tuple[str, ...]
    rows: tuple[KnownRow, ...]
    source: str
    key: str = ""
    subjects: tuple[Meaning, ...] = ()

    @cached_property
    def _common(self) -> Meaning:
        return frozenset.intersection(*(row.said for row in self.rows))

    def meant_by(self, said: Meaning) -> list[KnownRow]:
        """The rows that these words may mean. One is ruled out when another has all its evidence and more."""
        evidence = [(row, found) for row in self.rows if (found := self._evidence(row, said))]
        return [row for row, found in evidence if not any(found < other for _, other in evidence)]

    def is_ambiguous(self, said: Meaning) -> bool:
        """Words that speak of several outcomes are no restatement of any one."""
        return len({self._evidence(row, said) for row in self.meant_by(said)}) > 1

    def is_subject_of(self, said: Meaning) -> bool:
        named = {part.removeprefix("not:") for part in said}
        return any(subject <= named for subject in self.subjects) and bool(self.meant_by(said))

    def without_stale_cues(self) -> "KnownTable":
        """A hack may give a row another outcome and leave its cues. Then they describe some other row."""
        rows = []
        for row in self.rows:
            fits = [other for other in self.rows if any(cue <= row.said for cue in other.cues)]
            by_cues = replace(self, rows=tuple(other._replace(said=frozenset()) for other in fits))
            is_stale = fits and row.place not in [other.place for other in by_cues.meant_by(row.said)]
            rows.append(row._replace(cues=()) if is_stale else row)
        return replace(self, rows=tuple(rows))

    def _evidence(self, row: KnownRow, said: Meaning) -> Meaning:
        # Rows with the same cues have the same outcome, however each happens to be worded.
        twins = [other for other in self.rows if other.cues == row.cues] if row.cues else [row]
        cues = (*row.cues, *(twin.said for twin in twins if twin.said - self._common))
        found = frozenset[str]().union(*(cue for cue in cues if cue <= said))
        if row.cues:
            return found
        # A bare number says little, since a row may have several.
        own, theirs = (
            {part for part in side - self._common if not part.isdecimal()} for side in (row.said, said)
        )
        shared = own & theirs
        return found | (row.said & said) if shared and len(shared) * 2 > min(len(own), len(theirs)) else found
