"""Sheets that are printed on both sides: how to say so, and how to keep each on paper of its own."""

from collections.abc import Iterable, Iterator

from psirun_print.layout.medium import Medium
from psirun_print.packs.pack import Pack
from psirun_print.pages import Page

SINGLE_SIDED = "print single-sided at 100% (actual size)"


def advice_for(sheets: Iterable[str], pack: Pack, medium: Medium) -> str:
    """How to print a file of these sheets. Large print flows, so it has no fronts and backs."""
    specs = [spec for spec in map(pack.sheet, set(sheets)) if spec.listed]
    wanted = {spec.advice if spec.fixed or medium.kind == "print" else "" for spec in specs}
    mixed = "print at 100% (actual size); some of these are two-sided, so print each kind on its own"
    return mixed if len(wanted) > 1 else "".join(wanted) or SINGLE_SIDED


def on_fronts(pages: Iterable[Page], pack: Pack, medium: Medium) -> Iterator[Page]:
    """An empty page goes before a two-sided sheet that would start on the back of another page."""
    count, previous = 0, None
    for page in pages:
        copy = page.stamps[0].copy if page.stamps and medium.kind == "print" else None
        if count % 2 and copy and copy is not previous and pack.sheet(copy.sheet).two_sided:
            count += 1
            yield Page(page.width_pt, page.height_pt, ())
        count, previous = count + 1, copy
        yield page
