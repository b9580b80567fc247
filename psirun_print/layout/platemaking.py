"""Knows a plate by what its template writes, so that an edit costs only the sheets that it changes."""

import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from psirun_print import cache, pango
from psirun_print.layout import plates
from psirun_print.layout.markup import FACES, SheetSpec, SizeMm, draft, page_html, sizes_mm
from psirun_print.layout.plates import Plate
from psirun_print.packs.pack import Pack
from psirun_print.pages import Blank
from psirun_print.paper import MARGIN_MM

# Raise it when the same markup comes to be laid out otherwise. A test compares plates with fresh layouts.
_EDITION = 1


def find_or_make(pack: Pack, spec: SheetSpec) -> Plate:
    key = key_of(pack, spec)
    kept = cache.key("plate", key, spec.tagged)
    for found in (plates.shipped(key), (stored := cache.load(kept)) and Plate.from_bytes(stored)):
        if found and is_current(found, pack, spec):
            return found
    pango.require(_why_no_plate(pack, spec))
    plate = make(pack, spec)
    if not spec.medium.is_draft:
        cache.store(kept, plate.to_bytes())
    return plate


def make(pack: Pack, spec: SheetSpec) -> Plate:
    """Lay the sheet out afresh."""
    from psirun_print.layout.typesetting import typeset

    blanks, specs, files = typeset(pack, spec)
    passes = [(each.squeeze, each.first_pass) for each in specs]
    fetched = [_name_of(path, pack) for path in files]
    is_kept = not spec.medium.is_draft
    seal = _seal(pack, spec, passes, fetched) if is_kept else cache.key(pack.fingerprint, spec)
    keyed = [replace(blank, key=f"{seal[:20]}-{spec.tagged:d}{bool(blank.part):d}") for blank in blanks]
    return Plate(seal, passes, fetched, keyed)


def key_of(pack: Pack, spec: SheetSpec) -> str:
    """A digest of what one run of the template hands to WeasyPrint. It is the same on every system."""
    drafted, medium = draft(pack, spec), spec.medium
    html = page_html(pack, drafted.title, [drafted], medium)
    parts = [(name, part.body, part.areas, *map(asdict, part.slots)) for name, part in drafted.parts.items()]
    most_pages = pack.sheet(spec.sheet).pages
    facts = [_EDITION, medium.kind, medium.zoom, most_pages, html, parts, *map(asdict, drafted.slots)]
    markup = "".join([html, *(part.body for part in drafted.parts.values())])
    fonts = [
        cache.digest_of_file(path).encode()
        for face, path in sorted(pack.fonts.items())
        if re.search(rf"""(?i)(?:[:,='"]\s*|font:[^;]*\b){FACES[face][0]}\b""", markup)
    ]
    return cache.digest([json.dumps(facts, default=str).encode(), *fonts])[:20]


def is_current(plate: Plate, pack: Pack, spec: SheetSpec) -> bool:
    """A key covers only the first pass. A template may write something else when it is squeezed."""
    return plate.seal == _seal(pack, spec, plate.passes, plate.fetched)


def sizes_on(blanks: Iterable[Blank]) -> dict[str, SizeMm]:
    """What a sheet that `measures` these blanks is told."""
    return sizes_mm(box for blank in blanks if not blank.part for box in blank.boxes)


def _seal(pack: Pack, spec: SheetSpec, passes: Sequence[Any], fetched: Sequence[str]) -> str:
    keys = [key_of(pack, replace(spec, squeeze=squeeze, first_pass=sizes)) for squeeze, sizes in passes]
    files = {_name_of(path, pack): path for path in pack.files} if fetched else {}
    digests = [cache.digest_of_file(files[name]) if name in files else "" for name in fetched]
    return cache.digest(text.encode() for text in [*keys, *digests])


def _name_of(path: Path, pack: Pack) -> str:
    home = pack.folders[0]
    return (path.relative_to(home) if path.is_relative_to(home) else path).as_posix()


def _why_no_plate(pack: Pack, spec: SheetSpec) -> str:
    sheet, medium = f"the sheet '{spec.sheet}'", spec.medium
    if medium.margin_mm > MARGIN_MM:
        return f"laying out {sheet} with a margin of {medium.margin_mm:g} mm"
    if plates.is_stock(pack):
        return f"laying out {sheet} for {medium.paper.name} paper"
    return f"{sheet} is not a stock one in this pack, and laying it out"
