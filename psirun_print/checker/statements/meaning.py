"""What a few words say, reduced to a set that can be compared."""

import re
import unicodedata
from functools import lru_cache

from psirun_print.checker.languages import Language, words

# Word stems. A negated one starts with "not:", and a number is also there with its noun, as "2 local".
Meaning = frozenset[str]

LONGEST = 600  # characters of a sentence or a row that are read for meaning
_WORD = re.compile(r"[^\W_]+")
_PAUSE = re.compile(r"[.,;:!?()\t—–]| - ")


@lru_cache(maxsize=20_000)
def stem(word: str, language: Language) -> str:
    letters = unicodedata.normalize("NFD", word.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    for _ in range(3):  # "succeeded" must come to the same stem as "succeed"
        bare = re.sub(rf"(?<=...)(?:{language.endings})$", "", bare)
    return bare


@lru_cache(maxsize=4096)
def meaning(text: str, language: Language) -> Meaning:
    found: set[str] = set()
    for part in _PAUSE.split(text[:LONGEST].casefold()):
        for clause in words(language.conjunction).split(part):
            found.update(_clause(clause, language))
    return frozenset(found)


def _clause(clause: str, language: Language) -> list[str]:
    clause, negations = words(language.negates_its_clause).subn(" ", clause)
    negator = words(language.negates_what_follows).search(clause)
    negated_from = 0 if negations else negator.end() if negator else len(clause)
    found, number = [], ""
    for match in _WORD.finditer(clause):
        word, sign = match[0], "not:" if match.start() >= negated_from else ""
        if (word.isdecimal() and len(word) < 4) or word in language.numbers:
            number = str(language.value(word))
            found.append(sign + number)
            continue
        if word not in language.small_words:
            root = stem(word, language)
            found += [sign + root, f"{sign}{number} {root}"] if number else [sign + root]
        number = ""
    return found


def amounts(said: Meaning) -> dict[str, set[str]]:
    """The numbers given for each noun."""
    found: dict[str, set[str]] = {}
    for part in said:
        number, _, noun = part.partition(" ")
        if noun and number.isdecimal():
            found.setdefault(noun, set()).add(number)
    return found


def likeness(one: Meaning, other: Meaning) -> float:
    """The share of the shorter meaning that the longer has too, numbers aside."""
    one, other = (frozenset(part for part in side if not part[0].isdecimal()) for side in (one, other))
    return len(one & other) / max(min(len(one), len(other)), 1)


@lru_cache(maxsize=4096)
def title_key(title: str, language: Language) -> str:
    """A title without what varies between two printings of it. Empty if it says only "Results"."""
    name = re.split(r"[:(\t—]|\s[-–]\s", re.sub(r"^\W*\d{1,3}[.)]\s", "", title[:200]))[0]
    return " ".join(stem(word, language) for word in _WORD.findall(words(language.table).sub(" ", name)))
