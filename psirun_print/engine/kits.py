"""Plans of blank sheets: a kit that is collated by table, or single sheets by name."""

from collections.abc import Sequence

from msgspec.structs import replace

from psirun_print import limits
from psirun_print.engine.packing import kit_list
from psirun_print.engine.tables import GameTable, blank_copy, ready_made, table_set
from psirun_print.games import registry
from psirun_print.games.game import Seating
from psirun_print.options import check_within
from psirun_print.packs.pack import Pack
from psirun_print.press.plan import SINGLE_SIDED, Plan, Setup
from psirun_print.problems import Problem, drop, refuse, suggest, use

_PLAYERS_OWN = ("runner", "character")  # either name will do for a player's sheet


def plan_kit(pack: Pack, setup: Setup, seating: Seating, tables: int, warnings: list[Problem]) -> Plan:
    """One file: a packing list, then a like set for each table. If any of it is two-sided, it all is."""
    check_within("cards", seating.cards, 0, limits.CARDS // tables)
    table = GameTable(pack, seating, strangers=seating.convention and setup.format != "html")
    lots = table_set(table, setup, warnings)
    name = f"{pack.name}-{'refill' if seating.refill else 'kit'}"
    title = f"{pack.manifest.title}: {pack.phrase('packing', 'kit')}"
    if setup.format == "html":
        # Everyone opens the same page, so one of each sheet serves, and there is nothing to pack or cut.
        if seating.cards:
            raise refuse("cards are only for paper", cures=[drop("cards"), use("format", "pdf")])
        kinds = [lot.piece.copies for lot in lots]
        whole = [same for same in kinds if not (same[0].drawing or pack.sheet(same[0].sheet).cut)]
        once = [it for same in whole for it in (same if same[0].entries else same[:1])]
        return Plan(pack, setup, once, name, title)
    word = pack.phrase("packing", "table")
    copies = [
        copy
        for number in range(1, tables + 1)
        for lot in lots
        for copy in lot.for_table(f"{word} {number}", labelled=tables > 1)
    ]
    setting = next((lot.setting for lot in lots if lot.setting != SINGLE_SIDED), SINGLE_SIDED)
    plan = Plan(pack, setup, copies, name, title, setting, two_sided=setting != SINGLE_SIDED)
    return replace(plan, copies=[kit_list(plan, table, lots, tables), *copies])


def plan_sheets(
    pack: Pack, setup: Setup, seating: Seating, names: Sequence[str], count: int, warnings: list[Problem]
) -> Plan:
    """`count` copies of each sheet, and then any ready-made Runners."""
    chosen = [_offered(name, pack) for name in names]
    if not (chosen or seating.pregens):
        raise refuse(f"name a sheet; {suggest('', sheet_titles(pack))}")
    variant = registry.game_of(pack).variant(pack, seating, warnings)
    copies = [copy for name in chosen for copy in [blank_copy(pack, name, seating, variant)] * count]
    copies += ready_made(pack, variant, warnings) if seating.pregens else []
    titles = dict.fromkeys(copy.bookmark[0] for copy in copies if copy.bookmark)
    is_alone = len(copies) == 1 and not (seating.pregens or copies[0].parts)  # stamped parts lose tags
    tagged = is_alone and setup.format == "pdf" and not setup.fillable
    name = "-".join([pack.name, *dict.fromkeys(chosen), *["pregens"] * seating.pregens])
    return Plan(pack, setup, copies, name, f"{pack.manifest.title}: {', '.join(titles)}", tagged=tagged)


def sheet_titles(pack: Pack) -> dict[str, str]:
    """The sheets that a pack offers, by name."""
    return {name: pack.title_of(name) for name, spec in pack.manifest.sheets.items() if spec.listed}


def _offered(name: str, pack: Pack) -> str:
    offered = {key.casefold(): key for key, spec in pack.manifest.sheets.items() if spec.listed}
    if found := offered.get(name.casefold().replace("_", "-")) or offered.get(name.casefold()):
        return found
    if name.casefold() in _PLAYERS_OWN and (found := next(filter(None, map(offered.get, _PLAYERS_OWN)), "")):
        return found
    # The last word of a name is enough, if no other ends in it.
    if len(ending := [key for folded, key in offered.items() if folded.endswith(f"-{name.casefold()}")]) == 1:
        return ending[0]
    raise refuse(f"{pack.manifest.title} has no sheet '{name}'; {suggest(name, offered.values())}")
