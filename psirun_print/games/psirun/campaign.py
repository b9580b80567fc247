"""What a game of Psi*Run prints besides its Runners: the recap, the map, the cards and the keepsake."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from msgspec.structs import replace

from psirun_print.card_size import STOCK_CARD, parse_card
from psirun_print.games.campaign import RUNNERS, SECRETS, Campaign, FillJob, Handout, Keepsake
from psirun_print.games.closing import Closing
from psirun_print.games.psirun import locales
from psirun_print.games.psirun.closing import closing
from psirun_print.games.psirun.recap import recap, route
from psirun_print.games.psirun.save import Save
from psirun_print.games.psirun.standing import has_finished, is_over
from psirun_print.games.psirun.trail import deck
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy
from psirun_print.problems import Problem
from psirun_print.saves.choices import word
from psirun_print.saves.format import Saved


class PsiRunCampaign(Campaign[Save]):
    pieces = (RUNNERS, "chasers", "recap", "map", "cards")
    on_the_table = ("map", "cards")
    reprinted = ("cards",)
    piece_of_sheet = {"chaser": "chasers", "secrets": SECRETS}
    has_keepsake = has_healing = True

    def handouts(self, job: FillJob[Save], pieces: frozenset[str]) -> list[Handout]:
        found, pack = super().handouts(job, pieces), job.pack
        trail = locales.trail(job.saved, pack, job.pictures if "cards" in pieces else None)
        if (
            "recap" in pieces
            and "recap" in pack.manifest.sheets
            and (job.saved.save.runners or trail.locales)
        ):
            flows = not job.on_paper or job.setup.medium.kind != "print"
            pages = recap(job.saved, pack, trail, on_paper=job.on_paper, flows=flows)
            found.append(Handout("recap", "the recap", pages))
        if "map" in pieces and trail.locales:
            shown = replace(
                trail, locales=tuple(replace(it, note="", place=None, picture=None) for it in trail.locales)
            )
            found.append(Handout("map", "the map", [deck.map_copy(pack, job.setup, trail)], shown))
        if "cards" in pieces:
            found += [
                Handout("cards", str(card.number), shows=card._replace(place=None), item=card)
                for card in deck.trail_cards(pack, trail)
            ]
        order = (RUNNERS, "chasers", "recap", SECRETS, "map", "cards")
        return sorted(found, key=lambda handout: order.index(handout.piece))

    def copies(self, job: FillJob[Save], handouts: Sequence[Handout]) -> list[Copy]:
        copies = super().copies(job, handouts)
        if cards := [handout.item for handout in handouts if handout.piece == "cards"]:
            copies.append(deck.card_copy(job.pack, job.setup, cards, parse_card(STOCK_CARD)))
        return copies

    def names(self, handouts: Sequence[Handout]) -> list[str]:
        """Cards are named in runs, as in 'cards 1-4, 7'."""
        numbers = [int(handout.name) for handout in handouts if handout.piece == "cards"]
        runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0])]
        spans = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
        others = [handout.name for handout in handouts if handout.piece != "cards"]
        return [*others, f"card{'s' * (len(numbers) > 1)} {spans}"] if numbers else others

    def lacking(self, piece: str) -> str:
        if piece == "chasers":
            return "this game says nothing public about the Chasers; describe them first"
        if piece in self.on_the_table:
            return "this game has no Trail to print; give it a first locale"
        return super().lacking(piece)

    def at_hand(self, job: FillJob[Save]) -> list[Copy]:
        saved, pack, copies = job.saved, job.pack, []
        if "player-aid" in pack.manifest.sheets:
            copies.append(Copy("player-aid", title=pack.rules.terms["risks"]))
        if "route" in pack.manifest.sheets and saved.save.trail:
            copies.append(route(saved, pack, locales.trail(saved, pack)))
        return copies

    def keepsake(self, job: FillJob[Save], warnings: list[Problem], *, folded: bool) -> Keepsake:
        from psirun_print.games.psirun.keepsake import CaseFile

        if not is_over(job.saved.save, job.pack):
            message = "this game is not over, so its file is stamped as open; choose each Runner's Crossroads"
            warnings.append(Problem(job.saved.tree.place, message))
        return CaseFile(job, folded=folded).keepsake()

    def sitting_out(self, saved: Saved[Save], pack: Pack) -> Mapping[int, str]:
        save, why = saved.save, word(pack, "recap", "entries", "knows_all")
        return {n: why for n, it in enumerate(save.runners) if save.play_on and has_finished(it, save, pack)}

    def closing(self, saved: Saved[Save], pack: Pack, answers: Mapping[str, str]) -> Closing:
        return closing(saved, pack, answers)
