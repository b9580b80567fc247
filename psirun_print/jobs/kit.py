"""The blank kit: a packing list, then one collated set for each table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Unpack

from psirun_print import limits
from psirun_print.jobs.cutouts import fits_its_place, with_cards
from psirun_print.jobs.delivery import deliver
from psirun_print.jobs.options import Options, Printed
from psirun_print.jobs.packing import Piece, packing_list
from psirun_print.jobs.pregens import ready_made
from psirun_print.jobs.questions import question_variant
from psirun_print.jobs.run import Run
from psirun_print.jobs.sides import advice_for
from psirun_print.pages import Copy, Page, Variant
from psirun_print.press.card_size import STOCK_CARD, parse_card
from psirun_print.problems import Problem, refuse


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
    run = Run(**options)
    _check_counts(run, tables, players, cards)
    variant = {
        **question_variant(run, questions, convention=convention),
        "players": players,
        "refill": refill,
        "crash_card": fits_its_place(card),
    }
    sheets = list(_sheets(run, players, variant, pregens=pregens, refill=refill))
    name = f"{run.pack.name}-{'refill' if refill else 'kit'}"
    title = f"{run.pack.manifest.title}: {run.pack.phrase('packing', 'kit')}"
    if run.format == "html":
        if cards:
            raise refuse("cards are only for paper; drop --cards or --format html")
        # Everyone opens the same page, so one of each sheet serves, and there is nothing to pack or cut.
        whole = [copies for piece, copies, _ in sheets if piece == "pregens" or not run.pack.sheet(piece).cut]
        distinct = [copy for copies in whole for copy in (copies if copies[0].entries else copies[:1])]
        return deliver(run, distinct, stem=name, title=title)

    pieces = [
        Piece(piece, count, _bookmarked(copies[0].bookmark[:1], with_cards(run, copies, card)))
        for piece, copies, count in sheets
    ]
    pieces += _card_pieces(run, cards, card, with_crash=not variant["crash_card"])
    sets = [page for number in range(1, tables + 1) for page in _table_set(run, pieces, number, tables)]
    packing = packing_list(run, pieces, tables, players, refill=refill)
    advice = advice_for((copies[0].sheet for _, copies, _ in sheets), run.pack, run.medium)
    return deliver(run, [packing, *sets], stem=name, title=title, advice=advice)


def _check_counts(run: Run, tables: int, players: int, cards: int) -> None:
    for option, count, least, most in (
        ("tables", tables, 1, limits.TABLES),
        ("players", players, 1, limits.PLAYERS),
        ("cards", cards, 0, limits.CARDS // max(tables, 1)),
    ):
        if not least <= count <= most:
            raise refuse(f"--{option} is {count:,}; use {least} to {most:,}")
    written_for = run.pack.rules.counts.get("players", {}).get("most", players)
    if players > written_for:
        message = f"the game is written for up to {written_for} players; printing for {players} all the same"
        run.warnings.append(Problem(None, message))


def _sheets(
    run: Run, players: int, variant: Variant, *, pregens: bool, refill: bool
) -> Iterator[tuple[str, list[Copy], int]]:
    """One table's sheets in order: each piece's name, its copies, and how many of it they make."""
    wanted = {
        name: spec
        for name, spec in run.pack.manifest.sheets.items()
        if spec.kit != "no" and (spec.used_up or not refill)
    }
    for cut in (False, True):
        if cut and pregens:
            copies = ready_made(run, variant)
            yield "pregens", copies, len(copies)
        for name, spec in wanted.items():
            if spec.cut == cut:
                serves = spec.per_page if run.medium.kind == "print" else 1
                count = -(-players // serves) if spec.kit == "player" else 1
                title = run.pack.title_of(name)
                copy = Copy(name, variant=variant, title=title, bookmark=(title,))
                yield name, [copy] * count, count * serves


def _card_pieces(run: Run, count: int, size: str, *, with_crash: bool) -> list[Piece]:
    """Blank Trail cards, and the crash card when it is too big for the cut-outs."""
    if not (count or with_crash):
        return []
    from psirun_print.games.psirun.trail.wording import trail_wording
    from psirun_print.jobs.cards import blank_card_pages

    count += with_crash
    pages = blank_card_pages(run, count, parse_card(size), first_number=2 - with_crash, with_crash=with_crash)
    return [Piece("cards", count, _bookmarked((trail_wording(run.pack)["deck"]["heading"],), [pages]))]


def _bookmarked(bookmark: tuple[str, ...], copies: Sequence[Sequence[Page]]) -> tuple[Page, ...]:
    pages = [page for copy in copies for page in copy]
    return tuple(replace(page, bookmark=() if index else bookmark) for index, page in enumerate(pages))


def _table_set(run: Run, pieces: Sequence[Piece], number: int, tables: int) -> Iterator[Page]:
    """A table's own pages. They share their blanks with every other table's, but not their form fields."""
    label = f"{run.pack.phrase('packing', 'table')} {number}"
    own: dict[int, Copy] = {}
    for page in (page for piece in pieces for page in piece.pages):
        stamp, *others = page.stamps
        if stamp.copy:
            stamp = replace(stamp, copy=own.setdefault(id(stamp.copy), replace(stamp.copy)))
        if tables > 1 and any(box.name == "table" for box in stamp.blank.boxes):
            numbered = replace(stamp, entries={**stamp.entries, "table": label})
            stamp = run.letterer.letter([numbered], lambda: run.blanks("notes")[0])[0][0]
        yield replace(page, stamps=(stamp, *others), bookmark=page.bookmark and (label, *page.bookmark))
