"""Plans of blank sheets: a kit that is collated by table, or single sheets by name."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from psirun_print import limits, locks
from psirun_print.engine.packing import packing_list
from psirun_print.games import registry
from psirun_print.games.game import KitPiece, Seating
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy, Variant
from psirun_print.press.plan import Plan, Setup
from psirun_print.problems import Problem, refuse, suggest


def plan_kit(pack: Pack, setup: Setup, seating: Seating, tables: int, warnings: list[Problem]) -> Plan:
    """A packing list, then one set for each table."""
    players = seating.players or 0
    _check_count("tables", tables, 1, limits.TABLES)
    _check_count("players", players, 1, limits.PLAYERS)
    _check_count("cards", seating.cards, 0, limits.CARDS // tables)
    if players > (most := pack.rules.counts.get("players", {}).get("most", players)):
        message = f"the game is written for up to {most} players; printing for {players} all the same"
        warnings.append(Problem(None, message))
    pieces = list(_pieces(pack, setup, seating, warnings))
    if setup.format == "html":
        # Everyone opens the same page, so one of each sheet serves, and there is nothing to pack or cut.
        if seating.cards:
            raise refuse("cards are only for paper; drop --cards or --format html")
        whole = [it for _, _, it in pieces if not (it[0].drawing or pack.sheet(it[0].sheet).cut)]
        copies = [copy for same in whole for copy in (same if same[0].entries else same[:1])]
    else:
        with locks.PRESS:
            copies = [packing_list(pack, setup.medium, pieces, tables, players, refill=seating.refill)]
        for number in range(1, tables + 1):
            table = f"{pack.phrase('packing', 'table')} {number}"
            labels = {"table": table} if tables > 1 else {}
            copies += [
                replace(copy, labels=labels, bookmark=(table, *copy.bookmark[:1]))
                for piece in pieces
                for copy in piece.copies
            ]
    name = f"{pack.name}-{'refill' if seating.refill else 'kit'}"
    return Plan(pack, setup, copies, name, f"{pack.manifest.title}: {pack.phrase('packing', 'kit')}")


def plan_sheets(
    pack: Pack, setup: Setup, seating: Seating, names: Sequence[str], count: int, warnings: list[Problem]
) -> Plan:
    """`count` copies of each sheet, and then any ready-made Runners."""
    chosen = [_offered(name, pack) for name in names]
    if not (chosen or seating.pregens):
        raise refuse(f"name a sheet; {suggest('', sheet_titles(pack))}")
    _check_count("copies", count, 1, limits.RUNNERS)
    variant = registry.game_of(pack).variant(pack, seating, warnings)
    copies = [copy for name in chosen for copy in [_blank(pack, name, seating, variant)] * count]
    copies += ready_made(pack, variant, warnings) if seating.pregens else []
    titles = dict.fromkeys(copy.bookmark[0] for copy in copies if copy.bookmark)
    tagged = len(copies) == 1 and not seating.pregens and setup.format == "pdf" and not setup.fillable
    name = "-".join([pack.name, *dict.fromkeys(chosen), *["pregens"] * seating.pregens])
    return Plan(pack, setup, copies, name, f"{pack.manifest.title}: {', '.join(titles)}", tagged=tagged)


def sheet_titles(pack: Pack) -> dict[str, str]:
    """The sheets that a pack offers, by name."""
    return {name: pack.title_of(name) for name, spec in pack.manifest.sheets.items() if spec.listed}


def ready_made(pack: Pack, variant: Variant, warnings: list[Problem]) -> list[Copy]:
    """They have no memo: they come from nobody's save, and read back as newcomers."""
    from psirun_print.engine.loading import combine, open_sources
    from psirun_print.reading.files import read_file
    from psirun_print.saves.format import Selection

    if (path := pack.find("saves/pregens.yaml")) is None:
        raise refuse(f"{pack.manifest.title} has no ready-made Runners; add saves/pregens.yaml to the pack")
    game, saved = (
        registry.game_of(pack),
        combine(open_sources([read_file(path)], warnings), pack, warnings).saved(),
    )
    if not saved.save.runners:
        raise refuse("there are no Runners here; add one under 'runners:'", saved.tree.place)
    copies = game.saves.copies(
        game.ready_made(saved, variant), pack, Selection(range(len(saved.save.runners)))
    )
    heading = pack.wording("packing")["file"]["pieces"]["pregens"]["title"]
    return [replace(copy, bookmark=(heading, *copy.bookmark[-1:])) for copy in copies]


def _pieces(pack: Pack, setup: Setup, seating: Seating, warnings: list[Problem]) -> Iterator[KitPiece]:
    """One table's pieces, in order."""
    game, players = registry.game_of(pack), seating.players or 0
    variant = {**game.variant(pack, seating, warnings), "players": players, "refill": seating.refill}
    for cut in (False, True):
        if cut and seating.pregens:
            copies = ready_made(pack, variant, warnings)
            yield KitPiece("pregens", len(copies), copies)
        for name, spec in pack.manifest.sheets.items():
            if spec.kit != "no" and spec.cut == cut and (spec.used_up or not seating.refill):
                serves = spec.per_page if setup.medium.kind == "print" else 1
                count = -(-players // serves) if spec.kit == "player" else 1
                yield KitPiece(name, count * serves, [_blank(pack, name, seating, variant)] * count)
    yield from game.kit_pieces(pack, setup, seating)


def _blank(pack: Pack, name: str, seating: Seating, variant: Variant) -> Copy:
    title, insets = pack.title_of(name), registry.game_of(pack).insets(pack, seating)
    return Copy(name, variant=variant, title=title, bookmark=(title,), insets=insets)


def _offered(name: str, pack: Pack) -> str:
    offered = {key.casefold(): key for key, spec in pack.manifest.sheets.items() if spec.listed}
    if found := offered.get(name.casefold().replace("_", "-")) or offered.get(name.casefold()):
        return found
    raise refuse(f"{pack.manifest.title} has no sheet '{name}'; {suggest(name, offered.values())}")


def _check_count(option: str, count: int, least: int, most: int) -> None:
    if not least <= count <= most:
        raise refuse(f"--{option} is {count:,}; use {least} to {most:,}")
