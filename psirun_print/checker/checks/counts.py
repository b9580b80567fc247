"""Holds counts and limits against the game's numbers: how many dice, questions, players."""

import re
from collections.abc import Iterator
from itertools import pairwise

from psirun_print.checker.findings import Code, Finding, Report
from psirun_print.checker.known_game import Count, Fact, KnownGame
from psirun_print.checker.languages.language import Language, any_of, whole, words
from psirun_print.checker.statements.outline import Sentence
from psirun_print.checker.statements.quantities import Quantity, quantities
from psirun_print.checker.statements.stated import Reading

_Verdict = tuple[Fact, str] | None  # the fact that a statement contradicts, and that fact in words


def check_counts(reading: Reading, game: KnownGame) -> Report:
    nouns = words(any_of(noun for count in game.counts for noun in count.words.nouns))
    findings, understood = [], 0
    for previous, sentence in pairwise([None, *reading.outline.sentences]):
        if not sentence or not nouns.search(sentence.text):
            continue
        before = previous.text if previous and previous.paragraph == sentence.paragraph else ""
        title = "".join(reading.outline.section_at(sentence.start).titles[:1])
        for amount, noun in _counted(sentence, nouns, reading.language):
            counts = _that_apply(game, noun, sentence.text, f"{title}\n{before}")
            verdicts = [verdict for count in counts for verdict in _judge(amount, count)]
            understood += bool(verdicts)
            if verdicts and all(verdicts) and verdicts[0]:
                fact, right = verdicts[0]
                message = f"this says {amount} {noun}, but the rules say {right}; make the numbers agree"
                place = reading.document.place(sentence.start + amount.start)
                findings.append(Finding(place, Code.COUNT, message, (fact.place,)))
    return Report(tuple(findings), statements=understood)


def _counted(
    sentence: Sentence, nouns: re.Pattern[str], language: Language
) -> Iterator[tuple[Quantity, str]]:
    """Each number with the noun that it counts."""
    text = sentence.text
    for amount in quantities(text, language):
        following = re.compile(r"[ \n-]([^\W\d_][\w-]*)[ \n]?").match(text, amount.end)
        is_word = following and following[1].casefold() not in language.small_words
        noun = nouns.match(text, amount.end + 1) if following else None
        if not noun and following and is_word and text[amount.end] != "-":
            noun = nouns.match(text, following.end())  # after an adjective
        if noun:
            is_range = amount.exact is None and None not in (amount.least, amount.most)
            if is_range or not words(language.qualifier).match(text, noun.end() + 1):
                yield _with_trailing_bound(amount, text[noun.end() :], language), " ".join(noun[0].split())
        elif not is_word and (nearest := _implied_noun(amount, text, nouns, language)):
            yield amount, nearest


def _with_trailing_bound(amount: Quantity, rest: str, language: Language) -> Quantity:
    """ "Six questions at most"."""
    if amount.exact is not None and (ending := re.match(r",?\s([^\d.,;:]{1,20})(?:[.,;:]|$)", rest)):
        if words(f"{language.at_least}|{language.or_more}").fullmatch(ending[1]):
            return amount._replace(most=None)
        if words(f"{language.at_most}|{language.or_less}").fullmatch(ending[1]):
            return amount._replace(least=None)
    return amount


def _implied_noun(amount: Quantity, text: str, nouns: re.Pattern[str], language: Language) -> str:
    """The noun of "Questions: 4-6", and of a limit that leaves it out: "at least 4 and up to 6 questions"."""
    ends_clause = re.match(
        rf"[.,;:)\]\t\n]|$|\s{whole(language.conjunction)}", text[amount.end : amount.end + 20]
    )
    is_limit = ends_clause and re.search(
        rf"{whole(f'{language.at_least}|{language.at_most}|{language.more_than}|{language.fewer_than}')}:?\s$",
        text[max(0, amount.start - 30) : amount.start],
        re.IGNORECASE,
    )
    for noun in sorted(nouns.finditer(text), key=lambda match: abs(match.start() - amount.start)):
        is_label = re.fullmatch(r"(?:\s\w+){0,2}\s?[:\t(\[]\s?", text[noun.end() : amount.start])
        if is_limit or (noun.end() < amount.start and is_label and ends_clause):
            return noun[0]
    return ""


def _that_apply(game: KnownGame, noun: str, sentence: str, before: str) -> list[Count]:
    """The counts that the sentence is about; failing any, those that the words before it are about."""
    counts = [
        count
        for count in game.counts
        if words(any_of(count.words.nouns)).fullmatch(noun)
        and not words(any_of(count.words.unless)).search(sentence)
    ]
    for context in (sentence, before):
        if near := [count for count in counts if words(any_of(count.words.near)).search(context)]:
            return near + [count for count in counts if not count.words.near]
    return [count for count in counts if not count.words.near]


def _judge(amount: Quantity, count: Count) -> Iterator[_Verdict]:
    """Nothing if the count has no bearing on the statement, and None if the two agree."""
    least, most, exactly = count.least, count.most, count.exactly
    if exactly and amount.exact is not None:
        yield None if amount.exact == exactly.value else (exactly, str(exactly.value))
    elif exactly and (amount.least, amount.most) == (None, exactly.value):
        yield None
    elif amount.is_choice or (amount.least and amount.most and amount.exact is None and not least):
        if most and count.words.near and (amount.most or 0) > most.value:
            yield most, f"at most {most.value}"
    elif amount.exact is not None:
        # A plain number is one case among many, and wrong only when it is over the limit.
        if most and count.words.near and most.value <= amount.exact:
            yield None if amount.exact == most.value else (most, f"at most {most.value}")
    elif (least or most) and not _is_a_few(amount, least):
        if least and amount.least not in (None, least.value):
            yield least, f"at least {least.value}"
        elif most and amount.most not in (None, most.value):
            yield most, f"at most {most.value}"
        elif (least and amount.least is not None) or (most and amount.most is not None):
            yield None


def _is_a_few(amount: Quantity, least: Fact | None) -> bool:
    """ "One or two players" and "up to two dice" speak of some of them, not of how many there are."""
    return bool(least and amount.most is not None and amount.most < least.value) or (
        amount.least,
        amount.most,
    ) == (1, None)
