"""The packing list: what is in the files, what a copy shop will ask, and how much of everything to bring."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from psirun_print import locks
from psirun_print.engine.paginating import Paginator, on_paper
from psirun_print.engine.tables import FOR_STRANGERS, GameTable, Lot
from psirun_print.layout.medium import Medium
from psirun_print.packs.language.phrase import Phrase
from psirun_print.packs.loading.loader import load_pack
from psirun_print.packs.loading.translations import languages
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy, Part, Variant
from psirun_print.press.plan import SINGLE_SIDED, Plan
from psirun_print.press.tally import Tally
from psirun_print.problems import refuse

_SHEET, _AREA = "packing", "rows"
_NOTES = (Part("notes", keep_with_next=True, filler=True), Part("line", filler=True))


class _Paper(NamedTuple):
    """Some of a file's pages."""

    tally: Tally = Tally()
    cut: int = 0  # sheets to cut apart

    @classmethod
    def total(cls, parts: Sequence["_Paper"]) -> "_Paper":
        return cls(Tally.total(it.tally for it in parts), sum(it.cut for it in parts))

    @property
    def entries(self) -> dict[str, str]:
        return {"sheets": str(self.tally.sheets), "sides": str(self.tally.sides), "cut": str(self.cut)}


def kit_list(plan: Plan, table: GameTable, lots: Sequence[Lot], tables: int) -> Copy:
    """For a file of like tables."""
    with locks.PRESS:
        counter, words, players = _Counter(), plan.pack.wording(_SHEET), table.seating.players or 0
        if not counter.pours(plan):
            return _released_list(plan, table, lots, tables, counter)
        each = _Paper.total([counter.paper(lot, two_sided=plan.two_sided) for lot in lots])

        def parts(own: _Paper) -> Iterator[Part]:
            total = _Paper.total([own, *[each] * tables])
            yield Part("totals", {"tables": str(tables), "players": str(players * tables), **total.entries})
            yield Part("pieces", keep_with_next=True)
            for lot in lots:
                name, purpose = _about(lot, lot.pack)
                figures = {"each": str(lot.piece.amount), "all": str(lot.piece.amount * tables)}
                cut = words["file"]["to_cut"] if lot.is_cut else ""
                yield Part("piece", {"name": name, "purpose": purpose, "cut": cut, **figures})
            yield Part("things", keep_with_next=True)
            for thing, one in _things(table, plan.pack):
                figures = {"each": str(one or ""), "all": str(one * tables + _amount(thing, "total"))}
                yield Part("thing", {"name": thing["name"], "purpose": thing.get("purpose", ""), **figures})
            yield Part(_steps(plan, lots), plain="steps")

        return counter.listed(plan, parts)


def _steps(plan: Plan, lots: Sequence[Lot]) -> str:
    """A game's own steps are for its stock kit, to which a pack may have added backs."""
    sheets = load_pack(plan.pack.folders[-1]).manifest.sheets.values()
    is_told = plan.setup.medium.kind == "print" and any(it.two_sided and it.kit != "no" for it in sheets)
    if plan.two_sided and "short" in plan.advice:
        return "steps_with_short_backs"
    has_deck = any(lot.piece.copies[0].two_sided for lot in lots)
    return "steps_with_backs" if plan.two_sided and (has_deck or not is_told) else "steps"


def order_list(plans: Sequence[Plan], event: str, sets: Sequence[tuple[GameTable, list[Lot]]]) -> Copy:
    """For an order's files. It is in the first of them."""
    with locks.PRESS:
        counter, pack = _Counter(), plans[0].pack
        words = pack.wording(_SHEET).get("order")
        if not (words and counter.pours(plans[0])):
            message = f"the packing list of {pack.manifest.title} has no place for an order"
            raise refuse(f"{message}; name that pack as each table's game, and not at the top")
        every = [lot for _, lots in sets for lot in lots]
        papers = {lot: counter.paper(lot, two_sided=lot.setting != SINGLE_SIDED) for lot in every}

        def parts(own: _Paper) -> Iterator[Part]:
            players = sum(table.seating.players or 0 for table, _ in sets)
            total = _Paper.total([own, *papers.values()])
            yield from [Part("event", {"name": event})] * bool(event)
            yield Part("totals", {"tables": str(len(sets)), "players": str(players), **total.entries})
            yield Part("files", keep_with_next=True)
            for plan in plans:
                mine = [paper for lot, paper in papers.items() if lot.setting == plan.advice]
                name, how = words["two_sided" if plan.two_sided else "one_sided"].values()
                how = plan.advice if "short" in plan.advice else how
                figures = _Paper.total([*mine, *[own] * (plan is plans[0])]).entries
                purpose = f"{plan.setup.medium.paper.name}, {how}"
                yield Part("tally", {"name": name, "purpose": purpose, **figures})
            yield Part("tables", keep_with_next=True)
            for table, lots in sets:
                figures = _Paper.total([papers[lot] for lot in lots]).entries
                purpose = _contents(table, lots, pack, words)
                yield Part("tally", {"name": table.name, "purpose": purpose, **figures})
            yield Part("all_things", keep_with_next=True)
            yield from _all_things([table for table, _ in sets], pack)
            yield Part("order_steps")

        return counter.listed(plans[0], parts)


class _Counter:
    """Counts pages by making them, so that the list cannot disagree with the file."""

    def __init__(self) -> None:
        self._paginator = cache(Paginator)

    def pours(self, plan: Plan) -> bool:
        return any(blank.part for blank in self._paginator(plan.pack, plan.setup.medium).blanks(_SHEET))

    def paper(self, lot: Lot, *, two_sided: bool) -> _Paper:
        tally = Tally.total(
            self._tally(it, lot.pack, lot.medium, two_sided=two_sided) for it in lot.piece.copies
        )
        return _Paper(tally, tally.sheets * lot.is_cut)

    def _tally(self, copy: Copy, pack: Pack, medium: Medium, *, two_sided: bool) -> Tally:
        own = self._paginator(pack, medium).pages(copy)
        return Tally.of(on_paper(own, copy, pack, medium, two_sided=two_sided))

    def listed(self, plan: Plan, parts: Callable[[_Paper], Iterator[Part]]) -> Copy:
        """The list counts its own pages too, and its figures do not change how many those are."""
        title = plan.pack.title_of(_SHEET)

        def copy(own: _Paper) -> Copy:
            return Copy(_SHEET, title=title, bookmark=(title,), parts={_AREA: [*parts(own), *_NOTES]})

        return copy(
            _Paper(self._tally(copy(_Paper()), plan.pack, plan.setup.medium, two_sided=plan.two_sided))
        )


def _about(lot: Lot, pack: Pack) -> tuple[str, str]:
    """A piece's title and purpose, in this pack's words."""
    if lot.piece.about:
        return lot.piece.about
    first = lot.piece.copies[0]
    about = pack.wording(_SHEET)["file"]["pieces"].get(lot.piece.name)
    about = about or pack.wording(pack.sheet(first.sheet).wording or first.sheet, first.variant)
    return _plain(about["title"]) or first.title, _plain(about.get("purpose", ""))


def _contents(table: GameTable, lots: Sequence[Lot], reader: Pack, words: Any) -> str:
    """What kind of table it is, then what is in its set."""
    pack, seating = table.pack, table.seating
    traits = [pack.manifest.title, f"{words['players']} {seating.players}"]
    traits += [words["languages"].get(pack.language, pack.language)] * (pack.language != reader.language)
    traits += [words["convention"]] * seating.convention
    spoken = _in_language(pack, reader.language)
    pieces = []
    for lot in lots:
        times = f"{lot.piece.amount}\xa0×\xa0" * (lot.piece.amount > 1)
        marks = {"large": lot.medium.kind == "large", "in_two_sided": lot.setting != SINGLE_SIDED}
        noted = "".join(f" ({words[it]})" for it in marks if marks[it])
        pieces.append(times + _about(lot, spoken)[0] + noted)
    return f"{' · '.join(traits)}\n{', '.join(pieces)}"


def _things(table: GameTable, pack: Pack) -> Iterator[tuple[Mapping[str, Phrase], int]]:
    """Each thing to bring, and how many of it one table needs. Cards that are printed need not be brought."""
    for key, thing in pack.wording(_SHEET)["bring"]["things"].items():
        if not (key == "cards" and table.seating.cards):
            yield thing, _amount(thing, "table") + (table.seating.players or 0) * _amount(thing, "player")


def _all_things(tables: Sequence[GameTable], reader: Pack) -> Iterator[Part]:
    """Things of one name add up, whichever game asks for them."""
    counts, shared, purposes = Counter[str](), Counter[str](), dict[str, str]()
    for table in tables:
        for thing, each in _things(table, _in_language(table.pack, reader.language)):
            counts[name := str(thing["name"])] += each
            shared[name] = max(shared[name], _amount(thing, "total"))
            purposes.setdefault(name, thing.get("purpose", ""))
    for name, purpose in purposes.items():
        yield Part("thing", {"name": name, "purpose": purpose, "all": str(counts[name] + shared[name])})


def _released_list(plan: Plan, table: GameTable, lots: Sequence[Lot], tables: int, counter: _Counter) -> Copy:
    """For a pack whose own template has a box for each figure, and pours no parts."""
    players, title = table.seating.players or 0, plan.pack.title_of(_SHEET)
    # Its page has no room for the pieces that came later.
    pieces = " ".join(lot.piece.name for lot in lots if lot.piece.name not in FOR_STRANGERS)
    variant: Variant = {"pieces": pieces, "cards": bool(table.seating.cards), "refill": table.seating.refill}
    blanks = Paginator(plan.pack, plan.setup.medium).blanks(_SHEET, variant)
    figures, page = {"tables": tables, "players": players}, len(blanks)
    for lot in lots:
        name, amount, *_ = lot.piece
        figures |= {f"pages_{name}": page + 1, f"each_{name}": amount, f"all_{name}": amount * tables}
        page += counter.paper(lot, two_sided=False).tally.sides
    figures |= {"set": page - len(blanks), "pages": len(blanks) + tables * (page - len(blanks))}
    for key, thing in plan.pack.wording(_SHEET)["bring"]["things"].items():
        each = _amount(thing, "table") + players * _amount(thing, "player")
        figures |= {f"bring_each_{key}": each, f"bring_all_{key}": each * tables + _amount(thing, "total")}
    boxes = {box.name for blank in blanks for box in blank.boxes}
    entries = {name: str(figure) for name, figure in figures.items() if figure and name in boxes}
    return Copy(_SHEET, entries, variant, title=title, bookmark=(title,))


def _in_language(pack: Pack, language: str) -> Pack:
    """The same pack as the list's reader would have it, if it has been translated."""
    return load_pack(pack.folders[0], language) if language in languages(pack) else pack


def _plain(phrase: str) -> str:
    return phrase.replace("**", "")


def _amount(thing: Mapping[str, Phrase], key: str) -> int:
    if key in thing and not thing[key].isdecimal():
        raise refuse(f"'{thing[key]}' is not a count; write a whole number", thing[key].place)
    return int(thing.get(key, 0))
