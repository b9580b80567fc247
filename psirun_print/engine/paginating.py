"""A plan's copies made into lettered pages."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import filterfalse

from msgspec.structs import replace

from psirun_print.engine.pouring import pour
from psirun_print.fields import check_field_count
from psirun_print.layout.blanks import blanks
from psirun_print.layout.medium import Medium
from psirun_print.lettering import Letterer, UsedFonts
from psirun_print.packs.pack import Pack
from psirun_print.pages import Blank, Copy, Page, Stamp, Variant
from psirun_print.press.plan import Plan
from psirun_print.problems import InputError, Problem, refuse
from psirun_print.reading.names import brief

Report = Callable[[str], None]  # told what is being done, now and then


def paginate(plan: Plan, case: UsedFonts, report: Report = lambda doing: None) -> list[Page]:
    """Every page. Empty ones keep what is two-sided on paper of its own, and what is cut off the backs."""
    pages: list[Page] = []
    problems: list[Problem] = []
    paginator_of = cache(lambda pack, medium: Paginator(pack, medium, case, report))
    copies = [(pack, medium, copy) for pack, medium, own in plan.batches for copy in own]
    # All is laid out first, so that a pack's fault is told once, and too large a form at once.
    laid_out = [
        blank
        for pack, medium, copy in copies
        if not copy.drawing
        for blank in paginator_of(pack, medium).blanks(copy.sheet, copy.variant, tagged=plan.tagged)
    ]
    check_field_count(laid_out if plan.setup.fillable else ())
    for serial, (pack, medium, copy) in enumerate(copies, 1):
        paginator = paginator_of(pack, medium)
        report(f"Lettering {serial:,} of {len(copies):,}")
        try:
            own = paginator.pages(replace(copy, serial=serial), tagged=plan.tagged, after=len(pages))
        except InputError as error:
            problems += error.problems
            continue
        if plan.setup.format == "png":
            pages += own
        else:
            pages += on_paper(own, copy, pack, medium, two_sided=plan.two_sided, after=len(pages))
    if problems:
        raise InputError(*dict.fromkeys(problems))
    return pages


def on_paper(
    own: Sequence[Page], copy: Copy, pack: Pack, medium: Medium, *, two_sided: bool, after: int = 0
) -> list[Page]:
    """A copy's pages as fronts and backs, `after` so many others in a file that may be `two_sided`."""
    has_backs = is_two_sided(copy, pack, medium)
    if not (has_backs or two_sided):
        return list(own)
    needs_backs, pages = not has_backs and is_cut(copy, pack, medium), list[Page]()
    for number, page in enumerate(own):
        if (after + len(pages)) % 2 and (needs_backs or not number):
            pages.append(Page(page.width_pt, page.height_pt, (), is_back=True))
        pages.append(replace(page, is_back=bool((after + len(pages)) % 2)))
    return pages


def is_two_sided(copy: Copy, pack: Pack, medium: Medium) -> bool:
    """Large print flows, so it has no fronts and backs."""
    if copy.drawing:
        return copy.two_sided
    sheet = pack.sheet(copy.sheet)
    return sheet.two_sided and (medium.kind == "print" or sheet.fixed)


def is_cut(copy: Copy, pack: Pack, medium: Medium) -> bool:
    """Whether its pages are cut apart: cards, tokens, or halves that serve a player each."""
    if copy.drawing:
        return True
    sheet = pack.sheet(copy.sheet)
    return sheet.cut or (sheet.per_page > 1 and medium.kind == "print")


@lru_cache(maxsize=64)
def _box_names(blank: Blank) -> frozenset[str]:
    return frozenset(box.name for box in blank.boxes)


class Paginator:
    """Lays out each of a pack's sheets, and draws each drawing, once however many copies there are."""

    def __init__(
        self, pack: Pack, medium: Medium, case: UsedFonts | None = None, report: Report = lambda doing: None
    ) -> None:
        self._pack, self._medium, self._report = pack, medium, report
        continued = pack.phrase("common", "continued")
        case = case or UsedFonts()
        self._letterer = Letterer(pack.fonts, case, continued, medium.smallest_pt, pack.language)
        self._laid_out = cache(self._lay_out)
        self._drawn = cache(lambda draw: draw(self._letterer.letter))

    def blanks(
        self, sheet: str, variant: Variant | None = None, *, tagged: bool = False
    ) -> tuple[Blank, ...]:
        varies = self._pack.sheet(sheet).varies
        chosen = sorted(it for it in (variant or {}).items() if it[0] in varies)
        return self._laid_out(sheet, tagged, *chosen)

    def pages(self, copy: Copy, *, tagged: bool = False, after: int = 0) -> list[Page]:
        """One copy's blanks, lettered, and then any continuations. They come `after` so many pages."""
        if copy.drawing:
            drawn: list[Page] = self._drawn(copy.drawing)
            return [replace(it, bookmark=it.bookmark and (*copy.bookmark, *it.bookmark)) for it in drawn]
        copy = replace(copy, memo={"game": self._pack.manifest.game, **copy.memo})
        laid_out = self.blanks(copy.sheet, copy.variant, tagged=tagged)
        unplaced = {name: entry for name, entry in copy.entries.items() if entry}
        labels = {"owner": brief(copy.title, 28) if copy.entries else "", **copy.labels}
        sides: list[tuple[Stamp, ...]] = []
        further: list[Stamp] = []
        for blank, parts in pour(laid_out, copy.parts, self._letterer.height_pt, copy.place):
            labels["page"] = str(after + len(sides) + 1)
            labelled = {box: labels[it] for box, it in self._pack.manifest.labels.items() if labels.get(it)}
            offered, names = labelled | unplaced, _box_names(blank)
            entries = {name: offered[name] for name in filter(names.__contains__, offered)}
            unplaced = {name: unplaced[name] for name in filterfalse(names.__contains__, unplaced)}
            stamps = Stamp(blank, entries, copy=copy, pictures=copy.pictures), *parts
            runs = self._letterer.letter(
                [replace(it, title=copy.title, place=copy.place) for it in stamps], self._spare
            )
            further += [] if copy.abridged else [rest for run in runs for rest in run[1:]]
            sides.append((*[run[0] for run in runs], *self._insets(blank, copy)))
        more: dict[str, str] = {}  # the entries that have no box, under their fields' labels
        for line in [copy.spare[name] for name in [*unplaced] if name in copy.spare and unplaced.pop(name)]:
            if line:
                label, _, words = line.partition(": ")
                more[label] = f"{more.get(label, '')}\n{words}".strip()
        if more:
            crowded = [stamp for side in sides for stamp in side] if further else []
            notes = Stamp(self.blanks("notes")[0], title=copy.title, place=copy.place)
            further = self._letterer.run_on(crowded, more, notes)
        if unplaced:
            message = f"the sheet '{copy.sheet}' has no place for: {', '.join(unplaced)}"
            raise refuse(f"{message}; give its template a box of that name", copy.place)
        return [
            Page(on[0].blank.width_pt, on[0].blank.height_pt, on, () if number else copy.bookmark)
            for number, on in enumerate([*sides, *zip(further)])
        ]

    def _insets(self, blank: Blank, copy: Copy) -> Iterator[Stamp]:
        for box in blank.boxes if copy.insets else ():
            if box.name in copy.insets:
                drawn: Stamp = self._drawn(copy.insets[box.name])
                yield replace(drawn, x_pt=box.rect.x_pt, y_pt=box.rect.y_pt, title=box.label)

    def _lay_out(self, sheet: str, tagged: bool, *variant: tuple[str, int | str | bool]) -> tuple[Blank, ...]:
        self._report(f"Laying out {sheet}")
        medium = replace(self._medium, kind="print") if self._pack.sheet(sheet).fixed else self._medium
        return blanks(self._pack, sheet, dict(variant), medium, tagged=tagged)

    def _spare(self) -> Blank:
        return self.blanks("notes")[0]
