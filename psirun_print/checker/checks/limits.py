"""Finds two limits on one thing that differ, where the game has no number to settle it."""

import re
from collections import defaultdict
from collections.abc import Sequence

from psirun_print.checker.findings import Code, Finding, Report
from psirun_print.checker.known_game import KnownGame
from psirun_print.checker.languages.language import words
from psirun_print.checker.statements.quantities import quantities
from psirun_print.checker.statements.stated import Reading
from psirun_print.problems import Place

_PLURAL = re.compile(r"\s([^\W\d_]{2,}(?:s|x)|dice|people)\b\s?")


def check_limits(readings: Sequence[Reading], game: KnownGame) -> Report:
    """Only a warning: a mule may well carry more than its owner."""
    known = {noun.casefold() for count in game.counts for noun in count.words.nouns}
    limits: dict[tuple[str, str], dict[int, list[Place]]] = defaultdict(lambda: defaultdict(list))
    for reading in readings:
        for sentence in reading.outline.sentences:
            found = quantities(sentence.text, game.language)
            for amount, following in zip(found, [*found[1:], None], strict=False):
                noun = _PLURAL.match(sentence.text, amount.end)
                if not noun and following and amount.most is None and following.least is None:
                    noun = _PLURAL.match(sentence.text, following.end)  # "at least 4 and up to 6 questions"
                if (
                    not noun
                    or noun[1].casefold() in known | game.language.small_words
                    or amount.exact is not None
                    or amount.is_choice
                ):
                    continue
                if not words(game.language.qualifier).match(sentence.text, noun.end()):
                    place = reading.document.place(sentence.start + amount.start)
                    for bound, value in (("at least", amount.least), ("at most", amount.most)):
                        if value and value > 2:
                            limits[noun[1].casefold(), bound][value].append(place)
    findings = []
    for (name, bound), places in limits.items():
        if len(places) == 2:
            usual, odd = sorted(places, key=lambda value: -len(places[value]))
            message = (
                f"this says {bound} {odd} {name}, and another place says {usual}; make sure both are meant"
            )
            findings.append(Finding(places[odd][0], Code.RESTATEMENT, message, (places[usual][0],)))
    return Report(tuple(findings), statements=len(limits))
