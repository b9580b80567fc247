"""Shaped lines as PDF operators, and the fonts and pictures that those operators name."""

import unicodedata
from copy import copy
from types import SimpleNamespace
from typing import Any

from psirun_print import pango

_EMOJI_SCALE = 0.9  # WeasyPrint draws a picture emoji wider than the room that Pango leaves for it
_REACH_EM = 3  # further than any emoji strays from its line


class Glyphs:
    """Calls WeasyPrint's line drawing alone: laying out a page for each box takes ten times as long."""

    def __init__(self) -> None:
        self.fonts: dict[object, Any] = {}
        self._emoji: list[tuple[Any, list[Any]]] = []  # the style and the pictures of each line that has any

    def show(self, layout: Any, text: str, x_pt: float, y_pt: float, size_pt: float) -> bytes:
        """Operators for one line, in the font of a WeasyPrint text layout."""
        weasyprint = pango.weasyprint()
        scale = round(size_pt / layout.style["font_size"], 5)
        x_pt, y_pt = round(x_pt, 2), round(y_pt, 2)
        layout.set_text(text)
        pango_ffi = weasyprint.text.ffi
        baseline = pango_ffi.pango.pango_layout_get_baseline(layout.layout) * pango_ffi.FROM_UNITS
        box = SimpleNamespace(text=text, style=layout.style, pango_layout=layout, baseline=baseline)
        stream = weasyprint.pdf.stream.Stream(self.fonts, *[None] * 6)
        matrix = weasyprint.matrix.Matrix(scale, 0, 0, scale, x_pt, y_pt)
        pictures = weasyprint.draw.text.draw_first_line(stream, box, "clip", "none", matrix)
        operators = b"BT\n%b\nET\n" % b"\n".join(stream.stream)
        if _needs_spelling(text):
            spelling = text.encode("utf-16-be").hex().encode()
            operators = b"/Span<</ActualText<feff%b>>>BDC\n%bEMC\n" % (spelling, operators)
        if pictures:
            operators += b"q %g 0 0 %g %g %g cm /x%d Do Q\n" % (scale, -scale, x_pt, y_pt, len(self._emoji))
            self._emoji.append((layout.style, pictures))
        return operators

    def resources(self) -> bytes:
        """A PDF of one empty page, whose resources are all that the lines shown so far have named."""
        document = pango.weasyprint().HTML(string="").render()
        # Writing cuts a font down to the glyphs used, and more may be shown later.
        document.fonts = {key: copy(font) for key, font in self.fonts.items()}
        document.pages[0].paint = self._paint_emoji
        return bytes(document.write_pdf())

    def _paint_emoji(self, stream: Any, scale: float) -> None:
        for style, pictures in self._emoji:
            reach = _REACH_EM * style["font_size"]
            width = max(x_em for *_, x_em, _ in pictures) * style["font_size"]
            group = stream.add_group(-reach, -reach, width + 2 * reach, 2 * reach)  # named x0, x1, ...
            del group.extra["Group"]
            shrunk = [
                (image, font, *(side * (_EMOJI_SCALE if font.png else 1) for side in (a, d)), e, f)
                for image, font, a, d, e, f in pictures
            ]
            pango.weasyprint().draw.text.draw_emojis(group, style, 0, 0, shrunk)


def _needs_spelling(text: str) -> bool:
    """Whether a search would miss the line's words, as when Hindi or Thai reorders and joins its letters."""
    # Viewers turn right-to-left glyphs back into reading order, and would turn a spelling round too.
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return False
    return any(unicodedata.category(char) in ("Mn", "Mc") for char in text)
