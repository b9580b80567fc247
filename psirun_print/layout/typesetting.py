"""Lays a sheet out with WeasyPrint, tighter and tighter until it fits."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import Any

from psirun_print.layout.fetching import confined_fetcher
from psirun_print.layout.markup import Draft, Order, draft, sizes_mm
from psirun_print.layout.overflow import culprit, overflowing
from psirun_print.layout.page_html import font_faces, page_html
from psirun_print.packs.pack import Pack
from psirun_print.pages import Blank, Box, Rect
from psirun_print.pango import weasyprint
from psirun_print.problems import InputError, Place, refuse

_SQUEEZES = 10
_PT_PER_PX = 0.75


def typeset(pack: Pack, order: Order, key: str) -> tuple[Blank, ...]:
    place = pack.trees["pack"].at("sheets", order.sheet, "template").place
    refused: list[str] = []
    with _log() as complaints:
        drafted, document = _fit(pack, order, place, refused)
        pdf = document.write_pdf(pdf_variant="pdf/ua-1" if order.tagged else None)
    if refused:
        message = f"the sheet '{order.sheet}' asks for {refused[0]}, which is not a file of the pack"
        raise refuse(f"{message}; put the file in the pack's templates folder", place)
    if error := _complaint(complaints, drafted, place):
        raise error
    return tuple(
        Blank(
            key, pdf, index, page.width * _PT_PER_PX, page.height * _PT_PER_PX, _boxes(page, drafted, order)
        )
        for index, page in enumerate(document.pages)
    )


def _fit(pack: Pack, order: Order, place: Place, refused: list[str]) -> tuple[Draft, Any]:
    most_pages = pack.sheet(order.sheet).pages if order.medium.kind == "print" else None
    fonts, faces = _fonts(pack)
    fetcher = confined_fetcher(pack.files, refused)
    base_url = (pack.folders[0].resolve() / "templates").as_uri() + "/"

    def render(html: str) -> Any:
        source = weasyprint().HTML(string=html, base_url=base_url, url_fetcher=fetcher)
        return source.render(stylesheets=[faces], font_config=fonts)

    html = crowded = ""
    for squeeze in range(_SQUEEZES):
        drafted = draft(pack, order, squeeze)
        if html == (html := page_html(pack, drafted.title, [drafted], order.medium)):
            break
        document = render(html)
        if (found := overflowing(document, most_pages)) is not None:
            crowded = found
            continue
        if drafted.stretches and most_pages:
            sizes = sizes_mm(box for page in document.pages for box in _boxes(page, drafted, order))
            again = draft(pack, replace(order, first_pass=sizes), squeeze)
            stretched = render(page_html(pack, again.title, [again], order.medium))
            if overflowing(stretched, most_pages) is None:
                return again, stretched
        return drafted, document
    where = f"the sheet '{order.sheet}' on {order.medium.paper.name}"
    if (phrase := culprit(drafted.phrases, crowded)) is None:
        raise refuse(f"{where} does not fit its page; make the template smaller", place)
    start = phrase if len(phrase) <= 40 else f"{phrase[:40]}..."
    raise refuse(
        f"'{start}' is too long for its place in {where}; shorten it, or what is near it", phrase.place
    )


@lru_cache(maxsize=2)
def _fonts(pack: Pack) -> tuple[Any, Any]:
    """The pack's fonts, loaded once for all its sheets."""
    from fontTools.ttLib import TTFont

    for face, path in pack.fonts.items():
        try:
            with TTFont(path, lazy=True) as font:
                font["cmap"]
        except Exception as error:  # WeasyPrint would use another font and say nothing
            place = pack.trees["pack"].at("fonts", face).place
            raise refuse(f"'{path.name}' is not a font; use a .ttf or .otf file", place) from error
    module = weasyprint()
    fonts = module.text.fonts.FontConfiguration()
    css = font_faces({face: path.resolve().as_uri() for face, path in pack.fonts.items()})
    fetcher = confined_fetcher(pack.files, [])
    return fonts, module.CSS(string=css, font_config=fonts, url_fetcher=fetcher)


def _boxes(page: Any, drafted: Draft, order: Order) -> tuple[Box, ...]:
    boxes = []
    for slot in drafted.slots:
        if slot.anchor in page.anchors:
            left, top, right, bottom = page.anchors[slot.anchor]
            in_px = (left, page.height - bottom, right - left, bottom - top)
            rect = Rect(*(round(length * _PT_PER_PX, 3) for length in in_px))
            boxes.append(slot.placed(rect, order.medium.type_pt(slot.size)))
    return tuple(boxes)


def _complaint(records: list[logging.LogRecord], drafted: Draft, place: Place) -> InputError | None:
    for record in records:
        if ".notdef" in record.getMessage() and (code := re.search(r"U\+([0-9A-F]+)", record.getMessage())):
            character = chr(int(code[1], 16))
            at = next((phrase.place for phrase in drafted.phrases if character in phrase), place)
            cure = "install a font that has it, or name one under 'fonts:' in pack.yaml"
            return refuse(f"no font has the character {character} ({code[0]}); {cure}", at)
        if record.levelno >= logging.ERROR:
            return refuse(f"the sheet cannot be drawn: {record.getMessage()}", place)
    return None


@contextmanager
def _log() -> Iterator[list[logging.LogRecord]]:
    records: list[logging.LogRecord] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            records.append(record)

    logger, collector = logging.getLogger("weasyprint"), Collector(logging.WARNING)
    logger.addHandler(collector)
    try:
        yield records
    finally:
        logger.removeHandler(collector)
