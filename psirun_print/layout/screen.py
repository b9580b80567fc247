"""Sheets, blank or filled, as one self-contained web page."""

import base64
import io
import logging
from collections.abc import Sequence
from pathlib import Path

from psirun_print.layout.markup import Docket, draft, font_faces, page_html
from psirun_print.layout.medium import Medium
from psirun_print.layout.slots import Screen
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy, Face

_EMBEDDED: tuple[Face, ...] = ("title", "label")  # running text is in the reader's own font


def web_page(pack: Pack, title: str, copies: Sequence[Copy]) -> str:
    medium = Medium("screen")
    drafts = [
        draft(
            pack,
            Docket(copy.sheet, copy.variant, medium, whose=copy.title),
            Screen(f"sheet{number}", copy.entries, copy.pictures, copy.parts),
        )
        for number, copy in enumerate(copies, 1)
    ]
    text = "".join({character for drafted in drafts for character in drafted.body})
    fonts = font_faces({face: _data_url(pack.fonts[face], text + text.upper()) for face in _EMBEDDED})
    return page_html(pack, title, drafts, medium, fonts)


def _data_url(path: Path, text: str) -> str:
    from fontTools import subset

    logging.getLogger("fontTools.subset").setLevel(logging.ERROR)  # it warns of each table it drops
    options = subset.Options(flavor="woff", hinting=False)
    stream = io.BytesIO()
    with subset.load_font(path, options) as font:
        subsetter = subset.Subsetter(options)
        subsetter.populate(text=text)
        subsetter.subset(font)
        subset.save_font(font, stream, options)
    return f"data:font/woff;base64,{base64.b64encode(stream.getvalue()).decode()}"
