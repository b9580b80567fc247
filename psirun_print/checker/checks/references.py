"""Finds references to sections and sheets that do not exist."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import unquote

from psirun_print.checker.findings import Code, Finding, quote
from psirun_print.checker.known_game import KnownGame
from psirun_print.checker.languages.language import Language, whole
from psirun_print.checker.statements.meaning import stem
from psirun_print.checker.statements.stated import Reading

_CAPITALISED = r"[A-ZÀ-Þ][\w'’*-]*"
_NAME = rf"(?P<name>{_CAPITALISED}(?:\s(?:(?:of|the|and|&|a|de|des|du|la)\s){{0,2}}{_CAPITALISED}){{0,5}})"
_QUOTED = r"[\"“«‘]\s?(?P<name>[^\"“”«»\t]{2,60}?)[,.]?\s?[\"”»’]"
_LEAD_IN = re.compile(r"^[^\n\t.:—a-z][^\n\t.:—]{1,60}(?=[\n\t.:—])", re.MULTILINE)


class _Titles:
    """Everything that a reference may point to, looked up by its words."""

    def __init__(self, titles: Iterable[str], language: Language) -> None:
        self._language = language
        self._by_word: dict[str, set[int]] = defaultdict(set)
        for index, title in enumerate(dict.fromkeys(titles)):
            for word in self._words(title):
                self._by_word[word].add(index)

    def __contains__(self, name: str) -> bool:
        holders = sorted((self._by_word[word] for word in self._words(name)), key=len)
        return not holders or any(all(index in others for others in holders[1:]) for index in holders[0])

    def _words(self, text: str) -> set[str]:
        found = re.findall(r"[^\W_]+", text.casefold())
        return {stem(word, self._language) for word in found if word not in self._language.small_words}


def check_references(readings: Sequence[Reading], game: KnownGame) -> Iterator[Finding]:
    headings = [section.titles[0] for reading in readings for section in reading.outline.sections[1:]]
    lead_ins = [
        lead_in
        for reading in readings
        for lead_in in _LEAD_IN.findall(reading.document.text)
        if len(lead_in.split()) < 5
        and not re.search(whole(f"{game.language.see}|{game.language.section}"), lead_in, re.I)
    ]
    titles = _Titles([*headings, *lead_ins, *(term.name for term in game.terms)], game.language)
    numbers = {
        number for heading in headings for number in re.findall(r"^(?:\w+\s)?(\d+(?:\.\d+)*)", heading)
    }
    slugs = {_slug(heading) for heading in headings}
    for reading in readings:
        document = reading.document
        for offset, name in dict(_named(reading, game)).items():
            if name not in titles:
                message = f"no section or sheet is called {quote(name)}; use its title"
                yield Finding(document.place(offset), Code.REFERENCE, message)
        for match in re.finditer(
            rf"{whole(game.language.section)}\s(\d{{1,3}}(?:\.\d+)*)\b", document.text, re.I
        ):
            if match[1] not in numbers and document.text[match.start() - 1] != "\n" and match.start():
                message = f"there is no {quote(match[0])}; refer to it by its title"
                yield Finding(document.place(match.start()), Code.REFERENCE, message)
        for place, target in document.links.items():
            is_known = {target, unquote(target)} & document.anchors or target in ("", "top")
            if (
                not is_known
                and not {_slug(unquote(target)), _slug(re.sub(r"-\d+$", "", unquote(target)))} & slugs
            ):
                yield Finding(
                    place,
                    Code.REFERENCE,
                    f"the link to {quote('#' + target)} leads nowhere; use a heading's name",
                )


def _named(reading: Reading, game: KnownGame) -> Iterator[tuple[int, str]]:
    section, see = (f"(?i:{whole(pattern)})" for pattern in (game.language.section, game.language.see))
    small = rf"(?:{'|'.join(game.language.small_words)})"
    patterns = [
        rf"\b{small}\s{_NAME}\s{section}",
        rf"{_QUOTED}\s{section}",
        rf"{section}\s(?:\w{{1,7}}\s)?{_QUOTED}",
        rf"(?:^|[(;]|[.,]\s){see}\s(?:{small}\s)?{_QUOTED}",
        rf"(?:^|[(;]|[.,]\s){see}\s(?!\w+\s\d){_NAME}(?=[.,;)]|\s{small}\b|$)",
        rf"{section}\s(?:on|called|titled|named)\s{_NAME}",
    ]
    # Where several terms end alike, as in "Risk Sheet" and "Runner Sheet", any other such name should be one.
    endings = Counter(term.name.split()[-1] for term in game.terms if len(term.name.split()) == 2)
    for ending in (ending for ending, count in endings.items() if count > 1 and ending.istitle()):
        patterns.append(rf"\b{small}\s(?P<name>{_CAPITALISED}\s{re.escape(ending)})\b")
    wrong = {name.casefold() for term in game.terms for name in term.wrong_names}
    for pattern in patterns:
        for match in re.finditer(pattern, reading.document.text, re.MULTILINE):
            if match["name"].casefold() not in wrong:
                yield match.start("name"), match["name"]


def _slug(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())
