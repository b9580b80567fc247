"""What the engine asks of a game. A game is a folder beside this file whose package has a `GAME`."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct

from psirun_print.games.lacking import no_trail
from psirun_print.options import default
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy, Inset, Part, Variant
from psirun_print.press.plan import Setup
from psirun_print.problems import Problem, drop, refuse

if TYPE_CHECKING:
    from psirun_print.games.campaign import Campaign
    from psirun_print.saves.format import Saved, SaveFormat


PREGENS = "saves/pregens.yaml"


class Seating(Struct, frozen=True):
    """What one table asks for."""

    players: int | None = None  # None for sheets that are printed on their own
    questions: int | None = None
    convention: bool = False
    pregens: bool = False
    refill: bool = False
    cards: int = 0
    card: str = default("card")

    def seats(self, pack: Pack) -> int:
        """Sheets on their own serve as many players as the game is written for."""
        return self.players or pack.rules.counts.get("players", {}).get("most", default("players"))


class KitPiece(NamedTuple):
    """Everything of one kind that one table gets."""

    name: str
    amount: int
    copies: list[Copy]
    about: tuple[str, str] | None = None  # its title and purpose, if no wording has them under its name


class Game:
    """As it stands, a game that has only sheets. One with more overrides these hooks."""

    def __init__(self, saves: str, campaign: str = "psirun_print.games.campaign:Campaign") -> None:
        """It names its two classes as `module:Class`, since a blank kit need not wait for them."""
        self._saves, self._campaign = saves, campaign

    @cached_property
    def campaign(self) -> "Campaign[Any]":
        found: Campaign[Any] = resolve_name(self._campaign)()
        return found

    @cached_property
    def saves(self) -> "SaveFormat[Any]":
        found: SaveFormat[Any] = resolve_name(self._saves)()
        return found

    def abilities(self, pack: Pack) -> set[str]:
        """What an option may need a pack to have."""
        has = {"questions": "questions" in pack.rules.counts, "trail": "trail" in pack.trees}
        has |= {"pregens": bool(pack.find(PREGENS)), "keepsake": self.campaign.has_keepsake}
        has |= {"healing": self.campaign.has_healing, "runs": self.campaign.has_runs}
        has |= {"secrets": "secrets" in pack.manifest.sheets}
        return {name for name in has if has[name]}

    def menus(self, pack: Pack) -> Mapping[str, Mapping[str, str]]:
        """For options whose values depend on the pack, those that will work."""
        return {}

    def variant(self, pack: Pack, seating: Seating, warnings: list[Problem]) -> Variant:
        """The game's own choices, which its sheets may vary with."""
        if seating.questions is not None:
            raise refuse(f"{pack.manifest.title} has no questions", cures=[drop("questions")])
        return {}

    def insets(self, pack: Pack, seating: Seating) -> Mapping[str, Inset]:
        """What is drawn into a blank sheet's areas, by their names."""
        return {}

    def parts(self, pack: Pack, sheet: str, seating: Seating) -> Mapping[str, Sequence[Part]]:
        """What is repeated on a blank sheet, by its area."""
        if sheet != "tents":
            return {}
        tents = [Part("tent", {"token": str(number)}) for number in range(1, seating.seats(pack) + 1)]
        return {"tents": [*tents, Part("gm_tent")]}

    def kit_pieces(self, pack: Pack, setup: Setup, seating: Seating) -> list[KitPiece]:
        """What a table gets after its sheets."""
        if seating.cards:
            raise no_trail(pack, drop("cards"))
        return []

    def ready_made(self, saved: "Saved[Any]", variant: Variant) -> "Saved[Any]":
        """The pack's ready-made Runners, made to match the blank sheets that they go with."""
        return saved
