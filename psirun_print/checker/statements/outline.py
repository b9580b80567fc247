"""The sections and sentences of a text."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from psirun_print.checker.documents.document import Block, Document, Span
from psirun_print.checker.statements.meaning import LONGEST

_MINOR = 7  # the level of a short line that serves as a title
_TITLE = re.compile(r"(?:[^\W\d_][\w'’*&/-]* ){0,4}[^\W\d_][\w'’*&/-]* ?:?")
_SENTENCE_END = re.compile(r"""(?<!\be\.g)(?<!\bi\.e)(?<!\bcf)[.!?]["”’»)]?\s""")


class Section(NamedTuple):
    """`titles` are its own and its parents', nearest first. `heading` is where the last true one stands."""

    start: int
    titles: tuple[str, ...]
    heading: int


class Sentence(NamedTuple):
    start: int
    text: str
    paragraph: Span
    is_heading: bool = False


def is_title(line: str) -> bool:
    return len(line) < 50 and line[:1].isupper() and bool(_TITLE.fullmatch(line))


class Outline:
    def __init__(self, document: Document) -> None:
        self._document = document
        self.sections = [Section(0, (), -1)]
        above: list[tuple[int, str]] = []
        for block in document.blocks:
            first_line = document[next(document.lines(block))]
            alone = len(first_line) == block.end - block.start or first_line.isupper()
            goes_on = document.text[block.end + 1 : block.end + 2].islower() and not first_line.isupper()
            is_minor = alone and not (block.bullet or goes_on) and is_title(first_line)
            if level := block.level or (_MINOR if is_minor else 0):
                title = document[block][:200].replace("\n", " ") if block.level else first_line
                above = [*(parent for parent in above if parent[0] < level), (level, title)]
                heading = block.start if block.level or title.isupper() else self.sections[-1].heading
                self.sections.append(
                    Section(block.start, tuple(name for _, name in reversed(above)), heading)
                )
        self._titles = Counter(section.titles[0].casefold() for section in self.sections[1:])
        self._starts = [section.start for section in self.sections]

    def printings(self, section: Section) -> int:
        """How many sections have this one's title."""
        return self._titles["".join(section.titles[:1]).casefold()]

    def section_at(self, offset: int) -> Section:
        return self.sections[bisect_right(self._starts, offset) - 1]

    @cached_property
    def sentences(self) -> list[Sentence]:
        found = []
        for paragraph in self._paragraphs():
            text, at = self._document[paragraph], 0
            for end in [*(stop.end() for stop in _SENTENCE_END.finditer(text)), len(text)]:
                while at < end:
                    cut = (
                        end if end - at <= LONGEST else text.rfind(" ", at, at + LONGEST) + 1 or at + LONGEST
                    )
                    span = Span(paragraph.start, paragraph.end)
                    found.append(
                        Sentence(span.start + at, text[at:cut].rstrip(), span, bool(paragraph.level))
                    )
                    at = cut
        return found

    def _paragraphs(self) -> Iterator[Block]:
        """Blocks, with those that a page break cut in mid-sentence joined up again."""
        text, pending = self._document.text, None
        for block in self._document.blocks:
            is_plain = pending and not (pending.level or block.level or block.bullet)
            if pending and is_plain and text[pending.end - 1].isalnum() and text[block.start].islower():
                pending = pending._replace(end=block.end)
                continue
            if pending:
                yield pending
            pending = block
        if pending:
            yield pending
