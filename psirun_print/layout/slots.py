"""The `box()` of templates: a named place for text or a tick, on paper or on a screen."""

import base64
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, get_args

from markupsafe import Markup, escape
from msgspec import Struct

from psirun_print.pages import Box, Entries, Face, Part, Picture, Rect


class Screen(NamedTuple):
    """What one copy shows on a web page."""

    prefix: str  # of its form controls' ids
    entries: Entries
    pictures: Mapping[str, Picture]
    parts: Mapping[str, Sequence[Part]]

    def showing(self, part: Part) -> "Screen":
        return Screen(self.prefix, part.entries, part.pictures, {})


def data_url(picture: bytes) -> str:
    kind = "png" if picture.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"


class Slot(Struct, frozen=True):
    """A box as its template declares it, before layout gives it a place."""

    name: str
    label: str = ""
    kind: Literal["text", "tick", "area"] = "text"
    lines: int = 0
    face: Face = "hand"
    size: float = 11
    align: Literal["start", "center", "end"] = "start"
    valign: Literal["top", "middle", "bottom"] = "top"
    mark: Literal["cross", "dot"] = "cross"
    editable: bool = True
    grows: bool = False

    def __post_init__(self) -> None:
        for option, kind in Slot.__annotations__.items():
            if (choices := get_args(kind)) and getattr(self, option) not in choices:
                raise ValueError(f"a box's {option} is one of: {', '.join(choices)}")

    @property
    def anchor(self) -> str:
        return f"box-{self.name}"

    def placed(self, rect: Rect, size_pt: float) -> Box:
        ruling_pt = rect.height_pt / self.lines if self.lines else 0
        label = str(self.label).replace("**", "")
        look = (self.face, size_pt, self.align, self.valign, ruling_pt, self.mark)
        return Box(self.name, rect, self.kind, label, *look, self.editable, self.grows)

    def on_paper(self, style: str) -> Markup:
        """An empty element that layout measures, with the lines to write on."""
        line = Markup('<span class="line" style="height: {}%"></span>').format(100 / max(self.lines, 1))
        return Markup('<span id="{}" class="box {} {}" style="--lines: {}; {}">{}</span>').format(
            self.anchor, self.kind, self.mark, self.lines, style, line * self.lines
        )

    def on_screen(self, screen: Screen) -> Markup:
        """A labelled form control that holds its entry, or the picture that the area is for.

        The page's script unlocks it: where that does not run, typing would be lost.
        """
        if picture := screen.pictures.get(self.name):
            image = Markup('<img class="picture" src="{}" width="{}" height="{}" alt="{}">')
            return image.format(data_url(picture.data), picture.width_px, picture.height_px, str(self.label))
        entry = screen.entries.get(self.name, "")
        if self.kind == "area" or not (self.editable or entry):
            return Markup()
        if not self.editable:
            shown = self.label if self.kind == "tick" else entry
            return Markup('<span class="entry {}" dir="auto">{}</span>').format(self.face, shown)
        control = f"{screen.prefix}-{self.name}"
        label = Markup('<label class="unseen" for="{}">{}</label>').format(control, str(self.label))
        if self.kind == "tick":
            checked = Markup(" checked" if entry else "")
            return label + Markup('<input type="checkbox" id="{}"{} disabled>').format(control, checked)
        # Rows enough for a phone, in browsers that cannot size a field to its content.
        rows = max(1, sum(1 + len(line) // 30 for line in str(entry).splitlines()))
        field = Markup('<textarea id="{}" rows="{}" dir="auto" readonly>\n{}</textarea>')
        return label + field.format(control, rows, escape(str(entry)))
