"""A document's earlier versions: the list, what differs in one, and restoring all of it or one entry."""

from collections.abc import Callable
from io import BytesIO
from typing import Any, TypeVar

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for

from psirun_print.app.forms.inputs import when
from psirun_print.app.forms.notes import error_notes
from psirun_print.app.forms.previews import preview
from psirun_print.app.saving import editing, history, naming
from psirun_print.app.saving.documents import OpenFile
from psirun_print.app.saving.operations import Add, Move, Operation, Remove, Set, difference
from psirun_print.engine.rendering import Rendered
from psirun_print.problems import InputError, refuse
from psirun_print.saves.in_place.keyed import IdPath, at, plain
from psirun_print.saves.in_place.rewriting import Typed

Document = TypeVar("Document", bound=OpenFile)

_MOST_ROWS = 300


def add_routes(
    screens: Blueprint,
    opened: Callable[[str], Document],
    frame: Callable[[Document], dict[str, Any]],
    layout: str,
    drawn: Callable[[Document], list[Rendered]] | None = None,
) -> None:
    """`layout` is the template that its pages extend, with `frame`. `drawn` gives a version's pages."""

    @screens.get("/versions/")
    def versions(name: str) -> str:
        spaced = history.versions_of(document := opened(name)).spaced()
        listed = [it for it in reversed(spaced) if it.lasting or it.key != document.version]
        return render_template("versions.html", **frame(document), layout=layout, versions=listed)

    @screens.get("/versions/<key>")
    def version(name: str, key: str) -> str:
        earlier = _kept(document := opened(name), key)
        shown: dict[str, Any] = {"version": history.versions_of(document).log.find(key)}
        try:
            then = document.as_it_was(earlier)
            shown |= {"rows": _rows(then, document), "drawn": bool(drawn), "same": then.file == document.file}
        except InputError as error:
            shown["faults"] = error_notes(error)
        return render_template("version.html", **frame(document), layout=layout, most=_MOST_ROWS, **shown)

    @screens.post("/versions/<key>/pages")
    def version_pages(name: str, key: str) -> dict[str, Any]:
        then = (document := opened(name)).as_it_was(_kept(document, key))
        return {"html": preview(drawn(then) if drawn else []), "notes": []}

    @screens.get("/versions/<key>/file")
    def version_file(name: str, key: str) -> Response:
        data = _kept(document := opened(name), key).file.data
        copy = f"{document.path.stem}-{key[:10]}{document.path.suffix}"
        return send_file(BytesIO(data), "application/octet-stream", as_attachment=True, download_name=copy)

    @screens.post("/versions/<key>/restore")
    def restore(name: str, key: str) -> dict[str, str]:
        with history.writing():
            earlier = _kept(document := opened(name), key)
            if path := tuple(request.values.getlist("path")):
                what = naming.where(document.form, earlier.value, path)
                editing.act(document, lambda: _part_of(earlier, path, document), f"bringing back {what}")
                return {"said": f"{what} is back."}
            moment = when((history.versions_of(document).log.find(key) or abort(404)).time)
            editing.act(document, lambda: document.restored(earlier), f"restoring the version of {moment}")
            is_whole = opened(name).file.data == earlier.file.data
        kept = "" if is_whole else ", but the fields that saved games use are kept, off the sheet"
        said = f"It is as it was {'on ' * moment[0].isdigit()}{moment}{kept}. Undo takes that back."
        return {"go": url_for(".versions", name=name).removesuffix("versions/"), "said": said}


def _kept(document: OpenFile, key: str) -> Typed:
    return history.versions_of(document).read(key) or abort(404)


def _part_of(earlier: Typed, path: tuple[str, ...], document: OpenFile) -> OpenFile:
    if at(earlier.value, path) is None:
        raise refuse("that version does not have it")
    return editing.revived(document, path, earlier)


def _but_for_returns(changes: list[Operation]) -> list[Operation]:
    """An entry that was removed and has come back as it was is no difference."""
    removed = {(it.path[:-1], repr(plain(it.was))): it.path for it in changes if isinstance(it, Remove)}
    returned = set[IdPath]()
    for it in changes:
        if isinstance(it, Add) and (was := removed.pop((it.path[:-1], repr(plain(it.value))), None)):
            returned |= {was, it.path}
    return [it for it in changes if it.path not in returned]


def _rows(then: OpenFile, now: OpenFile) -> list[dict[str, Any]]:
    rows = []
    for it in _but_for_returns(list(difference(then.keyed, now.keyed))):
        value = now.keyed if isinstance(it, Add) else then.keyed
        form = naming.form_at(now.form, value, it.path)
        sides = (naming.in_words(now.shown(at(side.keyed, it.path), it.path), form) for side in (then, now))
        old, new = ("", "") if isinstance(it, Move) else sides
        since = {Set: "changed", Add: "added", Remove: "removed", Move: "moved"}[type(it)]
        where = now.shown(naming.where(now.form, value, it.path), it.path)
        rows.append({"where": where, "since": since, "then": old, "now": new, "path": it.path, "form": form})
    return rows
