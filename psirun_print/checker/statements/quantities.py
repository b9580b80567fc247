"""Numbers of things in a sentence: "six dice", "three to five players", "never more than 6 questions"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from psirun_print.checker.languages import DASH, Language, whole, words


class Quantity(NamedTuple):
    """`least` and `most` are equal for a plain number, and one is None for a limit at one end."""

    least: int | None
    most: int | None
    start: int
    end: int
    exact: int | None = None
    is_range: bool = False
    is_choice: bool = False  # "two or three", which is not the whole range

    def __str__(self) -> str:
        if self.least is None or self.most is None:
            return f"at most {self.most}" if self.least is None else f"at least {self.least}"
        return f"{self.least} to {self.most}" if self.is_range else str(self.least)


def quantities(sentence: str, language: Language) -> Iterator[Quantity]:
    """There are none in a sentence that states an exception, and says so: "ten dice instead of eight"."""
    if words(rf"(?:{language.instead_of})(?: \w+){{0,2}} {language.number}").search(sentence):
        return
    number = rf"{language.number}(?![\w°%]|[.:]\d|\s?[x×]\s?\d)"
    bounds = ("at_least", "at_most", "more_than", "fewer_than", "between")
    before = "|".join(f"(?P<{bound}>{getattr(language, bound)})" for bound in bounds)
    joint = rf" ?{DASH} ?|, |,? (?:{language.through}|{language.either}) "
    numbers = rf"(?<![+$#])(?<!\w[-.])(?P<numbers>{number}(?:(?:{joint}){number}){{0,4}})"
    # The bound may follow the noun too: "six questions at most".
    least = f"{language.at_least}|{language.or_more}"
    late = rf"(?= \w+,? (?:(?P<late_least>{least})|(?P<late_most>{language.at_most}))\W*$)"
    after = rf"(?P<or_more>\+| {whole(language.or_more)})| (?P<or_less>{language.or_less})|{late}"
    for match in words(rf"(?:(?:{before}):? )?{numbers}(?:{after})?").finditer(sentence):
        values = [*map(language.value, words(language.number).findall(match["numbers"]))] or [0]
        low, high, span = min(values), max(values), (match.start("numbers"), match.end())
        if match["more_than"] or match["fewer_than"]:
            # Only a denial makes a limit of it: "if you have more than six" states no rule.
            clause = re.split("[,;:]", sentence[: match.start()])[-1]
            if words(f"{language.negates_its_clause}|{language.negates_what_follows}").search(clause):
                yield Quantity(None, high, *span) if match["more_than"] else Quantity(low, None, *span)
        elif low < high:
            is_choice = len(values) == 2 and not match["between"] and words(language.either).search(match[0])
            yield Quantity(low, high, *span, is_range=True, is_choice=bool(is_choice))
        elif any(match.group("at_least", "or_more", "late_least")):
            yield Quantity(low, None, *span)
        else:
            is_limit = any(match.group("at_most", "or_less", "late_most"))
            yield Quantity(None, high, *span) if is_limit else Quantity(low, high, *span, exact=low)
