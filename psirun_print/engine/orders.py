"""An order for a whole convention: its file, and a plan for each printer setting that it needs."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, WithJsonSchema

from psirun_print import limits
from psirun_print.engine.packing import order_list
from psirun_print.engine.tables import GameTable, Lot, table_set
from psirun_print.games.game import Seating
from psirun_print.packs.pack import Pack
from psirun_print.packs.rules import PackModel
from psirun_print.press.card_size import STOCK_CARD
from psirun_print.press.plan import SINGLE_SIDED, Batch, Plan, Setup
from psirun_print.problems import InputError, Place, Problem, refuse
from psirun_print.reading.files import File
from psirun_print.reading.folding import brief, fold_key
from psirun_print.reading.text import text_of, unfenced
from psirun_print.reading.tree import Node
from psirun_print.reading.validation import validate
from psirun_print.reading.yaml_tree import parse_yaml, repeated_key

_EVERYONE = -1
_YES_OR_NO = {"true": _EVERYONE, "yes": _EVERYONE, "all": _EVERYONE, "false": 0, "no": 0}
_SYNONYMS = {"language": "lang", "pack": "game"}

# Gives the pack of this name in this language. A name with a place was typed in the order.
FindPack = Callable[[Any, str | None, Place | None], Pack]


def _readers(value: Any) -> int:
    text = str(value).strip().casefold()
    if text in _YES_OR_NO or (text.isdecimal() and len(text) < 4):
        return _YES_OR_NO[text] if text in _YES_OR_NO else int(text)
    raise ValueError(
        f"'large_print' cannot be '{brief(text)}'; give a number of players, or true for everyone"
    )


class TableChoices(PackModel):
    """`kit`'s own options. At the top of an order, they hold for each table that does not say otherwise."""

    game: str | None = Field(None, description="A stock pack, or a folder or .zip beside this file.")
    lang: str | None = Field(None, description="The language to print in, such as fr.")
    players: int = Field(5, ge=1, le=limits.PLAYERS, description="Players, besides the GM.")
    large_print: Annotated[
        int, BeforeValidator(_readers), WithJsonSchema({"type": ["integer", "boolean"]})
    ] = Field(0, description="For how many players; true is everyone.")
    convention: bool = Field(False, description="The short game.")
    questions: int | None = Field(None, description="Slots on a Runner Sheet.")
    pregens: bool = Field(False, description="Adds the ready-made Runners.")
    refill: bool = Field(False, description="Only what a game uses up.")
    cards: int = Field(0, ge=0, le=limits.CARDS // limits.TABLES, description="Blank cards to print.")
    card: str = Field(STOCK_CARD, description="Their size.")


class OrderTable(TableChoices):
    name: str = Field("", description="On its sign. Left out, the table is numbered.")


class Order(TableChoices):
    title: str = Field("", description="The event, for the signs and the packing list.")
    paper: str | None = Field(None, description="letter, a4, a3 or tabloid.")
    margin: float | None = Field(None, description="In mm, for a printer that cannot reach 6 from the edge.")
    tables: list[OrderTable] = Field(min_length=1, max_length=limits.TABLES)


def read_order(file: File, warnings: list[Problem]) -> tuple[Order, Node]:
    """The order, and a tree with the same keys that knows their lines."""
    tree = _spelt(parse_yaml(unfenced(text_of(file, warnings)), file.name, warnings), Order)
    if not isinstance(tree.value, dict) or "tables" not in tree.value:
        cure = "start one with: psirun-print new order (a saved game is printed by `fill`)"
        raise refuse(f"this is not an order, as it lists no 'tables:'; {cure}", file.place)
    listed = tree.value["tables"]
    if isinstance(listed.value, str) and listed.value.isdecimal():  # so many like tables
        tables = [Node({}, listed.place)] * min(int(listed.value[:9]), limits.TABLES + 1)
    else:
        given = listed.value if isinstance(listed.value, list) else [listed]
        named = (
            Node({"name": it}, it.place) if isinstance(it.value, str) else it
            for it in given
            if it.value is not None
        )
        tables = [_spelt(it, OrderTable) for it in named]
    tree = tree._replace(value={**tree.value, "tables": listed._replace(value=tables)})
    return validate(Order, tree), tree


def plan_order(
    order: Order, tree: Node, setup: Setup, find_pack: FindPack, name: str, warnings: list[Problem]
) -> list[Plan]:
    """One file for each printer setting, single-sided first. The first starts with the packing list."""
    if setup.format != "pdf":
        raise refuse("an order is for a printer, so it is a PDF; drop --format")
    sets: list[tuple[GameTable, list[Lot]]] = []
    problems: list[Problem] = []
    for index in range(len(order.tables)):
        place, noted = tree.at("tables", index).place, list[Problem]()
        try:
            sets.append(_table(order, tree, index, setup, find_pack, noted))
        except InputError as error:
            problems += (_at(place, problem) for problem in error.problems)
        warnings += (_at(place, problem) for problem in noted)
    if problems:
        raise InputError(*dict.fromkeys(problems))

    pack = find_pack(
        order.game, order.lang, tree.at("game").key_place
    )  # the packing list's look and language
    sets = _named(sets, tree, pack)
    settings = sorted(
        {lot.setting for _, lots in sets for lot in lots}, key=lambda it: (it != SINGLE_SIDED, it)
    )
    title = order.title or f"{pack.manifest.title}: {pack.phrase('packing', 'kit')}"
    plans = []
    for setting, mark in zip(settings, _marks(settings), strict=False):
        batches = [
            Batch(lot.pack, lot.medium, lot.for_table(table.name, labelled=True))
            for table, lots in sets
            for lot in lots
            if lot.setting == setting
        ]
        plans.append(
            Plan(
                pack, setup, (), name + mark, title, setting, two_sided=setting != SINGLE_SIDED, more=batches
            )
        )
    return [replace(plans[0], copies=[order_list(plans, order.title, sets)]), *plans[1:]]


def _table(
    order: Order, tree: Node, index: int, setup: Setup, find_pack: FindPack, warnings: list[Problem]
) -> tuple[GameTable, list[Lot]]:
    own = order.tables[index]
    asked = order.model_copy(update=own.model_dump(exclude_unset=True, exclude={"name"}))
    named_at = (tree.at("tables", index, "game") if own.game else tree.at("game")).key_place
    pack = find_pack(asked.game, asked.lang, named_at)
    seating = Seating(
        asked.players,
        asked.questions,
        asked.convention,
        asked.pregens,
        asked.refill or order.refill,
        asked.cards,
        asked.card,
    )
    is_large = asked.large_print in (_EVERYONE, asked.players)
    setup = replace(setup, medium=replace(setup.medium, kind="large" if is_large else "print"))
    table = GameTable(pack, seating, own.name, 0 if is_large else asked.large_print, True, order.title)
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


def _at(place: Place, problem: Problem) -> Problem:
    """A message about one of `kit`'s options, as it reads for the key of that name."""
    return problem if problem.place else Problem(place, problem.message.replace("--", ""))


def _spelt(node: Node, model: type[BaseModel]) -> Node:
    """Keys in any case, with `-` or a space for `_`. One with no value is as good as absent."""
    if not isinstance(node.value, dict):
        return node
    spellings = {**_SYNONYMS, **{fold_key(key): key for key in model.model_fields}}
    spelt: dict[str, Node] = {}
    for typed, child in node.value.items():
        if (key := spellings.get(fold_key(typed), typed)) in spelt:
            raise InputError(repeated_key(key, spelt[key], child.key_place or child.place))
        if child.value is not None:
            spelt[key] = child
    return node._replace(value=spelt)
