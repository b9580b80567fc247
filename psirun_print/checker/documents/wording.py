"""A pack's finished wording as a Document, so that it is checked like any other rules text."""

import re

from psirun_print.checker.documents.document import Document, Typist
from psirun_print.packs.phrase import Phrase

_TITLES = ("title", "heading", "name")
_NOT_WORDS = ("band", "first_say", "when", "replaces", "cost", "count")


def read_wording(tree: object) -> Document:
    typist = Typist()
    _type(tree, "", 1, typist)
    return typist.finish()


def _first_phrase(tree: object) -> Phrase | None:
    children = tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else ()
    return tree if isinstance(tree, Phrase) else next(filter(None, map(_first_phrase, children)), None)


def _type(tree: object, key: str, depth: int, typist: Typist) -> None:
    if isinstance(tree, Phrase):
        for line in tree.replace("**", "").splitlines():
            typist.level = depth if key in _TITLES else 0
            if words := " ".join(line.split()):
                # References change a text's length, so a finding points to where the value starts.
                typist.type(words, tree.place._replace(column=0))
            typist.end_block()
        typist.level = 0
    elif isinstance(tree, list):
        for item in tree:
            _type(item, "", depth, typist)
    elif isinstance(tree, dict):
        for name, child in tree.items():
            if name in _NOT_WORDS:
                continue
            # Where there is no title, a key says what its text is about.
            is_titled = _has_title(tree) if isinstance(child, Phrase) else _has_title(child)
            if not is_titled and (phrase := _first_phrase(child)):
                _type(Phrase(re.sub(r"[_-]", " ", name), phrase.place), "title", depth + 1, typist)
            _type(child, name, depth + (name not in _TITLES), typist)


def _has_title(tree: object) -> bool:
    return isinstance(tree, dict) and any(title in tree for title in _TITLES)
