"""An order for a whole convention: its file, and a plan for each printer setting that it needs."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any

from msgspec import Meta, Struct, defstruct, structs
from msgspec.structs import replace

from psirun_print import limits
from psirun_print.engine.packing import order_list
from psirun_print.engine.tables import GameTable, Lot, table_set
from psirun_print.games.game import Seating
from psirun_print.options import Asked, check_within, options_of
from psirun_print.packs.models.rules import PackModel, doc
from psirun_print.packs.pack import Pack
from psirun_print.press.plan import SINGLE_SIDED, Batch, Plan, Setup
from psirun_print.problems import Cure, InputError, Place, Problem, drop, refuse, try_each, use
from psirun_print.reading.files import File
from psirun_print.reading.names import brief, fold_key
from psirun_print.reading.text import text_of, unfenced
from psirun_print.reading.trees.tree import Node
from psirun_print.reading.trees.validation import read_by, validate
from psirun_print.reading.trees.yaml_tree import parse_yaml, repeated_key

_EVERYONE = -1
_YES_OR_NO = {"true": _EVERYONE, "yes": _EVERYONE, "all": _EVERYONE, "false": 0, "no": 0}
SYNONYMS = {"language": "lang", "pack": "game"}

# Gives the pack of this name in this language. A name with a place was typed in the order.
FindPack = Callable[[Any, str | None, Place | None], Pack]


def _readers(typed: str) -> int:
    text = typed.strip().casefold()
    if text in _YES_OR_NO or (text.isdecimal() and len(text) < 4):
        return _YES_OR_NO[text] if text in _YES_OR_NO else int(text)
    raise ValueError(f"'large_print' cannot be '{brief(text)}'; give a number of players, or true for all")


def _keys(where: str, *own: tuple[Any, ...]) -> Any:
    """The model of the options that an order's top or its table has as keys, and of its own."""
    declared = []
    for it in options_of(where).values():
        kind: Any = it.type if it.default is not None or it.type is bool else it.type | None
        if it.name == "large_print":
            kind = Annotated[int | bool, read_by(_readers)]
        elif it.bounds:
            kind = Annotated[it.type, Meta(ge=it.bounds[0], le=it.bounds[1])] | None
        declared.append((it.name, Annotated[kind, doc(it.described)], it.usual))
    return defstruct(where.title(), [*own, *declared], bases=(PackModel,), frozen=True, kw_only=True)


OrderTable = _keys("table", ("name", Annotated[str, doc("On its sign. By default, its number.")], ""))
_TABLES = Annotated[list[OrderTable], Meta(min_length=1, max_length=limits.TABLES)]  # type: ignore[valid-type]
Order = _keys("order", ("title", Annotated[str, doc("The event, for the signs.")], ""), ("tables", _TABLES))


class StatedOrder(Struct, frozen=True):
    """Only what an order says. An option at its top holds for each table that does not say otherwise."""

    title: str
    top: dict[str, Any]
    tables: list[dict[str, Any]]
    tree: Node  # has the same keys, and knows their lines
    given: Collection[str] = ()  # those of `top` that were given to `kit`, and stand on no line

    @property
    def is_refill(self) -> bool:
        return bool(self.top.get("refill"))

    def overridden(self, asked: Asked, warnings: list[Problem]) -> "StatedOrder":
        """An option that was given stands in for the key of its name at the top."""
        if "tables" in asked:
            unused = Problem(None, "an order lists its own tables", (drop("tables"),))
            if asked["tables"] != 1:
                raise InputError(unused)
            warnings.append(unused)
        given = {name: asked[name] for name in options_of("order") if name in asked}
        given |= {"large_print": _EVERYONE * given["large_print"]} if "large_print" in given else {}
        for name in given:
            if name != "refill" and all(name in table for table in self.tables):
                warnings.append(Problem(None, "changes nothing, as every table has its own", subject=name))
        return replace(self, top=self.top | given, given=given.keys())

    def key(self, name: str, index: int | None = None) -> Node | None:
        """Where the value that holds for a table, or for the whole order, is written."""
        if index is not None and name in self.tables[index]:
            return self.tree.at("tables", index, name)
        return self.tree.at(name) if name in self.top and name not in self.given else None

    @contextmanager
    def placing(self, warnings: list[Problem], index: int | None = None) -> Iterator[None]:
        """Puts each problem that arises with no place at the key that would mend it, or else at the table."""

        def placed(problem: Problem) -> Problem:
            if problem.place:
                return problem
            name, table = next(iter(problem.options), ""), self.tree.at("tables", index or 0)
            if key := self.key(name, index):
                return problem._replace(place=key.place, in_order=True)
            is_key = name in options_of("table") and name not in self.given
            return problem if index is None else problem._replace(place=table.place, in_order=is_key)

        known = len(warnings)
        try:
            yield
        except InputError as error:
            raise InputError(*map(placed, error.problems)) from None
        warnings[known:] = map(placed, warnings[known:])


def read_order(file: File, warnings: list[Problem]) -> StatedOrder:
    tree = _spelt(parse_yaml(unfenced(text_of(file, warnings)), file.name, warnings), Order)
    if not isinstance(tree.value, dict) or "tables" not in tree.value:
        cures = [
            Cure("start one with: {}", command="psirun-print new order"),
            Cure("print a saved game with: {}", command="psirun-print fill"),
        ]
        raise refuse("this is not an order, as it lists no 'tables:'", file.place, cures=cures)
    listed = tree.value["tables"]
    if isinstance(listed.value, str) and listed.value.isdecimal():  # so many like tables
        tables = [Node({}, listed.place)] * min(int(listed.value[:9]), limits.TABLES + 1)
    else:
        given = listed.value if isinstance(listed.value, list) else [listed]
        typed = [it for it in given if it.value is not None]
        named = (Node({"name": it}, it.place) if isinstance(it.value, str) else it for it in typed)
        tables = [_spelt(it, OrderTable) for it in named]
    tree = tree.holding({**tree.value, "tables": listed.holding(tables)})
    top = _stated(validate(Order, tree), tree)
    stated = [_stated(table, node) for table, node in zip(top.pop("tables"), tables, strict=True)]
    return StatedOrder(top.pop("title", ""), top, stated, tree)


def _stated(checked: Struct, node: Node) -> dict[str, Any]:
    return {key: value for key, value in structs.asdict(checked).items() if node.at(key) is not node}


def plan_order(
    order: StatedOrder, setup: Setup, find_pack: FindPack, name: str, warnings: list[Problem]
) -> list[Plan]:
    """One file for each printer setting, single-sided first. The first starts with the packing list."""
    if setup.format != "pdf":
        raise refuse("an order is for a printer, so it is a PDF", cures=[use("format", "pdf")])

    def pack_for(index: int | None) -> Pack:
        chosen, key = order.top | ({} if index is None else order.tables[index]), order.key("game", index)
        return find_pack(chosen.get("game"), chosen.get("lang"), key.key_place if key else None)

    def table(index: int) -> tuple[GameTable, list[Lot]]:
        with order.placing(warnings, index):
            return _table(order, index, pack_for(index), setup, warnings)

    sets = try_each(table, range(len(order.tables)))
    with order.placing(warnings):
        pack = pack_for(None)  # the packing list's look and language
    sets = _named(sets, order.tree, pack)
    needed = {lot.setting for _, lots in sets for lot in lots}
    settings = sorted(needed, key=lambda it: (it != SINGLE_SIDED, it))
    title = order.title or f"{pack.manifest.title}: {pack.phrase('packing', 'kit')}"
    plans = []
    for setting, mark in zip(settings, _marks(settings), strict=False):
        batches = [
            Batch(lot.pack, lot.medium, lot.for_table(table.name, labelled=True))
            for table, lots in sets
            for lot in lots
            if lot.setting == setting
        ]
        has_backs = setting != SINGLE_SIDED
        plans.append(Plan(pack, setup, (), name + mark, title, setting, two_sided=has_backs, more=batches))
    return [replace(plans[0], copies=[order_list(plans, order.title, sets)]), *plans[1:]]


def _table(
    order: StatedOrder, index: int, pack: Pack, setup: Setup, warnings: list[Problem]
) -> tuple[GameTable, list[Lot]]:
    chosen = order.top | order.tables[index]
    asked = Asked("table", {name: chosen.get(name) for name in options_of("table")})
    check_within("cards", asked["cards"], 0, limits.CARDS // len(order.tables))
    seating = asked.into(Seating, refill=asked["refill"] or order.is_refill)
    is_large = asked["large_print"] in (_EVERYONE, seating.players)
    setup = replace(setup, medium=replace(setup.medium, kind="large" if is_large else "print"))
    readers = 0 if is_large else asked["large_print"]
    table = GameTable(pack, seating, chosen.get("name", ""), readers, True, order.title)
    return table, table_set(table, setup, warnings)


def _named(
    sets: Sequence[tuple[GameTable, list[Lot]]], tree: Node, pack: Pack
) -> list[tuple[GameTable, list[Lot]]]:
    """Every table with a name of its own, or its pages could not be told from another's."""
    names = [table.name or f"{pack.phrase('packing', 'table')} {n}" for n, (table, _) in enumerate(sets, 1)]
    for index, name in enumerate(names):
        if name in names[:index]:
            raise refuse(f"two tables are called '{brief(name)}'; rename one", tree.at("tables", index).place)
    return [(replace(table, name=name), lots) for name, (table, lots) in zip(names, sets, strict=True)]


def _marks(settings: Sequence[str]) -> list[str]:
    """What tells the files' names apart. Only a hack that flips on both edges needs a third."""
    if len(settings) == 1:
        return [""]
    further = (f"-two-sided-{number}" for number in range(2, len(settings) + 1))
    return ["-one-sided"] * (settings[0] == SINGLE_SIDED) + ["-two-sided", *further]


def _spelt(node: Node, model: type[Struct]) -> Node:
    """Keys in any case, with `-` or a space for `_`. One with no value is as good as absent."""
    if not isinstance(node.value, dict):
        return node
    spellings = {**SYNONYMS, **{fold_key(key): key for key in model.__struct_fields__}}
    spelt: dict[str, Node] = {}
    for typed, child in node.value.items():
        if (key := spellings.get(fold_key(typed), typed)) in spelt:
            raise InputError(repeated_key(key, spelt[key], child.key_place or child.place))
        if child.value is not None and str(child.value).strip():
            spelt[key] = child
    return node.holding(spelt)
