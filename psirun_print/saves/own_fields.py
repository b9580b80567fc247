"""A save's model with the fields that a pack adds to its Runners."""

from functools import lru_cache
from typing import Annotated, Any, TypeVar, get_args

from msgspec import Meta, defstruct, field, structs

from psirun_print.packs.pack import Pack
from psirun_print.saves.model import OWN, BaseSave, OneOf, Shown, shape_of

Save = TypeVar("Save", bound=BaseSave)


def with_own_fields(model: type[Save], pack: Pack) -> type[Save]:
    runner = shape_of(model).inner("runners").inner()
    inner = [it for own in runner.fields.values() for it in (own, *(own.entry or own).fields.values())]
    pack.check_own_fields(
        [*runner.spellings, *(name for it in inner for name in it.shown.headings.split(","))]
    )
    declared = tuple((key, it.kind, it.size, it.lines > 1) for key, it in pack.own_fields.items())
    extended: type[Save] = _extended(model, declared)
    return extended


@lru_cache(maxsize=16)
def _extended(model: Any, declared: tuple[tuple[str, str, int, bool], ...]) -> Any:
    fields: list[Any] = []
    for number, (key, kind, size, is_long) in enumerate(declared):
        box = f"{OWN}_{key}" + "_*" * (kind in ("track", "choice"))
        shown = Shown(OWN, box, long=is_long, optional=True)
        annotation, default = {
            "text": (Annotated[str, shown], ""),
            "tick": (Annotated[bool, shown], False),
            "track": (Annotated[int, shown, Meta(ge=0, le=size)], 0),
            "choice": (Annotated[str, shown, OneOf(f"{OWN}.{key}")], ""),
        }[kind]
        # The key is not the attribute's name, since a pack may choose one that a Record has a use for.
        fields.append((f"{OWN}_{number}", annotation, field(default=default, name=key)))
    listed, *marks = get_args(next(it.type for it in structs.fields(model) if it.name == "runners"))
    (stock,) = get_args(listed)
    runners: Any = Annotated[list[defstruct(stock.__name__, fields, bases=(stock,))], None, *marks]  # type: ignore[misc]
    return defstruct(model.__name__, [("runners", runners, [])], bases=(model,))
