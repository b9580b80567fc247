"""WeasyPrint and its Pango, used to measure single lines and then to draw them all in one batch.

Lines are measured and placed through WeasyPrint's own layout objects, which it does not document.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from html import escape
from pathlib import Path
from typing import Any, Literal, NamedTuple

from psirun_print import pango
from psirun_print.lettering import fonts
from psirun_print.lettering.text import NoGlyphError
from psirun_print.pages import Face

# Everything is set at one size and scaled, so what is measured is exactly what is drawn.
_EM_PX = 16
_EM_PT = 12
_PAGE_EM = 1000
_MARGIN_EM = 3  # around a block's baselines: more than any letter reaches
_BOLD: set[Face] = {"title", "label", "bold", "hand_bold"}
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")


class Style(NamedTuple):
    face: Face
    language: str
    right_to_left: bool


class Extent(NamedTuple):
    width_em: float
    ascent_em: float
    descent_em: float


# Lines, each with the x and y in ems of its baseline's left end.
Block = tuple[tuple[str, Style, float, float], ...]


class Drawn(NamedTuple):
    """What is on one page of a batch."""

    bounds_pt: list[float]  # left, bottom, right, top
    lines: list[str]


class Shaper:
    """Loads WeasyPrint only when it is first asked something."""

    def __init__(self, faces: Mapping[Face, Path], extra_fonts: Sequence[Path]) -> None:
        self._faces = faces
        self._extra_fonts = extra_fonts
        self._names: dict[Block, str] = {}
        self._layout = cache(self._make_layout)
        self.measure = lru_cache(maxsize=50_000)(self._measure)

    def boundaries(self, text: str, kind: Literal["is_line_break", "is_cursor_position"]) -> list[int]:
        """The places inside a text where a line may break, or where one whole letter ends."""
        if half := _HALF_A_PAIR.search(text):
            raise NoGlyphError(half[0])
        c = pango.weasyprint().text.ffi
        encoded, marks = text.encode(), c.ffi.new("PangoLogAttr[]", len(text) + 1)
        c.pango.pango_get_log_attrs(encoded, len(encoded), -1, c.ffi.NULL, marks, len(marks))
        return [index for index in range(1, len(text)) if getattr(marks[index], kind)]

    def draw(self, block: Block, size_pt: float) -> bytes:
        """Operators that call for the block by name. `render` makes what they call for."""
        name = self._names.setdefault(block, f"S{len(self._names)}")
        scale = size_pt / _EM_PT
        return f"q {scale:.5f} 0 0 {scale:.5f} 0 0 cm /{name} Do Q\n".encode()

    def render(self, names: Sequence[str]) -> tuple[bytes, list[Drawn]]:
        """A PDF with a page for each named block, and what is on each page."""
        by_name = {name: block for block, name in self._names.items()}
        blocks = [by_name[name] for name in names]
        document = self._lay_out([[line[:2] for line in block] for block in blocks])
        drawn = []
        for block, page in zip(blocks, document.pages, strict=True):
            right_em = 0.0
            for (_, _, x_em, y_em), box in zip(block, _text_boxes(page), strict=True):
                box.position_x = x_em * _EM_PX
                box.position_y = (_PAGE_EM - y_em) * _EM_PX - box.baseline
                right_em = max(right_em, x_em + box.width / _EM_PX)
            edges_em = (-_MARGIN_EM, -_MARGIN_EM, right_em + _MARGIN_EM, block[0][3] + _MARGIN_EM)
            drawn.append(Drawn([edge * _EM_PT for edge in edges_em], [line[0] for line in block]))
        return document.write_pdf(), drawn

    def _measure(self, text: str, style: Style) -> Extent:
        c = pango.weasyprint().text.ffi
        layout = self._layout(style)
        layout.set_text(text)
        line, _ = layout.get_first_line()
        run = line.runs
        while run != c.ffi.NULL:
            for glyph in run.data.glyphs.glyphs[0 : run.data.glyphs.num_glyphs]:
                if glyph.glyph & c.pango.PANGO_GLYPH_UNKNOWN_FLAG:
                    code = glyph.glyph - c.pango.PANGO_GLYPH_UNKNOWN_FLAG
                    raise NoGlyphError(chr(code) if code <= 0x10FFFF else text[0])
            run = run.next
        ink, advance = c.ffi.new("PangoRectangle *"), c.ffi.new("PangoRectangle *")
        c.pango.pango_layout_line_get_extents(line, ink, advance)
        em = c.FROM_UNITS / _EM_PX
        return Extent(advance.width * em, -ink.y * em, (ink.y + ink.height) * em)

    def _make_layout(self, style: Style) -> Any:
        (box,) = _text_boxes(self._lay_out([[("x", style)]]).pages[0])
        return pango.weasyprint().text.line_break.Layout(box.style)

    def _lay_out(self, pages: Sequence[Sequence[tuple[str, Style]]]) -> Any:
        sections = ("".join(_paragraph(text, style) for text, style in lines) for lines in pages)
        html = pango.weasyprint().HTML(string="".join(f"<section>{lines}</section>" for lines in sections))
        stylesheet, font_config = self._stylesheet
        return html.render(stylesheets=[stylesheet], font_config=font_config)

    @cached_property
    def _stylesheet(self) -> tuple[Any, Any]:
        weasyprint = pango.weasyprint()
        extras = {f"extra{number}": path for number, path in enumerate(self._extra_fonts)}
        for path in extras.values():
            fonts.verify(path)  # WeasyPrint would pass over a damaged font without a word
        rules = [
            f"@page {{ size: {_PAGE_EM * _EM_PX}px; margin: 0 }} section {{ break-after: page }}",
            f"p {{ font-size: {_EM_PX}px; line-height: 0; margin: 0; white-space: pre }}",
            # Ligatures would hide their letters from a search.
            "p { color: device-cmyk(0 0 0 1); font-variant-ligatures: no-common-ligatures }",
            *(_font_face(name, path, "normal") for name, path in extras.items()),
        ]
        for face, path in self._faces.items():
            weight = "bold" if face in _BOLD else "normal"
            families = ", ".join([f"lettering-{face}", *extras, "sans-serif"])
            rules.append(_font_face(f"lettering-{face}", path, weight))
            rules.append(f".{face} {{ font-family: {families}; font-weight: {weight} }}")
        font_config = weasyprint.text.fonts.FontConfiguration()
        fetcher = weasyprint.urls.URLFetcher(allowed_protocols=["file"])
        return weasyprint.CSS(
            string="\n".join(rules), font_config=font_config, url_fetcher=fetcher
        ), font_config


def _font_face(family: str, path: Path, weight: str) -> str:
    return f'@font-face {{ font-family: {family}; src: url("{path.resolve().as_uri()}"); font-weight: {weight} }}'


def _paragraph(text: str, style: Style) -> str:
    direction = "rtl" if style.right_to_left else "ltr"
    return f'<p class="{style.face}" lang="{escape(style.language)}" dir="{direction}">{escape(text)}</p>'


def _text_boxes(page: Any) -> Iterator[Any]:
    text_box = pango.weasyprint().formatting_structure.boxes.TextBox
    return (box for box in page._page_box.descendants() if isinstance(box, text_box))
