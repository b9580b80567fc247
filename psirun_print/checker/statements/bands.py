"""Die results as people write them: `4-6`, `4/5`, `4 or 5`, `5+`, `3 or less`, `6,6`, `⚄⚅`."""

import re
from functools import cache

from psirun_print.checker.languages.language import Language, any_of, words
from psirun_print.packs.band import FACES, Band

Faces = frozenset[int]

SIX_FACES: Faces = frozenset(FACES)
CRITICAL: Faces = frozenset({-1})  # it lies outside every die's faces
DASH = "[-‐‑‒–—−~]"
_PIPS = str.maketrans({pip: f"{face} " for face, pip in enumerate("⚀⚁⚂⚃⚄⚅", 1)})


@cache
def band_pattern(language: Language, *, spelt: bool = False) -> str:
    """A pattern for one band. With `spelt`, its numbers may be words."""
    face = r"(?:100|\d\d?)(?!\d|[.:]\d)"
    if spelt:
        in_words = (word for word, value in language.numbers.items() if value in FACES and " " not in word)
        face = rf"(?:{face}|(?:{any_of(in_words)})\b)"
    comma = rf",\s?(?!\d+(?:/|{DASH})\d)"  # but not as in "Tier 1, 4/5: Tier 2"
    joint = rf"\s?(?:{DASH}{{1,2}}|/|\.\.\.?|…)\s?|{comma}|,?\s(?:{language.through}|{language.either})\s"
    open_end = rf"\s?\+(?!\d)|{DASH}(?=[:,)\t]|\s[^\d]|$)|\s(?:{language.or_more}|{language.or_less})\b"
    pattern = (
        rf"(?:[≥≤<>]=?\s?{face}|{face}(?:(?:{joint}){face}){{0,5}}(?:{open_end})?+"
        rf"|[⚀-⚅](?:\s?{DASH}?\s?[⚀-⚅]){{0,5}}|{language.critical})"
    )
    return rf"(?<![\w+#$€£])(?<!\d\.)(?!(?<=\s[-−])\d(?![-–/]\d)){pattern}(?![\w%°×'’])".replace(" ", r"\s")


def read_band(text: str, language: Language) -> Faces:
    """The faces meant by a text that `band_pattern` matched."""
    text = text.translate(_PIPS).strip()
    numbers = [language.value(number) for number in words(language.number).findall(text)]
    if len(numbers) > 1:  # "4 ou un 5" has an article in it
        numbers = [int(digits) for digits in re.findall(r"\d+", text)] or numbers
    if not numbers or (numbers == [6, 6] and "," in text):
        return CRITICAL
    low, high = min(numbers), max(numbers)
    if text[0] in "≥>" or text.endswith("+") or words(language.or_more).search(text):
        low += text[0] == ">" and "=" not in text
        return frozenset(range(low, max(high, low, 6) + 1))
    if text[0] in "≤<" or re.fullmatch(DASH, text[-1]) or words(language.or_less).search(text):
        high -= text[0] == "<" and "=" not in text
        return frozenset(range(min(high, 1), high + 1))
    if len(numbers) == 2 and is_range(text, language) and "/" not in text:
        return frozenset(range(low, high + 1))
    runs = (sorted(map(int, ends)) for ends in re.findall(rf"(\d+)\s?{DASH}\s?(\d+)", text))  # "1, 4-6"
    return frozenset(numbers).union(*(range(first, last) for first, last in runs))


def is_range(text: str, language: Language) -> bool:
    """Whether a band is written as a whole run of faces, and not as some results picked for an example."""
    worded = words(f"{language.through}|{language.or_more}|{language.or_less}")
    return bool(re.search(rf"{DASH}|[/+≥≤<>…]|\.\.", text) or worded.search(text))


def faces_of(band: Band) -> Faces:
    return CRITICAL if band.critical else frozenset(band.faces)


def show(faces: Faces) -> str:
    if faces == CRITICAL:
        return "a critical"
    ordered = sorted(faces - CRITICAL)
    if len(ordered) > 1 and ordered[-1] - ordered[0] == len(ordered) - 1:
        return f"{ordered[0]}–{ordered[-1]}"
    return ", ".join(map(str, ordered))
