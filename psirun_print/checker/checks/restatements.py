"""Finds two sentences that are the same but for one word."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from psirun_print.checker.findings import Code, Finding
from psirun_print.checker.languages.language import Language, words
from psirun_print.checker.statements.meaning import stem, title_key
from psirun_print.checker.statements.stated import Reading
from psirun_print.problems import Place

_FEWEST_WORDS = 8
_ENDS = 4  # two such sentences share their first or their last four words, which finds them quickly
_MOST_REMEMBERED = 8
_MOST_PRINTINGS = 2
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+|(?:\.\d+)+)?|&")


class _Wording(NamedTuple):
    stems: tuple[str, ...]
    tokens: list[re.Match[str]]
    start: int
    reading: Reading

    def place(self, index: int) -> Place:
        return self.reading.document.place(self.start + self.tokens[min(index, len(self.tokens) - 1)].start())


def check_restatements(readings: Sequence[Reading]) -> Iterator[Finding]:
    seen: dict[tuple[str, ...], deque[_Wording]] = defaultdict(lambda: deque(maxlen=_MOST_REMEMBERED))
    for reading in readings:
        for wording in _wordings(reading):
            ends = seen[wording.stems[:_ENDS]], seen[wording.stems[-_ENDS:]]
            earlier = [*ends[0], *ends[1]]
            if all(other.stems != wording.stems for other in earlier):
                yield from [finding for other in earlier if (finding := _compare(other, wording))][:1]
                for remembered in ends:
                    remembered.append(wording)


def _wordings(reading: Reading) -> Iterator[_Wording]:
    language = reading.language
    for sentence in reading.outline.sentences:
        tokens = list(_WORD.finditer(sentence.text))
        if len(tokens) >= _FEWEST_WORDS and "\t" not in sentence.text:
            yield _Wording(
                tuple(_plain(token[0], language) for token in tokens), tokens, sentence.start, reading
            )


@lru_cache(maxsize=20_000)
def _plain(word: str, language: Language) -> str:
    if word.casefold() in language.numbers:
        return str(language.value(word))
    return language.conjunction.partition("|")[0] if word == "&" else stem(re.sub("['’]", "", word), language)


def _compare(first: _Wording, second: _Wording) -> Finding | None:
    """The finding stands at the first of the two, since a summary tends to come before the full rule."""
    at = next(
        (at for at, pair in enumerate(zip(first.stems, second.stems, strict=False)) if pair[0] != pair[1]),
        None,
    )
    if at is None:
        return None
    extra = len(first.stems) - len(second.stems)
    if abs(extra) > 1 or first.stems[at + (extra >= 0) :] != second.stems[at + (extra <= 0) :]:
        return None
    sections = [wording.reading.outline.section_at(wording.start) for wording in (first, second)]
    if first.reading is second.reading and sections[0].heading == sections[1].heading:
        return None  # neighbours are parallel on purpose: "Each Skill gives...", "Each Approach gives..."
    one = first.tokens[at][0] if extra >= 0 else ""
    other = second.tokens[at][0] if extra <= 0 else ""
    language = first.reading.language
    topics = [
        next(filter(None, (title_key(title, language) for title in section.titles if title[-1] != "?")), "")
        for section in sections
    ]
    is_same_topic = topics[0] == topics[1]
    is_reversal = _reverses(one, other, language)
    if not (is_reversal or (is_same_topic and not extra and (one + other).isalpha())):
        return None
    difference = (
        f"has '{one}' where another has '{other}'" if not extra else f"and another differ by '{one or other}'"
    )
    # Under a title that many sections have, such as "Attacks", each section has rules of its own.
    is_restated = is_same_topic and first.reading.outline.printings(sections[0]) <= _MOST_PRINTINGS
    code = Code.CONTRADICTION if is_reversal and is_restated else Code.RESTATEMENT
    message = f"this sentence {difference}, and is otherwise the same; make the two agree"
    return Finding(first.place(at), code, message, (second.place(at),))


def _reverses(one: str, other: str, language: Language) -> bool:
    """Whether swapping these words changes a rule: numbers, opposites, roles, or a negation added."""
    if not (one and other):
        return bool(words(language.negates_its_clause).fullmatch(one or other))
    pair = {one.casefold(), other.casefold()}
    roles = {role for role, names in language.roles.items() if pair & {name.casefold() for name in names}}
    are_numbers = all(words(language.number).fullmatch(word) for word in pair)
    return are_numbers or len(roles) > 1 or any(pair <= group for group in language.opposites)
