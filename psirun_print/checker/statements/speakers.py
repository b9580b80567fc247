"""Who has first say, as a row or a sentence states it."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from psirun_print.checker.languages.language import Language, any_of, whole, words
from psirun_print.checker.statements.meaning import meaning


class Say(NamedTuple):
    """A speaker, where the name stands, and the stretch of text that is about first say."""

    speaker: str
    at: int
    start: int
    end: int


class Speakers:
    """`names` gives each speaker's names. `phrases` mean "has first say", the surest first."""

    def __init__(
        self, names: Mapping[str, Sequence[str]], phrases: Sequence[str], you: str | None, language: Language
    ) -> None:
        self._language = language
        self._you = you
        self._by_name = {name.casefold(): speaker for speaker in names for name in names[speaker]}
        self._phrases = [words(any_of([phrase])) for phrase in phrases]
        named = any_of(self._by_name) + (f"|{language.you}" if you else "")
        self._name = re.compile(whole(named) + r"(?!['’]s\s(?!first))", re.IGNORECASE)
        name = rf"(?:(?:{language.table})\s)?(?P<name>{whole(named)})"
        handed = rf"\s?(?:[:=→—–(-]|{whole(language.handed_to)}|(?=\w+(?:\s\w+)?\W*$))\s?"
        self._receiver = re.compile(handed + name, re.IGNORECASE)
        self._alone = re.compile(
            rf"(?:^|(?<=[.!?;,:(\[\t\n—–→/·-]))[^\w\t\n(\[]{{0,3}}{name}[^\S\t\n]?(?=[)\]\t\n:]|\.?$|\.\s)",
            re.IGNORECASE,
        )

    def in_row(self, text: str) -> Say | None:
        """In a table, a name that stands alone is enough."""
        if say := self._by_phrase(text, self._phrases[:1], self._you):
            return say
        for alone in self._alone.finditer(text):
            is_wrapped_word = text[alone.start() - 1 : alone.start()] == "\n" and alone["name"].islower()
            if not is_wrapped_word and (speaker := self._speaker(alone["name"], self._you)):
                return Say(speaker, alone.start("name"), *alone.span())
        return self._by_phrase(text, self._phrases[1:], self._you)

    def in_prose(self, text: str, addressed: str | None = None) -> Say | None:
        if say := self._by_phrase(text, self._phrases, addressed or self._you):
            return say
        say = self.in_row(text) if "(" in text else None
        return say if say and text[say.start - 1] == "(" else None

    def implied(self, clause: str, sentence: str, addressed: str | None = None) -> Say | None:
        """For a clause that leaves the phrase out: "you have first say on a 6, and the GM on a 1"."""
        if not any(phrase.search(sentence) for phrase in self._phrases[:1]):
            return None
        name = self._name.search(clause)
        speaker = name and self._speaker(name[0], addressed or self._you)
        if not name or not speaker or meaning(clause[name.end() :], self._language):
            return None
        return Say(speaker, name.start(), *name.span())

    def opens(self, text: str) -> bool:
        return bool(self._name.match(text))

    def addressed(self, paragraph: str) -> str | None:
        """Who "you" is in a paragraph that opens with "GM, ..."."""
        name = self._name.match(paragraph)
        return self._speaker(name[0], None) if name and paragraph.startswith(",", name.end()) else None

    def _speaker(self, name: str, you: str | None) -> str | None:
        return self._by_name.get(" ".join(name.casefold().replace("’", "'").split()), you)

    def _by_phrase(self, text: str, phrases: Sequence[re.Pattern[str]], you: str | None) -> Say | None:
        for pattern in phrases:
            for phrase in pattern.finditer(text):
                if say := self._around(text, phrase, you, is_sure=pattern is self._phrases[0]):
                    return say
        return None

    def _around(self, text: str, phrase: re.Match[str], you: str | None, *, is_sure: bool) -> Say | None:
        start = max(text.rfind(stop, 0, phrase.start()) for stop in ".;!?\t(") + 1
        if words(self._language.negates_its_clause).search(
            text[max(start, phrase.start() - 20) : phrase.end()]
        ):
            return None
        before = list(self._name.finditer(text, start, phrase.start()))
        between = text[before[-1].end() : phrase.start()] if before else ""
        is_subject = bool(before) and len(between.split()) <= 2 and not re.search("[,:—–]", between)
        if is_sure and not is_subject and (receiver := self._receiver.match(text, phrase.end())):
            speaker = self._speaker(receiver["name"], you)
            return Say(speaker, receiver.start("name"), phrase.start(), receiver.end()) if speaker else None
        if not before or not (is_sure or (is_subject and len(between.split()) <= 1)):
            return None
        # In "the GM tells the player what is there and has first say", the subject is the clause's first name.
        comma = text.rfind(",", 0, before[-1].start())
        name = before[-1] if is_subject else next(name for name in before if name.start() > comma)
        speaker = self._speaker(name[0], you)
        subject_start = name.start() if is_subject else phrase.start()
        return Say(speaker, name.start(), subject_start, phrase.end()) if speaker else None
