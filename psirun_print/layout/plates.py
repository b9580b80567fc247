"""Sheets that are already laid out: their form on disk, and those that come with the package."""

import json
import lzma
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from psirun_print.assets import PLATES
from psirun_print.layout.medium import Medium
from psirun_print.packs.pack import Pack
from psirun_print.pages import Blank, Box, Rect, Variant

_TRAILER = re.compile(rb"trailer\s*<<(.*)>>\s*startxref\s+(\d+)\s+%%EOF\s*$", re.DOTALL)
_unpacked = lru_cache(maxsize=64)(lzma.decompress)  # every plate of a kit borrows the same fonts


class Plate(Struct, frozen=True):
    """A sheet's blanks, and what it takes to tell whether a pack would still give the same ones."""

    seal: str  # a digest of all that the layout was given
    passes: Sequence[Any]  # the `squeeze` and `first_pass` of each run of the template
    fetched: Sequence[str]  # the files that it asked for, from the pack's folder
    blanks: Sequence[Blank]
    # For each PDF, by its blanks' key: the objects that are left out, and the files that hold them.
    borrowed: Mapping[str, Mapping[str, str]] = {}
    glyphs: Mapping[str, Any] = {}  # what those files must have for it

    def to_bytes(self) -> bytes:
        """One line of JSON, then the PDFs. Not pickle: the cache may be shared with other users."""
        pdfs = {blank.key: blank.pdf for blank in self.blanks}
        blanks = [astuple(blank)[2:] for blank in self.blanks]
        header = {
            **asdict(self),
            "blanks": [(blank.key, *rest) for blank, rest in zip(self.blanks, blanks, strict=True)],
            "sizes": {key: len(pdf) for key, pdf in pdfs.items()},
        }
        return b"".join([json.dumps(header).encode(), b"\n", *pdfs.values()])

    @classmethod
    def from_bytes(cls, stored: bytes) -> Self:
        line, rest = stored.split(b"\n", 1)
        header, pdfs = json.loads(line), {}
        for key, size in header.pop("sizes").items():
            pdfs[key], rest = rest[:size], rest[size:]
        blanks = [
            Blank(key, pdfs[key], index, width, height, tuple(map(_box, boxes)), part)
            for key, index, width, height, boxes, part in header.pop("blanks")
        ]
        return cls(**header, blanks=blanks)

    def whole_blanks(self) -> tuple[Blank, ...]:
        """The blanks, with the fonts that plates share put back in their PDFs."""
        pdfs = {blank.key: blank.pdf for blank in self.blanks}
        whole = {key: _with_objects(pdfs[key], objects) for key, objects in self.borrowed.items()}
        return tuple(replace(blank, pdf=whole.get(blank.key, blank.pdf)) for blank in self.blanks)


def _box(values: list[Any]) -> Box:
    name, rect, *rest = values
    return Box(name, Rect(*rect), *rest)


def _with_objects(pdf: bytes, objects: Mapping[str, str]) -> bytes:
    """Appends objects as an update, which spares us parsing the file and writing it again."""
    ((trailer, previous),) = _TRAILER.findall(pdf[-1000:])
    table = b"xref\n0 1\n0000000000 65535 f \n"
    for number, name in objects.items():
        table += b"%d 1\n%010d 00000 n \n" % (int(number), len(pdf))
        pdf += b"%d 0 obj\n%b\nendobj\n" % (int(number), _unpacked(shared_path(name).read_bytes()))
    return b"%b%btrailer <<%b/Prev %b>>\nstartxref\n%d\n%%%%EOF\n" % (pdf, table, trailer, previous, len(pdf))


def plate_path(key: str) -> Path:
    return PLATES / "sheets" / f"{key}.plate"


def shared_path(name: str) -> Path:
    return PLATES / "fonts" / name


def card_path(pack: Pack, name: str) -> Path:
    return PLATES / "cards" / f"{pack.name}-{pack.language}-{name}.plate"


def index_path(pack: Pack) -> Path:
    return PLATES / f"{pack.name}-{pack.language}.json"


def shipped(key: str) -> Plate | None:
    return _read(plate_path(key))


def shipped_card(pack: Pack, name: str) -> Blank | None:
    """One of the cards that are set into a stock sheet."""
    plate = _read(card_path(pack, name)) if is_stock(pack) else None
    return plate.blanks[0] if plate else None


def _read(path: Path) -> Plate | None:
    try:
        return Plate.from_bytes(lzma.decompress(path.read_bytes()))
    except (OSError, lzma.LZMAError):
        return None


def label(pack: Pack, sheet: str, variant: Variant, medium: Medium) -> str:
    """A request as an index lists it. A choice that is left out is the usual one."""
    job = pack.phraser.facts(variant)["job"]
    choices = [f"{name}={job[name]}" for name in sorted({*pack.sheet(sheet).varies, *variant} & job.keys())]
    return " ".join([sheet, medium.kind, medium.paper.name, f"{medium.margin_mm:g}mm", *choices])


@lru_cache(maxsize=8)
def index(pack: Pack) -> Mapping[str, str]:
    """The key of each plate by its label, if the pack is to the byte the one that they were made from."""
    try:
        listed = json.loads(index_path(pack).read_bytes())
    except (OSError, ValueError):
        return {}
    return dict(listed["plates"]) if listed["fingerprint"] == pack.fingerprint else {}


def is_stock(pack: Pack) -> bool:
    """Whether the pack has plates, which are made only from one that has no errors."""
    return bool(index(pack))


def is_complete(pack: Pack) -> bool:
    """Whether every plate of the pack is in place."""
    return is_stock(pack) and all(plate_path(key).is_file() for key in set(index(pack).values()))
