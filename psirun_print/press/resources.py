"""What pages draw with, each stored once: blanks, pictures, fonts and emoji."""

import math
import re
import zlib
from collections.abc import Iterable
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Operator, Pdf, Stream

from psirun_print.lettering import UsedFonts
from psirun_print.pages import Blank, Picture
from psirun_print.press.fonts import embed_subset, subset_tag
from psirun_print.reading.pictures import scaled_down

_PICTURE_DPI = 300
_EMOJI = re.compile(rb"/(x\d+) Do\b")
# Tags mean nothing away from their document's structure tree.
_TAG = re.compile(rb"/\w+\s*<<\s*/MCID \d+\s*>>\s*BDC")
_LUMA = (0.299, 0.587, 0.114)
_GREY_OPERATOR = {"rg": Operator("g"), "RG": Operator("G")}


class Resources:
    """Hands out the names and dictionaries by which operators find what they draw."""

    def __init__(self, pdf: Pdf, case: UsedFonts) -> None:
        self._pdf = pdf
        self._sources: dict[str, Pdf] = {}  # kept open: qpdf reads their streams only when it saves
        self._blanks: dict[tuple[str, int], str] = {}
        self._forms: dict[str, Object] = {}
        self._borrowed_fonts: dict[tuple[str, bytes], Object] = {}
        self._dictionaries: dict[object, Object] = {}
        self._pictures: dict[Picture, tuple[str, float]] = {}  # its name, and the widest that it is drawn
        used = [plain for plain in case.plain.values() if plain]
        fonts = {f"/{plain.font.key}": embed_subset(pdf, plain.font, plain.advance_em) for plain in used}
        if case.shaped.fonts:
            source = self._sources[""] = Pdf.open(BytesIO(case.shaped.resources()))
            _to_grey(source)
            shaped = source.pages[0].resources
            fonts |= {name: self._font(source, font) for name, font in shaped.Font.items()}
            self._forms = {name: self._copy(source, form) for name, form in shaped.XObject.items()}
        self._fonts, self._has_emoji = fonts, bool(self._forms)

    def blank(self, blank: Blank) -> str:
        """The name by which operators draw this blank."""
        key = (blank.key, blank.page_index)
        if key not in self._blanks:
            name = self._blanks[key] = f"B{len(self._blanks)}"
            if blank.key not in self._sources:
                self._sources[blank.key] = Pdf.open(BytesIO(blank.pdf))
            self._forms[f"/{name}"] = self._form(self._sources[blank.key], blank.page_index)
        return self._blanks[key]

    def picture(self, picture: Picture, width_pt: float) -> str:
        """The name by which operators draw this picture, at this width."""
        if picture not in self._pictures:
            self._pictures[picture] = f"P{len(self._pictures)}", 0
            self._forms[f"/{self._pictures[picture][0]}"] = self._pdf.make_stream(b"")
        name, widest_pt = self._pictures[picture]
        self._pictures[picture] = name, max(widest_pt, width_pt)
        return name

    def store_pictures(self) -> None:
        """Once every page is drawn: each picture, at print resolution for its largest use."""
        for picture, (name, width_pt) in self._pictures.items():
            _store(scaled_down(picture, math.ceil(width_pt / 72 * _PICTURE_DPI)), self._forms[f"/{name}"])

    def needed_by(
        self,
        operators: bytes,
        drawn: Iterable[str] = (),
        more_fonts: tuple[tuple[str, tuple[int, int]], ...] = (),
    ) -> Object:
        """The dictionary for a content stream, shared with every stream that draws the same things.

        `drawn` are the names of its blanks and pictures.
        """
        emoji = map(bytes.decode, _EMOJI.findall(operators)) if self._has_emoji else ()
        names = tuple(dict.fromkeys([*drawn, *emoji]))
        if (names, more_fonts) not in self._dictionaries:
            forms = Dictionary({f"/{name}": self._forms[f"/{name}"] for name in names})
            # pdf.js (Firefox) types gibberish into a field whose dictionary of fonts is an indirect object.
            fonts = Dictionary(self._fonts | {key: self._pdf.get_object(*font) for key, font in more_fonts})
            self._dictionaries[names, more_fonts] = self._pdf.make_indirect(
                Dictionary(Font=fonts, XObject=forms)
            )
        return self._dictionaries[names, more_fonts]

    def _font(self, source: Pdf, font: Object) -> Object:
        """Blanks that were made apart may carry the very same font, which is then stored once."""
        [glyphs] = font.get("/DescendantFonts", [font])
        descriptor = glyphs.get("/FontDescriptor", Dictionary())
        program, letters = descriptor.get("/FontFile2", descriptor.get("/FontFile3")), font.get("/ToUnicode")
        if program is None or letters is None:
            return self._copy(source, font)
        tag = subset_tag(program.read_raw_bytes() + letters.read_raw_bytes())
        key = tag, glyphs.get("/W", Array()).unparse(resolved=True)
        if key not in self._borrowed_fonts:
            for holder, entry in ((font, "/BaseFont"), (glyphs, "/BaseFont"), (descriptor, "/FontName")):
                if (name := str(holder.get(entry, "")))[7:8] == "+":
                    holder[entry] = Name(f"/{tag}{name[7:]}")
            self._borrowed_fonts[key] = self._copy(source, font)
        return self._borrowed_fonts[key]

    def _form(self, source: Pdf, page_index: int) -> Object:
        page = source.pages[page_index]
        page.contents_coalesce()
        operators = page.obj.Contents.read_bytes() if "/Contents" in page.obj else b""
        operators = _TAG.sub(b"/Span BMC", operators)
        resources = self._used(source, page.resources, operators)
        return self._pdf.make_stream(
            operators, Type=Name.XObject, Subtype=Name.Form, BBox=list(page.mediabox), Resources=resources
        )

    def _used(self, source: Pdf, resources: Object, operators: bytes) -> Dictionary:
        """Copies of those resources that the operators name."""
        used = Dictionary()
        for kind, entries in resources.items():
            if isinstance(entries, Dictionary):
                take = {"/Font": self._font, "/XObject": self._group}.get(kind, self._copy)
                named = {name: take(source, it) for name, it in entries.items() if _names(operators, name)}
                used[kind] = Dictionary(named)
        return used

    def _group(self, source: Pdf, drawn: Object) -> Object:
        """A drawing within a blank shares the blank's fonts, and would bring a copy of each along."""
        if (resources := drawn.get("/Resources")) is None:
            return self._copy(source, drawn)
        del drawn.Resources
        (group := self._copy(source, drawn)).Resources = self._used(source, resources, drawn.read_bytes())
        return group

    def _copy(self, source: Pdf, entry: Object) -> Object:
        return self._pdf.copy_foreign(entry if entry.is_indirect else source.make_indirect(entry))


def _store(picture: Picture, stream: Object) -> None:
    from PIL import Image

    with Image.open(BytesIO(picture.data)) as image:
        if image.format == "JPEG":
            stream.write(picture.data, filter=Name.DCTDecode)
        else:
            stream.write(zlib.compress(image.tobytes()), filter=Name.FlateDecode)
        stream.ColorSpace = Name.DeviceGray if image.mode == "L" else Name.DeviceRGB
        stream.Type, stream.Subtype, stream.BitsPerComponent = Name.XObject, Name.Image, 8
        stream.Width, stream.Height = image.size


def _names(operators: bytes, name: str) -> bool:
    written = Name(name).unparse()
    return any(written + after in operators for after in (b" ", b"\n", b"\r"))


def _to_grey(pdf: Pdf) -> None:
    """Emoji print with black ink alone. They are pictures in some fonts and coloured shapes in others."""
    for stream in pdf.objects:
        if not isinstance(stream, Stream):
            continue
        if stream.get("/Subtype") == Name.Form:
            if "/Group" in stream:
                stream.Group.CS = Name.DeviceGray
            if b" rg" in stream.read_bytes().lower():
                _recolour(stream)
        elif stream.get("/Subtype") == Name.Image and stream.get("/ColorSpace") != Name.DeviceGray:
            stream.write(pikepdf.PdfImage(stream).as_pil_image().convert("L").tobytes())
            stream.ColorSpace, stream.BitsPerComponent = Name.DeviceGray, 8


def _recolour(stream: Stream) -> None:
    steps = pikepdf.parse_content_stream(stream)
    for index, step in enumerate(steps):
        if operator := _GREY_OPERATOR.get(str(step.operator)):
            grey = sum(float(part) * share for part, share in zip(step.operands, _LUMA, strict=True))
            steps[index] = pikepdf.ContentStreamInstruction([round(grey, 3)], operator)
    stream.write(pikepdf.unparse_content_stream(steps))
