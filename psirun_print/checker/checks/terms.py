"""Finds terms that go by another name or are spelt another way: the game's, and the text's own."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator

from psirun_print.checker.book import Book
from psirun_print.checker.findings import Code, Finding, Verdicts
from psirun_print.checker.known_game import KnownGame, KnownTerm
from psirun_print.checker.languages import any_of, whole, words
from psirun_print.checker.statements.outline import Reading
from psirun_print.problems import Place
from psirun_print.reading.names import fold_name

_JOINT = r"[\s*★☆✱·_‐‑–-]"
_SHORTEST_COMPOUND = 8  # letters; a shorter word is not split in two by mistake
_WORD = re.compile(r"(?<![\w./@#-])[^\W\d_]{2,}(?:-[^\W\d_]{2,})?(?![\w-]|[./]\w)")
_NEXT_NAME = re.compile(r" [A-ZÀ-Þ][^\W\d_]+(?![\w-])")
_USUAL = 3  # times as often as the other spelling


def check_terms(book: Book) -> Verdicts:
    game = book.game
    # Of two terms with one name, the one that has wrong names stands for both.
    by_name = {fold_name(each.name): each for each in sorted(game.terms, key=lambda each: each.wrong_names)}
    for term in by_name.values():
        drifts: dict[str, list[tuple[Place, str]]] = defaultdict(list)
        for reading in book.readings:
            for kind, match in _drifts(term, reading, game):
                if kind != "name" or fold_name(match[0]) not in by_name:  # a hack may have adopted it
                    drifts[kind].append((reading.place(match.start()), " ".join(match[0].split())))
        yield from (drift(term.name, found, term.place) for found in drifts.values())


def drift(name: str, found: list[tuple[Place, str]], defined: Place) -> Finding:
    """One finding for all the places and forms in `found`."""
    forms = "', '".join(list(dict.fromkeys(form for _, form in found))[:4])
    count = f" ({len(found)} places)" if len(found) > 1 else ""
    message = f"'{name}' is written '{forms}'{count}; use one name and one spelling"
    return Finding(found[0][0], Code.TERM, message, (*(place for place, _ in found[1:]), defined))


def _drifts(term: KnownTerm, reading: Reading, game: KnownGame) -> Iterator[tuple[str, re.Match[str]]]:
    text, is_verb = reading.text, re.compile(rf"(?i){whole(reading.language.auxiliary)}\s$")
    for match in words(f"(?:{any_of(term.wrong_names)})s?").finditer(text) if term.wrong_names else ():
        is_lower = words(f"(?:{any_of(filter(str.islower, term.wrong_names))})s?").fullmatch(match[0])
        is_as_named = is_lower or all(word[0].isupper() for word in match[0].split() if len(word) > 3)
        if is_as_named and not is_verb.search(text, max(0, match.start() - 12), match.start()):
            yield "name", match
    parts = re.findall(r"[^\W_]+", term.name)
    if not parts or (len(parts) == 1 and len(term.name) < _SHORTEST_COMPOUND) or "'" in fold_name(term.name):
        return
    first, *rest = list(f"{_JOINT}{{0,3}}".join(parts if len(parts) > 1 else parts[0]))
    spelling = rf"[{first.lower()}{first.upper()}](?<![\w./@-].)(?i:{''.join(rest)}(?=s?\b(?![./-]\w)))"
    # A sentence's first word has a capital anyway, which shows nothing unless it has one elsewhere too.
    is_habit = re.search(rf" {(name := re.escape(term.name.capitalize()))}(?<=[\w,] {name})", text)
    for match in (each for each in re.finditer(spelling, text) if each[0] not in game.vocabulary.allowed):
        if fold_name(match[0]) != fold_name(term.name):
            if not (match[0].islower() or "\t" in match[0] or (len(parts) == 1 and "\n" in match[0])):
                yield "spelling", match
        elif _lacks_a_capital(match[0], term.name) and is_habit:
            yield "capitals", match


def _lacks_a_capital(found: str, name: str) -> bool:
    """As in "Runner sheet". All in lower case, the words may be meant in their everyday sense."""
    pairs = zip(found.split(), name.split(), strict=True)
    return found[0].isupper() and any(word[0].islower() and right[0].isupper() for word, right in pairs)


def check_spellings(book: Book) -> Verdicts:
    """One of the two must be a single word, since grammar may call for both a hyphen and a space."""
    uses: dict[str, dict[str, list[tuple[Reading, int, str]]]] = defaultdict(lambda: defaultdict(list))
    for reading in book.readings:
        for offset, written in _words(reading):
            form = written.casefold().removesuffix("s")
            uses[form.replace("-", "").replace(" ", "")][form].append((reading, offset, written))
    known = {re.sub(r"\W", "", term.name.casefold()).removesuffix("s") for term in book.game.terms}
    for closed, forms in uses.items():
        usual = max(forms, key=lambda form: len(forms[form]))
        reading, offset, name = forms[usual][0]
        for form, found in forms.items() if len(forms) > 1 and closed not in known else ():
            are_names = all(any(word[0].isupper() for *_, word in forms[each]) for each in (form, usual))
            is_clear = closed in (form, usual) and (are_names or " " not in form + usual)
            if is_clear and len(found) * _USUAL <= len(forms[usual]):
                yield drift(name, [(one.place(at), word) for one, at, word in found], reading.place(offset))


def _words(reading: Reading) -> Iterator[tuple[int, str]]:
    """Each word, and each name of two words."""
    for word in _WORD.finditer(text := reading.text):
        written, (start, end), offsets = word[0], word.span(), reading.document.offsets
        is_whole = bisect_right(offsets, start) == bisect_right(offsets, end - 1)  # or a hyphen may be hidden
        if is_whole and (written[1:].islower() or not re.search("[a-z][A-Z]", written)):
            yield start, written
        is_name = written.istitle() and written.casefold() not in reading.language.small_words
        if is_name and "-" not in written and (following := _NEXT_NAME.match(text, end)):
            yield start, written + following[0]
