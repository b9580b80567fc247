"""A save's model with the fields that a pack adds to its Runners."""

from functools import lru_cache
from typing import Annotated, Any, TypeVar, get_args

from pydantic import Field, create_model

from psirun_print.packs.pack import Pack
from psirun_print.saves.model import OWN, BaseSave, OneOf, Shown, shape_of

Save = TypeVar("Save", bound=BaseSave)


def with_own_fields(model: type[Save], pack: Pack) -> type[Save]:
    runner = shape_of(model).inner("runners").inner()
    inner = [
        it for field in runner.fields.values() for it in (field, *(field.entry or field).fields.values())
    ]
    pack.check_own_fields(
        [*runner.spellings, *(name for it in inner for name in it.shown.headings.split(","))]
    )
    declared = tuple((key, it.kind, it.size, it.lines > 1) for key, it in pack.own_fields.items())
    extended: type[Save] = _extended(model, declared)
    return extended


@lru_cache(maxsize=16)
def _extended(model: Any, declared: tuple[tuple[str, str, int, bool], ...]) -> Any:
    fields: dict[str, Any] = {}
    for number, (key, kind, size, is_long) in enumerate(declared):
        box = f"{OWN}_{key}" + "_*" * (kind in ("track", "choice"))
        shown = Shown(OWN, box, long=is_long, optional=True)
        annotation, default = {
            "text": (Annotated[str, shown], ""),
            "tick": (Annotated[bool, shown], False),
            "track": (Annotated[int, shown, Field(ge=0, le=size)], 0),
            "choice": (Annotated[str, shown, OneOf(f"{OWN}.{key}")], ""),
        }[kind]
        # The key is only an alias, since a pack may choose one that pydantic has a use for.
        fields[f"{OWN}_{number}"] = (annotation, Field(default, alias=key))
    runners = model.model_fields["runners"]
    (stock,) = get_args(runners.annotation)
    runner: Any = create_model(stock.__name__, __base__=stock, **fields)
    listed: Any = list
    return create_model(
        model.__name__, __base__=model, runners=(Annotated[listed[runner], None, *runners.metadata], [])
    )
