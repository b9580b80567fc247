"""Keeps a list's entries that are only words, such as `- Map`, in the column that they were typed in."""

from typing import Any

from psirun_print.app.packs.uses import Played
from psirun_print.app.packs.values import stored_at
from psirun_print.packs.models.own_fields import key_for
from psirun_print.problems import refuse
from psirun_print.reading.names import fold_key
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.model import entries


def steadied(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """A pack's whole after an edit, with `main:` on each list whose main column is no longer its first."""
    fields = {}
    for key, field in new["fields"].items():
        if isinstance(field, dict):
            main = _still(_main(old["fields"].get(getattr(key, "was", key))), field)
            is_first = main in ("", *_texts(field)[:1])
            field = {k: it for k, it in field.items() if k != "main"} if is_first else {**field, "main": main}
        fields[key] = field
    return {**new, "fields": fields}


def refuse_if_moved(
    old: dict[str, Any], new: dict[str, Any], games: list[Played], ready_made: list[dict[str, Node]]
) -> None:
    """Where the main column is gone, or takes no words, another would be given its entries."""
    holders = {f"the saved game {it.title}": it.runners for it in games}
    for key, field in new["fields"].items():
        was = _main(old["fields"].get(key))
        if not (was and _texts(field)) or _still(was, field):
            continue
        for who, runners in (holders | {"a ready-made character": ready_made}).items():
            lists = (it[fold_key(key)] for it in runners if fold_key(key) in it)
            listed = (entry.value for it in lists for entry in entries(it) or [it])
            if words := next((it for it in listed if it and isinstance(it, str)), None):
                cure = "clear it there first, or leave this column as it is and add another"
                raise refuse(f"{who} has “{words[:40]}” in this column; {cure}")


def _texts(field: Any) -> list[str]:
    columns = stored_at(field, ["columns"])
    named = columns.items() if isinstance(columns, dict) else ()
    return [key for key, it in named if (stored_at(it, ["kind"]) or "text") == "text"]


def _main(field: Any) -> str:
    return key_for(str(stored_at(field, ["main"]) or "")) or next(iter(_texts(field)), "")


def _still(column: str, field: Any) -> str:
    """The key that a column of text has now, if it is still one."""
    return next((str(key) for key in _texts(field) if getattr(key, "was", key) == column), "")
