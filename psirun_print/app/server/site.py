"""The app's screens put together, and what it answers when something goes wrong."""

import mimetypes
from pathlib import Path

from flask import Flask, Response, abort, render_template, send_file
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from psirun_print import limits
from psirun_print.app.forms import inputs, previews
from psirun_print.app.forms.notes import error_notes, is_from_script
from psirun_print.app.screens import checking, dropping, files, games, home, making, orders, packs, printing
from psirun_print.app.server.folder import Folder
from psirun_print.app.server.masthead import masthead
from psirun_print.assets import FONTS
from psirun_print.jobs.atomic import clear_drafts
from psirun_print.packs.models.manifest import STOCK_FONTS
from psirun_print.problems import InputError, Place, Problem, counted

_SCREENS = (home, files, printing, previews, games, orders, checking, dropping, making, packs)
# Of all that is served by its name. A Windows registry may have wrong ones, which a browser would refuse.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".zip": "application/zip",
}
_MISHAPS = {
    404: "there is nothing here; it may have been renamed or removed",
    413: f"this is over the limit of {limits.PDF_BYTES // 10**6} MB; bring less at once",
    500: "the app met a fault of its own; the terminal that it was started in has the details",
}


def make_site(folder: Path) -> Flask:
    for suffix, mime_type in _TYPES.items():
        mimetypes.add_type(mime_type, suffix)
    site = Flask("psirun_print.app")
    site.config.update(MAX_CONTENT_LENGTH=limits.PDF_BYTES + 10**6)
    site.jinja_env.trim_blocks = site.jinja_env.lstrip_blocks = True
    helpers = (
        inputs.beside,
        inputs.folded_keys,
        inputs.with_own,
        inputs.numbers,
        inputs.places,
        inputs.when,
        counted,
        masthead,
    )
    site.jinja_env.globals.update({it.__name__: it for it in helpers}, most_bytes=limits.PDF_BYTES)
    clear_drafts(folder)
    site.extensions["folder"] = Folder(folder)
    for screen in _SCREENS:
        site.register_blueprint(screen.screens)
    site.add_url_rule("/fonts/<face>", view_func=_font)
    for kind in (InputError, OSError, HTTPException):
        site.register_error_handler(kind, _mishap)
    return site


def _font(face: str) -> Response:
    names = {str(key): name for key, name in STOCK_FONTS.items()}
    return send_file(FONTS / (names.get(face) or abort(404)), "font/ttf", max_age=3600)


def _mishap(error: Exception) -> ResponseReturnValue:
    status = 422
    if isinstance(error, HTTPException):
        status = error.code or 500
        error = InputError(
            Problem(None, _MISHAPS.get(status, "this request makes no sense; reload the page"))
        )
    elif isinstance(error, OSError):
        error = InputError(Problem(Place(str(error.filename or "")), error.strerror or str(error)))
    assert isinstance(error, InputError)
    if is_from_script():
        return {"notes": error_notes(error)}, status
    return render_template("mishap.html", notes=error_notes(error)), status
