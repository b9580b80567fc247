"""Lettered pages, put together as one PDF."""

import zlib
from collections.abc import Sequence
from copy import copy
from functools import cache, lru_cache
from io import BytesIO
from threading import Thread

from pikepdf import Array, Dictionary, Name, Object, ObjectStreamMode, Pdf

from psirun_print.fields import is_field
from psirun_print.lettering import UsedFonts
from psirun_print.pages import Blank, Page, Progress, Rect
from psirun_print.press.bookmarks import add_bookmarks
from psirun_print.press.geometry import corners, fitted, stamp_matrix
from psirun_print.press.resources import Resources

_QUICK_ZIP = 1  # the usual level takes twice as long, and saves little
_WORTH_A_THREAD = 100  # pages


def assemble(
    pages: Sequence[Page],
    case: UsedFonts,
    *,
    title: str,
    language: str,
    fillable: bool = False,
    progress: Progress | None = None,
) -> bytes:
    """The whole file. When it is fillable, the editable boxes of each `Copy` are form fields."""
    pdf = Pdf.new()
    resources = Resources(pdf, case)
    contents = [_content(page, resources, fillable) for page in pages]
    zipped, flate, tree = _zipped([operators for operators, _ in contents]), Name.FlateDecode, pdf.Root.Pages
    frames = cache(lambda *frame: _frame(tree, *frame))
    models: dict[tuple[object, ...], Object] = {}
    leaves = []
    for done, (page, (operators, drawn)) in enumerate(zip(pages, contents, strict=True), 1):
        frame = page.width_pt, page.height_pt, page.trim, page.bleed
        if (operators, frame) in models:
            leaf = pdf.make_indirect(copy(models[operators, frame]))
        else:
            leaf = models[operators, frame] = pdf.make_indirect(copy(frames(*frame)))
            leaf["/Contents"] = stream = pdf.make_stream(zipped[operators])
            stream["/Filter"] = flate
            leaf["/Resources"] = resources.needed_by(operators, drawn)
        leaves.append(leaf)
        if progress:
            progress(done, len(pages))
    # Set at once: appending pages one by one takes quadratic time.
    tree.Kids, tree.Count = Array(leaves), len(leaves)
    resources.store_pictures()
    if fillable:
        from psirun_print.press.widgets import FormFields

        FormFields(pdf, resources, case).add(zip(pages, leaves, strict=True))
    add_bookmarks(pdf, zip((page.bookmark for page in pages), leaves, strict=True))
    return _save(pdf, title, language)


def _content(page: Page, resources: Resources, fillable: bool) -> tuple[bytes, list[str]]:
    """Its operators, and the names of the blanks and pictures that they draw."""
    parts, drawn = [], []
    for stamp in page.stamps:
        drawn.append(name := resources.blank(stamp.blank))
        clip = b"%.3f %.3f %.3f %.3f re W n " % stamp.clip if stamp.clip else b""
        parts.append(b"q %d %d %d %d %.3f %.3f cm %b/%b Do\n" % (*stamp_matrix(stamp), clip, name.encode()))
        for box in stamp.blank.boxes if stamp.pictures else ():
            if picture := stamp.pictures.get(box.name):
                x_pt, y_pt, width_pt, height_pt = fitted(picture, box)
                drawn.append(name := resources.picture(picture, width_pt))
                placed = width_pt, height_pt, x_pt, y_pt, name.encode()
                parts.append(b"q %.3f 0 0 %.3f %.2f %.2f cm /%b Do Q\n" % placed)
        # Cards and continuations belong to no copy, so nothing could be read back from fields on them.
        moves = _moves(stamp.blank, fillable and stamp.copy is not None) if stamp.lettering else {}
        for box_name, lettering in stamp.lettering.items():
            if box_name in moves:
                parts += moves[box_name], lettering.operators, b"Q\n"
        parts.append(b"Q\n")
    return b"".join(parts), drawn


@lru_cache(maxsize=64)
def _moves(blank: Blank, has_fields: bool) -> dict[str, bytes]:
    """The way to each box that is lettered on the page itself."""
    boxes = (box for box in blank.boxes if not (has_fields and is_field(box)))
    return {box.name: b"q 1 0 0 1 %.2f %.2f cm\n" % box.rect[:2] for box in boxes}


def _zipped(streams: Sequence[bytes]) -> dict[bytes, bytes]:
    """Each one compressed. zlib lets other threads run, so a second core can take half of a long file."""
    distinct, zipped = list(dict.fromkeys(streams)), dict[bytes, bytes]()

    def compress(share: Sequence[bytes]) -> None:
        zipped.update({it: zlib.compress(it, _QUICK_ZIP) for it in share})

    if len(distinct) < _WORTH_A_THREAD:
        compress(distinct)
    else:
        (other := Thread(target=compress, args=[distinct[1::2]])).start()
        compress(distinct[::2])
        other.join()
    return zipped


def _frame(tree: Object, width_pt: float, height_pt: float, trim: Rect | None, bleed: Rect | None) -> Object:
    boxes = {b"Media": Rect(0, 0, width_pt, height_pt), b"Trim": trim, b"Bleed": bleed}
    entries = [b"/%bBox[%.3f %.3f %.3f %.3f]" % (name, *corners(it)) for name, it in boxes.items() if it]
    frame = Object.parse(b"<</Type/Page%b>>" % b"".join(entries))
    frame["/Parent"] = tree
    return frame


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
