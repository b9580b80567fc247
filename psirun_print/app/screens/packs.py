"""A pack's editor: a screen for each of its sections, beside the page that it touches."""

from io import BytesIO
from pathlib import Path, PurePath
from typing import Any

from flask import Blueprint, Response, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from psirun_print import pango
from psirun_print.app.forms import drafts
from psirun_print.app.forms.notes import Note, error_notes, is_from_script, note
from psirun_print.app.forms.previews import preview, thumbnail_of
from psirun_print.app.packs import keys, making, proofs, remarks, sections
from psirun_print.app.packs.document import READY_MADE, OpenPack, home_of
from psirun_print.app.packs.remarks import Fault
from psirun_print.app.packs.sections import BY_KEY, BY_NUMBER, opened
from psirun_print.app.saving import editing, history, naming
from psirun_print.app.screens import home, pack_entries, versions
from psirun_print.app.screens.printing import PrintForm
from psirun_print.app.server.folder import folder
from psirun_print.app.server.uploads import uploads
from psirun_print.engine.rendering import Rendered
from psirun_print.games.game import PREGENS
from psirun_print.jobs.atomic import write_atomically
from psirun_print.packs.loading.artwork import PICTURE_SUFFIXES
from psirun_print.packs.loading.folders import confined, is_zip
from psirun_print.packs.loading.loader import load_pack
from psirun_print.packs.models import decks
from psirun_print.press.pictures import printable_picture
from psirun_print.problems import InputError, Place, Problem, refuse
from psirun_print.saves.in_place.keyed import IdPath

screens = Blueprint("packs", __name__, url_prefix="/packs/<name>")
editing.add_routes(screens, opened)
pack_entries.add_routes(screens)
versions.add_routes(screens, opened, sections.frame, "pack.html")

_MOST_TOLD = 4


@screens.get("/")
def first(name: str) -> ResponseReturnValue:
    if is_zip(Path(name)) and name in folder().names([".zip"]):
        return redirect(url_for("making.page"))
    return screen(name, "look")


@screens.get("/at")
def at_line(name: str) -> ResponseReturnValue:
    """The screen whose form has a line of one of the pack's files."""
    document, given = opened(name), request.args
    line, column = (given.get(key, 0, type=int) for key in ("line", "column"))
    place = Place(str(document.path / given.get("file", "")), line, column)
    (found,) = remarks.placed(document, [Fault("error", Problem(place, ""))])
    return redirect(sections.address(document, tuple(map(str, found["path"] or ["look"]))))


@screens.post("/unzip")
def unzip(name: str) -> dict[str, str]:
    with history.writing():
        return {"go": url_for(".first", name=making.unzipped(name))}


@screens.get("/edit/<key>/")
def screen(name: str, key: str) -> ResponseReturnValue:
    if key not in sections.offered(document := opened(name)):
        abort(404)
    if parts := sections.tabs(document, key):
        return redirect(sections.address(document, (key, next(iter(parts)))))
    return _page(document, (key,), has_form=key not in BY_NUMBER)


@screens.get(f"/edit/<any({', '.join(BY_NUMBER)}):key>/<int:number>")
def entry(name: str, key: str, number: int) -> ResponseReturnValue:
    ids = list((document := opened(name)).keyed.get(key, ()))
    if not 1 <= number <= len(ids):
        return redirect(url_for(".screen", name=name, key=key))
    return _page(document, (key, ids[number - 1]))


@screens.get(f"/edit/<any({', '.join(BY_KEY)}):key>/<part>/")
def part(name: str, key: str, part: str) -> ResponseReturnValue:
    document = opened(name)
    return _page(document, (key, part)) if part in sections.tabs(document, key) else abort(404)


def _page(document: OpenPack, path: IdPath, *, has_form: bool = True) -> str:
    pack, sheets = document.pack, {}
    if path[0] in ("look", "terms", "numbers", "risks", "lists") or path == ("wording", "common"):
        titles = sections.tabs(document, "wording")
        sheets = {it: titles.get(it) or it.replace("-", " ").capitalize() for it in proofs.sheets(pack)}
    return render_template(
        "pack_screen.html", **sections.frame(document, path, has_form=has_form), sheets=sheets
    )


@screens.post("/sheet")
def sheet(name: str) -> dict[str, Any]:
    """The page that the field at `path` is on, or the `sheet` that was asked for."""
    document, path, warnings = opened(name), tuple(request.values.getlist("path")), list[Problem]()
    if path[:1] == (READY_MADE,):
        ids = list(document.keyed.get(READY_MADE, ()))
        at: tuple[str | int, ...] = (READY_MADE, ids.index(path[1])) if set(path[1:2]) & {*ids} else path[:1]
    else:
        found = document.part(path[:4]) or document.part(path[:2])
        at = found.keys if found else path[:1]
    drawn: list[Rendered] = []
    try:
        drawn = proofs.drawn(load_pack(document.path), at, request.values.get("sheet", ""), warnings)
    except InputError as error:
        if error.problems[0].cures == pango.cures():
            lack = error.problems[0]._replace(
                fault="all that you type is saved, but its pages need the Pango library"
            )
            return {"html": preview([], note("", lack._replace(place=None))["text"] + "."), "notes": []}
        return {"failed": True, "notes": _causes(document, error)}
    why = "The cards show here as you add them." if path[:1] == ("decks",) and path[1:] else ""
    return {"html": preview(drawn, why), "notes": _told(document, [Fault("warning", it) for it in warnings])}


@screens.post("/findings")
def findings(name: str) -> dict[str, Any]:
    """The whole check takes longer than a page does, so it is asked for once the typing has paused."""
    document = opened(name)
    slow = _told(document, remarks.slow_faults(document.path))
    return {"notes": slow, "others": _told(document, remarks.quick_faults(document.path))}


def _causes(document: OpenPack, error: InputError) -> list[Note]:
    """One slip, such as a term with no name, may fail in a hundred places."""
    first = remarks.errors_among(remarks.quick_faults(document.path))
    return _told(document, first or [Fault("error", it) for it in error.problems])


def _told(document: OpenPack, faults: list[Fault]) -> list[Note]:
    """With a way to each one's field, for when that is on another screen."""
    notes = remarks.placed(document, faults)
    for it in notes:
        if path := tuple(map(str, it["path"] or ())):
            where = document.shown(naming.where(document.form, document.keyed, path[:2]), ("terms",))
            it["button"] = {"words": f"Go to {where}", "go": sections.address(document, path)}
    return notes


@screens.post("/pictures")
def keep(name: str) -> dict[str, str]:
    """A picture goes into the pack, and replaces none."""
    file, pack = next(iter(uploads()), None) or abort(400), home_of(name)
    if file.suffix not in PICTURE_SUFFIXES:
        raise refuse("a picture is JPEG, PNG, WebP or SVG", file.place)
    printable_picture(file)
    inner = pack / (PurePath(PREGENS).parent if request.args.get("section") == READY_MADE else "templates")
    with history.writing():
        stem = folder().stem(PurePath(file.name).stem)
        names = (f"{stem}{f'-{n}' * (n > 1)}{file.suffix}" for n in range(1, 10_000))
        paths = (confined(inner / it, pack) for it in names)
        path = next(it for it in paths if not it.exists() or it.read_bytes() == file.data)
        write_atomically(path, file.data)
    return {"name": path.name}


@screens.get("/pictures/<path:file>")
def thumbnail(name: str, file: str) -> Response:
    pack, section = opened(name).pack, request.args.get("section")
    inner = {READY_MADE: PurePath(PREGENS).parent.name, "decks": decks.FOLDER}.get(section or "", "templates")
    homes = (it / each for it in (home_of(name), *pack.folders) for each in (inner, "templates"))
    found = next((it for it in homes if (it / file).is_file()), None) or abort(404)
    return thumbnail_of(drafts.picture(file, Place(str(found / "any"))))


@screens.post("/game")
def start_game(name: str) -> dict[str, str]:
    keys.settle()
    document = opened(name)
    return {"go": home.started(name, f"Our {document.title}")}


@screens.post("/kit")
def kit(name: str) -> Response:
    """With the ready-made characters, if they are the pack's own."""
    keys.settle()
    document = opened(name)
    has_own = PREGENS in document.files and READY_MADE in document.keyed
    return PrintForm("kit", {}, fixed={"game": name, "pregens": has_own}).download()


@screens.post("/zip")
def share(name: str) -> Response:
    keys.settle()
    path = home_of(name)
    if errors := remarks.errors_among([*remarks.quick_faults(path), *remarks.slow_faults(path)]):
        raise InputError(*(it.problem for it in errors))
    with history.writing():
        return send_file(BytesIO(making.zipped(path)), as_attachment=True, download_name=f"{name}.zip")


@screens.errorhandler(InputError)
def at_fault(error: InputError) -> ResponseReturnValue:
    name = (request.view_args or {})["name"]
    if not is_from_script():
        places = (Path(it.place.file) for it in error.problems if it.place)
        return editing.broken(
            next((it for it in places if it.is_relative_to(home_of(name))), home_of(name)), error, name
        )
    if request.endpoint in ("packs.kit", "packs.share", "packs.start_game"):
        return {"notes": _causes(opened(name), error)[:_MOST_TOLD]}, 422
    return {"notes": error_notes(error)}, 422
