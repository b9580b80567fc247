"""The screens that print: a command's choices, the real pages beside them, and the file."""

import re
import zipfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

from flask import Blueprint, Response, render_template, request, send_file

import psirun_print
from psirun_print.app.bringing.sorting import sort
from psirun_print.app.forms import card_lists, choices
from psirun_print.app.forms.card_lists import USES, CardList
from psirun_print.app.forms.choices import Control, control, controls
from psirun_print.app.forms.notes import Note, note
from psirun_print.app.forms.previews import preview
from psirun_print.app.saving import history
from psirun_print.app.server.folder import folder
from psirun_print.app.server.uploads import LISTS, kept, uploads
from psirun_print.engine.kits import sheet_titles
from psirun_print.engine.rendering import Rendered
from psirun_print.jobs.printing import Printed
from psirun_print.options import Option, options_of
from psirun_print.packs.loading.folders import BLANK_PACK, DEFAULT_PACK
from psirun_print.packs.loading.loader import load_pack
from psirun_print.packs.pack import Pack
from psirun_print.paper import PAPERS
from psirun_print.problems import InputError, Problem, refuse
from psirun_print.saves.inputs import Input

screens = Blueprint("printing", __name__)

_COMMANDS = {"kit": "kit", "sheets": "sheet"}
_ARGUMENTS = ("names", "source")  # they go on a command line with no flag
_NAMES = Option("names", str, "", "Sheets", many=True, in_view="sheet")


@dataclass
class PrintForm:
    """A command, with the choices that a screen offers for it."""

    command: str
    choices: dict[str, Control]
    sources: Sequence[str] = ()  # files of the folder
    fixed: dict[str, Any] = field(default_factory=dict)  # options that the screen has settled itself
    apart: Mapping[str, Input] = field(default_factory=dict)  # options that it asks for in a way of its own

    def form(self) -> dict[str, Any]:
        """For a template. Its values are in the page's address, so a reload keeps them."""
        given, remembered = request.values, {"paper": remembered_paper()}
        values = {
            key: given.getlist(key)
            if it.input.kind == "list"
            else choices.value_of(key, given) or remembered.get(key) or it.default
            for key, it in self.choices.items()
        }
        folded = [key for key, it in self.choices.items() if self.command not in it.option.in_view.split()]
        unfolded = any(values[key] and values[key] != self.choices[key].default for key in folded)
        return {"choices": self.choices, "values": values, "folded": folded, "unfolded": unfolded}

    def preview(self) -> dict[str, Any]:
        said, nouns = "", {"pdf": "the PDF", "html": "the web page", "png": "the pictures"}
        try:
            said = choices.command_line(self.command, *self._words())
            results, printed = self.results()
        except InputError as error:
            button = f"Get {nouns.get(request.values.get('format', ''), nouns['pdf'])}"
            return {
                "failed": True,
                "notes": self._notes("error", error.problems),
                "command": said,
                "button": button,
            }
        kind = results[0].names[0].rpartition(".")[2] if results else "pdf"
        return {
            "html": preview(results, "Nothing has changed since you last printed."),
            "summary": render_template("summary.html", results=results, kind=kind, worded=self._worded),
            "button": f"Get {nouns[kind]}" if len(results) < 2 else f"Get {len(results)} files",
            "nothing": not results,
            "notes": [*self._notes("warning", printed.warnings), *_remarks(printed if results else None)],
            "command": said,
        }

    def download(self) -> Response:
        """Several files come in one zip."""
        results, _ = self.results()
        files = [each for it in results for each in zip(it.names, it.files, strict=True)]
        if not files:
            raise refuse("nothing has changed since you last printed")
        name, data = files[0]
        if len(files) > 1:
            with zipfile.ZipFile(packed := BytesIO(), "w") as archive:
                for each in files:
                    archive.writestr(*each)
            stem = self.sources[0].rpartition(".")[0] if self.sources else name.rpartition("-")[0]
            name, data = f"{stem}.zip", packed.getvalue()
        return send_file(BytesIO(data), as_attachment=True, download_name=name)

    def results(self) -> tuple[list[Rendered], Printed]:
        arguments, options = self._words()
        for key, it in options_of(self.command).items():
            if it.file and key in options:
                options[key] = [*map(folder().path, options[key])] if it.many else folder().path(options[key])
        if "changed_since" in options:  # a hidden file, which the screen names and no request can
            options["changed_since"] = folder().home / options["changed_since"]
        if "game" in options:
            options["game"] = folder().pack(options["game"])
        of_the_pack = self.choices["names"].input.choices if "names" in self.choices else {}
        given = [
            it if self.command == "sheet" or it in of_the_pack else folder().path(it) for it in arguments
        ]
        results: list[Rendered] = []
        return results, getattr(psirun_print, self.command)(*given, **options, receive=results.append)

    def note(self, kind: str, problem: Problem) -> Note:
        """It stands at the control that would mend it."""
        keys = {it.option.name: key for key, it in self.choices.items()}
        at = [keys[it] for it in problem.options if it in keys]
        if problem.place:  # then it is the file's fault, unless a choice that was made brought it about
            at = [key for key in at if request.values.get(key, "") not in ("", self.choices[key].default)]
        shown = problem._replace(place=None) if self.sources and kind == "warning" else problem
        inputs = {name: self.choices[key].input for name, key in keys.items()}
        told = note(kind, shown, at[:1], {**self.apart, **inputs})
        return {**told, "text": card_lists.by_line(told["text"])}

    def _worded(self, advice: str) -> str:
        """With the name that this screen has for the seed."""
        seed = self.choices.get("seed")
        return advice.replace("with seed", f"with {seed.input.label.lower()}") if seed else advice

    def _notes(self, kind: str, problems: Sequence[Problem]) -> list[Note]:
        return [self.note(kind, problem) for problem in dict.fromkeys(problems)]

    def _words(self) -> tuple[list[str], dict[str, Any]]:
        options = choices.options_from(request.values, self.choices) | self.fixed
        arguments = list(self.sources)
        for key in _ARGUMENTS:
            given = options.pop(key, [])
            arguments += [given] if isinstance(given, str) else given
        return arguments, options


def remembered_paper() -> str:
    """The one that this browser last chose, on any screen."""
    return paper if (paper := request.cookies.get("paper", "")) in PAPERS else ""


def _remarks(printed: Printed | None) -> list[Note]:
    said = (
        re.sub(r"since .*?\.psirun-print.*?printed-[\w-]+", "since you last printed", it)
        for it in (printed.notes if printed else ())
    )
    return [note("", Problem(None, it)) for it in said]


def _run(screen: str) -> PrintForm:
    if screen == "cards":
        return _cards(CardList.asked())
    command, pack = _COMMANDS[screen], _chosen_pack()
    known = controls(command, pack, without=["encoding"])
    first: dict[str, Control] = {key: known[key] for key in ("game", "lang") if key in known}
    if command == "sheet":
        first["names"] = control(_NAMES._replace(choices=sheet_titles(pack)), pack)
    return PrintForm(command, choices.with_own_card(first | known, request.values, pack))


def _cards(own: CardList) -> PrintForm:
    use, pack = USES[own.use], _chosen_pack(BLANK_PACK if own.use == "plain" else DEFAULT_PACK)
    known = own.controls(controls(use.command, pack, fits=use.suits), pack)
    return PrintForm(
        use.command,
        choices.with_own_card(known, request.values, pack),
        fixed=own.options(pack),
        apart={"prompts_from": Input("text", USES["deck"].label)},
    )


def _chosen_pack(usual: str = DEFAULT_PACK) -> Pack:
    game = request.values.get("game")
    with suppress(InputError):  # a pack that is at fault says so in the preview
        return load_pack(folder().pack(game) if game else usual)
    return load_pack(usual)


@screens.get("/<any(kit, sheets, cards):screen>/")
def page(screen: str) -> str:
    own = CardList.asked().shown(_chosen_pack()) if screen == "cards" else None
    return render_template("print.html", screen=screen, own=own, **_run(screen).form())


@screens.post("/<any(kit, sheets, cards):screen>/preview")
def look(screen: str) -> dict[str, Any]:
    if screen == "sheets" and not set(request.values) & {"names", "pregens"}:
        return _nothing("Tick the sheets that you want.")
    if (form := _run(screen)).command == "deck" and not (form.fixed or request.values.get("names")):
        return _nothing(
            "Type or drop a list. Head its columns name, type, text, picture, copies and back; "
            "any other, such as Cost, is a small figure on the card."
        )
    return form.preview()


def _nothing(why: str) -> dict[str, Any]:
    return {"html": preview([], why), "summary": "", "nothing": True, "notes": []}


@screens.post("/<any(kit, sheets, cards):screen>/download")
def download(screen: str) -> Response:
    return _run(screen).download()


@screens.post("/cards/list")
def keep_list() -> dict[str, Any]:
    """A list that was typed or dropped, or a picture for one."""
    if not (files := uploads()):
        typed = request.get_json(force=True)
        with history.writing():
            return {
                "name": card_lists.keep_typed(*(str(typed.get(key, "")) for key in ("name", "base", "text")))
            }
    kind = sort(file := files[0]).kind
    if kind == "picture":
        card_lists.keep_picture(file)
        return {}
    if kind in ("sheet", "order") or file.suffix not in LISTS:
        return {"elsewhere": True}
    return {"name": kept(file, LISTS, ".txt")}
