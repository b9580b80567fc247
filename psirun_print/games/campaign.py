"""What `fill` asks of a game that is being played: its pieces, its keepsake, and how an evening ends."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import count
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from psirun_print.games.closing import Closing
from psirun_print.games.lacking import no_trail
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy, Picture
from psirun_print.press.plan import Setup
from psirun_print.problems import Place, Problem, drop, refuse, use
from psirun_print.saves.changes import Change
from psirun_print.saves.format import Saved, SaveFormat, Selection
from psirun_print.saves.model import BaseSave, text_at

Save = TypeVar("Save", bound=BaseSave)
RUNNERS = "runners"
SECRETS = "secrets"  # the piece that only `--gm` prints


class FillJob(Struct, Generic[Save], frozen=True):
    """One saved game, and how it is to be printed."""

    saved: Saved[Save]
    saves: SaveFormat[Save]
    pack: Pack
    setup: Setup
    selection: Selection  # it narrows only the Runners
    pictures: Callable[[str, Place], Picture]
    named: frozenset[str] = frozenset()  # the pieces that were asked for by name

    @property
    def on_paper(self) -> bool:
        return self.setup.format != "html"

    def picture(self, listing: str, index: int, key: str) -> dict[str, Picture]:
        """The picture that an entry names under this key, if any, for the area of the same name."""
        name = text_at(self.saved.tree.at(listing, index), key)
        return {key: self.pictures(name, self.saved.place(listing, index, key))} if name else {}


class Handout(Struct, frozen=True, eq=False):
    """What is printed whole or not at all: a sheet with its further pages, a map, or one card."""

    piece: str
    name: str
    copies: Sequence[Copy] = ()
    shows: object = None  # what a drawing has on it, which its copies cannot tell
    item: Any = None  # what goes on a page that it shares, in place of copies

    def likeness(self) -> str:
        """The same for two handouts that look the same."""
        sheets = [
            (it.sheet, sorted(box for box in it.entries.items() if box[1]), it.variant, it.parts, it.pictures)
            for it in self.copies
        ]
        return repr((self.piece, self.shows, sheets))


class Keepsake(NamedTuple):
    copies: list[Copy]  # the last is the back cover
    spare: Copy  # one page, for where a booklet has too many


class Campaign(Generic[Save]):
    """As it stands, a game with nothing but its Runners' sheets. One with more overrides these hooks."""

    pieces: ClassVar[tuple[str, ...]] = (RUNNERS,)  # what `--piece` offers
    on_the_table: ClassVar[tuple[str, ...]] = ()  # those that are printed only on request
    reprinted: ClassVar[tuple[str, ...]] = ()  # those among them that `--changed-since` adds by itself
    piece_of_sheet: ClassVar[Mapping[str, str]] = {}  # a sheet that is not named here is a Runner's
    has_keepsake: ClassVar[bool] = False
    has_healing: ClassVar[bool] = False  # some harm ends with a session
    has_runs: ClassVar[bool] = False

    def table_pieces(self, pack: Pack) -> tuple[str, ...]:
        """All that it takes, besides the sheets, to lay the table again."""
        if not self.on_the_table:
            raise no_trail(pack, drop("trail"))
        return self.on_the_table

    def handouts(self, job: FillJob[Save], pieces: frozenset[str]) -> list[Handout]:
        """Those pieces, in the order of printing."""
        wants_others = pieces & {*self.piece_of_sheet.values()} - {SECRETS}
        # A format gives the sheets that are no Runner's only when it is asked for everyone's.
        chosen = None if wants_others else job.selection.runners if RUNNERS in pieces else ()
        selection = replace(job.selection, runners=chosen)
        sheets: list[list[Copy]] = []
        for copy in job.saves.copies(job.saved, job.pack, selection):
            if copy.bookmark or not sheets:  # or it goes on from the one before
                sheets.append([])
            sheets[-1].append(copy)
        runners = [own for own in sheets if own[0].sheet not in self.piece_of_sheet]
        found = [
            Handout(
                RUNNERS, first.title, [replace(first, pictures=job.picture("runners", n, "portrait")), *rest]
            )
            for n, (first, *rest) in zip(selection.runners or count(), runners, strict=False)
            if RUNNERS in pieces and (job.selection.runners is None or n in job.selection.runners)
        ]
        return found + [
            Handout(piece, own[0].title, own)
            for own in sheets
            if (piece := self.piece_of_sheet.get(own[0].sheet, "")) in pieces
        ]

    def copies(self, job: FillJob[Save], handouts: Sequence[Handout]) -> list[Copy]:
        """What to print for them. Small things, such as cards, may share pages."""
        return [copy for handout in handouts for copy in handout.copies]

    def names(self, handouts: Sequence[Handout]) -> list[str]:
        """What a message calls them."""
        return [handout.name for handout in handouts]

    def lacking(self, piece: str) -> str:
        """Why a piece that was asked for has nothing to print."""
        return "there is nothing to print; add a Runner to the game"

    def at_hand(self, job: FillJob[Save]) -> list[Copy]:
        """What a player who has only a phone needs besides their sheet."""
        return []

    def keepsake(self, job: FillJob[Save], warnings: list[Problem], *, folded: bool) -> Keepsake:
        """If it is `folded`, its pages are half the paper. Only a game that `has_keepsake` is asked."""
        raise NotImplementedError

    def clearing(self, saved: Saved[Save], pack: Pack, also: Collection[str]) -> list[Change]:
        """The removal of what belongs to one Run, and `also` of what the GM chooses to clear."""
        cures = [drop("next_run"), *[use("next_session")] * self.has_healing]
        raise refuse(f"{pack.manifest.title} is not played in Runs", cures=cures)

    def sitting_out(self, saved: Saved[Save], pack: Pack) -> Mapping[int, str]:
        """The Runners who have left play though nothing has befallen them, by index, with why."""
        return {}

    def evening(self, pack: Pack) -> str:
        """What one sitting is called."""
        return "evening"

    def closing(self, saved: Saved[Save], pack: Pack, answers: Mapping[str, str]) -> Closing:
        """The end of one, given the table's `answers` to its decisions so far."""
        return Closing("Note what happened while it is fresh.")
