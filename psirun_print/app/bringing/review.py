"""A tray held against its game: how each file stands, and the decisions that the good ones ask for."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from msgspec import structs

from psirun_print.app.bringing.sorting import ELSEWHERE, Sorted, sort
from psirun_print.app.bringing.tray import Held, Tray
from psirun_print.app.saving.documents import GameFile
from psirun_print.engine.loading import open_sources
from psirun_print.games import registry
from psirun_print.packs.loading.folders import BLANK_PACK
from psirun_print.packs.loading.loader import load_pack
from psirun_print.problems import InputError, Problem
from psirun_print.reading.files import File, is_pdf
from psirun_print.reading.pdf_form import FilledCopy
from psirun_print.saves.boxes import Boxes
from psirun_print.saves.importing.file_types import FilledPdf, TextList
from psirun_print.saves.importing.filled_sheets import is_corrected, typed_on, with_history
from psirun_print.saves.importing.long_form import MOST_PROBLEMS, NO_MISFITS, Misfits
from psirun_print.saves.importing.sources import gather, is_sent_again
from psirun_print.saves.merging.combining import Combiner, is_other_title
from psirun_print.saves.merging.offers import Decisions
from psirun_print.saves.model import entries, members, text_at

_MOST_NAMED = 6
_CORRECTED = "this sheet is left out, as it has been brought in before, and a corrected one since"
_NO_SHEET = (
    "This is plain text, and no sheet. What a phone sheet copies must be pasted whole, from its first line "
    "to its last. To make cards of a list, drop it on Cards."
)


@dataclass
class Standing:
    """How one file of the tray stands."""

    held: Held
    sorted: Sorted
    state: Literal["read", "sent again", "other game", "other rules", "unused"] = "read"
    why: str = ""  # it is not used
    whose: str = ""
    changes: int = 0
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    stale: list[Problem] = field(default_factory=list)  # where the game has moved on since the printing

    @property
    def is_prefilled(self) -> bool:
        contents = self.sorted.source and self.sorted.source.contents
        return isinstance(contents, FilledPdf) and any("printed" in copy.memo for copy in contents.copies)

    @property
    def typed(self) -> list[tuple[str, Boxes]]:
        """On each sheet of a PDF, which cannot remember that itself as a phone sheet does."""
        return [(which, boxes) for which, boxes in map(typed_on, _pdf_copies(self.sorted)) if boxes]


def _pdf_copies(it: Sorted) -> list[FilledCopy]:
    contents = it.source and it.source.contents
    return contents.copies if isinstance(contents, FilledPdf) and is_pdf(it.file.data) else []


class Review:
    def __init__(self, game: GameFile, tray: Tray) -> None:
        self.game, self._saved = game, open_sources([game.file], [])
        self.files = [self._standing(held, tray) for held in tray.files]
        good = [it for it in self.files if it.state == "read"]
        while True:
            try:
                self.combiner, warnings = self._merged(good)
                break
            except InputError:
                count, errors = first_at_fault(len(good), lambda count: self._merged(good[:count]))
                bad = good.pop(count - 1)
                bad.state, bad.errors = "unused", errors
        self.decisions = Decisions(self.combiner)
        self._account_for(good, warnings)

    def _standing(self, held: Held, tray: Tray) -> Standing:
        try:
            it = sort(tray.read(held))
        except InputError:
            gone = "The tray’s copy of this file is gone. Take it out, and drop it again."
            return Standing(held, Sorted(File(held.name, b""), "unreadable"), "unused", gone)
        if it.kind in ELSEWHERE or not it.source:
            return Standing(held, it, "unused", ELSEWHERE.get(it.kind, ""), errors=it.problems)
        if isinstance(it.source.contents, TextList):
            return Standing(held, it, "unused", _NO_SHEET)
        ours = registry.format_of(self.game.pack).name
        if it.source.game and it.source.game.name != ours:
            theirs, own = it.source.game.name, self.game.pack.manifest.title
            other = "a game of someone’s own" if theirs == BLANK_PACK else load_pack(theirs).manifest.title
            return Standing(held, it, "other rules", f"This is for {other}, and this game is {own}.")
        if is_other_title(self.game.value.get("title", ""), it.title) and not held.confirmed:
            return Standing(held, it, "other game")
        warnings, brought = list(it.problems), tray.brought
        if copies := _pdf_copies(it):
            old = [copy for copy in copies if is_corrected(copy, brought)]
            warnings += (Problem(copy.place, _CORRECTED) for copy in old)
            known = [
                structs.replace(copy, values={}) if copy in old else with_history(copy, brought)
                for copy in copies
            ]
            it = replace(it, source=structs.replace(it.source, contents=FilledPdf(known)))
        return Standing(held, it, warnings=warnings)

    def _merged(
        self, files: Sequence[Standing], misfits: Misfits = NO_MISFITS
    ) -> tuple[Combiner, list[Problem]]:
        warnings: list[Problem] = []
        sources, pack = (
            [*self._saved, *(it.sorted.source for it in files if it.sorted.source)],
            self.game.pack,
        )
        combiner = gather(sources, registry.format_of(pack), pack, warnings, misfits=misfits)
        warnings += (it._replace(fault=f"left out: {it.fault}") for it in combiner.forgive())
        try:
            combiner.saved()
        except InputError:
            more = {**combiner.misfits(), **misfits}
            if not len(misfits) < len(more) < MOST_PROBLEMS:
                raise
            return self._merged(files, more)
        return combiner, warnings

    def _account_for(self, files: Sequence[Standing], warnings: Sequence[Problem]) -> None:
        combiner, by_name = self.combiner, {it.held.name: it for it in files}
        stale, have_rows = {*combiner.stale}, {*combiner.conflicts}
        for warning in dict.fromkeys(warnings):
            if warning not in have_rows and warning.place and (owner := by_name.get(warning.place.file)):
                (owner.stale if warning in stale else owner.warnings).append(warning)
        counts = Counter(change.source.file for change in combiner.changes if change.source)
        sources = [it.sorted.source for it in files if it.sorted.source]
        for it, source in zip(files, sources, strict=True):
            it.changes, it.whose = counts[it.held.name], self._whose(it.held.name)
            if is_sent_again(source, sources):
                it.state = "sent again"

    def _whose(self, name: str) -> str:
        runners = entries(members(self.combiner.now).get("runners"))
        main, touched = self.game.form.fields["runners"].main, [*{*self.combiner.touched.get(name, ())}]
        named = []
        for index in sorted(touched)[:_MOST_NAMED]:
            called, player = (text_at(runners[index], key) for key in (main, "player"))
            named.append(f"{called} ({player})" if called and player else called or player)
        more = f" and {len(touched) - _MOST_NAMED:,} more" * (len(touched) > _MOST_NAMED)
        return ", ".join(filter(None, named)) + more


_latest: dict[str, tuple[list[Held], Review]] = {}  # each answer asks for it again


def review(game: GameFile, tray: Tray) -> Review:
    files, known = _latest.get(game.file.name, ([], None))
    if (
        not known
        or (files, known.game.version, known.game.file) != (tray.files, game.version, game.file)
        or known.game.pack is not game.pack
    ):
        known = Review(game, tray)
        _latest.clear()
        _latest[game.file.name] = (list(tray.files), known)
    return known


def first_at_fault(total: int, attempt: Callable[[int], object]) -> tuple[int, list[Problem]]:
    """How many things, from the first, make an attempt fail that fails with them all; and its errors then."""
    errors: dict[int, list[Problem]] = {}

    def fails(count: int) -> bool:
        try:
            attempt(count)
        except InputError as error:
            errors[count] = list(error.problems)
        return count in errors

    count = bisect_left(range(total + 1), True, key=fails)
    if not count:
        raise InputError(*errors[0])
    return count, errors[count]
