"""One saved game, built up from sources in turn."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from psirun_print import limits
from psirun_print.packs.pack import Pack
from psirun_print.problems import InputError, Place, Problem, counted, refuse
from psirun_print.reading.names import brief, fold_key, fold_name
from psirun_print.reading.trees.tree import Node
from psirun_print.reading.trees.validation import validate
from psirun_print.saves.changes import Change, applied, changed, quoted
from psirun_print.saves.choices import Choices
from psirun_print.saves.format import Saved, SaveFormat
from psirun_print.saves.importing.long_form import MOST_PROBLEMS, NO_MISFITS, Misfits, Tidier
from psirun_print.saves.merging.joining import NewEntries, renumbered
from psirun_print.saves.merging.matching_runners import Extract, Roster
from psirun_print.saves.merging.sendings import States, last_seen
from psirun_print.saves.merging.three_way import Merger, Origin, Versions
from psirun_print.saves.model import GAP, Shape, entries, members, text_at, without_gaps
from psirun_print.saves.references import Targets, relinked, targets_in

_NOT_NEWS = ("format", "game")
_MOST_STALE = 4


class Combiner:
    def __init__(
        self, game: SaveFormat[Any], pack: Pack, warnings: list[Problem], misfits: Misfits = NO_MISFITS
    ) -> None:
        self.game = game.for_pack(pack)
        self.changes: list[Change] = []  # one batch: all that later sources did to the first
        self.notes: list[str] = []  # what each source did, in words
        self.touched: dict[str, list[int]] = {}  # the Runners that each file has something to say of
        self.conflicts: list[Problem] = []  # the warnings that tell of a change in conflict
        self.stale: list[Problem] = []  # those that tell where a sheet is behind the game
        self.unread: set[str] = set()  # the files in which a value was forgiven
        self.choices = Choices(pack)
        self._pack, self._warnings, self._shape = pack, warnings, self.game.shape
        self._problems: list[Problem] = []
        self._misfits = misfits
        self._roster = Roster(self._shape.inner("runners").inner())
        self._targets: dict[str, Targets] = {}
        self._first: Node | None = None
        self.now = Node({}, Place(""))  # with gaps, so that a batch's indexes hold
        # Sheets are held against the game as it was before any of them, so their order does not matter.
        self._saved = self.now
        self._has_save = False  # with none, the sheets themselves say what the game was

    @property
    def first(self) -> Node:
        """The game that `changes` are made to."""
        return self._first or self.now

    def add(self, place: Place, parts: Sequence[Extract], *, typed_in: bool = False) -> None:
        """Merge in the parts of one source. One that was `typed_in` by a player cannot be mended by line."""
        count, self._has_save = (
            len(self.changes),
            self._has_save or (not typed_in and self._has_runners(parts)),
        )
        is_whole = self._first is None and not typed_in and len(parts) == 1  # there is nothing to merge
        parts = [self._tidy(part, keeps_gaps=not is_whole) for part in parts]
        if is_whole:
            news = {key: node for key, node in members(parts[0].tree).items() if key not in _NOT_NEWS}
            self.now = Node(news, place)
        else:
            self.now = self.now if self._first else Node({}, place)
            self._check_title(place, parts)
            self._merge(parts, typed_in=typed_in)
        if not typed_in:
            self._saved = self.now
        if self._first:
            self.notes += [*map(str, self.changes[count:])] or [f"{place}: nothing new"]
        else:
            self._first, self.changes = self.now, []
            runners = len(self._runners())
            self.notes.append(f"{place}: read {counted(runners, self.game.noun)}")

    def forgive(self) -> list[Problem]:
        """Go on without the values that could not be read, and say which. Too many are not forgiven.

        Such a value looks like one that was cleared, so whatever its file removes becomes a conflict.
        """
        if len(self._problems) >= MOST_PROBLEMS:
            return []
        forgiven, self._problems = self._problems, []
        self.unread = {it.place.file for it in forgiven if it.place}
        self.changes = [
            replace(it, conflict=True)
            if it.new is None and it.source and it.source.file in self.unread
            else it
            for it in self.changes
        ]
        return forgiven

    def misfits(self) -> Misfits:
        """The numbers and ticks that later sources gave a Runner, and without which an error would go."""
        found: dict[tuple[Place, Shape, str], Problem] = {}
        shape = self._shape.inner("runners").inner()
        files = {it.source.file for it in self.changes if it.source}
        changed = {it.path[1] for it in self.changes if it.path[0] == "runners" and it.path[1:]}
        for runner in (without_gaps(it) for n, it in enumerate(self._runners()) if n in changed):
            errors = self._errors(runner) if len(found) < MOST_PROBLEMS else set()
            for path, leaf in runner.leaves() if errors else ():
                if leaf.place.file in files and (kind := shape.at(path)).kind in ("number", "tick"):
                    rest = without_gaps(applied(runner, [Change(path, leaf.value, None)]))
                    for error in (it for it in errors - self._errors(rest) if it.place == leaf.place):
                        found[leaf.place, kind, str(leaf.value)] = error
        return found

    def _errors(self, runner: Node) -> set[Problem]:
        tree = Node({"runners": Node([runner], runner.place)}, runner.place)
        try:
            return {*self.game.errors(Saved(validate(self.game.model, tree), tree), self._pack)}
        except InputError as error:
            return {*error.problems}

    def saved(self, *, next_session: bool = False) -> Saved[Any]:
        """The checked game, or an error with the problems of every source."""
        tree = self.now
        if self.changes or tree is not self._saved:
            tree = without_gaps(relinked(self._first or tree, tree, self._shape))
            tree = self.game.respell(tree, self._pack)
        tree = tree.holding({"runners": Node([], tree.place), **members(tree)})
        _check_count(tree, self._shape)
        problems = list(self._problems)
        try:
            saved = Saved(validate(self.game.model, tree), tree)
        except InputError as error:
            problems += error.problems
        else:
            if len(problems) < MOST_PROBLEMS:
                problems += islice(chain(saved.errors(), self.game.errors(saved, self._pack)), MOST_PROBLEMS)
        if problems:
            raise InputError(*sorted(set(problems), key=lambda it: (it.place or (), it.message)))
        if next_session:
            tree = changed(tree, self._shape, self.game.healing(saved))
            saved = Saved(validate(self.game.model, tree), tree)
        return saved

    def _long_form(self, tree: Node, problems: list[Problem], *, keeps_gaps: bool = True) -> Node:
        """A source's tree in the long form, with one spelling for each value."""
        _check_count(tree, self._shape)
        tidied = Tidier(self.choices, problems, self._misfits, keeps_gaps).tidy(tree, self._shape)
        return self.game.respell(tidied or Node({}, tree.place), self._pack)

    def _tidy(self, part: Extract, *, keeps_gaps: bool) -> Extract:
        tree = self._long_form(part.tree, self._problems, keeps_gaps=keeps_gaps)
        printed = tree if part.printed is part.tree else part.printed and self._long_form(part.printed, [])
        earlier, *sent = (state and self._long_form(state, []) for state in (part.earlier, *part.sent))
        return Extract(tree, printed, part.position, earlier, sent)

    def _check_title(self, place: Place, parts: Sequence[Extract]) -> None:
        ours = text_at(self._saved, "title")
        for theirs in dict.fromkeys(text_at(part.printed, "title") for part in parts):
            if is_other_title(ours, theirs):
                message = f"this sheet is from the game '{brief(theirs)}', and is merged into '{brief(ours)}'"
                self._warnings.append(Problem(place, f"{message}; leave it out unless they are one game"))

    def _has_runners(self, parts: Sequence[Extract]) -> bool:
        keys = (fold_key(key) for part in parts for key in members(part.tree))
        return "runners" in map(self._shape.spellings.get, keys)

    def _runners(self) -> list[Node]:
        return entries(members(self.now).get("runners"))

    def _merge(self, parts: Sequence[Extract], *, typed_in: bool) -> None:
        self._targets = targets_in(self.now, self._shape)
        if typed_in:  # Runners first, so that a new place follows the one who typed it
            self._merge_runners(parts, typed_in=True)
        joined = []
        for part in parts:
            for key in self._targets:
                part = part._replace(tree=renumbered(part.tree, self.now, self._shape, key))
            for key in {
                key: None for state in (part.tree, part.printed, *part.sent) for key in members(state)
            }:
                if key not in ("runners", *_NOT_NEWS):
                    self._merge_key(key, part, typed_in=typed_in)
            joined.append(part)
        if not typed_in:
            self._merge_runners(joined, typed_in=False)

    def _merge_runners(self, parts: Sequence[Extract], *, typed_in: bool) -> None:
        runners = [
            Extract(
                runner,
                _first_runner(part.printed),
                part.position if typed_in else number,
                _first_runner(part.earlier),
                [*map(_first_runner, part.sent)],
            )
            for part in parts
            for number, runner in enumerate(entries(members(part.tree).get("runners")))
        ]
        self._roster.update(entries(members(self._saved).get("runners")), self._runners())
        # A sheet that was printed blank is known by what it last sent.
        known = [it._replace(printed=it.printed or it.sent[-1]) if it.sent else it for it in runners]
        for part, index in zip(runners, self._roster.match(known, self._warnings), strict=True):
            self._merge_runner(part, index, typed_in=typed_in)

    def _merge_key(self, key: str, part: Extract, *, typed_in: bool) -> None:
        if part.printed and not self._has_save and key not in members(self.now):
            self._adopt(self._versions(part).inner(key))
        it = self._versions(part).inner(key)
        if not (part.printed and it.shape.shown.unseen):
            merger = self._merger(part, prefilled=part.printed is not None or bool(part.sent and it.now))
            merger.merge(_since_last_sent(merger, it, [members(state).get(key) for state in part.sent]))
            self._commit(merger, key, typed_in=typed_in)

    def _merge_runner(self, part: Extract, index: int | None, *, typed_in: bool) -> None:
        merger = self._merger(
            part, prefilled=part.printed is not None or bool(part.sent and index is not None)
        )
        it = self._runner(part, len(self._runners()) if index is None else index)
        if index is None and part.printed and not self._has_save:
            self._adopt(it)
            it = self._runner(part, len(self._runners()) - 1)
        if it.now:
            if part.earlier:
                merger.heal(it, part.earlier)
                self._commit(merger, it.label, typed_in=typed_in)
                it = self._runner(part, int(it.path[1]))
            merger.merge(_since_last_sent(merger, it, part.sent))
            if merger.prefilled:
                merger.changes = self._within_room(it, merger.changes)
        elif part.printed and part.printed.plain() == part.tree.plain():
            message = f"{it.label} is not in this game, and is left out, as the sheet has nothing new for it"
            cure = "to bring them back, make a game of the sheet on its own, and bring that in"
            self._warnings.append(Problem(part.tree.place, f"{message}; {cure}"))
            return
        else:
            merger.change(it, conflict=part.printed is not None)
        if part.printed is not part.tree:
            self.touched.setdefault(part.tree.place.file, []).append(int(it.path[1]))
        self._commit(merger, it.label, typed_in=typed_in)

    def _merger(self, part: Extract, *, prefilled: bool) -> Merger:
        first = part.printed or (part.sent[1] if part.sent else part.tree)
        return Merger(part.tree.place, self._targets, prefilled, Origin(first, part.position))

    def _within_room(self, runner: Versions, changes: list[Change]) -> list[Change]:
        """An entry that the rules have no room for contends with one that its sheet had not seen."""
        fitted = list(changes)
        for number, change in enumerate(changes):
            if len(change.path) != 4 or change.old is not None or not isinstance(change.path[3], int):
                continue
            listed = runner.inner(str(change.path[2]))
            seen = [entry.plain() for entry in entries(listed.printed)]
            unseen = [(n, it.plain()) for n, it in enumerate(entries(listed.now)) if it is not GAP]
            unseen = [(n, old) for n, old in unseen if old not in seen]
            faults = self._faults(runner, fitted) if unseen else 0
            for index, old in reversed(unseen) if faults else ():
                rival = replace(change, path=(*listed.path, index), old=old, conflict=True)
                tried = [*fitted[:number], rival, *fitted[number + 1 :]]
                if all(it.path != rival.path for it in fitted) and self._faults(runner, tried) < faults:
                    fitted = tried
                    break
        return fitted

    def _faults(self, runner: Versions, changes: Sequence[Change]) -> int:
        """How many the game's own rules find in one Runner, once changed."""
        after = without_gaps(applied(self.now, changes).at(*runner.path))
        tree = Node({"runners": Node([after], after.place)}, after.place)
        try:
            return len([*self.game.errors(Saved(validate(self.game.model, tree), tree), self._pack)])
        except InputError:
            return 0  # they are reported with the whole game's

    def _versions(self, part: Extract) -> Versions:
        return Versions(self._shape, (), "", self.now, self._saved, part.tree, part.printed)

    def _runner(self, part: Extract, index: int) -> Versions:
        shape = self._shape.inner("runners").inner()
        now, saved = (
            next(iter(entries(members(tree).get("runners"))[index : index + 1]), None)
            for tree in (self.now, self._saved)
        )
        name = text_at(now or part.tree, shape.main) or text_at(now or part.tree, "player")
        label = brief(name, 30) or f"{self.game.noun.capitalize()} {index + 1}"
        return Versions(shape, ("runners", index), label, now, saved, part.tree, part.printed)

    def _adopt(self, it: Versions) -> None:
        """Take what a sheet was printed with for the saved game."""
        if it.printed:
            merger = Merger(it.printed.place, self._targets, False, Origin(it.printed, None))
            merger.change(it._replace(new=it.printed))
            self._saved = applied(self._saved, merger.changes)
            self._commit(merger, it.label, typed_in=True)

    def _commit(self, merger: Merger, label: str, *, typed_in: bool) -> None:
        changes, merger.changes = merger.changes, []
        if typed_in:
            new_entries = NewEntries(self.now, self._shape, self._targets, self._warnings)
            vetted = list(filter(None, map(new_entries.vetted, changes)))
            changes = [*new_entries.added, *vetted]
        self.now = applied(self.now, changes)
        self.changes += changes
        if any(change.path[0] in self._targets for change in changes):
            self._targets |= targets_in(self.now, self._shape)
        conflicts = [Problem(change.source, _conflict(change)) for change in changes if change.conflict]
        self.conflicts += conflicts
        self._warnings += conflicts
        if stale := merger.stale:
            more = f", and {len(stale) - _MOST_STALE} more" * (len(stale) > _MOST_STALE)
            message = (
                f"{label} has changed since this sheet was printed ({'; '.join(stale[:_MOST_STALE])}{more})"
            )
            cure = "only what was typed on the sheet is taken; edit the saved game if the sheet is right"
            self.stale.append(Problem(merger.source, f"{message}; {cure}"))
            self._warnings.append(self.stale[-1])


def is_other_title(ours: str, theirs: str) -> bool:
    return bool(ours and theirs) and fold_name(ours) != fold_name(theirs)


def _since_last_sent(merger: Merger, it: Versions, sent: States) -> Versions:
    return it._replace(printed=last_seen(merger, it.shape, it.now, it.new, sent)) if sent else it


def _conflict(change: Change) -> str:
    old, new = (quoted(value, whole=True) for value in (change.old, change.new))
    if change.old is None:
        told = f"{change.label}: this was changed to {new} here, but the game so far no longer had it"
    else:
        told = f"{change.label}: the game so far had {old}, and this has {new} in its place"
    return f"{told}; the later source wins, so edit the result if the other is right"


def _first_runner(tree: Node | None) -> Node | None:
    return next(iter(entries(members(tree).get("runners"))), None)


def _check_count(tree: Node, shape: Shape) -> None:
    for typed, node in members(tree).items():
        if len(entries(node)) > limits.RUNNERS and (key := shape.spellings.get(fold_key(typed))):
            what = f"{len(entries(node)):,} {(shape.inner(key).entry or shape).noun or 'value'}s"
            message = f"{what} are more than the limit of {limits.RUNNERS:,}; split the game"
            raise refuse(message, node.key_place or node.place)
