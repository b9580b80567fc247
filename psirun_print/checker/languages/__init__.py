"""The everyday words of each language the checker reads. A game's own words are in its pack."""

from collections import Counter

from psirun_print.checker.languages.english import ENGLISH
from psirun_print.checker.languages.french import FRENCH
from psirun_print.checker.languages.language import Language

_LANGUAGES = {"en": ENGLISH, "fr": FRENCH}


def language_for(code: str) -> Language:
    """In a language we have no words for, rows such as `4-6: ...` still read as they do in English."""
    return _LANGUAGES.get(code.partition("-")[0], ENGLISH)


def guess_language(text: str) -> str:
    words = Counter(text[:100_000].lower().split())
    return max(_LANGUAGES, key=lambda code: sum(words[word] for word in _LANGUAGES[code].small_words))
