"""Any list as a deck of cards."""

import dataclasses
from pathlib import Path
from typing import Unpack

from msgspec.structs import replace

from psirun_print.card_size import CardSize, parse_card
from psirun_print.decks.cards import read_cards
from psirun_print.decks.of_packs import list_of, own_deck, size_of
from psirun_print.decks.printing import GRID_COLUMNS, GRID_ROWS, Deck, grid_shape
from psirun_print.engine.decks import plan_deck, plan_grids
from psirun_print.jobs.pictures import picture_finder
from psirun_print.jobs.printing import Options, Printed, deliver, printable_pack, setup_of
from psirun_print.options import Asked
from psirun_print.packs.loading.folders import BLANK_PACK
from psirun_print.packs.loading.loader import load_pack
from psirun_print.packs.models.decks import OwnDeck
from psirun_print.press.cards import PrintRun
from psirun_print.press.imposition import Duplex, parse_duplex
from psirun_print.problems import Place, Problem, drop, refuse, suggest, use
from psirun_print.reading.files import read_file

_GRID_PX, _GRID_DPI = (
    4096,
    300,
)  # the largest picture that Tabletop Simulator advises, and as sharp as is of use


def deck(
    file: str | Path,
    *,
    title: str | None = None,
    card: str | None = None,
    landscape: bool | None = None,
    grid: bool = False,
    backs: str | None = None,
    back_offset: str | tuple[float, float] | None = None,
    bleed: float | None = None,
    fronts_first: bool = False,
    keep_going: bool = False,
    encoding: str | None = None,
    **options: Unpack[Options],
) -> Printed:
    """Print a list as cards, or by its name a deck of the pack's: `deck("gear.csv", card="poker")`."""
    asked, warnings = Asked.in_call("deck", locals()), list[Problem]()
    game, path = asked["game"], Path(file)
    pack = printable_pack(game, asked["lang"], warnings) if game else load_pack(BLANK_PACK, asked["lang"])
    decks = {} if path.is_file() else pack.manifest.decks
    key = next((key for key in decks if key.casefold() == str(file).casefold()), None)
    if decks and not key and not path.suffix:
        raise refuse(f"{pack.manifest.title} has no deck '{file}'; {suggest(str(file), decks)}")
    size = size_of(pack, key) if key and "card" not in asked else parse_card(asked["card"])
    run = _run(asked, size, decks[key] if key else OwnDeck())
    if key:
        path, made = list_of(pack, key), own_deck(pack, key, run, warnings, encoding, keep_going=keep_going)
    else:
        cards = read_cards(read_file(path, encoding), picture_finder(), warnings, keep_going=keep_going)
        stem = path.stem.replace("_", " ").replace("-", " ")
        credit = pack.phrase("common", "credit") if game else ""
        made = Deck(pack, stem[:1].upper() + stem[1:], cards, run, warnings, credit=credit)
    made = replace(made, title=" ".join((title or "").split()) or made.title)
    if not made.cards:
        raise refuse("this file has no cards; give each a line or a row, with its name", Place(str(path)))
    if not (key or run.duplex) and any(it.back for it in made.cards):
        warnings.append(
            Problem(Place(str(path)), "these cards' backs are not printed", (use("backs", "long"),))
        )
    name = f"{pack.name}-{key}" if key else f"{path.stem}-deck"
    if not grid:
        return deliver(plan_deck(made, name), asked, warnings, [path])
    if "dpi" not in asked:
        columns, rows = grid_shape(min(len(made.cards), GRID_COLUMNS * GRID_ROWS))
        longest_in = max(columns * run.size.width_mm, rows * run.size.height_mm) / 25.4
        setup = replace(run.setup, dpi=min(_GRID_DPI, int((_GRID_PX - 1) / longest_in)))
        made = replace(made, run=run._replace(setup=setup))
    printed = deliver(plan_grids(made, name), asked, warnings, [path])
    return dataclasses.replace(printed, notes=tuple(made.notes))


def _run(asked: Asked, size: CardSize, declared: OwnDeck) -> PrintRun:
    """An option that was given counts before what the pack says."""
    setup = setup_of(asked)
    size = size if asked.get("landscape", declared.landscape) else size.upright()
    if asked["grid"]:
        if asked["format"] == "pdf" or str(asked["output"]).casefold().endswith(".pdf"):
            other = drop("format") if asked["format"] else use("output", "deck.png")
            raise refuse("a grid is a picture, not a PDF", cures=[other, drop("grid")])
        if unused := next((it for it in ("bleed", "back_offset", "fronts_first") if asked[it]), None):
            raise refuse("a grid is for a screen, where cards are not cut or turned", cures=[drop(unused)])
        return PrintRun(replace(setup, format="png", one_per_card=True), size, duplex=Duplex("long"))
    if setup.format == "html":
        raise refuse("cards are only for paper", cures=[use("format", "pdf"), use("format", "png")])
    if setup.format == "png":
        setup = replace(setup, one_per_card=True)  # so that the closing line names no paper
    usual = None if declared.backs == "no" else declared.backs
    if usual == "fold" and (setup.one_per_card or asked["fronts_first"] or "back_offset" in asked):
        usual = "long"
    duplex = parse_duplex(asked["backs"] or usual, asked["back_offset"], fronts_first=asked["fronts_first"])
    (run := PrintRun(setup, size, asked["bleed"], duplex)).check()
    return run
