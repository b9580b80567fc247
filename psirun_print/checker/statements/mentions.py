"""Tells a die result in a sentence from any other number, and which table the sentence is about."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from psirun_print.checker.languages.language import any_of, whole, words
from psirun_print.checker.statements.bands import band_pattern, is_range
from psirun_print.checker.statements.stated import Reading

_NEAR = 40  # characters


class Mention(NamedTuple):
    """A band, where the words that lead up to it start, and the table named right beside it, if any."""

    lead: int
    band: re.Match[str]
    name: str


class Mentions:
    """`names` are the tables that a sentence may name."""

    def __init__(self, reading: Reading, names: Sequence[str]) -> None:
        self._speakers = reading.speakers
        self._language = language = reading.language
        name = rf"(?P<name>{whole(any_of(names))})(?![*★]\w)"
        self._name = re.compile(rf"(?P<bound>{whole(language.before_name)}\s)?{name}", re.I)
        self._band = re.compile(band_pattern(language, spelt=True), re.I)
        self._lead = re.compile(rf"(?:{whole(language.before_band)}|{name}(?:\s\w+){{0,2}}?)\s$", re.I)
        self._article = re.compile(rf"{whole(language.article)}\s$", re.I)

    def in_sentence(self, text: str) -> Iterator[Mention]:
        language = self._language
        for band in self._band.finditer(text):
            window = max(0, band.start() - _NEAR)
            lead = self._lead.search(text, window, band.start())
            if lead and lead["name"]:  # "Reveal 1-3" is a result, but "the Goal takes 2" is not
                plain = words(rf"(?:{language.before_band})(?= $)").search(text, window, band.start())
                is_adjacent = lead.end("name") + 1 == band.start()
                is_result = is_range(band[0], language) or words(language.after_band).match(
                    text, band.end() + 1
                )
                lead = lead if plain or (is_adjacent and is_result) else None
            article = self._article.search(text, window, band.start())
            after = text[band.end() + 1 : band.end() + _NEAR]
            name = self._name.match(after)
            is_numeral = not band[0][0].isalpha()
            if lead and (is_numeral or article) and not self._counts_something(text, band.end()):
                start = lead.start()
            elif (name and (name["bound"] or article)) or words(language.after_band).match(after):
                if not (article or (is_numeral and (lead or name or is_range(band[0], language)))):
                    continue
                start = (lead or article or band).start()
            else:
                continue
            yield Mention(start, band, (name and name["name"]) or (lead and lead["name"]) or "")

    def table_in(self, text: str, *, within: int = 1000) -> str:
        """The one table that a text names. In lower case, a name may be an everyday word."""
        names = {
            match["name"].title(): match["name"]
            for match in self._name.finditer(text)
            if match.start() <= within
            and (match["name"][0].isupper() or (match["bound"] and not match.start()))
        }
        return next(iter(names.values())) if len(names) == 1 else ""

    def without_names(self, text: str) -> str:
        """ "In Harm" says which table is meant, and not that anyone is harmed."""
        return self._name.sub(lambda name: "" if name["bound"] else name[0], text)

    def _counts_something(self, text: str, end: int) -> bool:
        """Whether the word after a number is what it counts, as opposed to the start of what happens."""
        language, after = self._language, text[end + 1 : end + _NEAR]
        if not (word := re.match(r"[\s-]([^\W\d_]+)", text[end : end + _NEAR])):
            return False
        openers = (
            language.negates_what_follows,
            language.negates_its_clause,
            language.conjunction,
            language.anyone,
        )
        is_small = word[1].casefold() in language.small_words and not words(language.partitive).match(after)
        return not (is_small or words("|".join(openers)).match(after) or self._speakers.opens(after))
