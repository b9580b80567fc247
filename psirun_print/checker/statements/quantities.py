"""Numbers of things in a sentence: "six dice", "three to five players", "never more than 6 questions"."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from psirun_print.checker.languages.language import Language, whole, words
from psirun_print.checker.statements.bands import DASH


class Quantity(NamedTuple):
    """`least` and `most` are equal for a plain number, and one is None for a limit at one end."""

    least: int | None
    most: int | None
    start: int
    end: int
    is_choice: bool = False  # "two or three", which is not the whole range

    @property
    def exact(self) -> int | None:
        return self.least if self.least == self.most else None

    def __str__(self) -> str:
        if self.least is None or self.most is None:
            return f"at most {self.most}" if self.least is None else f"at least {self.least}"
        return str(self.least) if self.least == self.most else f"{self.least} to {self.most}"


@cache
def _pattern(language: Language) -> re.Pattern[str]:
    number = rf"{language.number}(?![\w°%]|[.:]\d|\s?[x×]\s?\d)"
    bounds = ("at_least", "at_most", "more_than", "fewer_than", "between")
    before = "|".join(f"(?P<{bound}>{whole(getattr(language, bound))})" for bound in bounds)
    joint = rf"\s?{DASH}\s?|,\s|,?\s(?:{language.through}|{language.either})\s"
    after = rf"(?P<or_more>\+|\s{whole(language.or_more)})|\s(?P<or_less>{whole(language.or_less)})"
    numbers = rf"(?<![\w+$#])(?<!\w[-.])(?P<numbers>{number}(?:(?:{joint}){number}){{0,4}})"
    return re.compile(rf"(?:(?:{before}):?\s)?{numbers}(?:{after})?".replace(" ", r"\s"), re.IGNORECASE)


@lru_cache(maxsize=20_000)
def quantities(sentence: str, language: Language) -> tuple[Quantity, ...]:
    return tuple(_read(sentence, language))


def _read(sentence: str, language: Language) -> Iterator[Quantity]:
    for match in _pattern(language).finditer(sentence):
        values = [language.value(number) for number in words(language.number).findall(match["numbers"])]
        if not values:
            continue
        low, high = min(values), max(values)
        span = match.start("numbers"), match.end()
        if match["more_than"] or match["fewer_than"]:
            # Only a denial makes a limit of it: "if you have more than six" states no rule.
            clause = re.split("[,;:]", sentence[: match.start()])[-1]
            if words(f"{language.negates_its_clause}|{language.negates_what_follows}").search(clause):
                yield Quantity(None, high, *span) if match["more_than"] else Quantity(low, None, *span)
        elif low == high and (match["at_least"] or match["or_more"]):
            yield Quantity(low, None, *span)
        elif low == high and (match["at_most"] or match["or_less"]):
            yield Quantity(None, high, *span)
        else:
            either = not match["between"] and words(language.either).search(match["numbers"])
            yield Quantity(low, high, *span, is_choice=len(values) == 2 and bool(either))
