"""Reads the amounts that a text ties to a name: "Push: 2 Stress", "2 Stress to Push", "Rope (1 Load)"."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from psirun_print.checker.languages.language import Language, whole, words
from psirun_print.checker.statements.meaning import stem, title_key
from psirun_print.checker.statements.outline import Sentence
from psirun_print.checker.statements.quantities import Quantity, quantities
from psirun_print.checker.statements.stated import Reading
from psirun_print.problems import Place

_NAME = r"(?P<name>\+?[^\W\d_][\w'’/+&-]*(?:[ \n][\w'’/+&-]+){0,4}?)"
_OPENING_SENTENCES = 3
_UNIT = re.compile(r"\s([^\W\d_]+)")


class Cost(NamedTuple):
    """`unit` is a stem, and empty where a bare number follows the name. `form` is how the two are tied."""

    name: str
    amount: Quantity
    unit: str
    place: Place
    form: str
    is_paid: bool = False
    heading: str = ""  # of the section that this is the first payment in, which may be what is paid for


def cost_key(name: str, language: Language) -> str:
    """An add-on such as "+Heavy" is not the thing called "Heavy"."""
    return "+" * name.startswith("+") + title_key(name, language)


def read_costs(reading: Reading) -> Iterator[Cost]:
    outline = reading.outline
    for section, sentences in groupby(outline.sentences, key=lambda each: outline.section_at(each.start)):
        body = [sentence for sentence in sentences if not sentence.is_heading]
        title = "".join(section.titles[:1])
        header: list[str] = []
        for index, sentence in enumerate(body):
            if "\t" in sentence.text:
                header = header or sentence.text.split("\t")
            for cost in _in_sentence(sentence, title if index < _OPENING_SENTENCES else "", header, reading):
                title = "" if cost.heading else title
                yield cost


def _in_sentence(sentence: Sentence, title: str, header: list[str], reading: Reading) -> Iterator[Cost]:
    text, language = sentence.text, reading.language
    last: Cost | None = None
    for amount in quantities(text, language):
        before, after = text[max(0, amount.start - 100) : amount.start], text[amount.end :]
        word = _UNIT.match(after) if not after.startswith("\t") else None
        unit = word[1] if word and word[1].casefold() not in language.small_words else ""
        column = text.count("\t", 0, amount.start)
        if not unit and 0 < column < len(header):
            unit = next(iter(_UNIT.findall(" " + header[column])), "")
        is_paid = bool(re.search(rf"{whole(language.pays)}\s$", before, re.IGNORECASE))
        name, form = _owner(before, after[word.end() :] if word else "", language)
        if not name and last and last.form == "brackets" and before.endswith(", ") and "(" in before:
            name, form = last.name, last.form
        elif not name and column and before.endswith("\t"):
            name, form = text.partition("\t")[0], "label"
        is_first_payment = is_paid and not last and form not in ("label", "brackets")
        heading = title if is_first_payment and not words(language.condition).match(text) else ""
        if not name:
            name, form = heading, "heading"
        if name and name.casefold() not in language.small_words and title_key(name, language):
            place = reading.document.place(sentence.start + amount.start)
            last = Cost(name, amount, stem(unit, language), place, form, is_paid, heading)
            yield last


def _owner(before: str, after: str, language: Language) -> tuple[str, str]:
    """The name that the words around an amount tie it to, and how."""
    leading, trailing = _ties(language)
    for form, pattern in leading:
        if match := pattern.search(before):
            return match["name"], form
    match = trailing.match(after)
    return (match["name"], "verb") if match else ("", "")


@cache
def _ties(language: Language) -> tuple[list[tuple[str, re.Pattern[str]]], re.Pattern[str]]:
    pays, purpose, you = whole(language.pays), whole(language.in_order_to), rf"(?:\s(?:{language.you}))?"
    opening = r"(?:^|[\n\t,;:·•|]\s?|\s/\s)"
    leading = (
        ("brackets", rf"{opening}{_NAME}\s?[(\[](?:{pays}\s)?$"),
        ("label", rf"{opening}{_NAME}(?:\s?[:=\t—–]|\s-)\s?(?:{pays}\s)?$"),
        ("verb", rf"{opening}{_NAME}\s{whole(language.costs)}{you}\s$"),
        ("verb", rf"{opening}{purpose}\s{_NAME},?{you}\s{pays}\s$"),
    )
    trailing = rf"\s{purpose}\s{_NAME}(?=[.,;:)]|$|\s{whole(language.conjunction)})"
    return [(form, re.compile(pattern, re.I)) for form, pattern in leading], re.compile(trailing, re.I)
