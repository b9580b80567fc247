"""Die tables as a text or a pack states them."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple

from psirun_print.checker.documents.document import Span
from psirun_print.checker.statements.meaning import Meaning
from psirun_print.checker.statements.outline import Section
from psirun_print.checker.tables.bands import CRITICAL, Faces, StatedBand
from psirun_print.checker.tables.dice import D6, Die
from psirun_print.problems import Place

Layout = Literal["grid", "list", "steps", "bracketed", "line", "sentences"]


class Trust(IntEnum):
    """What shows that a table's numbers are the results of its die."""

    SHAPE = 1  # they span one
    WORDS = 2  # the text speaks of rolling
    NAMED = 3  # the text names the die
    HEADED = 4  # the die heads their column


class StatedRow(NamedTuple):
    band: StatedBand
    place: Place
    outcome: str
    said: Meaning
    outcome_place: Place
    speaker: str | None
    speaker_place: Place
    faces: Faces = frozenset()  # once the table has its die
    is_whole: bool = True  # it claims to be a whole row, and not one result picked as an example
    is_remark: bool = False  # its sentence names the band in passing
    detail: Meaning = frozenset()
    cues: tuple[Meaning, ...] = ()  # other ways to say its outcome


@dataclass(frozen=True, eq=False)
class KnownTable:
    """A table that others are held against. `key` is empty if it is not the game's, but another copy."""

    names: tuple[str, ...]
    rows: tuple[StatedRow, ...]
    key: str = ""
    subjects: tuple[Meaning, ...] = ()

    def meant_by(self, said: Meaning, *, clearly: bool = False) -> list[StatedRow]:
        """The rows that these words may mean. With `clearly`, none if they speak of several outcomes."""
        evidence = [(row, found) for row in self.rows if (found := self._evidence(row, said))]
        best = {row: found for row, found in evidence if not any(found < other for _, other in evidence)}
        return [] if clearly and len(set(best.values())) > 1 else list(best)

    def _evidence(self, row: StatedRow, said: Meaning) -> Meaning:
        common = frozenset.intersection(*(other.said for other in self.rows))
        # Rows with the same cues have the same outcome, however each happens to be worded.
        twins = [other for other in self.rows if other.cues == row.cues] if row.cues else [row]
        cues = (*row.cues, *(twin.said for twin in twins if twin.said - common))
        found = frozenset[str]().union(*(cue for cue in cues if cue <= said))
        # A bare number says little, since a row may have several.
        own, theirs = ({part for part in side - common if not part.isdecimal()} for side in (row.said, said))
        is_alike = not row.cues and len(own & theirs) * 2 > min(len(own), len(theirs))
        return found | (row.said & said) if is_alike else found


class StatedTable(NamedTuple):
    titles: tuple[str, ...]  # whatever may be naming it, the nearest first
    rows: tuple[StatedRow, ...]
    place: Place
    span: Span = Span(0, 0)
    section: Section = Section()
    layout: Layout = "grid"
    head: str = ""  # the words over or before its bands, such as "d6" or "Level"
    die: Die = D6
    trust: Trust = Trust.SHAPE
    skipped: str = ""  # why it is no die table
    unread: Faces = frozenset()  # faces that it gives to "otherwise", or to a row that could not be read
    model: frozenset[StatedBand] = frozenset()  # the bands of other tables, from which it is one row off
    is_customary: bool = False  # several tables have that model
    known: KnownTable | None = None  # the game's table that it is

    @property
    def is_prose(self) -> bool:
        return self.layout == "sentences"

    @property
    def faces(self) -> Faces:
        return frozenset[int]().union(*(row.faces for row in self.rows)) - CRITICAL

    @property
    def bands(self) -> list[StatedBand]:
        return [row.band for row in self.rows if not row.is_remark]

    @property
    def is_read(self) -> bool:
        return not self.skipped and len(self.bands) > 1

    def on(self, die: Die, trust: Trust) -> "StatedTable":
        die = die.opened(self.bands) if die.is_open else die
        rows = tuple(row._replace(faces=die.read(row.band)) for row in self.rows)
        return self._replace(rows=rows, die=die, trust=trust, skipped="")
