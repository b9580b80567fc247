"""A plan as the bytes of a PDF, of pictures, or of a web page. Safe to call from any thread."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from psirun_print import locks
from psirun_print.engine.booklets import folded
from psirun_print.engine.paginating import Report, paginate
from psirun_print.lettering import UsedFonts
from psirun_print.pages import Page, Progress
from psirun_print.press.plan import SINGLE_SIDED, Plan
from psirun_print.press.tally import Tally
from psirun_print.problems import counted, refuse, use

_MIXED = "print at 100% (actual size); some of these are two-sided, so print each kind on its own"


class Rendered(NamedTuple):
    pages: int
    names: Sequence[str]  # of its files, if the user gives none
    files: Iterable[bytes]  # pictures are drawn as they are taken
    paper: str
    advice: str  # how to print it
    tally: Tally = Tally()  # of a PDF
    pdf: bytes = b""  # the file itself, or the one that pictures are drawn from


def render(plan: Plan, *, fonts: Sequence[Path] = (), report: Report = lambda doing: None) -> Rendered:
    """`fonts` are for letters that the pack's own lack."""
    plan = replace(plan, title=plan.title.encode(errors="replace").decode())  # a file's name may not be text
    setup = plan.setup
    paper = "card" if setup.one_per_card else setup.medium.paper.name
    with locks.PRESS:
        if setup.format == "html":
            return Rendered(1, [f"{plan.name}.html"], [_web_page(plan)], "screen", "open it in a browser")
        pdf, pages = _pdf(plan, fonts, report)
    count = len(pages)
    if setup.format == "pdf":
        advice = plan.advice or advice_for(plan)
        has_backs = bool(plan.folding) or any(page.is_back for page in pages)
        tally = Tally.of(pages, all_two_sided=has_backs and not advice.startswith(_MIXED))
        deck = f"{counted(tally.cards, 'card')}, {plan.card_size}; " if plan.card_size else ""
        return Rendered(count, [f"{plan.name}.pdf"], [pdf], paper, deck + advice, tally, pdf)
    from psirun_print.press.images import pngs

    names = [f"{plan.name}-{number:0{max(2, len(str(count)))}}.png" for number in range(1, count + 1)]
    if sides := plan.sides:
        names = [f"{plan.name}-{sides[at % len(sides)]}-{at // len(sides) + 1}.png" for at in range(count)]
    pictures = pngs(pdf, setup.dpi, _counter(report, "Drawing picture"), names=names)
    return Rendered(count, names, pictures, paper, f"{setup.dpi} dpi, for a screen", pdf=pdf)


def advice_for(plan: Plan) -> str:
    """How to print a file of these sheets. Large print flows, so it has no fronts and backs."""
    sheets = map(plan.pack.sheet, {copy.sheet for copy in plan.copies if not copy.drawing})
    is_print = plan.setup.medium.kind == "print"
    wanted = {it.advice if it.fixed or is_print else "" for it in sheets if it.listed}
    return _MIXED if len(wanted) > 1 else "".join(wanted) or SINGLE_SIDED


def _pdf(plan: Plan, fonts: Sequence[Path], report: Report) -> tuple[bytes, list[Page]]:
    from psirun_print.press.assemble import assemble

    case = UsedFonts(fonts)
    pages_of = partial(paginate, case=case, report=report)
    pages = folded(plan, plan.folding, pages_of) if plan.folding else pages_of(plan)

    def assembled(pages: Sequence[Page]) -> bytes:
        return assemble(
            pages,
            case,
            title=str(plan.title),
            language=plan.pack.language,
            fillable=plan.setup.fillable,
            progress=_counter(report, "Assembling"),
        )

    if not plan.tagged:
        return assembled(pages), pages
    from psirun_print.press.tagged import keep_tags

    return keep_tags(pages, assembled), pages


def _web_page(plan: Plan) -> bytes:
    from psirun_print.layout.screen import web_page

    for copy in plan.copies:
        if copy.drawing or plan.pack.sheet(copy.sheet).fixed:
            what = "cards and maps are" if copy.drawing else f"the sheet '{copy.sheet}' is"
            raise refuse(f"{what} only for paper", cures=[use("format", "pdf")])
    return web_page(plan.pack, plan.title, plan.copies).encode()


def _counter(report: Report, doing: str) -> Progress:
    return lambda done, total: report(f"{doing} {done:,} of {total:,}")
