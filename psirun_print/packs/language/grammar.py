"""Keeps a sentence right when a term is renamed: plurals, articles, and in French gender and elision."""

import re
import unicodedata
from typing import Literal

from msgspec import Struct

Gender = Literal["m", "f"]


class Noun(Struct, frozen=True):
    """What the words around a name need to know of it. None leaves it to the sentence or the spelling."""

    language: str = ""  # the one it was written in, which makes its plural
    gender: Gender | None = None
    vowel: bool | None = None  # it starts with a vowel's sound


# What a pack may put in brackets after a term.
_NOTES: dict[str, tuple[Gender | None, bool | None]] = {
    "m": ("m", None),
    "f": ("f", None),
    "le": ("m", False),
    "la": ("f", False),
    "a": (None, False),
    "an": (None, True),
}
_NOTE = re.compile(rf"\s*\(({'|'.join(_NOTES)})\.?\)$", re.IGNORECASE)

_ENGLISH_VOWEL = re.compile(
    r"[AEFHILMNORSX](?:[^\WAEIOUYa-z][A-Z]?)?\b"  # letters that are spelt out: an X, an NPC
    r"|(?i:hour|heir|hono|honest|(?!eu|ew|one\b|once)[aeio]|un(?!i[^dmn])|u(?![^aeiou][aeiou]|\b))"
)
_ENGLISH_PLURALS = (
    (r"(child)$", r"\1ren"),
    (r"(p)erson$", r"\1eople"),
    (r"(?<!hu)(?<!sha)(?<!talis)(m)an$", r"\1en"),
    (r"(wol|\bel|sel|thie|kni|li|wi)fe?$", r"\1ves"),
    (r"(s)is$", r"\1es"),
    (r"([^aeiou])y$", r"\1ies"),
    (r"(ss|us|[xz]|sh|(?<!me)(?<!te)(?<!psy)ch|hero|echo)$", r"\1es"),
    (r"s?$", "s"),
)
_ENGLISH_HEAD = re.compile(r".*?(?= (?:of|in|at|on|from) |$)", re.DOTALL)
_ENGLISH_ARTICLE = re.compile(r"(?:(?<![\w'’-])an?|(?<![\w,] )(?<![\w'’/-])An?)(?= \**$)")

# An h is mute but in these, and whatever a pack marks with (le) or (la).
_FRENCH_VOWEL = re.compile(r"[aeiouœæ]|h(?!a(?!bi|rm|ll?[eu][ci])|eros\b|or[ds]|ont|ib|u[nr]|ol[dl])")
_FRENCH_PLURALS = ((r"(?<=[sxz])$", ""), (r"(au|eu)$", r"\1x"), (r"(?<=..)al$", "aux"), (r"$", "s"))
_FRENCH_HEAD = re.compile(r".*?(?= (?:(?:de|du|des|à|au|aux|en|sans|pour) |d['’])|$)", re.DOTALL)
_FRENCH_ENDINGS: dict[Gender, re.Pattern[str]] = {
    "f": re.compile(r"(euse|trice|ive|ière|ienne|ette|elle|[ae]nce|ité|[^s]tion|sion|ade|ante|ure)$"),
    "m": re.compile(r"(ment|ant|if|ier|ien|oir|isme|\w\weau|\w\w\wage|[st]eur)$"),
}
# Masculine and feminine, then the same before a vowel. The longer of two that end alike comes first.
_FRENCH_DETERMINERS = (
    ("du ", "de la ", "de l'", "de l'"),
    ("au ", "à la ", "à l'", "à l'"),
    ("tout le ", "toute la ", "tout l'", "toute l'"),
    ("le ", "la ", "l'", "l'"),
    ("ce ", "cette ", "cet ", "cette "),
    *((f"{who}on ", f"{who}a ", f"{who}on ", f"{who}on ") for who in "mts"),
    *((f"{word} ", f"{word}e ") * 2 for word in ("un", "aucun")),
    ("quel ", "quelle ") * 2,
    ("quels ", "quelles ") * 2,
    ("tous les ", "toutes les ") * 2,
    ("de ", "de ", "d'", "d'"),
    ("que ", "que ", "qu'", "qu'"),
)
# These stand between a determiner and its noun.
_FRENCH_ADJECTIVES = (
    ("nouveau ", "nouvelle ", "nouvel ", "nouvelle "),
    ("premier ", "première ") * 2,
    ("dernier ", "dernière ") * 2,
    ("seul ", "seule ") * 2,
    ("prochain ", "prochaine ") * 2,
    ("même ",) * 4,
    ("autre ",) * 4,
)
_REACH = 40  # how far back from a name its determiner can be, in characters


def read_term(text: str, language: str) -> tuple[str, Noun]:
    """A term's name, and what its note in brackets or else its ending says of it."""
    note = _NOTE.search(text)
    name = text[: note.start()] if note else text
    gender, vowel = _NOTES[note[1].lower()] if note else (None, None)
    if not gender and _is_french(language):
        head = name.casefold().partition(" ")[0]
        gender = next((gender for gender, ending in _FRENCH_ENDINGS.items() if ending.search(head)), None)
    return name, Noun(language, gender, vowel)


def plural(name: str, language: str) -> str:
    """`Spies`, `Agents of Order`, `Chevaux sauvages`. A language that we do not know gets English's."""
    french = _is_french(language)
    head = (_FRENCH_HEAD if french else _ENGLISH_HEAD).findall(name)[0]
    if french:
        return " ".join(_by_rule(word, _FRENCH_PLURALS) for word in head.split(" ")) + name[len(head) :]
    return _by_rule(head, _ENGLISH_PLURALS) + name[len(head) :]


def lead_into(before: str, name: str, noun: Noun, language: str) -> str:
    """The text that comes before a name, with its last words made to suit that name."""
    if not name[:1].isalpha():
        return before
    start, end = before[:-_REACH], before[-_REACH:]
    if _is_french(language):
        words = end.rstrip("*")
        return start + _french(words, name, noun) + end[len(words) :]
    if language.startswith("en"):
        vowel = _ENGLISH_VOWEL.match(_unaccented(name)) if noun.vowel is None else noun.vowel
        return start + _ENGLISH_ARTICLE.sub(lambda article: article[0][0] + ("n" if vowel else ""), end)
    return before


def _french(before: str, name: str, noun: Noun) -> str:
    vowel = _FRENCH_VOWEL.match(_unaccented(name.lower())) if noun.vowel is None else noun.vowel
    plain = before.lower().replace("’", "'")
    for forms in (*_FRENCH_DETERMINERS, *_FRENCH_ADJECTIVES):
        for index, form in enumerate(forms):
            rest = before[: -len(form)]
            if plain.endswith(form) and not (rest[-1:].isalpha() or rest.endswith("-")):
                feminine = noun.gender == "f" if noun.gender else index % 2
                word = forms[feminine + (2 if vowel else 0)]
                if forms in _FRENCH_ADJECTIVES:
                    rest = _french(rest, word, Noun(gender=noun.gender))
                return rest + (word.capitalize() if before[-len(form)].isupper() else word)
    return before


def _by_rule(word: str, rules: tuple[tuple[str, str], ...]) -> str:
    ending, change = next(rule for rule in rules if re.search(rule[0], word, re.IGNORECASE))
    return re.sub(ending, change, word, count=1, flags=re.IGNORECASE)


def _unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def _is_french(language: str) -> bool:
    return language.startswith("fr")
