"""The outline: nested bookmarks, from each page's path."""

from collections.abc import Iterable

from msgspec import Struct
from pikepdf import Array, Dictionary, Name, Object, Pdf

_LONGEST_TITLE = 120


class _Mark(Struct):
    title: str
    page: Object
    children: list["_Mark"]


def add_bookmarks(pdf: Pdf, pages: Iterable[tuple[tuple[str, ...], Object]]) -> None:
    """A page starts a bookmark wherever its path parts from the one before. Groups start closed."""
    marks: list[_Mark] = []
    for path, page in pages:
        siblings = marks
        for title in [" ".join(it.split())[:_LONGEST_TITLE] for it in path]:
            if not siblings or siblings[-1].title != title:
                siblings.append(_Mark(title, page, []))
            siblings = siblings[-1].children
    if marks:
        pdf.Root.Outlines = pdf.make_indirect(Dictionary(Type=Name.Outlines, Count=len(marks)))
        pdf.Root.PageMode = Name.UseOutlines
        _link(pdf, pdf.Root.Outlines, marks)


def _link(pdf: Pdf, parent: Object, marks: list[_Mark]) -> None:
    """pikepdf's own `Outline` takes three times as long."""
    previous, fit = None, Name.Fit
    for mark in marks:
        item = pdf.make_indirect(Object.parse(b"<<>>"))
        item["/Title"] = mark.title
        item["/Parent"] = parent
        item["/Dest"] = Array([mark.page, fit])
        if previous is None:
            parent["/First"] = item
        else:
            previous["/Next"], item["/Prev"] = item, previous
        if mark.children:
            item["/Count"] = -len(mark.children)
            _link(pdf, item, mark.children)
        previous = item
    parent["/Last"] = item
