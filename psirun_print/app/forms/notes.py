"""Errors and warnings as a page shows them: at their field, if they have one."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NotRequired, TypedDict

from flask import request, url_for
from werkzeug.exceptions import HTTPException

from psirun_print.app.server.folder import folder
from psirun_print.options import OPTIONS
from psirun_print.problems import InputError, Keywords, Place, Problem
from psirun_print.saves.inputs import Input

_CHECKERS_CODE = re.compile(r" \[[a-z-]+\]$")


class Note(TypedDict):
    kind: str  # "error" or "warning"
    text: str
    path: Sequence[str | int] | None  # of its field
    whose: NotRequired[str]  # the entry that it is about, to be said where it stands away from its field
    button: NotRequired[Mapping[str, str]]  # its `words`, and the address of what to `do` or where to `go`


class Labels(Keywords):
    """The app calls an option by its control's label, and says nothing of one that the screen lacks."""

    def __init__(self, controls: Mapping[str, Input]) -> None:
        self._controls = controls

    def name(self, option: str) -> str:
        return f"“{self._controls[option].label}”" if option in self._controls else ""

    def setting(self, option: str, value: object) -> str:
        form, name = self._controls[option], self.name(option)
        if isinstance(value, bool):
            return f"{'tick' if value else 'untick' if form.kind in ('tick', 'list') else 'clear'} {name}"
        shown = form.choices.get(str(value)) if form.choices else value
        return f"set {name} to {shown}" if shown else ""

    def command(self, command: str) -> str:
        return ""


def note(
    kind: str, problem: Problem, path: Sequence[str | int] | None = None, controls: Mapping[str, Input] = {}
) -> Note:
    """At its field, a note has no need of a file and a line."""
    words = Labels(controls or _posted())
    message = _CHECKERS_CODE.sub("", words.message(problem._replace(in_order=False)))
    if not path and (place := problem.place) and (hack := _hack_with(place)):
        file = Path(place.file).relative_to(folder().home / hack).as_posix()
        address = url_for("packs.at_line", name=hack, file=file, line=place.line, column=place.column)
        text = f"In {hack}: {message} ({file}{f', line {place.line}' * bool(place.line)})"
        button = {"words": "Open it in Make", "go": address}
        return {"kind": kind, "text": folder().shorten(text), "path": path, "button": button}
    text = message[:1].upper() + message[1:] if path or not problem.place else f"{problem.place}: {message}"
    return {"kind": kind, "text": folder().shorten(text), "path": path}


def _hack_with(place: Place) -> str:
    """The editor's own notes lead to their fields already."""
    hacks = () if request.blueprint == "packs" else folder().hacks()
    homes = (folder().home / it for it in hacks)
    return next((it.name for it in homes if it.is_dir() and it in Path(place.file).parents), "")


def _posted() -> dict[str, Input]:
    """The controls of a plain form, such as Check's, are the options that it sends."""
    with suppress(HTTPException):  # it sent too much
        return {it.name: Input("text", it.label) for it in OPTIONS if it.name in request.form}
    return {}


def is_from_script() -> bool:
    """A script shows notes where the user is. Any other request needs a whole page."""
    return request.accept_mimetypes.best == "application/json"


def error_notes(error: InputError) -> list[Note]:
    return [note("error", problem) for problem in error.problems]


def warning_notes(warnings: Iterable[Problem]) -> list[Note]:
    return [note("warning", warning) for warning in dict.fromkeys(warnings)]
