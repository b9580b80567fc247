"""The values that pass from a plan to the press: blanks, their boxes, and what goes in them."""

from collections.abc import Callable, Container, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from psirun_print.problems import Place

# Text or a tick, by box name. A box that is not named stays empty.
Entries = Mapping[str, str | bool]
# What a sheet's layout depends on, such as its number of slots. It is cached: no user's text.
Variant = Mapping[str, int | str | bool]

# Told how many steps are done, and how many there are.
Progress = Callable[[int, int], None]

Face = Literal["title", "label", "body", "bold", "italic", "hand", "hand_bold"]


class Rect(NamedTuple):
    """A rectangle, measured from the lower left corner of its page or card."""

    x_pt: float
    y_pt: float
    width_pt: float
    height_pt: float


class Box(NamedTuple):
    """A named place on a blank. An `area` is only measured: nothing is written in it."""

    name: str
    rect: Rect
    kind: Literal["text", "tick", "area"] = "text"
    label: str = ""  # its tooltip, and its heading on a continuation
    face: Face = "hand"
    size_pt: float = 11  # before it shrinks
    align: Literal["start", "center", "end"] = "start"
    valign: Literal["top", "middle", "bottom"] = "top"
    ruling_pt: float = 0  # writing lines lie at every multiple of this below the top; 0 for none
    mark: Literal["cross", "dot"] = "cross"  # how a tick is drawn
    editable: bool = True  # whether a fillable sheet has a form field here
    grows: bool = False  # in a part: it gets as tall as its text needs
    emphasis: bool = False  # its text's `**bold**` and `*italic*` are drawn so


class Blank(Struct, frozen=True, eq=False):
    """One page or card, laid out once. Blanks that share a `key` are pages of the same PDF."""

    key: str
    pdf: bytes
    page_index: int
    width_pt: float
    height_pt: float
    boxes: tuple[Box, ...] = ()  # in reading order
    part: str = ""  # its name, if it is a part and not a page


class Picture(NamedTuple):
    """A user's picture, ready to print: upright, scaled down, with no metadata."""

    data: bytes
    width_px: int
    height_px: int


class Part(Struct, frozen=True):
    """One of the repeated things on a sheet, such as a row or a token, with what is written on it."""

    name: str
    entries: Entries = {}
    keep_with_next: bool = False
    pictures: Mapping[str, Picture] = {}
    filler: bool = False  # it only takes up room that is left, and the last of all is repeated to do so
    plain: str = ""  # the part that stands in for it, where a pack's own template lacks this one
    drawing: "PartDrawing | None" = None  # makes it, in place of the template

    def among(self, names: Container[str]) -> "Part":
        """The part as a template with these parts can show it."""
        return replace(self, name=self.plain) if self.plain and self.name not in names else self


class Copy(Struct, frozen=True):
    """One copy of a pack's sheet with what is written on it, or of a drawing. It may take several pages."""

    sheet: str
    entries: Entries = {}
    variant: Variant = {}
    title: str = ""  # whose it is: heads its continuation pages and names it in errors
    bookmark: tuple[str, ...] = ()  # its path in the outline, outermost first
    memo: Mapping[str, str] = {}  # kept unseen in a fillable PDF, for reading back
    place: Place | None = None  # where its text came from
    labels: Mapping[str, str] = {}  # for the boxes that the pack declares for them
    drawing: "Drawing | None" = None  # makes its pages, in place of a template
    insets: "Mapping[str, Inset]" = {}  # drawn into the areas of these names
    parts: Mapping[str, Sequence[Part]] = {}  # poured into the areas of these names
    pictures: Mapping[str, Picture] = {}  # by area
    abridged: bool = False  # what its boxes cut short is given whole elsewhere, so it has no continuations
    # For an entry whose box a pack's own template may lack: its line on a page of notes, or "" to drop it.
    spare: Mapping[str, str] = {}
    two_sided: bool = False  # a drawing with backs; a sheet says so in its pack
    serial: int = 0  # its number in its file, which the engine gives


class Lettering(Struct, frozen=True, gc=False):
    """Text or a tick fitted to a box, as PDF operators whose origin is the box's lower left corner."""

    operators: bytes
    size_pt: float


class Hand(NamedTuple):
    """How a stamp is written on, which its form fields follow."""

    font: Path
    smallest_pt: float
    language: str


class Stamp(Struct, frozen=True):
    """A blank set down on a page. Once turned, its lower left corner is at (x_pt, y_pt)."""

    blank: Blank
    entries: Entries = {}
    x_pt: float = 0
    y_pt: float = 0
    turn: Literal[0, 90, 180, 270] = 0  # degrees anticlockwise
    title: str = ""
    place: Place | None = None
    copy: Copy | None = None  # the pages of one sheet share it
    lettering: Mapping[str, Lettering] = {}  # the entries, once fitted
    hand: Hand | None = None  # the letterer gives it
    clip: Rect | None = None  # all of it that shows, on its blank
    pictures: Mapping[str, Picture] = {}


class Page(Struct, frozen=True):
    """One side of a sheet of paper."""

    width_pt: float
    height_pt: float
    stamps: tuple[Stamp, ...]
    bookmark: tuple[str, ...] = ()
    trim: Rect | None = None
    bleed: Rect | None = None
    cards: int = 0  # whose faces are on it
    is_back: bool = False  # it shares its sheet with the page before


# Fits each stamp's entries, and gives it back with any continuations, which are on a spare blank.
Letter = Callable[[Sequence[Stamp], Callable[[], Blank]], list[list[Stamp]]]
Drawing = Callable[[Letter], list[Page]]
Inset = Callable[[Letter], Stamp]
# Given an area's width and height: its pieces, which hang from their tops, and the height that each takes.
PartDrawing = Callable[[float, float], list[tuple[Stamp, float]]]
