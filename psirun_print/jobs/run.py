"""One run of a printing job: its pack, its paper, and its sheets made into pages."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from psirun_print import cache
from psirun_print.jobs import destination
from psirun_print.jobs.options import Options
from psirun_print.layout.blanks import blanks
from psirun_print.layout.medium import Medium
from psirun_print.packs.loader import load_pack
from psirun_print.packs.pack import Pack
from psirun_print.pages import Blank, Copy, Page, Stamp, Variant
from psirun_print.paper import PAPERS, local_paper
from psirun_print.problems import Problem, refuse, suggest
from psirun_print.reading.folding import brief

if TYPE_CHECKING:
    from psirun_print.lettering import Letterer

DEFAULT_DPI = 150
_DPI = range(36, 601)


class Run:
    def __init__(self, *, cards: bool = False, **options: Unpack[Options]) -> None:
        """`cards` says that the job can print one card a page, for `--paper card`."""
        for name in options.keys() - Options.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument '{name}'")
        self._report = options.get("progress") or (lambda doing: None)
        self.output, self.force = options.get("output"), options.get("force", False)
        self.extra_fonts = [Path(font) for font in options.get("font", ())]
        self.dpi = options.get("dpi", DEFAULT_DPI)
        self._blanks: dict[tuple[object, ...], tuple[Blank, ...]] = {}
        self.format = destination.choose_format(options.get("format"), self.output)
        self.fillable = options.get("fillable", False)
        if self.fillable and self.format == "png":
            raise refuse("a picture cannot be typed into; drop --fillable or --format png")
        if self.dpi not in _DPI:
            raise refuse(f"--dpi is {self.dpi}; use {_DPI[0]} to {_DPI[-1]}")
        paper = (options.get("paper") or "").lower()
        self.one_per_card = cards and paper == "card"
        if paper and paper not in PAPERS and not self.one_per_card:
            raise refuse(f"this command cannot print on '{paper}' paper; {suggest(paper, PAPERS)}")
        self.paper = PAPERS.get(paper) or local_paper()
        self.medium = Medium("large" if options.get("large_print") else "print", self.paper)
        self.pack = load_pack(options.get("game"), options.get("lang"))
        self.warnings: list[Problem] = list(self.pack.warnings)
        _check_once(self.pack)

    @cached_property
    def letterer(self) -> "Letterer":
        from psirun_print.lettering import Letterer

        return Letterer(
            self.pack.fonts,
            self.extra_fonts,
            smallest_pt=self.medium.smallest_pt,
            language=self.pack.language,
            continued=self.pack.phrase("common", "continued"),
        )

    def blanks(
        self, sheet: str, variant: Variant | None = None, *, tagged: bool = False
    ) -> tuple[Blank, ...]:
        spec = self.pack.sheet(sheet)
        chosen = {name: value for name, value in sorted((variant or {}).items()) if name in spec.varies}
        key = (sheet, *chosen.items(), tagged)
        if key not in self._blanks:
            self._report(f"Laying out {sheet}")
            medium = Medium("print", self.paper) if spec.fixed else self.medium
            self._blanks[key] = blanks(self.pack, sheet, chosen, medium, tagged=tagged)
        return self._blanks[key]

    def pages(self, copies: Sequence[Copy], *, tagged: bool = False) -> list[list[Page]]:
        """Each copy's finished pages: its blanks lettered, then any continuation."""
        sheets = [self._stamps(copy, tagged) for copy in copies]
        stamps = [stamp for sheet in sheets for stamp in sheet]
        progress = self.counter("Lettering")
        lettered = iter(self.letterer.letter(stamps, lambda: self.blanks("notes")[0], progress=progress))
        finished = []
        for copy, sheet in zip(copies, sheets, strict=True):
            sides = [next(lettered) for _ in sheet]
            ordered = [side[0] for side in sides] + [extra for side in sides for extra in side[1:]]
            first, *rest = (Page(stamp.blank.width_pt, stamp.blank.height_pt, (stamp,)) for stamp in ordered)
            finished.append([replace(first, bookmark=copy.bookmark), *rest])
        return finished

    def counter(self, doing: str) -> Callable[[int, int], None]:
        return lambda done, total: self._report(f"{doing} {done:,} of {total:,}")

    def _stamps(self, copy: Copy, tagged: bool) -> list[Stamp]:
        copy = replace(copy, memo={"game": self.pack.manifest.game, **copy.memo})
        stamps = []
        unplaced = {name: entry for name, entry in copy.entries.items() if entry}
        for blank in self.blanks(copy.sheet, copy.variant, tagged=tagged):
            entries = {box.name: unplaced.pop(box.name) for box in blank.boxes if box.name in unplaced}
            if copy.entries and any(box.name == "whose" for box in blank.boxes):
                entries["whose"] = brief(copy.title, 28)
            stamps.append(Stamp(blank, entries, title=copy.title, place=copy.place, copy=copy))
        if unplaced:
            message = f"the sheet '{copy.sheet}' has no place for: {', '.join(unplaced)}"
            raise refuse(f"{message}; give its template a box of that name", copy.place)
        return stamps


def _check_once(pack: Pack) -> None:
    """A contradiction must never reach paper. A pack that has passed is not checked until it changes."""
    key = cache.key("checked", pack.fingerprint)
    if cache.load(key) is None:
        from psirun_print.jobs.check import stop_on_errors

        stop_on_errors(pack)
        cache.store(key, b"")
