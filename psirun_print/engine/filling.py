"""Plans of prefilled sheets, from saved games."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from pathlib import PurePath
from typing import Any, NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from psirun_print.engine.booklets import as_booklet
from psirun_print.engine.loading import cleared
from psirun_print.engine.rendering import advice_for
from psirun_print.games import registry
from psirun_print.games.campaign import RUNNERS, SECRETS, FillJob, Handout
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy, Picture
from psirun_print.press.plan import Folding, Plan, Setup
from psirun_print.problems import Cure, InputError, Place, Problem, drop, refuse, suggest, try_each
from psirun_print.reading.names import brief, fold_name, slug
from psirun_print.saves.boxes import remember_earlier
from psirun_print.saves.format import Saved, SaveFormat, Selection
from psirun_print.saves.model import entries, text_at

_WITH_SECRETS = "; it has the GM's secrets"


def _no_pictures(name: str, place: Place) -> Picture:
    raise refuse(f"the picture '{brief(name)}' cannot be read from here", place)


class FillRequest(Struct, frozen=True):
    """The options of `fill`, mostly by the same names."""

    gm: bool = False
    only: Sequence[str] = ()  # Runners, by name, id or player
    next_session: bool = False
    next_run: bool = False
    clear: Sequence[str] = ()
    table_pieces: bool = False  # also whatever else the game lays on the table
    piece: Sequence[str] = ()  # these of `Campaign.pieces`, in place of the usual ones
    # What would print the same from this is left out. Each piece that has been printed may have its own.
    changed_since: Saved[Any] | Mapping[str, Saved[Any]] | None = None
    each: bool = False  # a plan for each Runner
    keepsake: bool = False
    folding: Folding | None = None  # a booklet: of the keepsake, unless pieces are named
    pictures: Callable[[str, Place], Picture] = _no_pictures  # finds one that a save names
    draft: Sequence[int] | None = None  # a look at these Runners, by index: unreviewed, and perhaps empty


class Playing(Protocol):
    """A game to print, such as a `Combiner` holds."""

    @property
    def game(self) -> SaveFormat[Any]: ...

    def saved(self, *, next_session: bool = False) -> Saved[Any]: ...


class Filling(NamedTuple):
    plans: list[Plan]  # one for each file; none if nothing has changed
    left_out: list[str]  # the names of what has not


class _Table(NamedTuple):
    """One saved game, and what is printed of it."""

    job: FillJob[Any]
    handouts: list[Handout]


def plan_fill(
    pack: Pack, setup: Setup, games: Sequence[Playing], asked: FillRequest, warnings: list[Problem]
) -> Filling:
    """Each game's pieces in turn, as its group left them."""
    filler = _Filler(pack, setup, asked, warnings)
    saves = try_each(lambda combiner: combiner.saved(next_session=asked.next_session), games)
    saves = [cleared(saved, pack, next_run=asked.next_run, clear=asked.clear)[0] for saved in saves]
    for combiner, saved in zip(games, saves, strict=True):
        warnings += combiner.game.warnings(saved, pack) if asked.draft is None else ()
    runners = _chosen(saves, asked.only) if asked.draft is None else [list(asked.draft)]
    selection = Selection(None, asked.gm, setup.fillable or setup.format == "html")
    if asked.folding and not filler.is_keepsake:  # drawings are made for the booklet's pages
        setup = replace(setup, medium=setup.medium.halved())
    jobs = [
        FillJob(
            saved,
            combiner.game,
            pack,
            setup,
            replace(selection, runners=chosen),
            asked.pictures,
            frozenset(asked.piece),
        )
        for combiner, saved, chosen in zip(games, saves, runners, strict=True)
    ]
    if filler.is_keepsake:
        return Filling([filler.keepsake(job) for job in jobs], [])

    tables = [filler.table(job, combiner) for job, combiner in zip(jobs, games, strict=True)]
    if asked.draft is None:
        filler.report_lacking(tables)
    fresh, left_out = filler.without_the_unchanged(tables)
    if asked.each:
        return Filling(filler.one_for_each(tables, fresh), left_out)
    return Filling([filler.plan(fresh, filler.marks())] if any(it.handouts for it in fresh) else [], left_out)


def pieces_of(asked: FillRequest, pack: Pack, *, is_web: bool = False) -> frozenset[str]:
    """Those that a request prints, if it is not for a keepsake."""
    campaign = registry.game_of(pack).campaign
    pieces = {
        *asked.piece,
        *(campaign.table_pieces(pack) if asked.table_pieces else ()),
        *[SECRETS] * asked.gm,
    }
    if asked.only or asked.each:
        pieces.add(RUNNERS)
    elif not asked.piece:
        pieces |= {*campaign.pieces} - {*campaign.on_the_table}
        if (earlier := asked.changed_since) is not None and not is_web:  # what is on the table is kept up
            pieces |= {it for it in campaign.reprinted if not isinstance(earlier, Mapping) or it in earlier}
    return frozenset(pieces)


class _Filler:
    def __init__(self, pack: Pack, setup: Setup, asked: FillRequest, warnings: list[Problem]) -> None:
        self._pack, self._setup, self._asked, self._warnings = pack, setup, asked, warnings
        self._campaign = registry.game_of(pack).campaign
        self._is_web = setup.format == "html"
        is_whole = asked.folding and self._campaign.has_keepsake and not asked.piece
        self.is_keepsake = asked.keepsake or bool(is_whole)
        self._check()
        self._named = {*asked.piece, *(self._campaign.table_pieces(pack) if asked.table_pieces else ())}
        self._pieces = pieces_of(asked, pack, is_web=self._is_web)

    def table(self, job: FillJob[Any], combiner: Playing) -> _Table:
        handouts = self._campaign.handouts(job, self._pieces)
        if (self._asked.next_session or self._asked.next_run) and job.selection.fillable:
            before = job.saves.copies(combiner.saved(), job.pack, replace(job.selection, runners=None))
            copies = iter(remember_earlier([copy for it in handouts for copy in it.copies], before))
            handouts = [replace(it, copies=[next(copies) for _ in it.copies]) for it in handouts]
        return _Table(job, handouts)

    def report_lacking(self, tables: Sequence[_Table]) -> None:
        """A piece that was asked for by name and is not there is a warning, unless nothing else is."""
        lacking = [
            Problem(table.job.saved.tree.place, self._campaign.lacking(piece))
            for table in tables
            for piece in sorted(self._named - {handout.piece for handout in table.handouts})
        ]
        needed = {RUNNERS} if self._asked.each else self._pieces
        if not any(handout.piece in needed for table in tables for handout in table.handouts):
            nothing = Problem(tables[0].job.saved.tree.place, self._campaign.lacking(RUNNERS))
            raise InputError(*dict.fromkeys(lacking or [nothing]))
        self._warnings += dict.fromkeys(lacking)

    def without_the_unchanged(self, tables: list[_Table]) -> tuple[list[_Table], list[str]]:
        if (earlier := self._asked.changed_since) is None:
            return tables, []
        on_paper, changed, left_out = Counter[str](), [], []
        printings = (
            [(self._pieces & {piece}, it) for piece, it in earlier.items()]
            if isinstance(earlier, Mapping)
            else [(self._pieces, earlier)]
        )
        for pieces, saved in printings:
            old = replace(tables[0].job, saved=saved, selection=Selection(gm=self._asked.gm))
            on_paper.update(self._likenesses(old, pieces))
        for table in tables:
            fresh, same = list[Handout](), list[Handout]()
            likenesses = self._likenesses(table.job, self._pieces)
            for handout, likeness in zip(table.handouts, likenesses, strict=True):
                on_paper[likeness] -= 1
                (fresh if on_paper[likeness] < 0 else same).append(handout)
            changed.append(table._replace(handouts=fresh))
            left_out += self._campaign.names(same)
        return changed, left_out

    def one_for_each(self, tables: Sequence[_Table], fresh: Sequence[_Table]) -> list[Plan]:
        """Each Runner's sheet, with a copy of whatever else was asked for; of both, only what is `fresh`."""
        plans, names = [], set[str]()
        for table, (job, printed) in zip(tables, fresh, strict=True):
            shared = [handout for handout in printed if handout.piece != RUNNERS]
            changed = set(printed)
            for own in (handout for handout in table.handouts if handout.piece == RUNNERS):
                # An unchanged Runner takes a name too, so that a file is always the same Runner's.
                stem = slug(own.name) or "sheet"
                name = next(it for n in count(1) if (it := f"{stem}-{n}" if n > 1 else stem) not in names)
                names.add(name)
                if handouts := [own] * (own in changed) + shared:
                    plan = self.plan([_Table(job, handouts)], [name])
                    plans.append(replace(plan, title=f"{own.name}: {plan.title}"))
        return plans

    def plan(self, tables: Sequence[_Table], marks: Sequence[str]) -> Plan:
        copies = []
        for job, handouts in tables:
            own = self._campaign.copies(job, handouts)
            if self._is_web and any(handout.piece == RUNNERS for handout in handouts):
                own += self._campaign.at_hand(job)
            copies += own if len(tables) == 1 else _under_its_title(job.saved, own)
        plan = self._plan(tables[0].job.saved, copies, marks)
        has_secrets = any(handout.piece == SECRETS for table in tables for handout in table.handouts)
        plan = as_booklet(plan, self._asked.folding) if self._asked.folding else plan
        return replace(plan, advice=(plan.advice or advice_for(plan)) + _WITH_SECRETS * has_secrets)

    def keepsake(self, job: FillJob[Any]) -> Plan:
        asked = self._asked
        copies, spare = self._campaign.keepsake(job, self._warnings, folded=bool(asked.folding))
        plan = self._plan(job.saved, copies, [*self.marks()[:-1], "keepsake" * (not asked.folding)])
        if asked.folding:
            plan = as_booklet(plan, asked.folding._replace(spare=spare))
        return replace(plan, advice=(plan.advice or advice_for(plan)) + _WITH_SECRETS * asked.gm)

    def marks(self) -> list[str]:
        """What tells this file from the game's others. The GM's must never take the place of the players'."""
        asked = self._asked
        saves = registry.format_of(self._pack)
        what = [saves.shape.written(it) for it in self._campaign.pieces if it in asked.piece] or ["sheets"]
        return [
            *map(slug, asked.only[:3]),
            "gm" * asked.gm,
            "changed" * (asked.changed_since is not None),
            *what,
        ]

    def _plan(self, saved: Saved[Any], copies: Sequence[Copy], marks: Sequence[str]) -> Plan:
        stem = _file(saved).stem
        title = brief(saved.save.title, 200) or f"{self._pack.manifest.title}: {stem}"
        return Plan(self._pack, self._setup, copies, "-".join(filter(None, [stem, *marks])), title)

    def _likenesses(self, job: FillJob[Any], pieces: frozenset[str]) -> list[str]:
        """A picture is known by its name, since an earlier save may have been kept without its pictures."""
        named = replace(job, pictures=lambda name, place: Picture(name.encode(), 1, 1))
        return [handout.likeness() for handout in self._campaign.handouts(named, pieces)]

    def _check(self) -> None:
        asked, campaign, game = self._asked, self._campaign, self._pack.manifest.title
        for piece in asked.piece:
            if piece not in campaign.pieces:
                cure = (
                    Cure(suggest(piece, campaign.pieces), "piece") if campaign.pieces[1:] else drop("piece")
                )
                raise refuse(f"{game} has no piece '{piece}'", cures=[cure])
        if asked.each and asked.gm:
            raise refuse("files to send to the players cannot have secrets", cures=[drop("gm"), drop("each")])
        if not self.is_keepsake:
            return
        if not campaign.has_keepsake:
            raise refuse(f"{game} has no keepsake", cures=[drop("keepsake")])
        clashes = [it for it in ("piece", "changed_since", "each") if getattr(asked, it)]
        for option in clashes + ["fillable"] * self._setup.fillable:
            raise refuse("a keepsake is one whole book, with nothing to fill in", cures=[drop(option)])


def _file(saved: Saved[Any]) -> PurePath:
    return PurePath(saved.tree.place.file)


def _under_its_title(saved: Saved[Any], copies: Sequence[Copy]) -> list[Copy]:
    heading = brief(saved.save.title) or _file(saved).name
    return [
        replace(it, bookmark=(heading, *it.bookmark)) if it.bookmark or it.drawing else it for it in copies
    ]


def _chosen(saves: Sequence[Saved[Any]], names: Sequence[str]) -> Sequence[list[int] | None]:
    """For each save, the Runners that `--only` asks for: by name, else by id, else by player."""
    if not names:
        return [None] * len(saves)
    entry = saves[0].shape.inner("runners").inner()
    keys = (entry.main, "id", "player")
    runners = [
        (number, index, runner)
        for number, saved in enumerate(saves)
        for index, runner in enumerate(entries(saved.tree.at("runners")))
    ]
    wanted: set[tuple[int, int]] = set()
    for name in names:
        folded = fold_name(name)
        by_key = (
            {(n, i) for n, i, runner in runners if fold_name(text_at(runner, key)) == folded} for key in keys
        )
        if not folded or not (found := next(filter(None, by_key), None)):
            known = [
                text for key in keys for _, _, runner in runners if (text := brief(text_at(runner, key)))
            ]
            cure = Cure(suggest(name, known), "only")
            raise refuse(f"no {entry.noun} or player is called '{name}'", saves[0].tree.place, cures=[cure])
        wanted |= found
    return [sorted(index for number, index in wanted if number == save) for save in range(len(saves))]
