"""Single blank sheets, by name."""

from typing import Unpack

from psirun_print.engine.kits import plan_sheets
from psirun_print.games.game import Seating
from psirun_print.jobs.printing import Options, Printed, deliver, printable_pack, setup_of
from psirun_print.problems import Problem


def sheet(
    *names: str,
    copies: int = 1,
    questions: int | None = None,
    convention: bool = False,
    pregens: bool = False,
    **options: Unpack[Options],
) -> Printed:
    """Print blank sheets: `sheet("risk", "runner", copies=2)`."""
    setup, warnings = setup_of(options), list[Problem]()
    pack = printable_pack(options.get("game"), options.get("lang"), warnings)
    seating = Seating(None, questions, convention, pregens)
    return deliver(plan_sheets(pack, setup, seating, names, copies, warnings), options, warnings)
