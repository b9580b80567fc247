"""One run of a printing job: its pack and paper, and the way from sheets to a file."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from psirun_print import cache
from psirun_print.jobs import destination
from psirun_print.jobs.options import Options, Printed
from psirun_print.jobs.sides import SINGLE_SIDED, on_fronts
from psirun_print.layout.blanks import blanks
from psirun_print.layout.medium import Medium
from psirun_print.packs.folders import input_files
from psirun_print.packs.loader import load_pack
from psirun_print.packs.pack import Pack
from psirun_print.pages import Blank, Copy, Page, Stamp, Variant
from psirun_print.paper import PAPERS, local_paper
from psirun_print.problems import Problem, refuse, suggest

if TYPE_CHECKING:
    from psirun_print.lettering import Letterer

DEFAULT_DPI = 150
_DPI = range(36, 601)


class Run:
    def __init__(self, *, cards: bool = False, **options: Unpack[Options]) -> None:
        """`cards` says that the job can print one card a page, for `--paper card`."""
        for name in options.keys() - Options.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument '{name}'")
        self._options = options
        self._blanks: dict[tuple[object, ...], tuple[Blank, ...]] = {}
        self.format = destination.choose_format(options.get("format"), options.get("output"))
        self.fillable = options.get("fillable", False)
        if self.fillable and self.format == "png":
            raise refuse("a picture cannot be typed into; drop --fillable or --format png")
        if options.get("dpi", DEFAULT_DPI) not in _DPI:
            raise refuse(f"--dpi is {options['dpi']}; use {_DPI[0]} to {_DPI[-1]}")
        paper = (options.get("paper") or "").lower()
        self.one_per_card = cards and paper == "card"
        if paper and paper not in PAPERS and not self.one_per_card:
            raise refuse(f"this command cannot print on '{paper}' paper; {suggest(paper, PAPERS)}")
        self.paper = PAPERS.get(paper) or local_paper()
        self.medium = Medium("large" if options.get("large_print") else "print", self.paper)
        self.pack = load_pack(options.get("game") or "psirun", options.get("lang"))
        self.warnings: list[Problem] = list(self.pack.warnings)
        _check_once(self.pack)

    @cached_property
    def letterer(self) -> "Letterer":
        from psirun_print.lettering import Letterer

        return Letterer(
            self.pack.fonts,
            [Path(font) for font in self._options.get("font", ())],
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

    def pages(self, items: Sequence[Copy | Page], *, tagged: bool = False) -> list[list[Page]]:
        """Each item's finished pages: for a copy, its blanks lettered, and any continuation."""
        stamps = [self._stamps(item, tagged) if isinstance(item, Copy) else [] for item in items]
        lettered = iter(
            self.letterer.letter(
                [stamp for sheet in stamps for stamp in sheet],
                lambda: self.blanks("notes")[0],
                progress=self._counter("Lettering"),
            )
        )
        finished = []
        for item, sheet in zip(items, stamps, strict=True):
            runs = [next(lettered) for _ in sheet]
            ordered = [run[0] for run in runs] + [extra for run in runs for extra in run[1:]]
            pages = [Page(stamp.blank.width_pt, stamp.blank.height_pt, (stamp,)) for stamp in ordered]
            finished.append([replace(pages[0], bookmark=item.bookmark), *pages[1:]] if pages else [item])
        return finished  # type: ignore[return-value]

    def deliver(
        self,
        items: Sequence[Copy | Page],
        *,
        stem: str,
        title: str,
        advice: str = SINGLE_SIDED,
        sources: Sequence[str | Path] = (),
        tagged: bool = False,
    ) -> Printed:
        """Write the job's file. `tagged` keeps the tags of pages that are one sheet's, laid out with them."""
        from psirun_print.press.files import write_atomically

        output = self._options.get("output")
        inputs = [*sources, *(path for folder in self.pack.folders for path in input_files(folder))]
        if self.format == "png":
            return self._deliver_pictures(items, stem, title)
        path = destination.file_path(output, f"{stem}.{self.format}")
        inputs = [source for source in inputs if source in sources or Path(source).suffix != ".html"]
        destination.guard(path, inputs, force=self._options.get("force", False))
        if self.format == "html":
            write_atomically(path, self._web_page(items, title).encode())
            return Printed((path,), 1, "screen", "open it in a browser", tuple(self.warnings))
        pages = list(on_fronts((page for item in self.pages(items) for page in item), self.pack, self.medium))
        write_atomically(path, self._pdf(pages, title, tagged=tagged))
        paper = "card" if self.one_per_card else self.paper.name
        return Printed((path,), len(pages), paper, advice, tuple(self.warnings))

    def _deliver_pictures(self, items: Sequence[Copy | Page], stem: str, title: str) -> Printed:
        from psirun_print.press.images import write_pngs

        folder = Path(self._options.get("output") or destination.DEFAULT_FOLDER / stem)
        if folder.suffix.lower() == ".png":
            folder, stem = folder.parent, folder.stem
        dpi = self._options.get("dpi", DEFAULT_DPI)
        pdf = self._pdf([page for item in self.pages(items) for page in item], title, tagged=False)
        files = tuple(write_pngs(pdf, folder, stem, dpi, self._counter("Drawing picture")))
        paper = "card" if self.one_per_card else self.paper.name
        return Printed(files, len(files), paper, f"{dpi} dpi, for a screen", tuple(self.warnings))

    def _pdf(self, pages: Sequence[Page], title: str, *, tagged: bool) -> bytes:
        from psirun_print.press.assemble import assemble

        def press(chosen: Sequence[Page]) -> bytes:
            return assemble(
                chosen,
                self.letterer,
                title=str(title),
                language=self.pack.language,
                fillable=self.fillable,
                progress=self._counter("Assembling"),
            )

        if tagged:
            from psirun_print.press.tagged import keep_tags

            return keep_tags(pages, press)
        return press(pages)

    def _web_page(self, items: Sequence[Copy | Page], title: str) -> str:
        from psirun_print.layout.screen import web_page

        copies = [item for item in items if isinstance(item, Copy) and not self.pack.sheet(item.sheet).fixed]
        if len(copies) < len(items):
            raise refuse("cards, maps and the calibration page are only for paper; use --format pdf or png")
        return web_page(self.pack, title, copies)

    def _stamps(self, copy: Copy, tagged: bool) -> list[Stamp]:
        copy = replace(copy, memo={"game": self.pack.manifest.game, **copy.memo})
        stamps = []
        unplaced = {name: entry for name, entry in copy.entries.items() if entry}
        for blank in self.blanks(copy.sheet, copy.variant, tagged=tagged):
            entries = {box.name: unplaced.pop(box.name) for box in blank.boxes if box.name in unplaced}
            stamps.append(Stamp(blank, entries, title=copy.title, place=copy.place, copy=copy))
        if unplaced:
            message = f"the sheet '{copy.sheet}' has no place for: {', '.join(unplaced)}"
            raise refuse(f"{message}; give its template a box of that name", copy.place)
        return stamps

    def _report(self, doing: str) -> None:
        if progress := self._options.get("progress"):
            progress(doing)

    def _counter(self, doing: str) -> Callable[[int, int], None]:
        return lambda done, total: self._report(f"{doing} {done:,} of {total:,}")


def _check_once(pack: Pack) -> None:
    """A contradiction must never reach paper. A pack that has passed is not checked until it changes."""
    key = cache.key("checked", pack.fingerprint)
    if cache.load(key) is None:
        from psirun_print.jobs.check import stop_on_errors

        stop_on_errors(pack)
        cache.store(key, b"")
