"""A save's model with the fields that a pack adds to its Runners."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain
from typing import Annotated, Any, NamedTuple, TypeVar, get_args

from msgspec import Meta, defstruct, field, structs

from psirun_print.packs.models.own_fields import Column, OwnField
from psirun_print.packs.pack import Pack
from psirun_print.reading.names import fold_key
from psirun_print.saves.model import OWN, BaseSave, OneOf, Record, Shape, Shown, shape_of

Save = TypeVar("Save", bound=BaseSave)
_LARGEST = 999_999_999
# Keys that came after packs could have fields. Where a pack has taken one, the game's goes by another name.
_NEWER = {"finished": "finishing_order"}


class _Declared(NamedTuple):
    """All that a model depends on, so that a change to any other part of a pack keeps it."""

    key: str
    kind: str
    size: int
    signed: bool
    is_long: bool = False
    columns: "tuple[_Declared, ...]" = ()
    heading: str = ""  # of a column: what heads it in a spreadsheet, with no word for its list
    main: str = ""  # of a list


def with_own_fields(model: type[Save], pack: Pack) -> type[Save]:
    taken = _NEWER.keys() & set(map(fold_key, pack.own_fields))
    runner = shape_of(_extended(model, (), *taken) if taken else model).inner("runners").inner()
    pack.check_own_fields(taken_names(runner))
    labels = [(key, it.label) for key, it in pack.own_fields.items()]
    labels += [(key, it.label) for own in pack.own_fields.values() for key, it in own.columns.items()]
    names = [set(map(fold_key, pair)) for pair in labels]
    uses = Counter([*runner.spellings, *chain(*names)])
    extended: type[Save] = _extended(model, _declared(pack.own_fields, uses), *taken)
    return extended


def taken_names(runner: Shape) -> list[str]:
    """Every key, synonym and heading that a game has a meaning for."""
    inner = [it for own in runner.fields.values() for it in (own, *(own.entry or own).fields.values())]
    return [*runner.spellings, *(name for it in inner for name in it.shown.headings.split(","))]


def _declared(fields: Mapping[str, OwnField | Column], uses: Counter[str]) -> tuple[_Declared, ...]:
    def heading(key: str, column: Column) -> str:
        return key if uses[fold_key(key)] == uses[fold_key(column.label)] == 1 else ""

    return tuple(
        _Declared(
            key, it.kind, it.size, it.signed, it.lines > 1, _declared(it.columns, uses), main=it.main_column
        )
        if isinstance(it, OwnField)
        else _Declared(key, it.kind, it.size, it.signed, heading=heading(key, it))
        for key, it in fields.items()
    )


@lru_cache(maxsize=16)
def _extended(model: Any, declared: tuple[_Declared, ...], *taken: str) -> Any:
    listed, *marks = get_args(next(it.type for it in structs.fields(model) if it.name == "runners"))
    (stock,) = get_args(listed)
    yielded = [it for it in structs.fields(stock) if it.name in taken]
    renamed = [(it.name, it.type, field(default=it.default, name=_NEWER[it.name])) for it in yielded]
    runner = defstruct(stock.__name__, [*renamed, *_fields(declared, "")], bases=(stock,))
    runners: Any = Annotated[list[runner], None, *marks]  # type: ignore[valid-type]
    return defstruct(model.__name__, [("runners", runners, [])], bases=(model,))


def _fields(declared: tuple[_Declared, ...], within: str) -> list[Any]:
    """`within` is the key of the list whose columns they are, if any."""
    fields = []
    for number, it in enumerate(declared):
        path = f"{OWN}.{within}.{it.key}" if within else f"{OWN}.{it.key}"
        box = f"{OWN}.{within}.{{}}.{it.key}" if within else f"{OWN}_{it.key}"
        if it.kind in ("track", "clock", "choice"):
            box += ".*" if within else "_*"
        shown = Shown(
            path,
            None if it.columns else box,
            long=it.is_long,
            optional=True,
            signed=it.signed,
            headings=it.heading,
        )
        annotation, default = _type(it, shown)
        # The key is not the attribute's name, since a pack may choose one that a Record has a use for.
        fields.append((f"{OWN}_{number}", annotation, field(default=default, name=it.key)))
    return fields


def _type(it: _Declared, shown: Shown) -> tuple[Any, Any]:
    match it.kind:
        case "number":
            return Annotated[Annotated[int, Meta(ge=-_LARGEST, le=_LARGEST)] | None, shown], None
        case "tick":
            return Annotated[bool, shown], False
        case "track" | "clock":
            return Annotated[int, shown, Meta(ge=0, le=it.size)], 0
        case "choice":
            return Annotated[str, shown, OneOf(shown.label)], ""
        case "list" if it.columns:
            entry = defstruct(OWN, _fields(it.columns, it.key), bases=(Record,), namespace={"main": it.main})
            return Annotated[list[entry], shown], []  # type: ignore[valid-type]
        case "list":
            return Annotated[list[str], shown], []
    return Annotated[str, shown], ""
