"""What the statement readers need to know of a language."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache


@dataclass(frozen=True, eq=False)
class Language:
    """Fields of type `str` are regular expressions, matched as whole words in any letter case."""

    numbers: Mapping[str, int]
    small_words: frozenset[str]  # they say nothing of what an outcome is
    endings: str  # cut off a word to compare it
    negates_what_follows: str
    negates_its_clause: str
    conjunction: str
    opposites: tuple[frozenset[str], ...]

    # Die results
    through: str
    either: str
    or_more: str
    or_less: str
    critical: str
    before_band: str  # "on a" 4
    article: str  # "a" 4, which is a die result only before `after_band`
    after_band: str  # 4 "means"
    before_name: str  # "in" Harm
    dice: str  # shows that the numbers nearby are die results
    table: str  # words of a title that do not tell one table from another
    anyone: str
    partitive: str  # 2 "of" them
    condition: str
    hedge: str  # a clause with one of these compares or supposes, and states no outcome
    digression: str
    always: str
    otherwise: str

    # Who speaks
    roles: Mapping[str, tuple[str, ...]]
    you: str
    handed_to: str  # first say "goes to"

    # Counts and costs
    at_least: str
    at_most: str
    more_than: str
    fewer_than: str
    between: str
    qualifier: str  # two questions "about" your power are not all of your questions
    pays: str
    costs: str
    in_order_to: str
    field_label: str  # labels that many things have, each with a value of its own

    # Terms and references
    auxiliary: str
    section: str
    see: str

    @cached_property
    def number(self) -> str:
        """A number in digits or in words."""
        return rf"(?:\d{{1,3}}|{any_of(self.numbers)})"

    def value(self, number: str) -> int:
        return int(number) if number.isdecimal() else self.numbers.get(" ".join(number.casefold().split()), 0)


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of these phrases, the longest first, across line ends and with either apostrophe."""
    ordered = sorted({phrase.strip() for phrase in phrases} - {""}, key=lambda phrase: (-len(phrase), phrase))
    patterns = (r"\s".join(map(re.escape, phrase.split())) for phrase in ordered)
    return re.sub("['’]", "['’]", "|".join(patterns)) or "(?!)"


def whole(pattern: str) -> str:
    """A pattern that matches whole words only. A space in it stands for a line end too."""
    return rf"(?<!\w)(?:{pattern})(?:(?!\w)|(?<=['’]))".replace(" ", r"\s")


@lru_cache(maxsize=1024)
def words(pattern: str) -> re.Pattern[str]:
    """The compiled form of `whole(pattern)`, in any letter case."""
    return re.compile(whole(pattern), re.IGNORECASE)


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())
