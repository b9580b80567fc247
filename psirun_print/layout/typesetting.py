"""Lays a sheet out with WeasyPrint, tighter and tighter until it fits."""

import logging
import re
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup
from msgspec.structs import replace

from psirun_print import weasy
from psirun_print.assets import CONTENT
from psirun_print.layout.fetching import Fetching, address_of
from psirun_print.layout.markup import (
    Draft,
    SheetSpec,
    draft,
    font_faces,
    page_html,
    sizes_mm,
    template_place,
)
from psirun_print.layout.medium import Medium
from psirun_print.layout.slots import Slot
from psirun_print.locks import PRESS
from psirun_print.packs.language.phrase import Phrase
from psirun_print.packs.pack import Pack
from psirun_print.pages import Blank, Box, Rect
from psirun_print.pango import weasyprint
from psirun_print.paper import MARGIN_MM
from psirun_print.problems import InputError, Place, refuse

_SQUEEZES = 10
_PT_PER_PX = 0.75
_SLACK_PT = 0.01
# A part stands alone in the corner of a page, which is cut down to it afterwards.
_PART = Markup('<div style="page: part; display: flow-root; break-before: page; width: {}pt">{}</div>')
_MARGIN_BOXES = [f"@{edge}-{at}" for edge in ("top", "bottom") for at in ("left", "center", "right")]
_PART_PAGE = "@page part { size: 100cm 100cm; margin: 0; %s }" % " ".join(  # noqa: UP031
    f"{box} {{ content: none }}" for box in _MARGIN_BOXES
)


class Typeset(NamedTuple):
    blanks: list[Blank]  # the pages, then the parts; they have no key yet
    passes: list[SheetSpec]  # each time that the template was run
    fetched: list[Path]  # the pack's files that the pages asked for


class _Laid(NamedTuple):
    drafted: Draft
    frame: Any  # WeasyPrint's documents
    parts: Any
    boxes: list[tuple[Box, ...]]  # of each page of the frame


_Sizes = Mapping[str, tuple[float, float]]
_last_stretch: dict[str, tuple[_Sizes, _Sizes]] = {}  # a draft's boxes in its first pass and in its second


def _sizes(laid: _Laid) -> _Sizes:
    return sizes_mm(box for page in laid.boxes for box in page)


def typeset(pack: Pack, spec: SheetSpec) -> Typeset:
    place = template_place(pack, spec.sheet)
    with PRESS, _log() as complaints:
        setter = _Setter(pack, spec)
        laid = setter.fit()
        pdf = laid.frame.write_pdf(pdf_variant="pdf/ua-1" if spec.tagged else None)
        blanks = _blanks(pdf, laid.frame, laid.boxes) + _part_blanks(laid, spec, place)
    if refused := setter.fetching.refused:
        message = f"the sheet '{spec.sheet}' asks for {refused[0]}, which is not a file of the pack"
        raise refuse(f"{message}; put the file in the pack's templates folder", place)
    if error := _complaint(complaints, laid.drafted.phrases, place):
        raise error
    return Typeset(blanks, setter.passes, list(setter.fetching.fetched))


class _Setter:
    def __init__(self, pack: Pack, spec: SheetSpec) -> None:
        self._pack, self._spec, self._which = pack, spec, f"{pack.folders[0]} {spec}"
        self._most_pages = pack.sheet(spec.sheet).pages if spec.medium.kind == "print" else None
        self.fetching = Fetching(pack.files)
        self.passes: list[SheetSpec] = []

    def fit(self) -> _Laid:
        if self._spec.medium.is_draft and (as_before := self._stretched_as_before()):
            return as_before
        drafted, crowded = None, ""
        for squeeze in range(_SQUEEZES):
            if drafted == (drafted := self._draft(squeeze, {})):
                break
            if isinstance(laid := self._lay(drafted), str):
                crowded = laid
                continue
            if drafted.stretches and self._most_pages:
                sizes = _sizes(laid)
                if not isinstance(stretched := self._lay(self._draft(squeeze, sizes)), str):
                    if self._spec.medium.is_draft and not squeeze:
                        _last_stretch.clear()
                        _last_stretch[self._which] = sizes, _sizes(stretched)
                    return stretched
            return laid
        raise _too_long(self._pack, self._spec, drafted.phrases if drafted else (), crowded)

    def _stretched_as_before(self) -> _Laid | None:
        """Most keystrokes move no box. If none has moved, a first pass would only measure the same."""
        if before := _last_stretch.pop(self._which, None):
            laid = self._lay(self._draft(0, before[0]))
            if not isinstance(laid, str) and _sizes(laid) == before[1]:
                _last_stretch[self._which] = before
                return laid
        return None

    def _draft(self, squeeze: int, first_pass: _Sizes) -> Draft:
        self.passes.append(replace(self._spec, squeeze=squeeze, first_pass=first_pass))
        return draft(self._pack, self.passes[-1])

    def _lay(self, drafted: Draft) -> _Laid | str:
        """The sheet laid out, or the text of the first place that is too small."""
        frame = self._render(drafted)
        if (crowded := weasy.overflowing(frame, self._most_pages)) is not None:
            return crowded
        boxes = [_boxes(page, drafted.slots, self._spec.medium) for page in frame.pages]
        if not drafted.parts:
            return _Laid(drafted, frame, None, boxes)
        areas = {box.name: box.rect for page in boxes for box in page}
        rooms = [[areas[name] for name in part.areas if name in areas] for part in drafted.parts.values()]
        body = Markup().join(
            _PART.format(min((rect.width_pt for rect in room), default=0), part.body)
            for part, room in zip(drafted.parts.values(), rooms, strict=True)
        )
        parts = self._render(replace(drafted, body=body, styles=(*drafted.styles, _PART_PAGE)))
        if (crowded := weasy.overflowing(parts, len(rooms))) is not None:
            return crowded
        for page, part, room in zip(parts.pages, drafted.parts.values(), rooms, strict=True):
            page.width, page.height = weasy.reach_px(page)
            if page.height * _PT_PER_PX > max((rect.height_pt for rect in room), default=0) + _SLACK_PT:
                return part.body.striptags()
        return _Laid(drafted, frame, parts, boxes)

    def _render(self, drafted: Draft) -> Any:
        fonts, faces = _fonts(self._pack)
        source = weasyprint().HTML(
            string=page_html(self._pack, drafted.title, [drafted], self._spec.medium),
            base_url=f"{address_of(self._pack.folders[0] / 'templates')}/",
            url_fetcher=self.fetching.fetcher(),
        )
        return source.render(stylesheets=[faces], font_config=fonts)


def _part_blanks(laid: _Laid, spec: SheetSpec, place: Place) -> list[Blank]:
    if laid.parts is None:
        return []
    boxes = []
    for page, (name, part) in zip(laid.parts.pages, laid.drafted.parts.items(), strict=True):
        if not (page.width and page.height):
            raise refuse(f"the part '{name}' of the sheet '{spec.sheet}' is empty; give it a size", place)
        boxes.append(_boxes(page, part.slots, spec.medium))
    blanks = _blanks(laid.parts.write_pdf(), laid.parts, boxes)
    return [replace(blank, part=name) for blank, name in zip(blanks, laid.drafted.parts, strict=True)]


def _blanks(pdf: bytes, document: Any, boxes: Sequence[tuple[Box, ...]]) -> list[Blank]:
    return [
        Blank("", pdf, index, page.width * _PT_PER_PX, page.height * _PT_PER_PX, boxes[index])
        for index, page in enumerate(document.pages)
    ]


def _too_long(pack: Pack, spec: SheetSpec, phrases: Sequence[Phrase], crowded: str) -> InputError:
    where = f"the sheet '{spec.sheet}' on {spec.medium.paper.name}"
    if spec.medium.margin_mm > MARGIN_MM:
        where += f" with a margin of {spec.medium.margin_mm:g} mm"
    if (phrase := _culprit(phrases, crowded)) is None:
        return refuse(
            f"{where} does not fit its page; make the template smaller", template_place(pack, spec.sheet)
        )
    start = phrase if len(phrase) <= 40 else f"{phrase[:40]}..."
    cure = "shorten it, or what is near it"
    if (sheet := pack.sheet(spec.sheet)).is_own_page:
        cure = f"shorten it, or let the sheet take more pages, with 'pages: {sheet.pages + 1}' in pack.yaml"
    return refuse(f"'{start}' is too long for its place in {where}; {cure}", phrase.place)


def _culprit(phrases: Sequence[Phrase], crowded: str) -> Phrase | None:
    """The likeliest cause: the longest of a user's own phrases there, or failing that anywhere."""

    def guilt(phrase: Phrase) -> tuple[bool, bool, int]:
        users_own = not Path(phrase.place.file).is_relative_to(CONTENT)
        return users_own, phrase.replace("**", "") in crowded, len(phrase)

    return max(phrases, key=guilt, default=None)


_loaded_fonts: dict[object, tuple[Any, Any]] = {}  # the last few sets


def _fonts(pack: Pack) -> tuple[Any, Any]:
    """Loaded once for all of a pack's sheets, and for the same pack after an edit.

    WeasyPrint adds a page's own @font-face rules to them, so a pack with stylesheets shares with no other.
    """
    own = [it for it in pack.files if it.suffix in (".css", ".html") and it.is_relative_to(pack.folders[0])]
    key = (*((face, path, path.stat().st_mtime_ns) for face, path in pack.fonts.items()), bool(own) and pack)
    if key not in _loaded_fonts:
        _loaded_fonts[key] = _load_fonts(pack)
        for old in list(_loaded_fonts)[:-2]:
            del _loaded_fonts[old]
    return _loaded_fonts[key]


def _load_fonts(pack: Pack) -> tuple[Any, Any]:
    from fontTools.ttLib import TTFont

    for face, path in pack.fonts.items():
        try:
            with TTFont(path, lazy=True) as font:
                font["cmap"]
        except Exception as error:  # WeasyPrint would use another font and say nothing
            place = pack.trees["pack"].at("fonts", face).place
            raise refuse(f"'{path.name}' is not a font; use a .ttf or .otf file", place) from error
    module = weasyprint()
    fonts = weasy.font_configuration()
    css = font_faces({face: address_of(path) for face, path in pack.fonts.items()})
    with _log() as complaints:
        faces = module.CSS(string=css, font_config=fonts, url_fetcher=Fetching(pack.fonts.values()).fetcher())
    if fault := _complaint(complaints, (), pack.trees["pack"].at("fonts").place):
        raise fault
    return fonts, faces


def _boxes(page: Any, slots: Sequence[Slot], medium: Medium) -> tuple[Box, ...]:
    boxes = []
    for slot in slots:
        if slot.anchor in page.anchors:
            left, top, right, bottom = page.anchors.pop(slot.anchor)  # or the PDF would list it
            in_px = (left, page.height - bottom, right - left, bottom - top)
            rect = Rect(*(round(length * _PT_PER_PX, 3) for length in in_px))
            boxes.append(slot.placed(rect, medium.type_pt(slot.size)))
    return tuple(boxes)


def _complaint(
    records: list[logging.LogRecord], phrases: Sequence[Phrase], place: Place
) -> InputError | None:
    for record in records:
        if ".notdef" in record.getMessage() and (code := re.search(r"U\+([0-9A-F]+)", record.getMessage())):
            character = chr(int(code[1], 16))
            at = next((phrase.place for phrase in phrases if character in phrase), place)
            cure = "install a font that has it, or name one under 'fonts:' in pack.yaml"
            return refuse(f"no font has the character {character} ({code[0]}); {cure}", at)
        # WeasyPrint only warns of a font that does not load, and uses another.
        if record.levelno >= logging.ERROR or record.getMessage().startswith("Font-face"):
            return refuse(f"the sheet cannot be drawn: {record.getMessage()}", place)
    return None


@contextmanager
def _log() -> Iterator[list[logging.LogRecord]]:
    """What WeasyPrint logs in this thread."""
    listener = threading.get_ident()
    logger, collector = logging.getLogger("weasyprint"), BufferingHandler(sys.maxsize)
    collector.addFilter(lambda record: record.thread == listener and record.levelno >= logging.WARNING)
    logger.addHandler(collector)
    try:
        yield collector.buffer
    finally:
        logger.removeHandler(collector)
