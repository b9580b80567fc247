"""The end of every printing job: its sheets and pages, written as a PDF, pictures or a web page."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from psirun_print.jobs import destination
from psirun_print.jobs.options import Printed
from psirun_print.jobs.run import Run
from psirun_print.jobs.sides import SINGLE_SIDED, on_fronts
from psirun_print.pages import Copy, Page
from psirun_print.press.files import write_atomically
from psirun_print.problems import refuse


def deliver(
    run: Run,
    items: Sequence[Copy | Page],
    *,
    stem: str,
    title: str,
    advice: str = SINGLE_SIDED,
    sources: Sequence[str | Path] = (),
    tagged: bool = False,
) -> Printed:
    """`stem` names the file if the user did not. `tagged` is for one sheet that was laid out with tags."""
    paper = "card" if run.one_per_card else run.paper.name
    stem += _variety(run)
    if run.format == "png":
        files = _write_pictures(run, items, stem, title)
        return Printed(files, len(files), paper, f"{run.dpi} dpi, for a screen", tuple(run.warnings))

    path = destination.file_path(run.output, f"{stem}.{run.format}")
    destination.guard(path, [*sources, *run.pack.files, *run.extra_fonts], force=run.force)
    if run.format == "html":
        write_atomically(path, _web_page(run, items, title).encode())
        return Printed((path,), 1, "screen", "open it in a browser", tuple(run.warnings))

    pages = list(on_fronts(_pages(run, items), run.pack, run.medium))
    if tagged:
        from psirun_print.press.tagged import keep_tags

        write_atomically(path, keep_tags(pages, partial(_pdf, run, title)))
    else:
        write_atomically(path, _pdf(run, title, pages))
    return Printed((path,), len(pages), paper, advice, tuple(run.warnings))


def _variety(run: Run) -> str:
    """Printing for the French table, or in large print, must not replace everyone else's file."""
    marks = {
        run.pack.language: run.pack.language != run.pack.manifest.language,
        "large": run.medium.kind == "large",
        "fillable": run.fillable,
    }
    return "".join(f"-{mark}" for mark, applies in marks.items() if applies)


def _pages(run: Run, items: Sequence[Copy | Page]) -> list[Page]:
    lettered = iter(run.pages([item for item in items if isinstance(item, Copy)]))
    return [page for item in items for page in (next(lettered) if isinstance(item, Copy) else [item])]


def _pdf(run: Run, title: str, pages: Sequence[Page]) -> bytes:
    from psirun_print.press.assemble import assemble

    language, progress = run.pack.language, run.counter("Assembling")
    return assemble(
        pages, run.letterer, title=str(title), language=language, fillable=run.fillable, progress=progress
    )


def _write_pictures(run: Run, items: Sequence[Copy | Page], stem: str, title: str) -> tuple[Path, ...]:
    from psirun_print.press.images import write_pngs

    output = Path(run.output or destination.DEFAULT_FOLDER / stem)
    names_a_file = output.suffix.lower() == ".png"
    folder, stem = (output.parent, output.stem) if names_a_file else (output, stem)
    files = write_pngs(
        _pdf(run, title, _pages(run, items)), folder, stem, run.dpi, run.counter("Drawing picture")
    )
    return (files[0].replace(output),) if names_a_file and len(files) == 1 else tuple(files)


def _web_page(run: Run, items: Sequence[Copy | Page], title: str) -> str:
    from psirun_print.layout.screen import web_page

    copies = [item for item in items if isinstance(item, Copy) and not run.pack.sheet(item.sheet).fixed]
    if len(copies) < len(items):
        raise refuse("cards, maps and the calibration page are only for paper; use --format pdf or png")
    return web_page(run.pack, title, copies)
