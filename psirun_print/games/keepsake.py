"""The book of a game that has been played: a cover, each Runner's pages, the story, and a back to sign."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Generic
from unicodedata import east_asian_width

from msgspec.structs import replace

from psirun_print.games.campaign import FillJob, Keepsake, Save
from psirun_print.games.story import joined, lines_under, name_in_story, numbered, paragraphs
from psirun_print.pages import Copy, Part
from psirun_print.problems import Place
from psirun_print.reading.names import brief

_LINE_UP = range(3, 8)  # how many may stand in one row on the cover, which has room for two of the fullest
_FIGURES = 7  # that stand in for portraits
# How many ordinary letters a box of fixed size is sure to hold. A longer text is also given whole.
_PARTICULAR, _TITLE, _SUBTITLE = 28, 80, 130


class Book(ABC, Generic[Save]):
    """A game says what goes on the pages, and its templates `keepsake` and `keepsake-cover` how they look."""

    def __init__(self, job: FillJob[Save], *, folded: bool) -> None:
        self.job, self.saved, self.save, self.pack = job, job.saved, job.saved.save, job.pack
        self.words = job.pack.wording("keepsake")
        self._runners: list[Any] = getattr(self.save, "runners", [])
        self._title = self.save.title or self.words["untitled"]
        self._variant = {"booklet": folded}

    @abstractmethod
    def subtitle(self) -> str:
        """What stands under the title."""

    @abstractmethod
    def tally(self) -> dict[str, str]:
        """The figures at the foot of the cover, besides those of Runners and sessions."""

    @abstractmethod
    def is_closed(self) -> bool:
        """Which stamp the cover gets."""

    @abstractmethod
    def subject(self, index: int) -> Iterable[Part]:
        """One Runner's pages, from their `head` on."""

    @abstractmethod
    def fate(self, index: int) -> str:
        """A few words on a Runner, for where their player signs."""

    def number(self, index: int) -> int:
        return index + 1

    def after_the_reports(self) -> list[Part]:
        return []

    def appendices(self) -> list[Copy]:
        return []

    def keepsake(self) -> Keepsake:
        chosen, copies = self.job.selection.runners, [self._cover()]
        for index in range(len(self._runners)) if chosen is None else chosen:
            parts = list(self.subject(index))
            if self.job.on_paper and not self._runners[index].epilogue:
                parts += lines_under("epilogue")
            copies.append(self.pages(self._called(index), parts, self.saved.place("runners", index)))
        if story := [*self._reports(), *self.after_the_reports()]:
            copies.append(self.pages(self.words["story"]["heading"], story, self.saved.place("sessions")))
        spare = self.pages(self.words["notes"], lines_under("notes")[1:], self.saved.tree.place)
        return Keepsake([*copies, *self.appendices(), self._back()], replace(spare, bookmark=()))

    def pages(self, title: str, parts: list[Part], place: Place) -> Copy:
        if self.job.on_paper and not parts[-1].filler:
            parts += lines_under("notes")
        copy = self._copy("keepsake", title, {"file": parts}, place)
        return replace(copy, labels={"owner": joined(brief(self._title, 24), brief(title, 20))})

    def head(self, index: int, particulars: Mapping[str, str]) -> list[Part]:
        """A Runner's picture beside a few short texts, which the wording's `subject` has labels for."""
        shown = {key: brief(text, 40) for key, text in particulars.items()}
        shown["token"] = str(self.number(index))
        labels = self.words["subject"]
        return [
            self._likeness(index, "pictured", "unpictured", shown),
            *facts(*((labels[key], it) for key, it in particulars.items() if not fits(it, _PARTICULAR))),
        ]

    def _likeness(self, index: int, pictured: str, unpictured: str, entries: Mapping[str, str]) -> Part:
        if seen := self.job.picture("runners", index, "portrait"):
            return Part(pictured, entries, pictures=seen)
        return Part(f"{unpictured}_{index % _FIGURES}", entries, plain=unpictured)

    def _cover(self) -> Copy:
        count, gm = len(self._runners), self.save.gm
        abreast = min(max(count, _LINE_UP[0]), _LINE_UP[-1])
        line_up = [
            self._likeness(n, f"portrait_{abreast}", f"figure_{abreast}", {"name": self._called(n, 24)})
            for n in range(min(count, 2 * abreast))
        ]
        name = {"title": brief(self._title, _TITLE), "setting": brief(self.subtitle(), _SUBTITLE)}
        tally = {"runners": str(count), "sessions": str(len(self.save.sessions) or "–"), **self.tally()}
        parts = {
            "top": [Part("name", name)],
            "line-up": line_up,
            "verdict": [Part("closed" if self.is_closed() else "open")],
            "tally": [Part("tally", tally)],
        }
        if gm:
            parts["by"] = [Part("by", {"text": joined(self.words["back"]["gm"], brief(gm, 32))})]
        return self._copy("keepsake-cover", self.words["title"], parts, self.saved.place("title"))

    def _back(self) -> Copy:
        """A line for each player to sign."""
        words, gm = self.words["back"], self.save.gm
        lines = [
            *((runner.player, self.fate(index)) for index, runner in enumerate(self._runners)),
            (gm, words["gm"]) if gm else (words["gm"], ""),
        ]
        parts = [Part("witnesses"), *(Part("witness", {"player": who, "text": text}) for who, text in lines)]
        return self._copy("keepsake-cover", words["heading"], {"back": parts}, self.saved.place("runners"))

    def _reports(self) -> Iterator[Part]:
        save = self.save
        # The cover has room only for the start of a long title or subtitle.
        covered = ((save.title, _TITLE), (self.subtitle(), _SUBTITLE))
        unsaid = [text for text, most in covered if not fits(text, most)]
        if save.sessions or unsaid:
            yield Part("reports", keep_with_next=True)
        yield from paragraphs("\n\n".join(unsaid))
        for number, session in enumerate(save.sessions, 1):
            title = session.title or numbered(self.words["story"]["session"], number)
            head = {"number": str(number), "text": title, "date": session.date}
            yield Part("session", head, keep_with_next=bool(session.notes))
            yield from paragraphs(session.notes)

    def _copy(self, sheet: str, title: str, parts: dict[str, list[Part]], place: Place) -> Copy:
        return Copy(sheet, {}, self._variant, title, (title,), place=place, parts=parts, abridged=True)

    def _called(self, index: int, most: int = 60) -> str:
        return brief(name_in_story(self._runners[index], self.number(index), self.pack), most)


def facts(*labelled: tuple[str, str]) -> list[Part]:
    """A row for each text that is not empty."""
    return [Part("fact", {"label": label.upper(), "text": text}) for label, text in labelled if text]


def fits(text: str, letters: int) -> bool:
    """Whether a box that holds so many ordinary letters is sure to hold this."""
    wide = sum(it.isupper() or it in "mw" or east_asian_width(it) in "WF" for it in text)
    return len(text) + wide <= letters and brief(text, letters) == text
