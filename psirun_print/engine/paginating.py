"""A plan's copies made into lettered pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from psirun_print.layout.blanks import blanks
from psirun_print.layout.medium import Medium
from psirun_print.lettering import Letterer, Typecase
from psirun_print.packs.pack import Pack
from psirun_print.pages import Blank, Copy, Page, Stamp, Variant
from psirun_print.press.plan import Plan
from psirun_print.problems import InputError, Place, Problem, refuse
from psirun_print.reading.folding import brief

Report = Callable[[str], None]  # told what is being done, now and then


class Paginator:
    """Lays out each sheet, and draws each drawing, once however many copies there are."""

    def __init__(
        self, pack: Pack, medium: Medium, fonts: Sequence[Path] = (), report: Report = lambda doing: None
    ) -> None:
        self._pack, self._medium, self._report = pack, medium, report
        continued = pack.phrase("common", "continued")
        self.letterer = Letterer(pack.fonts, Typecase(fonts), continued, medium.smallest_pt, pack.language)
        self._laid_out = cache(self._lay_out)
        self._drawn = cache(lambda draw: draw(self.letterer.letter))
        self._lettered = lru_cache(maxsize=64)(self._letter)  # each table gets the same ready-made sheets

    def blanks(
        self, sheet: str, variant: Variant | None = None, *, tagged: bool = False
    ) -> tuple[Blank, ...]:
        varies = self._pack.sheet(sheet).varies
        return self._laid_out(
            sheet, tagged, *(it for it in sorted((variant or {}).items()) if it[0] in varies)
        )

    def paginate(self, plan: Plan) -> list[Page]:
        """Every page. An empty one goes before whatever is two-sided and would start on another's back."""
        pages: list[Page] = []
        problems: list[Problem] = []
        for serial, copy in enumerate(plan.copies, 1):
            self._report(f"Lettering {serial:,} of {len(plan.copies):,}")
            if not copy.drawing:
                self.blanks(copy.sheet, copy.variant, tagged=plan.tagged)  # a pack's fault is told once
            try:
                own = self.pages(replace(copy, serial=serial), tagged=plan.tagged)
            except InputError as error:
                problems += error.problems
                continue
            if len(pages) % 2 and plan.setup.format != "png" and self._is_two_sided(copy):
                pages.append(Page(own[0].width_pt, own[0].height_pt, ()))
            pages += own
        if problems:
            raise InputError(*dict.fromkeys(problems))
        return pages

    def pages(self, copy: Copy, *, tagged: bool = False) -> list[Page]:
        """One copy's blanks, lettered, and then any continuations."""
        if copy.drawing:
            drawn: list[Page] = self._drawn(copy.drawing)
            return [
                replace(page, bookmark=page.bookmark and (*copy.bookmark, *page.bookmark)) for page in drawn
            ]
        copy = replace(copy, memo={"game": self._pack.manifest.game, **copy.memo})
        sides = list(self._sides(copy, tagged))
        stamps = [(replace(side[0], copy=copy), *self._insets(side[0].blank, copy)) for side in sides]
        stamps += [(extra,) for side in sides for extra in side[1:]]
        return [
            Page(on[0].blank.width_pt, on[0].blank.height_pt, on, () if number else copy.bookmark)
            for number, on in enumerate(stamps)
        ]

    def _sides(self, copy: Copy, tagged: bool) -> Iterator[list[Stamp]]:
        unplaced = {name: entry for name, entry in copy.entries.items() if entry}
        labels = {"owner": brief(copy.title, 28) if copy.entries else "", **copy.labels}
        labelled = {box: labels[role] for box, role in self._pack.manifest.labels.items() if labels.get(role)}
        for blank in self.blanks(copy.sheet, copy.variant, tagged=tagged):
            names = [box.name for box in blank.boxes] if unplaced or labelled else []
            entries = [(name, entry) for name in names if (entry := unplaced.pop(name, labelled.get(name)))]
            yield self._lettered(blank, copy.title, copy.place, *entries)
        if unplaced:
            message = f"the sheet '{copy.sheet}' has no place for: {', '.join(unplaced)}"
            raise refuse(f"{message}; give its template a box of that name", copy.place)

    def _insets(self, blank: Blank, copy: Copy) -> Iterator[Stamp]:
        for box in blank.boxes if copy.insets else ():
            if box.name in copy.insets:
                drawn: Stamp = self._drawn(copy.insets[box.name])
                yield replace(drawn, x_pt=box.rect.x_pt, y_pt=box.rect.y_pt, title=box.label)

    def _is_two_sided(self, copy: Copy) -> bool:
        """Large print flows, so it has no fronts and backs."""
        if copy.drawing:
            return copy.two_sided
        return self._medium.kind == "print" and self._pack.sheet(copy.sheet).two_sided

    def _lay_out(self, sheet: str, tagged: bool, *variant: tuple[str, int | str | bool]) -> tuple[Blank, ...]:
        self._report(f"Laying out {sheet}")
        medium = replace(self._medium, kind="print") if self._pack.sheet(sheet).fixed else self._medium
        return blanks(self._pack, sheet, dict(variant), medium, tagged=tagged)

    def _letter(
        self, blank: Blank, title: str, place: Place | None, *entries: tuple[str, str | bool]
    ) -> list[Stamp]:
        stamp = Stamp(blank, dict(entries), title=title, place=place)
        return self.letterer.letter([stamp], lambda: self.blanks("notes")[0])[0]
