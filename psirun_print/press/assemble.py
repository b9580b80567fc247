"""Lettered pages, put together as one PDF."""

import zlib
from collections.abc import Sequence
from copy import copy
from hashlib import blake2b
from io import BytesIO

from pikepdf import Array, Dictionary, Name, Object, ObjectStreamMode, Pdf

from psirun_print.lettering import Letterer
from psirun_print.pages import Page, Progress, Rect, Stamp
from psirun_print.press.bookmarks import add_bookmarks
from psirun_print.press.geometry import corners, stamp_matrix
from psirun_print.press.resources import Resources
from psirun_print.press.widgets import FormFields, is_field

_QUICK_ZIP = 2  # half the time of the usual level, for a fifth more bytes


def assemble(
    pages: Sequence[Page],
    letterer: Letterer,
    *,
    title: str,
    language: str,
    fillable: bool = False,
    progress: Progress | None = None,
) -> bytes:
    """The whole file. When it is fillable, the editable boxes of each `Copy` are form fields."""
    pdf = Pdf.new()
    resources = Resources(pdf, letterer)
    form = FormFields(pdf, resources, letterer, language) if fillable else None
    tree = pdf.Root.Pages
    models: dict[tuple[object, ...], Object] = {}
    leaves = []
    zipped = Dictionary(Filter=Name.FlateDecode)
    for done, page in enumerate(pages, 1):
        operators = b"".join([_operators(stamp, resources, fillable) for stamp in page.stamps])
        key = (
            blake2b(operators, digest_size=16).digest(),
            page.width_pt,
            page.height_pt,
            page.trim,
            page.bleed,
        )
        if key in models:
            leaf = pdf.make_indirect(copy(models[key]))
        else:
            leaf = models[key] = pdf.make_indirect(_frame(page))
            leaf["/Parent"] = tree
            leaf["/Contents"] = pdf.make_stream(zlib.compress(operators, _QUICK_ZIP), zipped)
            leaf["/Resources"] = resources.needed_by(operators)
        leaves.append(leaf)
        if progress:
            progress(done, len(pages))
    # Set at once: appending pages one by one takes quadratic time.
    tree.Kids, tree.Count = Array(leaves), len(leaves)
    if form:
        form.add(zip(pages, leaves, strict=True))
    add_bookmarks(pdf, zip((page.bookmark for page in pages), leaves, strict=True))
    return _save(pdf, title, language)


def _operators(stamp: Stamp, resources: Resources, fillable: bool) -> bytes:
    parts = [
        b"q %d %d %d %d %.3f %.3f cm /%b Do\n" % (*stamp_matrix(stamp), resources.blank(stamp.blank).encode())
    ]
    if stamp.lettering:
        for box in stamp.blank.boxes:
            if (lettering := stamp.lettering.get(box.name)) and not (fillable and is_field(stamp, box)):
                parts.append(
                    b"q 1 0 0 1 %.2f %.2f cm\n%bQ\n" % (box.rect[0], box.rect[1], lettering.operators)
                )
    parts.append(b"Q\n")
    return b"".join(parts)


def _frame(page: Page) -> Object:
    boxes = {b"Media": Rect(0, 0, page.width_pt, page.height_pt), b"Trim": page.trim, b"Bleed": page.bleed}
    entries = [
        b"/%bBox[%.3f %.3f %.3f %.3f]" % (name, *corners(rect)) for name, rect in boxes.items() if rect
    ]
    return Object.parse(b"<</Type/Page%b>>" % b"".join(entries))


def _save(pdf: Pdf, title: str, language: str) -> bytes:
    pdf.docinfo["/Title"] = title
    pdf.docinfo["/Producer"] = "psirun-print"
    pdf.Root.Lang = language
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True)
    saved = BytesIO()
    pdf.save(
        saved,
        min_version="1.7",
        object_stream_mode=ObjectStreamMode.generate,
        deterministic_id=True,
        fix_metadata_version=False,
    )
    return saved.getvalue()
