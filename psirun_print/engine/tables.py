"""What one table gets: its sheets, ready-made Runners and cards, in order."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from psirun_print.engine.paginating import is_cut, is_two_sided
from psirun_print.games import registry
from psirun_print.games.game import PREGENS, KitPiece, Seating
from psirun_print.layout.medium import Medium
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy, Variant
from psirun_print.press.imposition import Edge
from psirun_print.press.plan import SINGLE_SIDED, Setup
from psirun_print.problems import Problem, bad_value, drop, refuse

FOR_STRANGERS = _SIGN, _TENTS = "sign", "tents"
_TWO_SIDED = "print two-sided at 100% (actual size), flipping on the long edge"


class GameTable(Struct, frozen=True):
    """A table of players, as it is asked for."""

    pack: Pack
    seating: Seating
    name: str = ""  # it is numbered if it has none
    large_print: int = 0  # how many of its players need it, when the others do not
    strangers: bool = False  # it gets a sign and name tents
    event: str = ""  # on its sign


class Lot(Struct, frozen=True, eq=False):
    """One piece of a table's set, and how it is printed."""

    pack: Pack
    medium: Medium
    piece: KitPiece

    @property
    def is_cut(self) -> bool:
        return is_cut(self.piece.copies[0], self.pack, self.medium)

    @property
    def setting(self) -> str:
        """What to tell the printer."""
        first = self.piece.copies[0]
        if not is_two_sided(first, self.pack, self.medium):
            return SINGLE_SIDED
        if not first.drawing:
            return self.pack.sheet(first.sheet).advice or _TWO_SIDED
        return two_sided_setting(self.pack)

    def for_table(self, name: str, *, labelled: bool) -> list[Copy]:
        labels = {"table": name} if labelled else {}
        return [replace(it, labels=labels, bookmark=(name, *it.bookmark[:1])) for it in self.piece.copies]


def two_sided_setting(pack: Pack) -> str:
    """A kit is printed at one setting, so a deck's backs follow its two-sided sheets."""
    sheets = (it for it in pack.manifest.sheets.values() if it.two_sided and it.kit != "no")
    return next((it.advice for it in sheets), "") or _TWO_SIDED


def table_set(table: GameTable, setup: Setup, warnings: list[Problem]) -> list[Lot]:
    pack, players = table.pack, table.seating.players or 0
    if players > (most := pack.rules.counts.get("players", {}).get("most", players)):
        message = f"the game is written for up to {most} players; printing for {players} all the same"
        warnings.append(Problem(None, message))
    if table.large_print > players:
        raise bad_value(
            "large_print", f"is for {table.large_print} players, and the table has {players}; lower it"
        )
    return [lot for lot in _lots(table, setup, warnings) if lot.piece.copies]


def blank_copy(pack: Pack, sheet: str, seating: Seating, variant: Variant) -> Copy:
    game, title = registry.game_of(pack), pack.title_of(sheet)
    insets, parts = game.insets(pack, seating), game.parts(pack, sheet, seating)
    return Copy(sheet, variant=variant, title=title, bookmark=(title,), insets=insets, parts=parts)


def ready_made(pack: Pack, variant: Variant, warnings: list[Problem]) -> list[Copy]:
    """They have no memo: they come from nobody's save, and read back as newcomers."""
    from psirun_print.engine.loading import combine, open_sources
    from psirun_print.reading.files import read_file
    from psirun_print.saves.format import Selection

    if (path := pack.find(PREGENS)) is None:
        message = f"{pack.manifest.title} has no ready-made {registry.game_of(pack).saves.noun}s"
        raise refuse(f"{message}; add {PREGENS} to the pack", cures=[drop("pregens")])
    game = registry.game_of(pack)
    saved = combine(open_sources([read_file(path)], warnings), pack, warnings).saved()
    if not saved.save.runners:
        cure = f"add one under '{saved.shape.written('runners')}:'"
        raise refuse(f"there are no {game.saves.noun}s here; {cure}", saved.tree.place)
    everyone = Selection(range(len(saved.save.runners)))
    copies = game.saves.copies(game.ready_made(saved, variant), pack, everyone)
    heading = pack.wording("packing")["file"]["pieces"]["pregens"]["title"]
    return [replace(copy, bookmark=(heading, *copy.bookmark[-1:])) for copy in copies]


def _lots(table: GameTable, setup: Setup, warnings: list[Problem]) -> Iterator[Lot]:
    pack, seating, medium = table.pack, table.seating, setup.medium
    game, players = registry.game_of(pack), seating.players or 0
    variant = {**game.variant(pack, seating, warnings), "players": players, "refill": seating.refill}

    def lot(sheet: str, people: int = 1, medium: Medium = medium, **entries: str) -> Lot:
        spec = pack.sheet(sheet)
        serves = spec.per_page if medium.kind == "print" else 1
        count = -(-people // serves) if spec.kit == "player" else 1
        copy = replace(blank_copy(pack, sheet, seating, variant), entries=entries)
        return Lot(pack, medium, KitPiece(sheet, count * serves, [copy] * count))

    if table.strangers and _SIGN in pack.manifest.sheets and not seating.refill:
        yield lot(_SIGN, event=table.event, seats=str(players))
    for cut in (False, True):
        if cut and seating.pregens:
            copies = ready_made(pack, variant, warnings)
            yield Lot(pack, medium, KitPiece("pregens", len(copies), copies))
        for name, spec in pack.manifest.sheets.items():
            if spec.kit != "no" and spec.cut == cut and (spec.used_up or not seating.refill):
                yield lot(name, players - table.large_print)
                if spec.kit == "player":
                    yield lot(name, table.large_print, replace(medium, kind="large"))
    if table.strangers and _TENTS in pack.manifest.sheets:
        tents = lot(_TENTS)
        yield replace(tents, piece=tents.piece._replace(amount=len(tents.piece.copies[0].parts[_TENTS])))
    yield from (Lot(pack, medium, piece) for piece in game.kit_pieces(pack, setup, seating))
    if pack.manifest.decks:
        from psirun_print.engine.decks import kit_decks

        edge: Edge = "short" if "short" in two_sided_setting(pack) else "long"
        yield from (Lot(pack, medium, piece) for piece in kit_decks(pack, setup, seating, edge, warnings))
