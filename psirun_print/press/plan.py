"""A plan: which copies to print, and on what."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from psirun_print.layout.medium import Medium
from psirun_print.options import default
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy

SINGLE_SIDED = "print single-sided at 100% (actual size)"


class Setup(Struct, frozen=True):
    """What every printing job is asked, whatever it prints."""

    medium: Medium = Medium()
    format: str = "pdf"
    dpi: int = default("dpi")
    fillable: bool = False
    one_per_card: bool = False  # the paper is the card itself


class Batch(NamedTuple):
    """Copies that share a pack, a language and a size of print."""

    pack: Pack
    medium: Medium
    copies: Sequence[Copy]


class Folding(NamedTuple):
    """How a plan is made into a booklet."""

    edge: Literal["short", "long"] = "short"  # that the paper is flipped on
    fronts_first: bool = False  # the stack is turned by hand
    # A book has a back cover and sizes its own pages. This is one, for those that would be left empty.
    spare: Copy | None = None


class Plan(Struct, frozen=True):
    pack: Pack
    setup: Setup
    copies: Sequence[Copy]
    name: str  # of its file, if the user gives none
    title: str
    advice: str = ""  # how to print it, if not as its sheets say
    tagged: bool = False  # one blank sheet, which keeps its tags for screen readers
    two_sided: bool = False  # all of it is printed so, and one-sided copies must not share paper
    sides: tuple[str, ...] = ()  # what its pictures are called in turn, if not only by their numbers
    more: Sequence[Batch] = ()  # what follows `copies` in the same file
    folding: Folding | None = None
    card_size: str = ""  # of a deck, whose cards are counted in its advice once they are made

    @property
    def batches(self) -> list[Batch]:
        return [Batch(self.pack, self.setup.medium, self.copies), *self.more]

    @property
    def file_stem(self) -> str:
        """Printing for the French table, or in large print, must not replace everyone else's file."""
        pack, setup = self.pack, self.setup
        marks = ["large"] * (setup.medium.kind == "large") + ["fillable"] * setup.fillable
        return "-".join([self.name, *[pack.language] * (pack.language != pack.manifest.language), *marks])
