"""What Psi*Run adds to its sheets: question slots, cards and the map."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec import structs
from msgspec.structs import replace

from psirun_print.card_size import STOCK_CARD, parse_card
from psirun_print.games.game import Game, KitPiece, Seating
from psirun_print.games.psirun.tokens import token_parts
from psirun_print.games.psirun.trail import deck
from psirun_print.packs.pack import Pack
from psirun_print.pages import Inset, Part, Variant
from psirun_print.press.plan import Setup
from psirun_print.problems import Problem, bad_value, use

if TYPE_CHECKING:
    from psirun_print.saves.format import Saved


class PsiRun(Game):
    def menus(self, pack: Pack) -> Mapping[str, Mapping[str, str]]:
        limits = pack.rules.counts.get("questions", {})
        counts = map(str, range(max(1, limits.get("least", 1) - 1), limits.get("most", 0) + 1))
        return {"questions": {"": "As usual", **{it: it for it in counts}}}

    def variant(self, pack: Pack, seating: Seating, warnings: list[Problem]) -> Variant:
        """One question slot too few is only a warning."""
        cutouts = {"crash_card": _fits_the_cutouts(seating.card)} if seating.players else {}
        limits = pack.rules.counts.get("questions", {})
        if not {"least", "most"} <= limits.keys():
            return {**super().variant(pack, seating, warnings), **cutouts}
        least, most, questions = limits["least"], limits["most"], seating.questions
        if questions is None:
            questions = limits.get("convention", least) if seating.convention else most
        if not max(1, least - 1) <= questions <= most:
            raise bad_value("questions", f"is {questions}; use {least} to {most}")
        if questions < least:
            message = f"the rules ask for at least {least} questions; {questions} makes a very short game"
            warnings.append(Problem(None, message, (use("questions", least),)))
        return {"questions": questions, "convention": seating.convention, **cutouts}

    def insets(self, pack: Pack, seating: Seating) -> Mapping[str, Inset]:
        from psirun_print.games.psirun.trail.cards.sheets import chaser_card, crash_card

        return {
            "card_crash": partial(crash_card, pack, parse_card(seating.card)),
            "card_chaser": partial(chaser_card, pack, parse_card(STOCK_CARD)),
        }

    def parts(self, pack: Pack, sheet: str, seating: Seating) -> Mapping[str, Sequence[Part]]:
        if sheet == "cutouts":
            return token_parts(pack, seating.seats(pack))
        return super().parts(pack, sheet, seating)

    def kit_pieces(self, pack: Pack, setup: Setup, seating: Seating) -> list[KitPiece]:
        """Blank Trail cards, and the crash card when it is too big for the cut-outs."""
        with_crash = not _fits_the_cutouts(seating.card)
        if not (count := seating.cards + with_crash):
            return []
        cards = deck.blank_cards(count, 2 - with_crash)
        return [KitPiece("cards", count, [deck.card_copy(pack, setup, cards, parse_card(seating.card))])]

    def ready_made(self, saved: "Saved[Any]", variant: Variant) -> "Saved[Any]":
        slots = variant.get("questions") or saved.save.question_slots
        return replace(saved, save=structs.replace(saved.save, question_slots=slots))


def _fits_the_cutouts(size: str) -> bool:
    card, place = parse_card(size), parse_card(STOCK_CARD)
    return card.width_mm <= place.width_mm and card.height_mm <= place.height_mm
