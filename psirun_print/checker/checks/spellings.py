"""Finds a word of the text's own that is mostly spelt one way, and now and then another."""

import re
from collections import defaultdict
from collections.abc import Iterator

from psirun_print.checker.book import Book
from psirun_print.checker.checks.terms import drift
from psirun_print.checker.findings import Verdicts
from psirun_print.checker.statements.outline import Reading

_WORD = re.compile(r"(?<![\w./@#-])[^\W\d_]{2,}(?:-[^\W\d_]{2,})?(?![\w-]|[./]\w)")
_NEXT_NAME = re.compile(r" [A-ZÀ-Þ][^\W\d_]+(?![\w-])")
_USUAL = 3  # times as often as the other spelling


def check_spellings(book: Book) -> Verdicts:
    """A hyphen against a space counts only in a name, since grammar may call for both."""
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
            is_name = are_names and (closed in (form, usual) or found[0][2].istitle())
            is_clear = is_name or (closed in (form, usual) and " " not in form + usual)
            if is_clear and len(found) * _USUAL <= len(forms[usual]):
                yield drift(name, [(one.place(at), word) for one, at, word in found], reading.place(offset))


def _words(reading: Reading) -> Iterator[tuple[int, str]]:
    """Each word, and each name of two words."""
    text = reading.text
    for word in _WORD.finditer(text):
        yield word.start(), word[0]
        is_name = word[0].istitle() and word[0].casefold() not in reading.language.small_words
        if is_name and "-" not in word[0] and (following := _NEXT_NAME.match(text, word.end())):
            yield word.start(), word[0] + following[0]
