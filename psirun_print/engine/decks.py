"""Plans of decks: on their own, as pictures for a virtual table, or as pieces of a kit."""

from collections.abc import Iterator

from msgspec.structs import replace

from psirun_print import limits
from psirun_print.decks.of_packs import own_deck, size_of
from psirun_print.decks.printing import Deck, deck_words
from psirun_print.games.game import KitPiece, Seating
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy
from psirun_print.press.cards import PrintRun
from psirun_print.press.imposition import Duplex, Edge
from psirun_print.press.plan import Plan, Setup
from psirun_print.problems import InputError, Problem, refuse


def plan_deck(deck: Deck, name: str) -> Plan:
    run = deck.run
    return Plan(deck.pack, run.setup, [deck.copy()], name, deck.title, run.advice, card_size=run.size.name)


def plan_grids(deck: Deck, name: str) -> Plan:
    copies = [Copy(deck.title, drawing=deck.grids)]
    return Plan(deck.pack, deck.run.setup, copies, name, deck.title, sides=("faces", "backs"))


def kit_decks(
    pack: Pack, setup: Setup, seating: Seating, edge: Edge, warnings: list[Problem]
) -> Iterator[KitPiece]:
    """The pack's own, with any backs that do not fold set for the kit's edge. A web page has no cards."""
    for key, spec in pack.manifest.decks.items():
        if spec.kit == "no" or (seating.refill and not spec.used_up) or setup.format == "html":
            continue
        size, place = size_of(pack, key), pack.trees["pack"].at("decks", key).key_place
        folds = spec.backs == "fold" and setup.format == "pdf"
        duplex = None if spec.backs == "no" else Duplex("fold" if folds else edge)
        run = PrintRun(setup, size if spec.landscape else size.upright(), duplex=duplex)
        deck, amount = own_deck(pack, key, run, warnings), seating.seats(pack) if spec.kit == "player" else 1
        if not deck.cards:
            warnings.append(Problem(place, f"the deck '{key}' has no cards yet, so it is left out"))
            continue
        if amount * len(deck.cards) > limits.CARDS:
            raise refuse(f"a table would get over {limits.CARDS:,} of these cards; write 'kit: table'", place)
        try:
            run.check()
        except InputError as error:
            raise refuse(f"{error.problems[0].fault}; give this deck a smaller 'card'", place) from None
        count = deck_words(pack)["count"].replace("{n}", str(len(deck.cards)))
        copy = replace(deck, cards=[*deck.cards] * amount).copy()
        yield KitPiece(f"deck {key}", amount, [copy], (deck.title, count))
