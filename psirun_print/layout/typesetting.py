"""Lays a sheet out with WeasyPrint, tighter and tighter until it fits."""

import logging
import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from psirun_print.assets import CONTENT
from psirun_print.layout.fetching import confined_fetcher
from psirun_print.layout.markup import Docket, Draft, draft, font_faces, page_html, sizes_mm
from psirun_print.locks import PRESS
from psirun_print.packs.pack import Pack
from psirun_print.packs.phrase import Phrase
from psirun_print.pages import Blank, Box, Rect
from psirun_print.pango import weasyprint
from psirun_print.problems import InputError, Place, refuse
from psirun_print.weasy import overflowing

_SQUEEZES = 10
_PT_PER_PX = 0.75


def typeset(pack: Pack, docket: Docket, key: str) -> tuple[Blank, ...]:
    place = pack.trees["pack"].at("sheets", docket.sheet, "template").place
    refused: list[str] = []
    with PRESS, _log() as complaints:
        drafted, document = _fit(pack, docket, place, refused)
        pdf = document.write_pdf(pdf_variant="pdf/ua-1" if docket.tagged else None)
    if refused:
        message = f"the sheet '{docket.sheet}' asks for {refused[0]}, which is not a file of the pack"
        raise refuse(f"{message}; put the file in the pack's templates folder", place)
    if error := _complaint(complaints, drafted, place):
        raise error
    return tuple(
        Blank(
            key, pdf, index, page.width * _PT_PER_PX, page.height * _PT_PER_PX, _boxes(page, drafted, docket)
        )
        for index, page in enumerate(document.pages)
    )


def _fit(pack: Pack, docket: Docket, place: Place, refused: list[str]) -> tuple[Draft, Any]:
    most_pages = pack.sheet(docket.sheet).pages if docket.medium.kind == "print" else None
    fonts, faces = _fonts(pack)
    fetcher = confined_fetcher(pack.files, refused)
    base_url = (pack.folders[0].resolve() / "templates").as_uri() + "/"

    def render(html: str) -> Any:
        source = weasyprint().HTML(string=html, base_url=base_url, url_fetcher=fetcher)
        return source.render(stylesheets=[faces], font_config=fonts)

    html = crowded = ""
    for squeeze in range(_SQUEEZES):
        drafted = draft(pack, docket, squeeze)
        if html == (html := page_html(pack, drafted.title, [drafted], docket.medium)):
            break
        document = render(html)
        if (found := overflowing(document, most_pages)) is not None:
            crowded = found
            continue
        if drafted.stretches and most_pages:
            sizes = sizes_mm(box for page in document.pages for box in _boxes(page, drafted, docket))
            again = draft(pack, replace(docket, first_pass=sizes), squeeze)
            stretched = render(page_html(pack, again.title, [again], docket.medium))
            if overflowing(stretched, most_pages) is None:
                return again, stretched
        return drafted, document
    where = f"the sheet '{docket.sheet}' on {docket.medium.paper.name}"
    if (phrase := _culprit(drafted.phrases, crowded)) is None:
        raise refuse(f"{where} does not fit its page; make the template smaller", place)
    start = phrase if len(phrase) <= 40 else f"{phrase[:40]}..."
    raise refuse(
        f"'{start}' is too long for its place in {where}; shorten it, or what is near it", phrase.place
    )


def _culprit(phrases: Sequence[Phrase], crowded: str) -> Phrase | None:
    """The likeliest cause: the longest of a user's own phrases there, or failing that anywhere."""

    def guilt(phrase: Phrase) -> tuple[bool, bool, int]:
        users_own = not Path(phrase.place.file).is_relative_to(CONTENT)
        return users_own, phrase.replace("**", "") in crowded, len(phrase)

    return max(phrases, key=guilt, default=None)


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


def _boxes(page: Any, drafted: Draft, docket: Docket) -> tuple[Box, ...]:
    boxes = []
    for slot in drafted.slots:
        if slot.anchor in page.anchors:
            left, top, right, bottom = page.anchors[slot.anchor]
            in_px = (left, page.height - bottom, right - left, bottom - top)
            rect = Rect(*(round(length * _PT_PER_PX, 3) for length in in_px))
            boxes.append(slot.placed(rect, docket.medium.type_pt(slot.size)))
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
    """What WeasyPrint logs in this thread."""
    records: list[logging.LogRecord] = []
    listener = threading.get_ident()

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.thread == listener:
                records.append(record)

    logger, collector = logging.getLogger("weasyprint"), Collector(logging.WARNING)
    logger.addHandler(collector)
    try:
        yield records
    finally:
        logger.removeHandler(collector)
