"""The everyday words of each language the checker reads. A game's own words are in its pack."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from psirun_print.checker.languages.english import English
from psirun_print.checker.languages.french import French

Language: TypeAlias = English  # every other language has the same fields
LANGUAGES = {"en": English(), "fr": French()}
DASH = "[-‐‑‒–—−~]"


def language_for(code: str) -> Language:
    """In a language we have no words for, rows such as `4-6: ...` still read as they do in English."""
    return LANGUAGES.get(code.partition("-")[0], LANGUAGES["en"])


def guess_language(text: str) -> str:
    counts = Counter(text[:100_000].lower().split())
    return max(LANGUAGES, key=lambda code: sum(counts[word] for word in LANGUAGES[code].small_words))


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
