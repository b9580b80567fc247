"""Remakes plates/: each stock sheet in each variant, medium, paper and language. Run it as `make plates`.

Only what is stale is laid out, and only files that differ are written. `--all` lays everything out again.
"""

import gc
import json
import lzma
import re
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from functools import cache
from io import BytesIO
from itertools import product
from pathlib import Path
from typing import NamedTuple

import pikepdf
import yaml
from fontTools import subset
from fontTools.ttLib import TTFont
from msgspec.structs import replace

from psirun_print.assets import CONTENT, FONTS, PLATES
from psirun_print.card_size import CARD_SIZES, STOCK_CARD
from psirun_print.games.psirun.trail.cards.sheets import drawn_cut_out
from psirun_print.jobs.check import stop_on_errors
from psirun_print.layout import platemaking, plates
from psirun_print.layout.markup import SheetSpec
from psirun_print.layout.medium import Medium
from psirun_print.layout.plates import Plate
from psirun_print.packs.loading.folders import stock_packs
from psirun_print.packs.loading.loader import load_pack
from psirun_print.packs.loading.translations import languages
from psirun_print.packs.pack import Pack
from psirun_print.pages import Blank, Variant
from psirun_print.paper import PAPERS
from psirun_print.press.fonts import to_unicode
from psirun_print.problems import InputError, refuse, try_each

_pack = cache(load_pack)
# The text of each glyph that is used, by its number, for each font by its file's stem.
Glyphs = dict[str, dict[int, str]]


class Request(NamedTuple):
    game: str
    language: str
    sheet: str
    medium: Medium


def stock() -> Iterator[Pack]:
    """Each game in each language. The example hack is laid out as any hack is."""
    for game in stock_packs():
        if (pack := _pack(game)).is_plated:
            yield from (_pack(game, language) for language in languages(pack))


def requests(pack: Pack) -> Iterator[Request]:
    """Big paper is for a sheet that lies on the table, the one that covers it, and pages of overflow."""
    sheets = pack.manifest.sheets
    big = {
        "notes",
        *(each for name, sheet in sheets.items() if sheet.measures for each in (name, sheet.measures)),
    }
    for (name, sheet), paper, kind in product(sheets.items(), PAPERS.values(), ("print", "large")):
        medium = Medium(kind, paper)
        if (medium.zoom == 1 or name in big) and (kind == "print" or not sheet.fixed):
            yield Request(pack.name, pack.language, name, medium)
        # A keepsake sizes its own pages for a booklet, and a packing list is never in one.
        is_folded = not (sheet.cut or sheet.fixed or {"booklet", "pieces"} & {*sheet.varies})
        if medium.zoom == 1 and kind == "print" and is_folded:
            yield Request(pack.name, pack.language, name, medium.halved())


def variants(pack: Pack, sheet: str) -> Iterator[Variant]:
    """Every mix of the choices that a sheet `varies` by. One with no usual value may be left out."""
    names = pack.sheet(sheet).varies
    values = [
        [*_values().get(name, (False, True)), *[None] * (name not in pack.manifest.choices)] for name in names
    ]
    for chosen in product(*values):
        yield {name: value for name, value in zip(names, chosen, strict=True) if value is not None}


@cache
def _values() -> dict[str, range]:
    counts = yaml.safe_load((CONTENT / "defaults.yaml").read_bytes())["plates"]
    return {name: range(span["least"], span["most"] + 1) for name, span in counts.items()}


@cache
def _choices_read(pack: Pack) -> set[str]:
    """A sheet may vary by more choices than these, for the sake of hacks."""
    texts = (path.read_text(encoding="utf-8") for path in pack.files if path.suffix != ".ttf")
    return {name for text in texts for name in re.findall(r"\bjob(?:\.get)?[.(\['\"]+(\w+)", text)}


def spec_of(pack: Pack, sheet: str, variant: Variant, medium: Medium) -> SheetSpec:
    """The plate of a sheet that this one measures must be there already."""
    spec = SheetSpec(sheet, variant, medium, tagged=True)
    if not (other := pack.sheet(sheet).measures):
        return spec
    plate = plates.shipped(platemaking.key_of(pack, spec_of(pack, other, {}, medium)))
    return replace(spec, measured=platemaking.sizes_on(plate.blanks if plate else ()))


def remake(request: Request) -> dict[str, str]:
    """Bring the plates of one sheet's variants up to date. Gives their keys by their labels."""
    pack, made = _pack(request.game, request.language), set()

    @cache
    def key_for(*choices: tuple[str, int]) -> str:
        spec = spec_of(pack, request.sheet, dict(choices), request.medium)
        key, label = (
            platemaking.key_of(pack, spec),
            plates.label(pack, request.sheet, dict(choices), request.medium),
        )
        plate = plates.shipped(key) if key in made or "--all" not in sys.argv else None
        if not (plate and platemaking.is_current(plate, pack, spec)):
            if key in made:
                raise refuse(f"{label}: this variant differs from another only when it is squeezed")
            print(pack.name, pack.language, label, flush=True)
            fresh = _without_fonts(platemaking.make(pack, spec), label)
            _write(plates.plate_path(key), _packed(fresh.to_bytes()))
        made.add(key)
        return key

    return {
        plates.label(pack, request.sheet, variant, request.medium): key_for(
            *(choice for choice in variant.items() if choice[0] in _choices_read(pack))
        )
        for variant in variants(pack, request.sheet)
    }


def _without_fonts(plate: Plate, label: str) -> Plate:
    if plate.fetched:
        raise refuse(f"{label}: a stock sheet can ask for no file; put {plate.fetched[0]} in its template")
    bare = {key: _hollow(pdf) for key, pdf in {blank.key: blank.pdf for blank in plate.blanks}.items()}
    glyphs: Glyphs = defaultdict(dict)
    for _, _, used in bare.values():
        _gather(glyphs, used)
    for name in glyphs.keys() - _stock_fonts().keys():
        raise refuse(
            f"{label}: only this computer's {name} has '{''.join(glyphs[name].values())}'; draw it as SVG"
        )
    return replace(
        plate,
        blanks=[replace(blank, pdf=bare[blank.key][0]) for blank in plate.blanks],
        borrowed={key: objects for key, (_, objects, _) in bare.items()},
        glyphs=glyphs,
    )


def _hollow(data: bytes) -> tuple[bytes, dict[str, str], Glyphs]:
    """A PDF with a name in place of each font's outlines, widths and characters.

    WeasyPrint keeps glyphs' numbers when it cuts a font down, so one larger cut serves every plate.
    """
    glyphs: Glyphs = {}
    with pikepdf.open(BytesIO(data)) as pdf:
        for font in [each for each in pdf.objects if _is_font(each)]:
            inner = font.DescendantFonts[0]
            name = TTFont(BytesIO(inner.FontDescriptor.FontFile2.read_bytes()))["name"].getDebugName(6)
            _gather(glyphs, {name: _texts(font.ToUnicode.read_bytes())})
            for holder, key, ending in (
                (inner.FontDescriptor, "/FontFile2", "outlines"),
                (inner, "/W", "widths"),
                (font, "/ToUnicode", "characters"),
            ):
                holder[key] = pdf.make_indirect(pikepdf.Dictionary(Borrowed=f"{name}.{ending}"))
        saved = BytesIO()
        # The plate is compressed as a whole, which is smaller, and lets the press skip the tags unread.
        pdf.save(
            saved,
            deterministic_id=True,
            compress_streams=False,
            stream_decode_level=pikepdf.StreamDecodeLevel.generalized,
            object_stream_mode=pikepdf.ObjectStreamMode.disable,
            fix_metadata_version=False,
        )
    with pikepdf.open(saved) as pdf:
        named = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/Borrowed" in each]
        return saved.getvalue(), {str(each.objgen[0]): str(each.Borrowed) for each in named}, glyphs


def _is_font(entry: object) -> bool:
    return isinstance(entry, pikepdf.Dictionary) and entry.get("/Subtype") == "/Type0"


def _texts(table: bytes) -> dict[int, str]:
    pairs = re.findall(r"^<(\w{4})> <(\w*)>$", table.decode().partition("endcodespacerange")[2], re.MULTILINE)
    return {int(glyph, 16): bytes.fromhex(text).decode("utf-16-be") for glyph, text in pairs}


def _gather(glyphs: Glyphs, more: Mapping[str, Mapping[int, str]]) -> None:
    """Where characters share a glyph, as the kinds of space do, the first in Unicode stands for them."""
    for name, texts in more.items():
        known = glyphs.setdefault(name, {})
        for glyph, text in texts.items():
            known[int(glyph)] = min(filter(None, [text, known.get(int(glyph))]), default="")


@cache
def _stock_fonts() -> dict[str, Path]:
    return {TTFont(path, lazy=True)["name"].getDebugName(6): path for path in FONTS.glob("*/*.ttf")}


def _font_objects(name: str, texts: Mapping[int, str]) -> dict[str, bytes]:
    options = subset.Options(retain_gids=True, hinting=False, layout_features=[], name_IDs=[0, 1, 2, 6, 13])
    options.drop_tables += ["BASE", "FFTM", "GDEF", "GPOS", "GSUB", "STAT", "feat", "morx"]
    font, outlines, glyphs = subset.load_font(_stock_fonts()[name], options), BytesIO(), sorted(texts)
    advances = [
        font["hmtx"][font.getGlyphName(glyph)][0] * 1000 / font["head"].unitsPerEm for glyph in glyphs
    ]
    subsetter = subset.Subsetter(options)
    subsetter.populate(gids=glyphs)
    subsetter.subset(font)
    font.recalcTimestamp = False
    subset.save_font(font, outlines, options)
    widths = " ".join(f"{glyph}[{round(advance)}]" for glyph, advance in zip(glyphs, advances, strict=True))
    return {
        f"{name}.outlines": _stream(outlines.getvalue(), b"/Length1 %d" % outlines.tell()),
        f"{name}.widths": f"[{widths}]".encode(),
        f"{name}.characters": _stream(to_unicode(texts)),
    }


def _stream(data: bytes, entries: bytes = b"") -> bytes:
    zipped = zlib.compress(data, 9)
    return b"<</Filter/FlateDecode/Length %d%b>>\nstream\n%b\nendstream" % (len(zipped), entries, zipped)


def _packed(data: bytes) -> bytes:
    """A third smaller than zlib makes it. A small dictionary keeps the reader's memory small."""
    return lzma.compress(
        data,
        filters=[{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 2**20, "pb": 0}],
    )


def _write(path: Path, data: bytes) -> Path:
    if not path.exists() or path.read_bytes() != data:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return path


def _remake_all() -> None:
    indexes: dict[Pack, dict[str, str]] = {pack: {} for pack in stock()}
    for pack in indexes:
        stop_on_errors(pack)
    wanted = [(pack, request) for pack in indexes for request in requests(pack)]
    with ProcessPoolExecutor() as pool:
        for measuring in (False, True):
            batch = [it for it in wanted if bool(it[0].sheet(it[1].sheet).measures) == measuring]
            started = [pool.submit(remake, request) for _, request in batch]
            for (pack, _), keys in zip(batch, try_each(Future.result, started), strict=True):
                indexes[pack] |= keys
    for pack, keys in indexes.items():
        listed = json.dumps({"fingerprint": pack.fingerprint, "plates": keys}, indent=0, sort_keys=True)
        _write(plates.index_path(pack), f"{listed}\n".encode())
    _keep_only(map(plates.index_path, indexes), PLATES.glob("*.json"))
    used = (plates.plate_path(key) for keys in indexes.values() for key in keys.values())
    _keep_only(used, PLATES.glob("sheets/*"))


def _share_fonts() -> None:
    glyphs = Glyphs()
    for path in PLATES.glob("sheets/*"):
        if plate := plates.shipped(path.stem):
            _gather(glyphs, plate.glyphs)
    objects = [each for name, texts in glyphs.items() for each in _font_objects(name, texts).items()]
    written = [_write(plates.shared_path(file), _packed(data)) for file, data in objects]
    _keep_only(written, PLATES.glob("fonts/*"))


def _keep_only(wanted: Iterable[Path], present: Iterable[Path]) -> None:
    for path in set(present) - set(wanted):
        path.unlink()


def cards(pack: Pack) -> dict[str, Blank]:
    """Those that are drawn into the pack's cut-outs."""
    names = ("crash", "chaser") if "trail" in pack.trees else ()
    return {name: drawn_cut_out(pack, CARD_SIZES[STOCK_CARD], name) for name in names}


def _remake_cards() -> None:
    drawn = {plates.card_path(pack, name): it for pack in stock() for name, it in cards(pack).items()}
    for path, blank in drawn.items():
        _write(path, lzma.compress(Plate("", (), (), [blank]).to_bytes()))
    _keep_only(drawn, PLATES.glob("cards/*"))


def main() -> None:
    gc.set_threshold(100_000)  # as the command line does
    try:
        _remake_all()
        _remake_cards()
    finally:
        _share_fonts()  # also after a failure, or the plates made so far would lack letters
    sizes = [path.stat().st_size for path in PLATES.rglob("*") if path.is_file()]
    print(f"{len(sizes)} files, {sum(sizes) / 1e6:.2f} MB")


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
