"""The one interface to lettering: entries in, fitted operators and continuations out."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from psirun_print.lettering.continuation import Rest, flow
from psirun_print.lettering.fitting import cut_short, fit, tick
from psirun_print.lettering.fonts import read_font, signature
from psirun_print.lettering.plain import PlainFont, PlainPassage
from psirun_print.lettering.shaped import ShapedPassage
from psirun_print.lettering.shaper import Shaper
from psirun_print.lettering.text import NoGlyphError, Passage, tidy
from psirun_print.pages import Blank, Box, Face, Lettering, Progress, Stamp
from psirun_print.problems import InputError, Problem


class Letterer:
    """Fits text into boxes, and remembers which glyphs the press must embed for it."""

    def __init__(
        self,
        fonts: Mapping[Face, Path],
        extra_fonts: Sequence[Path] = (),
        *,
        smallest_pt: float = 8,
        language: str = "en",
        continued: str,
    ) -> None:
        for path in extra_fonts:
            signature(path)  # a wrong file is reported even when no text needs it
        self.fonts = fonts
        self.plain_fonts: dict[Path, PlainFont] = {}  # those used so far
        self.shaper = Shaper(fonts, extra_fonts)
        self._smallest_pt = smallest_pt
        self._language = language
        self._continued = tidy(continued)

    @contextmanager
    def shrinking_to(self, smallest_pt: float) -> Iterator[None]:
        """Meanwhile, letter blanks that have no large print, such as cards."""
        usual_pt, self._smallest_pt = self._smallest_pt, smallest_pt
        try:
            yield
        finally:
            self._smallest_pt = usual_pt

    def letter(
        self, stamps: Sequence[Stamp], spare: Callable[[], Blank], progress: Progress | None = None
    ) -> list[list[Stamp]]:
        """For each stamp: itself with its lettering, then any continuations on the spare blank.

        The spare has the text boxes `title` and `text`. A continuation belongs to no `Copy`.
        """
        spare = cache(spare)
        problems: list[Problem] = []
        lettered = []
        for done, stamp in enumerate(stamps, 1):
            lettered.append(self._letter(stamp, spare, problems) if stamp.entries else [stamp])
            if progress:
                progress(done, len(stamps))
        if problems:
            raise InputError(*dict.fromkeys(problems))
        return lettered

    def _letter(self, stamp: Stamp, spare: Callable[[], Blank], problems: list[Problem]) -> list[Stamp]:
        lettering = {}
        rests = []
        for box in stamp.blank.boxes:
            if not (entry := stamp.entries.get(box.name)):
                continue
            if box.kind == "tick":
                lettering[box.name] = tick(box)
            elif box.kind == "text" and (text := tidy(str(entry))):
                try:
                    lettering[box.name], rest = self._fit(text, box, self._continued)
                    if rest:
                        heading = self._measure("hand_bold", tidy(box.label or box.name))
                        rests.append(Rest(heading, self._measure("hand", rest)))
                except NoGlyphError as error:
                    problems.append(_no_font(error.char, box.label or box.name, stamp))
        stamps = [replace(stamp, lettering=lettering)]
        if rests:
            try:
                stamps += self._continue(stamp, rests, spare())
            except NoGlyphError as error:
                problems.append(_no_font(error.char, "title", stamp))
        return stamps

    def _continue(self, stamp: Stamp, rests: Sequence[Rest], blank: Blank) -> list[Stamp]:
        boxes = {box.name: box for box in blank.boxes}
        # The title only says whose text this is: a long one may be cut short.
        title = tidy(stamp.title)
        head = {"title": self._fit(title, boxes["title"], "")[0]} if title else {}
        size_pt = max(boxes["text"].size_pt, self._smallest_pt)
        return [
            Stamp(
                blank,
                {"title": title, "text": text},
                title=stamp.title,
                place=stamp.place,
                lettering={**head, "text": lettering},
            )
            for text, lettering in flow(rests, boxes["text"], size_pt)
        ]

    def _fit(self, text: str, box: Box, mark: str) -> tuple[Lettering, str]:
        passage = self._measure(box.face, text)
        if lettering := fit(passage, box, self._smallest_pt):
            return lettering, ""
        return cut_short(passage, box, self._smallest_pt, mark, partial(self._measure, box.face))

    def _measure(self, face: Face, text: str) -> Passage:
        if (font := self.plain_fonts.get(path := self.fonts[face])) is None:
            font = self.plain_fonts[path] = PlainFont(read_font(path))
        if font.covers(text):
            return PlainPassage(text, font)
        return ShapedPassage(text, face, self._language, self.shaper)


def _no_font(char: str, field: str, stamp: Stamp) -> Problem:
    code = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
    named = f"'{char}' ({code})" if char.isprintable() else code
    whose = f" of {stamp.title[:60]}" if stamp.title else ""
    return Problem(
        stamp.place,
        f"no font here can draw {named}, in the field '{field}'{whose}; install a font that has it "
        "(the Noto fonts cover most scripts), give one with --font FILE, or remove the character",
    )
