"""The limits on a document's size, the same for every format."""

from psirun_print import limits
from psirun_print.problems import Place, refuse

TOO_DEEP = f"this is nested deeper than the limit of {limits.NESTING} levels; flatten it"


def check_size(place: Place, *, depth: int = 0, values: int = 0, letters: int = 0) -> None:
    if depth > limits.NESTING:
        raise refuse(TOO_DEEP, place)
    if values > limits.VALUES:
        raise refuse(f"this file expands to more than the limit of {limits.VALUES:,} values; split it", place)
    if letters > limits.TEXT_BYTES:
        megabytes = limits.TEXT_BYTES // 10**6
        raise refuse(f"this file expands to more than the limit of {megabytes} MB of text; split it", place)
