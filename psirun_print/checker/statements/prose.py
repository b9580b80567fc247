"""Reads what sentences say of die results: "For Harm, the GM has first say on a 2 or 3"."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from psirun_print.checker.documents.document import Span
from psirun_print.checker.languages.language import any_of, whole, words
from psirun_print.checker.statements.bands import SIX_FACES, band_pattern, is_range, read_band
from psirun_print.checker.statements.meaning import meaning
from psirun_print.checker.statements.outline import Sentence
from psirun_print.checker.statements.reading import Reading, Row, Table
from psirun_print.checker.statements.speakers import Say


class _Claim(NamedTuple):
    name: str
    row: Row
    paragraph: Span
    opens_clause: bool = False


class ProseReader:
    """`names` are the tables that a sentence may name. `listed` are those already read, in order."""

    def __init__(self, reading: Reading, names: Sequence[str], listed: Sequence[Table]) -> None:
        self._reading = reading
        self._language = language = reading.language
        self._taken = sorted(table.span for table in listed if any(len(row.faces) > 1 for row in table.rows))
        name = whole(any_of(names))
        self._name = re.compile(
            rf"(?P<bound>{whole(language.before_name)}\s)?(?P<name>{name})", re.IGNORECASE
        )
        self._band = re.compile(band_pattern(language, spelt=True), re.IGNORECASE)
        self._lead = re.compile(
            rf"(?:{whole(language.before_band)}|(?P<name>{name})(?:\s\w+)??)\s$", re.IGNORECASE
        )
        self._article = re.compile(rf"{whole(language.article)}\s$", re.IGNORECASE)

    def tables(self) -> Iterator[Table]:
        """Claims about one table that follow each other make a table in prose."""
        document, outline = self._reading.document, self._reading.outline
        run: list[_Claim] = []
        for claim in [*self._claims(), None]:
            if run and not (claim and claim.name == run[0].name and _follows(claim, run[-1])):
                span = Span(run[0].paragraph.start, run[-1].paragraph.end)
                section = outline.section_at(span.start)
                titles = (run[0].name,) if run[0].name else section.titles
                rows = tuple(claim.row for claim in run)
                is_sure = len(run) > 1 and all(claim.opens_clause for claim in run)
                yield Table(titles, rows, document.place(max(section.heading, 0)), span, True, is_sure)
                run = []
            run += [claim] if claim else []

    def _claims(self) -> Iterator[_Claim]:
        for paragraph, sentences in groupby(self._reading.outline.sentences, key=lambda each: each.paragraph):
            addressed = self._reading.speakers.addressed(
                self._reading.document.text[paragraph.start : paragraph.start + 40]
            )
            topic, covered = "", frozenset[int]()
            for sentence in sentences:
                if (name := self._named_in(sentence.text[:30], opening=True)) and name != topic:
                    topic, covered = name, frozenset()
                if sentence.text.endswith("?"):
                    continue
                claims = list(self._in_sentence(sentence, topic, addressed))
                for claim in claims or self._without_band(sentence, topic, addressed, covered):
                    covered = claim.row.faces | (covered if claim.name == topic else frozenset())
                    topic = claim.name
                    yield claim

    def _in_sentence(self, sentence: Sentence, topic: str, addressed: str | None) -> Iterator[_Claim]:
        text, speakers = sentence.text, self._reading.speakers
        mentions = list(self._mentions(sentence))
        if not mentions:
            return
        cuts = [
            0,
            *(self._cut(text, one.end(), other) for (_, one), (other, _) in pairwise(mentions)),
            len(text),
        ]
        # "If the harm is social, a 1 means a scar" is an exception to the table, not a restatement of it.
        is_exception = words(self._language.condition).match(text) and "," in text[: mentions[0][0]]
        for (lead, band), (start, end) in zip(mentions, pairwise(cuts), strict=True):
            clause = text[start:end]
            beside = self._name.match(text, band.end() + 1) or self._name.match(text, lead)
            topic = (beside["name"] if beside else self._named_in(clause)) or topic
            bandless = text[start:lead] + " " * (band.end() - lead) + text[band.end() : end]
            say = speakers.in_prose(clause, addressed) or speakers.implied(bandless, text, addressed)
            said = (
                ""
                if is_exception
                else self._name.sub(self._unless_bound, f"{text[start:lead]},{text[band.end() : end]}")
            )
            row = self._row(sentence.start + start, band.start() - start, say)._replace(
                faces=read_band(band[0], self._language),
                outcome=clause,
                said=meaning(said, self._language),
                is_whole=is_range(band[0], self._language),
            )
            opening = words(self._language.conjunction).sub("", text[start:lead]).strip(" ,;:(")
            opens = len(opening) < 3 or (
                bool(words(self._language.condition).match(opening)) and len(opening) < 16
            )
            yield _Claim(topic, row, sentence.paragraph, opens)

    def _without_band(
        self, sentence: Sentence, topic: str, addressed: str | None, covered: frozenset[int]
    ) -> Iterator[_Claim]:
        """First say for all of a table, or for the rest of it."""
        text, language = sentence.text, self._language
        is_rest = bool(covered and words(language.otherwise).match(text))
        if (is_rest or words(language.always).search(text)) and (
            say := self._reading.speakers.in_prose(text, addressed)
        ):
            faces = SIX_FACES - covered if is_rest else SIX_FACES
            row = self._row(sentence.start, say.at, say)._replace(faces=faces)
            if faces:
                yield _Claim(self._named_in(text) or topic, row, sentence.paragraph)

    def _row(self, offset: int, band_at: int, say: Say | None) -> Row:
        place = self._reading.document.place(offset + band_at)
        speaker_place = self._reading.document.place(offset + say.at) if say else place
        return Row(
            SIX_FACES, place, "", frozenset(), place, say.speaker if say else None, speaker_place, False
        )

    def _mentions(self, sentence: Sentence) -> Iterator[tuple[int, re.Match[str]]]:
        """Each band that is spoken of as a die result, after where the words that lead up to it start."""
        text, language = sentence.text, self._language
        for band in self._band.finditer(text):
            if self._is_taken(sentence.start + band.start()):
                continue
            window = max(0, band.start() - 40)
            lead = self._lead.search(text, window, band.start())
            article = self._article.search(text, window, band.start())
            after = text[band.end() : band.end() + 40]
            name = self._name.match(after, 1)
            has_digits, ranged = (
                band[0][0].isdecimal() or not band[0][0].isalpha(),
                is_range(band[0], language),
            )
            is_result = bool(name and (name["bound"] or article)) or bool(
                words(language.after_band).match(after, 1)
            )
            word = re.match(r"[\s-]([^\W\d_]+)", after)
            counts_something = word and not self._opens_clause(after[1:], word[1])
            if lead and not counts_something and (has_digits or article) and (ranged or not lead["name"]):
                yield lead.start(), band
            elif is_result and (article or (has_digits and (ranged or name or lead))):
                yield (lead or article or band).start(), band

    def _opens_clause(self, after: str, word: str) -> bool:
        """Whether the word after a number starts what is said of it, as opposed to being what it counts."""
        language = self._language
        openers = f"{language.negates_what_follows}|{language.negates_its_clause}|{language.conjunction}|{language.anyone}"
        is_small = word.casefold() in language.small_words and not words(language.partitive).match(after)
        return is_small or bool(words(openers).match(after)) or self._reading.speakers.opens(after)

    def _cut(self, text: str, start: int, end: int) -> int:
        """Where the clause of one band ends and that of the next begins."""
        breaks = re.compile(rf"[;,:—]|{whole(self._language.conjunction)}", re.IGNORECASE)
        found = [match.start() for match in breaks.finditer(text, start, end)]
        if (semicolon := text.rfind(";", start, end)) >= 0:
            return semicolon
        if found and len(text[found[-1] : end].split()) <= 3:
            return found[-1]
        return found[0] if found else end

    def _named_in(self, text: str, *, opening: bool = False) -> str:
        """The one table that a text names. In lower case, a name may be an everyday word."""
        names = {
            match["name"].title(): match["name"]
            for match in self._name.finditer(text)
            if (match["name"][0].isupper() or (match["bound"] and match.start() == 0))
            and not (opening and match.start() > 4)
        }
        return next(iter(names.values())) if len(names) == 1 else ""

    @staticmethod
    def _unless_bound(name: re.Match[str]) -> str:
        return "" if name["bound"] else name[0]

    def _is_taken(self, offset: int) -> bool:
        index = bisect_right(self._taken, (offset, len(self._reading.document.text))) - 1
        return index >= 0 and offset < self._taken[index].end


def _follows(claim: _Claim, last: _Claim) -> bool:
    next_paragraph = (
        claim.paragraph.start == last.paragraph.end + 1 and claim.opens_clause and last.opens_clause
    )
    return claim.paragraph == last.paragraph or next_paragraph
