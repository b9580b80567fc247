"""The Jinja environment in which a pack's wording and templates run."""

from collections.abc import Iterable, Mapping
from typing import Any

from jinja2 import StrictUndefined, Undefined
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel

from psirun_print.problems import suggest

_LONGEST_REPEAT = 10_000


class Sandbox(ImmutableSandboxedEnvironment):
    """Lets a stranger's template read the values it is given, and nothing else."""

    intercepted_binops = frozenset({"*", "**"})

    def __init__(self, **options: Any) -> None:
        super().__init__(undefined=StrictUndefined, **options)
        self.filters["names"] = names

    def getattr(self, obj: Any, attribute: str) -> Any:
        # A key wins over a method, or a piece of wording could not be called `items` or `copy`.
        if isinstance(obj, Mapping) and attribute in obj:
            return obj[attribute]
        found = super().getattr(obj, attribute)
        if isinstance(obj, Mapping) and isinstance(found, Undefined):
            return self.undefined(f"there is no '{attribute}' here; {suggest(attribute, obj)}")
        return found

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # Pydantic's own methods include one that reads any file.
        if isinstance(obj, BaseModel) and attr in dir(BaseModel):
            return False
        return super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        numbers = [side for side in (left, right) if isinstance(side, int | float)]
        if operator == "**" or (len(numbers) == 1 and numbers[0] > _LONGEST_REPEAT):
            raise SecurityError("that would be too large to print")
        return super().call_binop(context, operator, left, right)


def name_of(value: Any) -> Any:
    """A Risk, table or list entry stands for its name."""
    return getattr(value, "name", value) if isinstance(value, BaseModel) else value


def names(entries: Iterable[Any], conjunction: str = "") -> str:
    """`Goal, Reveal and Chase`."""
    found = [str(name_of(entry)) for entry in (entries.values() if isinstance(entries, Mapping) else entries)]
    if conjunction and len(found) > 1:
        return f"{', '.join(found[:-1])} {conjunction} {found[-1]}"
    return ", ".join(found)
