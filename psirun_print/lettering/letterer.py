"""The one interface to lettering: entries in, fitted operators and continuations out."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from psirun_print import pango, weasy
from psirun_print.lettering.continuation import Rest, flow
from psirun_print.lettering.emphasis import Family, emphasised
from psirun_print.lettering.fitting import Fitter, needed_pt, tick
from psirun_print.lettering.fonts import read_font, signature
from psirun_print.lettering.han import HanLanguages
from psirun_print.lettering.hyphens import HyphenatedPassage
from psirun_print.lettering.plain import PlainFont, PlainPassage
from psirun_print.lettering.text import EMPHASIS, SOFT_HYPHEN, NoGlyphError, Passage, tidy
from psirun_print.pages import Blank, Box, Face, Hand, Lettering, Progress, Stamp
from psirun_print.problems import Cure, InputError, Problem

if TYPE_CHECKING:
    from psirun_print.lettering.shaper import Shaper

_JOINERS = re.compile("[\u200c-\u200e\u202a\u202c\u2066\u2068\u2069\ufe00-\ufe0f]")
_STAND_INS: tuple[Face, ...] = ("hand", "body")  # for a letter that a box's own face lacks
_RUNNING_ON: dict[Face, tuple[Face, Face]] = {"body": ("italic", "body")}  # a heading's face, and a text's


class UsedFonts:
    """The fonts that one file is lettered in, and which of their glyphs the press must embed."""

    def __init__(self, extra_fonts: Sequence[Path] = ()) -> None:
        """`extra_fonts` are for letters that a pack's own fonts lack."""
        for path in extra_fonts:
            signature(path)  # a wrong file is reported even when no text needs it
        self.plain: dict[str, PlainFont] = {}  # by key, since two packs may each have a copy of one font
        self.shaped = weasy.Glyphs()
        self.han = HanLanguages()
        self._extra_fonts = extra_fonts
        self._shapers: dict[frozenset[tuple[Face, Path]], Shaper] = {}

    def plain_font(self, path: Path) -> PlainFont:
        font = read_font(path)
        return self.plain.setdefault(font.key, PlainFont(font))

    def shaper(self, fonts: Mapping[Face, Path]) -> "Shaper":
        from psirun_print.lettering.shaper import Shaper

        if (faces := frozenset(fonts.items())) not in self._shapers:
            family = f"lettering{len(self._shapers)}"
            self._shapers[faces] = Shaper(family, fonts, self._extra_fonts, self.shaped)
        return self._shapers[faces]


class Letterer:
    """Fits text into boxes in one pack's fonts. Letterers that share their `case` may share a file."""

    def __init__(
        self,
        fonts: Mapping[Face, Path],
        case: UsedFonts,
        continued: str,
        smallest_pt: float = 8,
        language: str = "en",
    ) -> None:
        """`continued` ends a text that goes on elsewhere."""
        self.fonts, self.case, self.continued = fonts, case, continued
        self.smallest_pt, self.language = smallest_pt, language
        self._hand = Hand(fonts["hand"], smallest_pt, language)
        self._plain_font = cache(lambda face: case.plain_font(fonts[face]))
        self._family = cache(lambda face: Family(face, self._plain_font, self._measure))
        self._fitter = cache(partial(Fitter, smallest_pt=smallest_pt))
        self._fitters = cache(self._fitters_of)

    def letter(
        self, stamps: Sequence[Stamp], spare: Callable[[], Blank], progress: Progress | None = None
    ) -> list[list[Stamp]]:
        """For each stamp: itself with its lettering, then any continuations on the spare blank.

        The spare has the text boxes `title` and `text`. A continuation belongs to no `Copy`.
        """
        spares: list[Blank] = []
        problems: list[Problem] = []
        lettered = []
        for done, stamp in enumerate(stamps, 1):
            lettering, rests = self._fit_entries(stamp, problems)
            lettered.append([replace(stamp, lettering=lettering, hand=self._hand)])
            if rests:
                spares = spares or [spare()]
                try:
                    lettered[-1] += self._continue(stamp, rests, spares[0])
                except NoGlyphError as error:
                    problems.append(_no_font(error, "title", stamp))
            if progress:
                progress(done, len(stamps))
        if problems:
            raise InputError(*dict.fromkeys(problems))
        return lettered

    def run_on(self, stamps: Sequence[Stamp], more: Mapping[str, str], spare: Stamp) -> list[Stamp]:
        """What these stamps have no room for, and then `more` by its headings, on copies of the spare."""
        rests = [rest for stamp in stamps for rest in self._fit_entries(stamp, [])[1]]
        try:
            rests += (
                Rest(self._measure("hand_bold", tidy(heading)), self._measure("hand", tidy(text)))
                for heading, text in more.items()
            )
            return self._continue(spare, rests, spare.blank)
        except NoGlyphError as error:
            raise InputError(_no_font(error, ", ".join(more), spare)) from None

    def height_pt(self, text: str, box: Box) -> float:
        """How tall the box must be to hold the text with no shrinking. It may be less than its own height."""
        try:
            passage = self._measure(box.face, tidy(text))
            return needed_pt(passage, box, max(box.size_pt, self.smallest_pt)) if passage.text else 0
        except NoGlyphError:  # lettering it will say so, and where
            return 0

    def _fitters_of(self, blank: Blank) -> dict[str, Fitter]:
        return {box.name: self._fitter(box) for box in blank.boxes if box.kind != "area"}

    def _fit_entries(self, stamp: Stamp, problems: list[Problem]) -> tuple[dict[str, Lettering], list[Rest]]:
        lettering, rests, entries = {}, [], stamp.entries
        is_settled = not self.case.han.hear(entries.values())  # or its letters depend on the texts around it
        fitters = self._fitters(stamp.blank) if entries else {}
        for name in filter(entries.get, fitters):
            entry, fitter = entries[name], fitters[name]
            box, fitted = fitter.box, fitter.fitted
            if entry in fitted:
                lettering[name] = fitted[entry]
            elif box.kind == "tick":
                lettering[name] = fitted[entry] = tick(box)
            elif text := tidy(str(entry)):
                try:
                    passage = self._measure(box.face, emphasised(text) if box.emphasis else text)
                    lettering[name], rest = fitter.fit(passage, self.continued, self._measure)
                    if rest:
                        strong, face = _RUNNING_ON.get(box.face, ("hand_bold", "hand"))
                        heading = self._measure(strong, tidy(box.label or name))
                        rests.append(Rest(heading, self._measure(face, rest)))
                    elif is_settled:
                        fitted[entry] = lettering[name]
                except NoGlyphError as error:
                    problems.append(_no_font(error, box.label or name, stamp))
        return lettering, rests

    def _continue(self, stamp: Stamp, rests: Sequence[Rest], blank: Blank) -> list[Stamp]:
        boxes = {box.name: box for box in blank.boxes}
        # The title only says whose text this is: a long one may be cut short.
        title = tidy(stamp.title)
        passage = self._measure(boxes["title"].face, title)
        head = {"title": self._fitter(boxes["title"]).fit(passage, "", self._measure)[0]} if title else {}
        size_pt = max(boxes["text"].size_pt, self.smallest_pt)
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

    def _measure(self, face: Face, text: str) -> Passage:
        try:
            return PlainPassage(text, self._plain_font(face))
        except NoGlyphError as error:
            lacking = error.char
        if EMPHASIS.search(text):
            return self._family(face).passage(text)
        if SOFT_HYPHEN in text:
            # The hyphen is measured with it, so that its font is one that has a hyphen.
            return HyphenatedPassage(text, self._measure(face, text.replace(SOFT_HYPHEN, "") + "-"))
        # Pango may not be installed, so it is the last resort. Joiners mean nothing in the plain scripts.
        bare = _JOINERS.sub("", text)
        for other in (face, *(_STAND_INS if lacking.isalpha() else ())):
            with suppress(NoGlyphError):
                return PlainPassage(bare, self._plain_font(other))
        try:
            pango.weasyprint()
        except InputError:
            raise NoGlyphError(lacking, needs_pango=True) from None
        from psirun_print.lettering.shaped import ShapedPassage

        return ShapedPassage(text, face, self.case.han.of(text, self.language), self.case.shaper(self.fonts))


def _no_font(error: NoGlyphError, field: str, stamp: Stamp) -> Problem:
    char = error.char
    code = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
    named = f"'{char}' ({code})" if char.isprintable() else code
    whose = f" of {stamp.title[:60]}" if stamp.title else ""
    if error.needs_pango:
        needed = f"the character {named}, in the field '{field}'{whose}, needs the Pango library"
        return Problem(stamp.place, needed, pango.cures())
    return Problem(
        stamp.place,
        f"no font here can draw {named}, in the field '{field}'{whose}; install a font that has it "
        "(the Noto fonts cover most scripts)",
        (Cure("give one with {}", "font"), Cure("remove the character")),
    )
