"""A plan's pages as the sides of a booklet."""

from collections.abc import Callable

from msgspec.structs import replace

from psirun_print.options import Asked
from psirun_print.pages import Page
from psirun_print.press.booklet import booklet
from psirun_print.press.imposition import Duplex, duplex_advice
from psirun_print.press.plan import Folding, Plan, Setup
from psirun_print.problems import drop, refuse, use


def folding_of(asked: Asked, setup: Setup) -> Folding | None:
    if not asked["booklet"]:
        for option in filter(asked.get, ("flip", "fronts_first")):
            raise refuse("only a booklet is turned on an edge", cures=[drop(option), use("booklet")])
        return None
    for clashes, what, cure in (
        (setup.format == "html", "a web page", use("format", "pdf")),
        (setup.medium.kind == "large", "large print", drop("large_print")),
        (setup.fillable, "a fillable PDF", drop("fillable")),
    ):
        if clashes:
            raise refuse(f"{what} cannot be folded into a booklet", cures=[drop("booklet"), cure])
    return Folding(asked["flip"], asked["fronts_first"])


def as_booklet(plan: Plan, folding: Folding) -> Plan:
    pack = plan.pack
    for copy in plan.copies:
        if copy.drawing and copy.sheet != "map":
            raise refuse("cards are cut apart, so they cannot be in a booklet", cures=[drop("booklet")])
        if not copy.drawing and (pack.sheet(copy.sheet).cut or pack.sheet(copy.sheet).fixed):
            raise refuse(f"the sheet '{copy.sheet}' has a size to keep", cures=[drop("booklet")])
    how = duplex_advice(Duplex(folding.edge, fronts_first=folding.fronts_first))
    advice = f"{how}; fold and staple"
    return replace(plan, name=f"{plan.name}-booklet", folding=folding, tagged=False, advice=advice)


def folded(plan: Plan, folding: Folding, paginate: Callable[[Plan], list[Page]]) -> list[Page]:
    """A book's spare pages go before its last copy, which is the back cover, until every leaf is used."""
    medium = plan.setup.medium
    pages = paginate(
        plan if folding.spare else replace(plan, setup=replace(plan.setup, medium=medium.halved()))
    )
    if folding.spare and (spare := [folding.spare] * (-len(pages) % 4)):
        pages = paginate(replace(plan, copies=[*plan.copies[:-1], *spare, plan.copies[-1]]))
    try:
        sides = booklet(pages, medium.paper, folding.edge, back_cover=bool(folding.spare))
    except ValueError:
        cure = "have its template set a page of half the paper when 'job.booklet' is true"
        raise refuse(f"a sheet of this pack is too large for a booklet; {cure}") from None
    return [*sides[::2], *sides[1::2]] if folding.fronts_first else sides
