"""A sheet's blank pages, from the cache if they have been laid out before."""

import json
from dataclasses import astuple

from psirun_print import cache
from psirun_print.layout.medium import Medium
from psirun_print.packs.pack import Pack
from psirun_print.pages import Blank, Box, Rect, Variant


def blanks(
    pack: Pack, name: str, variant: Variant, medium: Medium, *, tagged: bool = False
) -> tuple[Blank, ...]:
    key = cache.key("blank", pack.fingerprint, name, sorted(variant.items()), medium, tagged)
    if (stored := cache.load(key)) is not None:
        return _unpack(key, stored)

    from psirun_print.layout.markup import Docket, sizes_mm
    from psirun_print.layout.typesetting import typeset

    other = pack.sheet(name).measures
    measured = (
        sizes_mm(box for page in blanks(pack, other, {}, medium) for box in page.boxes) if other else {}
    )
    stored = _pack(typeset(pack, Docket(name, variant, medium, measured, tagged), key))
    cache.store(key, stored)
    return _unpack(key, stored)


def _pack(pages: tuple[Blank, ...]) -> bytes:
    """One line of JSON, then the PDF. Not pickle: the cache may be shared with other users."""
    header = [(page.width_pt, page.height_pt, [astuple(box) for box in page.boxes]) for page in pages]
    return json.dumps(header).encode() + b"\n" + pages[0].pdf


def _unpack(key: str, stored: bytes) -> tuple[Blank, ...]:
    header, pdf = stored.split(b"\n", 1)
    return tuple(
        Blank(
            key,
            pdf,
            index,
            width,
            height,
            tuple(Box(name, Rect(*rect), *rest) for name, rect, *rest in boxes),
        )
        for index, (width, height, boxes) in enumerate(json.loads(header))
    )
