"""The packing list: what is in a kit's file, and how much of everything to bring."""

from collections.abc import Mapping, Sequence

from psirun_print.engine.paginating import Paginator
from psirun_print.games.game import KitPiece
from psirun_print.layout.medium import Medium
from psirun_print.packs.pack import Pack
from psirun_print.packs.phrase import Phrase
from psirun_print.pages import Copy, Variant
from psirun_print.problems import refuse

_SHEET = "packing"


def packing_list(
    pack: Pack, medium: Medium, pieces: Sequence[KitPiece], tables: int, players: int, *, refill: bool
) -> Copy:
    printed_cards = any(piece.name == "cards" and piece.amount > 1 for piece in pieces)
    variant: Variant = {
        "pieces": " ".join(piece.name for piece in pieces),
        "cards": printed_cards,
        "refill": refill,
    }
    paginator = Paginator(pack, medium)
    lengths = [sum(len(paginator.pages(copy)) for copy in piece.copies) for piece in pieces]
    blanks = paginator.blanks(_SHEET, variant)
    each_set = sum(lengths)
    figures = {
        "tables": tables,
        "players": players,
        "set": each_set,
        "pages": len(blanks) + tables * each_set,
    }
    first_page = len(blanks) + 1
    for (name, amount, _), length in zip(pieces, lengths, strict=True):
        figures |= {f"pages_{name}": first_page, f"each_{name}": amount, f"all_{name}": amount * tables}
        first_page += length
    for key, thing in pack.wording(_SHEET)["bring"]["things"].items():
        each = _amount(thing, "table") + players * _amount(thing, "player")
        figures |= {f"bring_each_{key}": each, f"bring_all_{key}": each * tables + _amount(thing, "total")}
    boxes = {box.name for blank in blanks for box in blank.boxes}
    entries = {name: str(figure) for name, figure in figures.items() if figure and name in boxes}
    title = pack.title_of(_SHEET)
    return Copy(_SHEET, entries, variant, title=title, bookmark=(title,))


def _amount(thing: Mapping[str, Phrase], key: str) -> int:
    if key in thing and not thing[key].isdecimal():
        raise refuse(f"'{thing[key]}' is not a count; write a whole number", thing[key].place)
    return int(thing.get(key, 0))
