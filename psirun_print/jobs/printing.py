"""What every printing job shares: its options, its pack, and the writing of its files."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypedDict

from msgspec.structs import replace

from psirun_print import cache
from psirun_print.engine.rendering import Rendered, render
from psirun_print.jobs import destination
from psirun_print.jobs.atomic import write_atomically
from psirun_print.layout import plates
from psirun_print.layout.medium import Medium
from psirun_print.options import Asked
from psirun_print.packs.loading.loader import load_pack
from psirun_print.packs.pack import Pack
from psirun_print.paper import MARGIN_MM, PAPERS, local_paper
from psirun_print.press.plan import Plan, Setup
from psirun_print.press.tally import Tally
from psirun_print.problems import Problem, drop, refuse, use


class Options(TypedDict, total=False):
    """The keywords that every printing function takes, for a type checker. See `options.OPTIONS`."""

    output: str | Path | None
    game: str | Path | None
    lang: str | None
    paper: str | None
    format: str | None
    dpi: int
    fillable: bool
    large_print: bool
    margin: float | None
    font: Sequence[str | Path] | str | Path
    force: bool
    progress: Callable[[str], None] | None  # told what is being done, now and then
    receive: Callable[[Rendered], None] | None  # a front that takes each result itself; no file is written


@dataclasses.dataclass(frozen=True)
class Printed:
    """A finished job: one PDF or web page, or one PNG for each page."""

    files: tuple[Path, ...]
    pages: int
    paper: str
    advice: str  # how to print it
    warnings: tuple[Problem, ...] = ()
    each: "tuple[Printed, ...]" = ()  # file by file, when they differ
    notes: tuple[str, ...] = ()  # such as what was left out
    tally: Tally = dataclasses.field(default_factory=Tally)  # of PDFs: sheets, printed sides and cards


def setup_of(asked: Asked) -> Setup:
    chosen = destination.choose_format(asked["format"], asked["output"])
    if asked["fillable"] and chosen == "png":
        raise refuse("a picture cannot be typed into", cures=[drop("fillable"), use("format", "pdf")])
    kind: Literal["large", "print"] = "large" if asked["large_print"] else "print"
    # A printer that reaches further than usual prints the usual pages.
    medium = Medium(kind, PAPERS.get(asked["paper"]) or local_paper(), max(asked["margin"], MARGIN_MM))
    return Setup(medium, chosen, asked["dpi"], asked["fillable"], asked["paper"] == "card")


def printable_pack(game: str | Path | None, lang: str | None, warnings: list[Problem]) -> Pack:
    pack = load_pack(game, lang)
    warnings += pack.warnings
    _check_once(pack)
    return pack


def _check_once(pack: Pack) -> None:
    """A contradiction must never reach paper. A pack that has passed is not checked until it changes."""
    if not plates.is_stock(pack) and cache.load(key := cache.key("checked", pack.fingerprint)) is None:
        from psirun_print.jobs.check import stop_on_errors

        stop_on_errors(pack)
        cache.store(key, b"")


def deliver(
    plan: Plan, options: Mapping[str, Any], warnings: list[Problem], sources: Sequence[str | Path] = ()
) -> Printed:
    """Render a plan, and write it where the options say."""
    output, given = options.get("output"), options.get("font") or ()
    fonts = [Path(font) for font in ([given] if isinstance(given, str | Path) else given)]
    name, report = plan.file_stem, options.get("progress") or (lambda doing: None)
    force = options.get("force", False)
    if receive := options.get("receive"):
        receive(rendered := render(replace(plan, name=name), fonts=fonts, report=report))
        return Printed(
            (), rendered.pages, rendered.paper, rendered.advice, tuple(warnings), tally=rendered.tally
        )
    if plan.setup.format == "png":
        named = Path(output or destination.DEFAULT_FOLDER / name)
        is_file = named.suffix.lower() == ".png"
        rendered = render(replace(plan, name=named.stem if is_file else name), fonts=fonts, report=report)
        if is_file and rendered.pages == 1:
            files: tuple[Path, ...] = (named,)
        else:
            files = destination.make_way(named.parent if is_file else named, rendered.names, force=force)
    else:
        files = (destination.file_path(output, f"{name}.{plan.setup.format}"),)
        destination.guard(files[0], [*sources, *plan.pack.files, *fonts], force=force)
        rendered = render(plan, fonts=fonts, report=report)
    for path, data in zip(files, rendered.files, strict=True):
        write_atomically(path, data)
    return Printed(
        files, rendered.pages, rendered.paper, rendered.advice, tuple(warnings), tally=rendered.tally
    )


def deliver_all(
    plans: Mapping[Path, Plan], options: Asked, warnings: list[Problem], sources: Sequence[str | Path]
) -> Printed:
    """Each plan to its path. If one file may not be replaced, none is written."""
    for path in () if options["receive"] else plans:
        destination.guard(path, sources, force=options["force"])
    each = tuple(deliver(plan, {**options, "output": to}, warnings, sources) for to, plan in plans.items())
    files = tuple(path for printed in each for path in printed.files)
    pages, tally = sum(it.pages for it in each), Tally.total(it.tally for it in each)
    return dataclasses.replace(each[0], files=files, pages=pages, each=each, tally=tally)
