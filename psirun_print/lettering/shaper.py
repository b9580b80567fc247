"""Pango, used to measure and draw single lines in a pack's fonts."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from psirun_print import pango, weasy
from psirun_print.layout.fetching import Fetching, address_of
from psirun_print.lettering import fonts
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


class Shaper:
    """Loads WeasyPrint only when it is first asked something."""

    def __init__(
        self, family: str, faces: Mapping[Face, Path], extra_fonts: Sequence[Path], glyphs: weasy.Glyphs
    ) -> None:
        """Fonts are told apart by name, so shapers that share their `glyphs` each need their own `family`."""
        self._family = family
        self._faces = faces
        self._extra_fonts = extra_fonts
        self._glyphs = glyphs
        self._setter = cache(self._make_setter)
        self.measure = lru_cache(maxsize=50_000)(self._measure)

    def boundaries(self, text: str, kind: weasy.Boundary) -> list[int]:
        if half := _HALF_A_PAIR.search(text):
            raise NoGlyphError(half[0])
        return weasy.boundaries(text, kind)

    def draw(self, text: str, style: Style, x_pt: float, y_pt: float, size_pt: float) -> bytes:
        """Operators for one line, from its baseline's left end."""
        letters, emoji = self._glyphs.show(self._setter(style), text, round(x_pt, 2), round(y_pt, 2), size_pt)
        if _needs_spelling(text):
            spelling = text.encode("utf-16-be").hex().encode()
            letters = b"/Span<</ActualText<feff%b>>>BDC\n%bEMC\n" % (spelling, letters)
        return letters + emoji

    def _measure(self, text: str, style: Style) -> weasy.Extent:
        extent = self._setter(style).measure(text)
        if extent.missing:
            raise NoGlyphError(extent.missing)
        return extent

    def _make_setter(self, style: Style) -> weasy.LineSetter:
        weasyprint = pango.weasyprint()
        stylesheet, font_config = self._stylesheet
        direction = "rtl" if style.right_to_left else "ltr"
        sample = f'<p class="{style.face}" lang="{escape(style.language)}" dir="{direction}">x'
        document = weasyprint.HTML(string=sample).render(stylesheets=[stylesheet], font_config=font_config)
        return weasy.LineSetter(document)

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
            families = ", ".join([f"{self._family}-{face}", *extras, "sans-serif"])
            rules.append(_font_face(f"{self._family}-{face}", path, weight))
            rules.append(f".{face} {{ font-family: {families}; font-weight: {weight} }}")
        font_config = weasy.font_configuration()
        fetcher = Fetching([*extras.values(), *self._faces.values()]).fetcher()
        sheet = weasyprint.CSS(string="\n".join(rules), font_config=font_config, url_fetcher=fetcher)
        return sheet, font_config


def _needs_spelling(text: str) -> bool:
    """Whether a search would miss the line's words, as when Hindi or Thai reorders and joins its letters."""
    # Viewers turn right-to-left glyphs back into reading order, and would turn a spelling round too.
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return False
    return any(unicodedata.category(char) in ("Mn", "Mc") for char in text)


def _font_face(family: str, path: Path, weight: str) -> str:
    url = address_of(path)
    return f'@font-face {{ font-family: {family}; src: url("{url}"); font-weight: {weight} }}'
