"""WeasyPrint and its Pango, used to measure and draw single lines.

This goes through WeasyPrint's own text objects, which it does not document; its version is pinned.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from html import escape
from pathlib import Path
from typing import Any, Literal, NamedTuple

from psirun_print import pango
from psirun_print.lettering import fonts
from psirun_print.lettering.glyphs import Glyphs
from psirun_print.lettering.text import NoGlyphError
from psirun_print.pages import Face

# Everything is set at one size and scaled, so what is measured is exactly what is drawn.
_EM_PX = 16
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


class Shaper:
    """Loads WeasyPrint only when it is first asked something."""

    def __init__(self, faces: Mapping[Face, Path], extra_fonts: Sequence[Path]) -> None:
        self._faces = faces
        self._extra_fonts = extra_fonts
        self.glyphs = Glyphs()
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

    def draw(self, text: str, style: Style, x_pt: float, y_pt: float, size_pt: float) -> bytes:
        """Operators for one line, from its baseline's left end."""
        return self.glyphs.show(self._layout(style), text, x_pt, y_pt, size_pt)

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
        weasyprint = pango.weasyprint()
        stylesheet, font_config = self._stylesheet
        direction = "rtl" if style.right_to_left else "ltr"
        sample = f'<p class="{style.face}" lang="{escape(style.language)}" dir="{direction}">x'
        document = weasyprint.HTML(string=sample).render(stylesheets=[stylesheet], font_config=font_config)
        *_, text_box = document.pages[0]._page_box.descendants()
        return weasyprint.text.line_break.Layout(text_box.style)

    @cached_property
    def _stylesheet(self) -> tuple[Any, Any]:
        weasyprint = pango.weasyprint()
        extras = {f"extra{number}": path for number, path in enumerate(self._extra_fonts)}
        for path in extras.values():
            fonts.verify(path)  # WeasyPrint would pass over a damaged font without a word
        rules = [
            # Ligatures would hide their letters from a search.
            f"p {{ font-size: {_EM_PX}px; font-variant-ligatures: no-common-ligatures }}",
            *(_font_face(name, path, "normal") for name, path in extras.items()),
        ]
        for face, path in self._faces.items():
            weight = "bold" if face in _BOLD else "normal"
            families = ", ".join([f"lettering-{face}", *extras, "sans-serif"])
            rules.append(_font_face(f"lettering-{face}", path, weight))
            rules.append(f".{face} {{ font-family: {families}; font-weight: {weight} }}")
        font_config = weasyprint.text.fonts.FontConfiguration()
        fetcher = weasyprint.urls.URLFetcher(allowed_protocols=["file"])
        sheet = weasyprint.CSS(string="\n".join(rules), font_config=font_config, url_fetcher=fetcher)
        return sheet, font_config


def _font_face(family: str, path: Path, weight: str) -> str:
    url = path.resolve().as_uri()
    return f'@font-face {{ font-family: {family}; src: url("{url}"); font-weight: {weight} }}'
