"""A translation has the numbers of the text it translates."""

import re
from collections.abc import Iterator

from psirun_print.checker.findings import Code, Finding
from psirun_print.checker.languages.language import Language, words
from psirun_print.packs.phrase import Phrase

_LARGEST = 20  # larger numbers are measures, which a translator converts
_MEASURE = re.compile(r"\d+(?:[.,]\d+)?\s?[x×]\s?\d+|\d+[.,]\d+|\d+\s?(?:[cm]m|in\b|inch|%|pt)")


def check_numbers(
    translated: object, original: object, languages: tuple[Language, Language]
) -> Iterator[Finding]:
    """Walks the two trees of finished wording together."""
    if isinstance(translated, dict) and isinstance(original, dict):
        for key in filter(original.__contains__, translated):
            yield from check_numbers(translated[key], original[key], languages)
    elif isinstance(translated, list) and isinstance(original, list) and len(translated) == len(original):
        for pair in zip(translated, original, strict=True):
            yield from check_numbers(*pair, languages)
    elif (
        isinstance(translated, Phrase) and isinstance(original, Phrase) and translated.place != original.place
    ):
        ours, theirs = _numbers(translated, languages[0]), _numbers(original, languages[1])
        # A number on one side alone is a turn of phrase: "both" for "les deux", "a" for "un".
        added = (ours - theirs - {1}) or (ours - theirs if len(theirs) == 1 else set())
        lost = (theirs - ours) or (theirs if _digits(translated) & added else set())
        if added and lost and (added != {1} or _counts_one(translated, original)):
            message = f"this has {_list(added)} where the original has {_list(lost)}; make the numbers agree"
            yield Finding(translated.place._replace(column=0), Code.TRANSLATION, message, (original.place,))


def _counts_one(translated: str, original: str) -> bool:
    """The word for 1 is often an article too, so it is only trusted in a short text."""
    return 1 in _digits(translated) or len(original.split()) < 8


def _numbers(text: str, language: Language) -> set[int]:
    found = words(language.number).findall(_MEASURE.sub(" ", text))
    return {value for number in found if (value := language.value(number)) <= _LARGEST}


def _digits(text: str) -> set[int]:
    return set(map(int, re.findall(r"\b\d{1,2}\b", _MEASURE.sub(" ", text))))


def _list(numbers: set[int]) -> str:
    return " and ".join(map(str, sorted(numbers)))
