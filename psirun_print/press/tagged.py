"""Finishes one blank sheet without stamping it, so that it keeps its tags for screen readers."""

import io
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Any

import pikepdf
from msgspec.structs import replace
from pikepdf import Dictionary, Name

from psirun_print.pages import Page


def keep_tags(pages: Sequence[Page], assemble: Callable[[Sequence[Page]], bytes]) -> bytes:
    """The PDF of the blank that the pages stand on. Any further stamp on them is added as a figure."""
    with ExitStack() as files:
        pdf = files.enter_context(pikepdf.open(io.BytesIO(pages[0].stamps[0].blank.pdf)))
        _demote_ornaments(pdf)
        for page, target in zip(pages, pdf.pages, strict=True):
            for stamp in page.stamps[1:]:
                alone = assemble([replace(page, stamps=(stamp,), bookmark=())])
                art = files.enter_context(pikepdf.open(io.BytesIO(alone))).pages[0].as_form_xobject()
                _add_figure(pdf, target, pdf.copy_foreign(art), stamp.title)
        pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True)
        finished = io.BytesIO()
        pdf.save(finished, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return finished.getvalue()


def _demote_ornaments(pdf: pikepdf.Pdf) -> None:
    """WeasyPrint tags every drawing as a figure. One with no description is ornament: make it an artifact."""
    root = pdf.Root.StructTreeRoot
    for page in pdf.pages:
        marked = pikepdf.NumberTree(root.ParentTree)[int(page.obj.StructParents)]
        ornaments = set()
        for number, element in enumerate(list(marked)):
            if isinstance(element, Dictionary) and Name.Figure == element.S and Name.Alt not in element:
                element.P.K = [kid for kid in element.P.K if not _is(kid, element)]
                marked[number] = None
                ornaments.add(number)
        operations = [
            ([Name.Artifact], pikepdf.Operator("BMC")) if _marks(operation) in ornaments else operation
            for operation in pikepdf.parse_content_stream(page)
        ]
        page.Contents = pdf.make_stream(pikepdf.unparse_content_stream(operations))


def _is(kid: object, element: Dictionary) -> bool:
    return isinstance(kid, Dictionary) and kid.objgen == element.objgen


def _marks(operation: Any) -> int | None:
    """The number of the marked content that an operation opens."""
    is_marked = str(operation.operator) == "BDC" and isinstance(operation.operands[1], Dictionary)
    number: int | None = operation.operands[1].get("/MCID") if is_marked else None
    return number


def _add_figure(pdf: pikepdf.Pdf, page: pikepdf.Page, art: pikepdf.Object, description: str) -> None:
    root = pdf.Root.StructTreeRoot
    marked = pikepdf.NumberTree(root.ParentTree)[int(page.obj.StructParents)]
    number = len(marked)
    document = root.K[0]
    figure = Dictionary(
        Type=Name.StructElem, S=Name.Figure, P=document, Pg=page.obj, K=number, Alt=description
    )
    for siblings in (document.K, marked):
        siblings.append(figure := pdf.make_indirect(figure))
    name = page.add_resource(art, Name.XObject, Name(f"/Figure{int(page.obj.StructParents)}_{number}"))
    page.contents_add(b"q\n", prepend=True)
    page.contents_add(f"\nQ /Figure <</MCID {number}>> BDC {name} Do EMC\n".encode())
