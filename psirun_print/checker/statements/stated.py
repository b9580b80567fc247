"""What the readers of die tables share: the text, what they know beforehand, and what they find."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from psirun_print.checker.documents.document import Document, Span
from psirun_print.checker.languages.language import Language
from psirun_print.checker.statements.bands import Faces, band_pattern
from psirun_print.checker.statements.meaning import Meaning, title_key
from psirun_print.checker.statements.outline import Outline
from psirun_print.checker.statements.speakers import Speakers
from psirun_print.problems import Place


@dataclass(frozen=True, eq=False)
class Reading:
    """A text being read. `titles` are the keys of the tables that the game is known to have."""

    document: Document
    outline: Outline
    language: Language
    speakers: Speakers
    titles: Collection[str]

    @cached_property
    def band(self) -> re.Pattern[str]:
        return re.compile(band_pattern(self.language), re.IGNORECASE)

    def names_a_table(self, text: str) -> bool:
        return len(text) < 120 and title_key(text, self.language) in self.titles


@dataclass
class RowDraft:
    """A row whose text may yet go on. `style` is how its band is set off, which one table keeps to."""

    band: Span
    style: str
    parts: list[Span] = field(default_factory=list)
    label: str = ""  # the words on its line before the band
    doubtful: bool = False  # other numbers than die results are written this way too


class Aside(NamedTuple):
    """A line that is not a row."""

    span: Span
    opens_block: bool = True
    is_heading: bool = False


class StatedRow(NamedTuple):
    """A band, and what a table or a sentence says of it."""

    faces: Faces
    place: Place
    outcome: str
    said: Meaning
    outcome_place: Place
    speaker: str | None
    speaker_place: Place
    is_whole: bool = True  # it claims to be a whole row, and not one result picked as an example
    names_its_table: bool = False


class StatedTable(NamedTuple):
    """Rows that belong together. `titles` holds whatever may be naming it, the nearest first."""

    titles: tuple[str, ...]
    rows: tuple[StatedRow, ...]
    section: Place
    spans: tuple[Span, ...] = ()  # the text of a listed table's rows, which is then not read as prose
    is_prose: bool = False
    is_sure: bool = True  # its numbers are die results, whatever game this is
    opens_section: bool = False  # a title of its own stands just above it

    @property
    def faces(self) -> Faces:
        return frozenset().union(*(row.faces for row in self.rows))
