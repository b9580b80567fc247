"""Every use of WeasyPrint's undocumented parts. pyproject.toml pins its major version for this file."""

import shutil
import tempfile
import weakref
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Literal, NamedTuple

from psirun_print.pango import weasyprint

_SLACK_PX = 1.0
_EMOJI_SCALE = 0.9  # WeasyPrint draws a picture emoji wider than the room that Pango leaves for it
_REACH_EM = 3  # further than any emoji strays from its line

Boundary = Literal["is_line_break", "is_cursor_position"]


def libraries() -> tuple[str, bool]:
    """Pango's version, and whether HarfBuzz can subset fonts."""
    c = weasyprint().text.ffi
    version = c.pango.pango_version()
    return f"{version // 10000}.{version // 100 % 100}.{version % 100}", bool(c.harfbuzz_subset)


def font_configuration() -> Any:
    """WeasyPrint copies its fonts to a folder that it leaves to `__del__`, which may never run at exit."""

    class Fonts(weasyprint().text.fonts.FontConfiguration):  # type: ignore[misc]
        def __del__(self) -> None:
            pass

    fonts = Fonts()
    fonts._folder = Path(tempfile.mkdtemp(prefix="psirun-print-fonts-"))
    weakref.finalize(fonts, shutil.rmtree, fonts._folder, ignore_errors=True)
    return fonts


def overflowing(document: Any, most_pages: int | None) -> str | None:
    """The text of the first place that is too small for what it holds; None when everything fits."""
    pages = [page._page_box for page in document.pages]
    for page in pages:
        left, top = page.content_box_x(), page.content_box_y()
        room = (left, top, left + page.width, top + page.height)
        for stray, holder in _crowded(page.children[0], room, page.children[0]):
            # Where pages flow, an empty box that only a margin has pushed out takes no room from anything.
            if most_pages or stray.border_height() or getattr(stray, "children", None):
                return "".join(holder.element.itertext())
    if most_pages and len(pages) > most_pages:
        return "".join(pages[0].children[0].element.itertext())
    return None


def _crowded(box: Any, room: tuple[float, float, float, float], holder: Any) -> Iterator[tuple[Any, Any]]:
    for child in getattr(box, "children", ()):
        left, top = child.border_box_x(), child.border_box_y()
        right, bottom = left + child.border_width(), top + child.border_height()
        excess_px = max(room[0] - left, room[1] - top, right - room[2], bottom - room[3])
        if excess_px > _SLACK_PX and not child.is_absolutely_positioned():
            yield child, holder
        elif (kind := type(child).__name__) != "LineBox":
            # Padding at the foot of a box is kept clear: a side's credit line stands in it.
            inside = (left, top, right, bottom - (0 if kind == "TableCellBox" else child.padding_bottom))
            yield from _crowded(child, inside, holder if child.element is None else child)


def reach_px(page: Any) -> tuple[float, float]:
    """How far right and down the contents of the one block in a page's body reach, with their margins."""

    def outermost(box: Any) -> Iterator[Any]:
        for child in box.children:
            # Lines, and the wrappers that CSS adds round them, belong to the element of their parent.
            if child.element is box.element and hasattr(child, "children"):
                yield from outermost(child)
            elif not child.is_absolutely_positioned():
                yield child

    boxes = list(outermost(page._page_box.children[0].children[0].children[0]))
    return (
        max((box.position_x + box.margin_width() for box in boxes), default=0),
        max((box.position_y + box.margin_height() for box in boxes), default=0),
    )


def boundaries(text: str, kind: Boundary) -> list[int]:
    """The places inside a text where a line may break, or where one whole letter ends."""
    c = weasyprint().text.ffi
    encoded, marks = text.encode(), c.ffi.new("PangoLogAttr[]", len(text) + 1)
    c.pango.pango_get_log_attrs(encoded, len(encoded), -1, c.ffi.NULL, marks, len(marks))
    return [index for index in range(1, len(text)) if getattr(marks[index], kind)]


class Extent(NamedTuple):
    width_em: float
    ascent_em: float
    descent_em: float
    missing: str  # a character that no font has


class LineSetter:
    """Sets single lines in the style of a laid-out document's last text."""

    def __init__(self, document: Any) -> None:
        *_, text_box = document.pages[0]._page_box.descendants()
        self.layout = weasyprint().text.line_break.Layout(text_box.style)

    def measure(self, text: str) -> Extent:
        c = weasyprint().text.ffi
        self.layout.set_text(text)
        line, _ = self.layout.get_first_line()
        run, missing = line.runs, ""
        while run != c.ffi.NULL:
            for glyph in run.data.glyphs.glyphs[0 : run.data.glyphs.num_glyphs]:
                if glyph.glyph & c.pango.PANGO_GLYPH_UNKNOWN_FLAG and not missing:
                    code = glyph.glyph - c.pango.PANGO_GLYPH_UNKNOWN_FLAG
                    missing = chr(code) if code <= 0x10FFFF else text[0]
            run = run.next
        ink, advance = c.ffi.new("PangoRectangle *"), c.ffi.new("PangoRectangle *")
        c.pango.pango_layout_line_get_extents(line, ink, advance)
        em = c.FROM_UNITS / self.layout.style["font_size"]
        return Extent(advance.width * em, -ink.y * em, (ink.y + ink.height) * em, missing)


class Glyphs:
    """Calls WeasyPrint's line drawing alone: laying out a page for each box takes ten times as long."""

    def __init__(self) -> None:
        self.fonts: dict[object, Any] = {}
        self._emoji: list[tuple[Any, list[Any]]] = []  # the style and the pictures of each line that has any

    def show(self, setter: LineSetter, text: str, x_pt: float, y_pt: float, size_pt: float) -> list[bytes]:
        """Operators for one line's letters, and those for its emoji."""
        module, layout = weasyprint(), setter.layout
        scale = round(size_pt / layout.style["font_size"], 5)
        layout.set_text(text)
        baseline = module.text.ffi.pango.pango_layout_get_baseline(layout.layout) * module.text.ffi.FROM_UNITS
        box = SimpleNamespace(text=text, style=layout.style, pango_layout=layout, baseline=baseline)
        stream = module.pdf.stream.Stream(self.fonts, *[None] * 6)
        matrix = module.matrix.Matrix(scale, 0, 0, scale, x_pt, y_pt)
        emoji = b""
        if pictures := module.draw.text.draw_first_line(stream, box, "clip", "none", matrix):
            emoji = b"q %g 0 0 %g %g %g cm /x%d Do Q\n" % (scale, -scale, x_pt, y_pt, len(self._emoji))
            self._emoji.append((layout.style, pictures))
        return [b"BT\n%b\nET\n" % b"\n".join(stream.stream), emoji]

    def resources(self) -> bytes:
        """A PDF of one empty page, whose resources are all that the lines shown so far have named."""
        document = weasyprint().HTML(string="").render()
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
            weasyprint().draw.text.draw_emojis(group, style, 0, 0, shrunk)
