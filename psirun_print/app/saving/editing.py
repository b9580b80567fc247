"""What a document's page asks of the server: to save what was done in its form, and to take a step back."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from psirun_print.app.forms.notes import Note, error_notes, is_from_script, note
from psirun_print.app.saving import alphabets, history, naming
from psirun_print.app.saving.documents import OpenFile
from psirun_print.app.saving.operations import Add, Clash, Gone, Move, Operation, Remove, Set, Tick, carry_out
from psirun_print.app.saving.versions import Versions
from psirun_print.app.server.folder import folder
from psirun_print.problems import InputError, refuse
from psirun_print.reading.files import read_file
from psirun_print.reading.names import brief
from psirun_print.reading.text import read_text
from psirun_print.saves.in_place.keyed import IdPath, Keyed, at, index_path, is_id, put
from psirun_print.saves.in_place.rewriting import Typed
from psirun_print.saves.inputs import Input
from psirun_print.saves.model import Shape

_LINES_AROUND = 4
_NO_PACK = re.compile("there is no pack '(.*)' beside this file")


@dataclass(frozen=True)
class Edit:
    """What has been done on a page since its last answer."""

    section: IdPath  # of its form
    version: str  # that it shows
    operations: list[Operation] = field(default_factory=list)
    revive: list[str] = field(default_factory=list)  # entries that are gone, and that the user wants back
    page: str = ""
    secrets: bool = False  # they are unfolded


def asked() -> Edit:
    try:
        return msgspec.json.decode(request.get_data(), type=Edit)
    except msgspec.DecodeError:
        abort(400)


def add_routes(screens: Blueprint, opened: Callable[[str], OpenFile]) -> None:
    """Saving and undoing for a kind of document, and the page for one that is at fault."""

    @screens.post("/save")
    def save(name: str) -> dict[str, Any]:
        if not (edit := asked()).operations:
            return _save(opened(name), edit)
        with history.writing():
            return _save(opened(name), edit)

    @screens.post("/unsaved")
    def unsaved(name: str) -> dict[str, Any]:
        with history.writing():  # a tab's last save may be under way as it closes
            return {"left": list(_unsaved(opened(name), asked().operations))}

    @screens.post("/<any(undo, redo):way>")
    def go_back(name: str, way: str) -> dict[str, str]:
        with history.writing():
            step = history.go_back(opened(name), request.values.get("step", ""), redo=way == "redo")
        return {"go": step.page, "said": f"{way.title()}ne: {step.name}."}

    @screens.post("/alphabet")
    def alphabet(name: str) -> dict[str, str]:
        with history.writing():
            _recode(name, request.values.get("code") or abort(400), lambda: opened(name))
        return {"said": "The file is now Unicode, which has every alphabet."}

    @screens.post("/mend")
    def mend(name: str) -> dict[str, str]:
        with history.writing():
            earlier = _last_sound(path := folder().path(name)) or abort(404)
            history.replace_unread(read_file(path), earlier, "going back to the last version that opened")
        return {}

    @screens.errorhandler(InputError)
    def at_fault(error: InputError) -> ResponseReturnValue:
        if is_from_script():
            return {"notes": error_notes(error)}, 422
        return broken(folder().path(name := (request.view_args or {})["name"]), error, name)


def frame(document: OpenFile, section: IdPath = (), form: Input | None = None) -> dict[str, Any]:
    """For document.html. `form` is what the page has to type in, of the value at `section`."""
    value = at(document.keyed, section) or {}
    if not section:
        value = {key: value[key] for key in form.fields if key in value} if form else {}
    value = document.shown(value, section)
    shown = {**state(document, section), "base": value}
    return {
        "document": document,
        "state": shown,
        "form": form,
        "value": value,
        "alphabets": alphabets.readings(doubtful) if (doubtful := document.doubtful) else [],
    }


def state(document: OpenFile, section: IdPath) -> dict[str, Any]:
    """What a page holds on to between saves, and what it shows about them."""
    notes = (it for it in document.warnings if not it["path"] or tuple(it["path"][: len(section)]) == section)
    return {
        "name": document.name,
        "section": section,
        "place": index_path(document.keyed, section),
        "version": document.version,
        "notes": list(notes),
        **history.steps(document),
    }


def act(document: OpenFile, action: Callable[[], OpenFile], name: str, *, mark: str = "") -> OpenFile:
    """Carry out a button's work as one step. If it gives a `version`, it means only that one."""
    if request.values.get("version", document.version) != document.version:
        raise refuse("this file has just been changed somewhere else; look at it again, and try once more")
    return history.write(document, action(), name, page=request.values.get("page", ""), mark=mark)


def intended(document: OpenFile, operations: Sequence[Operation]) -> Keyed:
    """The value that a page shows, before it is saved."""
    value = document.keyed
    for it in operations:
        with suppress(Gone, InputError):
            value = carry_out(value, _checked(document, it), force=True)
    return value


def revived(document: OpenFile, path: IdPath, earlier: Typed | None) -> OpenFile:
    """With an entry back as it was and where it was, and with it whatever it was in."""
    value = document.keyed
    for end in (end for end, step in enumerate(path, 1) if is_id(step)):
        siblings = list(at(earlier.value if earlier else value, path[: end - 1]) or ())
        entry = at(earlier and earlier.value, path[:end])
        if entry is None:
            entry = "" if document.reader.shape.at(path[:end]).is_scalar else {}
        before = siblings[: siblings.index(path[end - 1])] if path[end - 1] in siblings else siblings
        value = carry_out(value, Add(path[:end], entry, before))
    return document.edited(value, earlier)


def _save(document: OpenFile, edit: Edit) -> dict[str, Any]:
    """Each operation is a step of its own, so one that must wait holds up no other."""
    is_stale, results, waiting = edit.version != document.version, list[dict[str, Any]](), list[IdPath]()
    for it in edit.operations:
        try:
            if any(path == it.path[: len(path)] for path in waiting):
                results.append({"waits": True})
                continue
            document, is_as_asked = _step(document, it, edit)
            is_stale |= not is_as_asked
            results.append({"stored": document.shown(at(document.keyed, it.path), it.path)})
            continue
        except (Clash, Gone) as clash:
            results.append({"conflict": _conflict(document, it, clash)})
        except InputError as error:
            where = naming.where(document.form, _as_shown(document, document.keyed, it.path), it.path)
            results.append({"fault": {**_fault(document, it, error), "where": where}})
        waiting.append(it.path)
    return {**state(document, edit.section), "results": results, "stale": is_stale}


def _unsaved(document: OpenFile, operations: Sequence[Operation]) -> Iterator[dict[str, str] | None]:
    """A closed tab's edits in words, but for those that the file has, and the choices that it refuses."""
    for it in operations:
        form = naming.form_at(document.form, document.keyed, it.path)
        told = {"where": naming.where(document.form, _as_shown(document, document.keyed, it.path), it.path)}
        told |= {"mine": naming.in_words(it.now, form)} if isinstance(it, Set) else {}
        try:
            value = carry_out(document.keyed, document.meant(_checked(document, it)), force=True)
            is_there = isinstance(it, Set) and it.now == document.shown(at(document.keyed, it.path), it.path)
            if is_there or value == document.keyed:
                yield None
                continue
            document = document.edited(value)
            yield told
        except Gone:
            yield {}
        except InputError as error:
            is_typed = isinstance(it, Set) and form.kind not in ("choice", "tick", "reference")
            yield {**told, "fault": _fault(document, it, error)["text"]} if is_typed else None


def _step(document: OpenFile, it: Operation, edit: Edit) -> tuple[OpenFile, bool]:
    """The document after it, and whether the page already shows all that came of it."""
    if document.doubtful:
        raise refuse("this file is not Unicode; say at the top of the page which alphabet it is in")
    it, is_as_asked = document.meant(_checked(document, it)), True
    if not isinstance(it, Add | Remove) and {*it.path} & {*edit.revive}:
        last = max(end for end, step in enumerate(it.path, 1) if is_id(step))
        found = (history.last_with(document, it.path[:end]) for end in range(last, 0, -1))
        back = revived(document, it.path[:last], next(filter(None, found), None))
        name = f"bringing back {naming.where(back.form, back.keyed, it.path[:last])}"
        document, is_as_asked = history.write(document, back, name, page=edit.page), False
    value = carry_out(document.keyed, it, force=not is_as_asked)
    result, is_set = document.edited(value), isinstance(it, Set)
    before, after = (_as_shown(document, side, it.path) for side in (document.keyed, value))
    name = naming.step_name(document.form, before, after, it)
    written = history.write(document, result, name, page=edit.page, field="/".join(it.path) * is_set)
    return written, is_as_asked and not result.redraws(document, it)


def _as_shown(document: OpenFile, value: Keyed, path: IdPath) -> Keyed:
    """As far as it takes to name what is at a path."""
    start = path[: next((end for end, step in enumerate(path, 1) if is_id(step)), 0)]
    found = at(value, start) if start else None
    return put(value, start, document.shown(found, start)) if found else value


def _checked(document: OpenFile, it: Operation) -> Operation:
    """A page may be older than the form. Only a text keeps its key when it is cleared."""
    shape: Shape | None = document.reader.shape
    for step in it.path:
        fits = shape and (shape.kind == "list") == is_id(step)
        shape = (shape.entry or shape.fields.get(step)) if shape and fits else None
    is_entry = bool(it.path) and is_id(it.path[-1])
    match it:
        case Set(now=str()) if shape and shape.is_scalar:
            is_text = (
                naming.form_at(document.form, document.keyed, it.path).kind == "text" and not shape.one_of
            )
            return it if it.now or is_text or is_entry else Set(it.path, it.was, None, it.maybe)
        case Tick() if shape and shape.kind == "list" and shape.inner().is_scalar:
            return it
        case Add(value=str()) if shape and is_entry and shape.is_scalar:
            return it
        case Add(value=dict()) if shape and is_entry and not shape.is_scalar:
            if all(key in shape.fields and isinstance(text, str) for key, text in it.value.items()):
                return it
        case Move() | Remove() if shape and is_entry:
            return it
    raise refuse("the file no longer has such a field")


def _conflict(document: OpenFile, it: Operation, clash: Clash | Gone) -> dict[str, Any]:
    """Both sides, and what the page needs in order to say which shall stand."""
    form, value = document.form, document.keyed
    if isinstance(clash, Gone) and (earlier := history.last_with(document, clash.path)):
        value = earlier.value
    field = naming.form_at(form, value, it.path)
    mine = it.now if isinstance(it, Set) else it.option if isinstance(it, Tick) else None
    told = {"where": naming.where(form, value, it.path), "mine": naming.in_words(mine, field)}
    if isinstance(clash, Clash):
        theirs = document.shown(clash.theirs, it.path)
        return {**told, "theirs": naming.in_words(theirs, field), "was": theirs}
    *listed, id = clash.path
    were, now = list(at(value, listed) or ()), list(at(document.keyed, listed) or ())
    newcomers = [each for each in now if each not in were] if id in were else []
    instead = min(newcomers, key=lambda each: abs(now.index(each) - were.index(id)), default=None)
    own = naming.form_at(form, value, (*listed,))
    called = (
        brief(naming.called(own, at(value, clash.path), were.index(id) + 1)) if id in were else "An entry"
    )
    told |= {"gone": id, "called": called, "theirs": ""}
    if instead is None:
        return told
    theirs = naming.called(own, at(document.keyed, (*listed, instead)), now.index(instead) + 1)
    return {**told, "instead": instead, "theirs": theirs}


def _fault(document: OpenFile, it: Operation, error: InputError) -> Note:
    key, label = (
        f"'{it.path[-1:] and it.path[-1]}'",
        naming.form_at(document.form, document.keyed, it.path).label,
    )
    problem = error.problems[0]
    return note("error", problem._replace(fault=problem.fault.replace(key, f"“{label}”", 1)), it.path)


def _recode(name: str, code: str, opened: Callable[[], OpenFile]) -> None:
    try:
        document = opened()
    except InputError:
        data = alphabets.in_unicode(file := read_file(folder().path(name)), code)
        history.replace_unread(file, Typed(file._replace(data=data), {}), "the change to Unicode")
    else:
        data = document.in_unicode(code)
        act(document, lambda: document.reading(data).with_ids(document.keyed), "the change to Unicode")


def _last_sound(path: Path) -> Typed | None:
    """The file as the app last had it open, if it is different now."""
    versions = Versions(folder().home, path)
    earlier = versions.read(versions.latest.key) if versions.latest else None
    return earlier if earlier and earlier.value and earlier.file.data != path.read_bytes() else None


def broken(path: Path, error: InputError, name: str) -> tuple[str, int]:
    """The page for a file that is at fault, in the document of this name: its errors, among their lines."""
    lines: list[str] = []
    doubts: list[dict[str, str]] = []
    with suppress(InputError):
        doubts = alphabets.readings(read_file(path)) if path.parent == folder().home else []
        lines = read_text(path).split("\n")
    at_line: dict[int, list[Note]] = {}
    for problem in error.problems:
        is_here = problem.place and problem.place.file == str(path) and 0 < problem.place.line <= len(lines)
        line = problem.place.line if problem.place and is_here else 0
        at_line.setdefault(line, []).append(note("error", problem._replace(place=None) if line else problem))
    notes = at_line.pop(0, [])
    near = {n for line in at_line for n in range(line - _LINES_AROUND, line + _LINES_AROUND + 1)}
    shown = [(n, lines[n - 1][:400], at_line.get(n, [])) for n in sorted(near) if 0 < n <= len(lines)]
    latest = path.is_file() and _last_sound(path)
    files = {Path(it.place.file) for it in error.problems if it.place}
    hacks = (it for it in folder().hacks() if it != name and (folder().home / it).is_dir())
    hack = next((it for it in hacks if any(file.is_relative_to(folder().home / it) for file in files)), None)
    lacking = next((found[1] for it in error.problems if (found := _NO_PACK.fullmatch(it.fault))), None)
    root = request.script_root + "/".join(request.path.split("/")[:3]) + "/"
    page = render_template(
        "broken.html",
        hack=hack,
        lacking=lacking and Path(lacking).name.removesuffix(".zip"),
        name=name,
        path=path,
        notes=notes,
        lines=shown,
        alphabets=doubts,
        root=root,
        latest=latest,
    )
    return page, 422
