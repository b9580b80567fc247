"""What the templates need, besides an Input, to draw it."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import Any

from msgspec.structs import replace

from psirun_print import limits
from psirun_print.saves.inputs import Input
from psirun_print.saves.references import Targets


def folded_keys(record: Input) -> list[str]:
    return [key for key, form in record.fields.items() if key in ("id", "token") or form.folded]


def beside(form: Input, record: Input, value: Mapping[str, Any]) -> Input:
    """A field, with only the choices that the rest of its record allows."""
    if form.under not in record.fields:
        return form
    limit = str(value.get(form.under) or record.fields[form.under].usual)
    ruled_out = [it for it in form.choices if it.isdecimal() and limit.isdecimal() and int(it) >= int(limit)]
    chosen = {value.get(key) for key, it in record.fields.items() if it is form}  # it keeps its words
    kept = {it: words for it, words in form.choices.items() if it in chosen or it not in ruled_out}
    return replace(form, choices=kept)


def with_own(choices: Mapping[str, str], values: Iterable[str]) -> dict[str, str]:
    """A value that is not on offer is shown all the same, or the next save would lose it."""
    return {**choices, **{value: value for value in values if value and value not in choices}}


def numbers(form: Input) -> dict[str, str] | None:
    """A number with few values is chosen, not typed."""
    if form.least is None or form.most is None or form.least not in (0, 1) or form.most > limits.PLAYERS:
        return None
    return {**form.choices, **{str(n): str(n) for n in range(form.least, form.most + 1)}}


def places(targets: Targets, value: str | None) -> dict[str, str]:
    """What a reference may point at. The one that it does keeps the spelling that it has."""
    now = targets.number(value or "")
    return {
        value if value and number == now else targets.reference(number): f"{number}. {name}"
        for number, name in enumerate(targets.names, 1)
    }


def when(moment: float) -> str:
    """Such as "3 March, 21:40"."""
    then = datetime.fromtimestamp(moment)
    day = f"{then.day} {then:%B}" + f" {then.year}" * (then.year != date.today().year)
    return f"{'today' if then.date() == date.today() else day}, {then:%H:%M}"
