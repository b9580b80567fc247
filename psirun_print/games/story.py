"""What any game's recap and keepsake are told with: lines of text, and the parts that hold them."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from psirun_print.packs.pack import Pack
from psirun_print.pages import Part
from psirun_print.saves.choices import word
from psirun_print.saves.model import BaseRunner, Session

APART = " · "


def joined(*texts: str) -> str:
    return APART.join(filter(None, texts))


def numbered(phrase: str, number: int) -> str:
    return phrase.replace("{n}", str(number))


def name_in_story(runner: BaseRunner, number: int, pack: Pack) -> str:
    """One with no name is their player's Runner, and not their player. Failing that, they go by number."""
    if name := getattr(runner, runner.main):
        return str(name)
    if player := getattr(runner, "player", ""):
        return (word(pack, "common", "unnamed") or "{player}").replace("{player}", player)
    return f"{pack.rules.character} {number}"


def kept_together(parts: Sequence[Part]) -> list[Part]:
    return [*(replace(part, keep_with_next=True) for part in parts[:-1]), *parts[-1:]]


def lines_under(heading: str) -> list[Part]:
    """Lines to write on, if the page has room left for two or more."""
    return kept_together([Part(name, filler=True) for name in (heading, "line", "line")])


def paragraphs(text: str, part: str = "paragraph") -> list[Part]:
    """A page may end between them."""
    return [Part(part, {"text": each.strip()}) for each in text.split("\n\n") if each.strip()]


def last_time(sessions: Sequence[Session], words: Any) -> Iterator[Part]:
    """The latest session, which a recap opens with."""
    for last in sessions[-1:]:
        which = joined(numbered(words["session"], len(sessions)), last.title, last.date)
        yield Part("last_time", {"text": which}, keep_with_next=bool(last.notes))
        yield from paragraphs(last.notes)
