"""Reads what sentences say of die results: "For Harm, the GM has first say on a 2 or 3"."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from psirun_print.checker.documents.document import Span
from psirun_print.checker.languages.language import whole, words
from psirun_print.checker.statements.bands import SIX_FACES, is_range, read_band
from psirun_print.checker.statements.meaning import meaning
from psirun_print.checker.statements.mentions import Mention, Mentions
from psirun_print.checker.statements.outline import Sentence
from psirun_print.checker.statements.speakers import Say
from psirun_print.checker.statements.stated import Reading, StatedRow, StatedTable


class _Claim(NamedTuple):
    name: str
    row: StatedRow
    paragraph: Span
    opens_clause: bool = False

    def follows(self, last: "_Claim") -> bool:
        is_next = self.paragraph.start == last.paragraph.end + 1 and self.opens_clause and last.opens_clause
        return self.name == last.name and (self.paragraph == last.paragraph or is_next)


class ProseReader:
    """`names` are the tables that a sentence may name. `listed` are those already read."""

    def __init__(self, reading: Reading, names: Sequence[str], listed: Sequence[StatedTable]) -> None:
        self._reading = reading
        self._language = reading.language
        self._mentions = Mentions(reading, names)
        self._taken = sorted(span for table in listed for span in table.spans)

    def tables(self) -> Iterator[StatedTable]:
        """Claims about one table that follow each other make a table in prose."""
        runs: list[list[_Claim]] = []
        for paragraph, sentences in groupby(self._reading.outline.sentences, key=lambda each: each.paragraph):
            for claim in self._in_paragraph(paragraph, list(sentences)):
                if runs and claim.follows(runs[-1][-1]):
                    runs[-1].append(claim)
                else:
                    runs.append([claim])
        for run in runs:
            section = self._reading.outline.section_at(run[0].paragraph.start)
            yield StatedTable(
                titles=(run[0].name,) if run[0].name else section.titles,
                rows=tuple(claim.row for claim in run),
                section=self._reading.document.place(max(section.heading, 0)),
                is_prose=True,
                is_sure=len(run) > 1 and all(claim.opens_clause for claim in run),
            )

    def _in_paragraph(self, paragraph: Span, sentences: list[Sentence]) -> list[_Claim]:
        speakers, language = self._reading.speakers, self._language
        you = speakers.addressed(self._reading.document.text[paragraph.start : paragraph.start + 40])
        claims: list[_Claim] = []
        topic, awaits_speaker = "", False
        for sentence in sentences:
            text = sentence.text
            topic = self._mentions.table_in(text[:60], within=4) or topic
            if text.endswith("?"):
                continue
            found = list(self._in_sentence(sentence, topic, you))
            if not found and (say := speakers.in_prose(text, you)):
                row = self._row(sentence.start, say.at, say)
                covered = frozenset[int]().union(
                    *(claim.row.faces for claim in claims[-9:] if claim.name == topic)
                )
                if words(language.always).search(text) and not self._is_taken(sentence.start):
                    found = [_Claim(self._mentions.table_in(text) or topic, row, paragraph)]
                elif words(language.otherwise).match(text) and SIX_FACES > covered > frozenset():
                    found = [_Claim(topic, row._replace(faces=SIX_FACES - covered), paragraph)]
                elif awaits_speaker and len(text) - (say.end - say.start) < 12:
                    told = claims[-1].row._replace(speaker=row.speaker, speaker_place=row.speaker_place)
                    claims[-1] = claims[-1]._replace(row=told)
            awaits_speaker = len(found) == 1 and not found[0].row.speaker
            claims += found
            topic = found[-1].name if found else topic
        return claims

    def _in_sentence(self, sentence: Sentence, topic: str, you: str | None) -> Iterator[_Claim]:
        text, speakers, language = sentence.text, self._reading.speakers, self._language
        mentions = [
            each
            for each in self._mentions.in_sentence(text)
            if not self._is_taken(sentence.start + each.band.start())
        ]
        cuts = [0, *(self._cut(text, one, other) for one, other in pairwise(mentions)), len(text)]
        for (lead, band, name), (start, end) in zip(mentions, pairwise(cuts), strict=False):
            clause, before, after = text[start:end], text[start:lead], text[band.end() : end]
            named = name or self._mentions.table_in(clause)
            topic = named or topic
            bandless = before.ljust(band.end() - start) + after
            say = speakers.in_prose(clause, you) or speakers.implied(bandless, text, you)
            # "If the harm is social, a 1 means a scar" is an exception to the table, and no restatement.
            is_exception = words(language.condition).match(text) and "," in text[: mentions[0].lead]
            is_hedged = is_exception or words(language.hedge).search(clause)
            stated = "" if is_hedged else f"{before},{words(language.digression).split(after)[0]}"
            row = self._row(sentence.start + start, band.start() - start, say)._replace(
                faces=read_band(band[0], language),
                outcome=clause.lstrip(",;: "),
                said=meaning(self._mentions.without_names(stated), language),
                is_whole=is_range(band[0], language) and not is_hedged,
                names_its_table=bool(named),
            )
            opening = words(language.conjunction).sub("", before).strip(" ,;:(")
            opens = len(opening) < 3 or (len(opening) < 16 and bool(words(language.condition).match(opening)))
            yield _Claim(topic, row, sentence.paragraph, opens)

    def _row(self, offset: int, at: int, say: Say | None) -> StatedRow:
        place = self._reading.document.place(offset + at)
        speaker_place = self._reading.document.place(offset + say.at) if say else place
        return StatedRow(
            SIX_FACES, place, "", frozenset(), place, say.speaker if say else None, speaker_place, False
        )

    def _cut(self, text: str, one: Mention, other: Mention) -> int:
        """Where the clause of one band ends and that of the next begins."""
        start, end = one.band.end(), max(other.lead, one.band.end())
        if (semicolon := text.rfind(";", start, end)) >= 0:
            return semicolon
        breaks = re.compile(rf"[,:—]|{whole(self._language.conjunction)}", re.IGNORECASE)
        found = [match.start() for match in breaks.finditer(text, start, end)]
        if found and len(text[found[-1] : end].split()) <= 3:
            return found[-1]
        return found[0] if found else end

    def _is_taken(self, offset: int) -> bool:
        index = bisect_right(self._taken, (offset, len(self._reading.document.text))) - 1
        return index >= 0 and offset < self._taken[index].end
