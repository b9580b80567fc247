"""The blank kit."""

from typing import Unpack

from psirun_print.engine.kits import plan_kit
from psirun_print.games.game import Seating
from psirun_print.jobs.printing import Options, Printed, deliver, printable_pack, setup_of
from psirun_print.press.card_size import STOCK_CARD
from psirun_print.problems import Problem


def kit(
    *,
    tables: int = 1,
    players: int = 5,
    cards: int = 0,
    card: str = STOCK_CARD,
    questions: int | None = None,
    convention: bool = False,
    pregens: bool = False,
    refill: bool = False,
    **options: Unpack[Options],
) -> Printed:
    """Print everything that some tables need, as one file for a copy shop."""
    setup, warnings = setup_of(options), list[Problem]()
    pack = printable_pack(options.get("game"), options.get("lang"), warnings)
    seating = Seating(players, questions, convention, pregens, refill, cards, card)
    return deliver(plan_kit(pack, setup, seating, tables, warnings), options, warnings)
