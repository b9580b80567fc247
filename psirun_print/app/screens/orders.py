"""An order for a convention, edited in a form and kept as the YAML that `kit` reads."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from psirun_print import limits
from psirun_print.app.forms.choices import controls
from psirun_print.app.forms.inputs import numbers
from psirun_print.app.forms.notes import Note, note
from psirun_print.app.saving import editing, history
from psirun_print.app.saving.documents import OpenFile
from psirun_print.app.saving.operations import Operation
from psirun_print.app.saving.shelf import removed, shelf
from psirun_print.app.screens import versions
from psirun_print.app.screens.printing import PrintForm, remembered_paper
from psirun_print.app.server.folder import folder
from psirun_print.engine.orders import SYNONYMS, StatedOrder, read_order
from psirun_print.options import options_of
from psirun_print.packs.loading.loader import load_pack
from psirun_print.packs.pack import Pack
from psirun_print.problems import InputError, Problem
from psirun_print.reading.files import File
from psirun_print.reading.names import fold_key
from psirun_print.reading.trees.tree import Node
from psirun_print.saves.in_place.keyed import Verbatim, put
from psirun_print.saves.inputs import Input
from psirun_print.saves.model import Shape

screens = Blueprint("orders", __name__, url_prefix="/orders")
order = Blueprint("order", __name__, url_prefix="/<name>")
screens.register_blueprint(order)

_NEW = "tables:\n  - {name: Table 1, convention: yes}\n  - {name: Table 2, convention: yes}\n"


def _shape(where: str, main: str = "", **own: Shape) -> Shape:
    kinds = {str: Shape("text"), bool: Shape("tick")}
    fields = {key: kinds.get(it.type, Shape("number")) for key, it in options_of(where).items()} | own
    return Shape("record", fields=fields, spellings=SYNONYMS | {fold_key(it): it for it in fields}, main=main)


_TABLE = _shape("table", "name", name=Shape("text"))
_SHAPE = _shape("order", title=Shape("text"), tables=Shape("list", _TABLE))


@dataclass(frozen=True, eq=False)
class OrderFile(OpenFile):
    order: StatedOrder
    hacks: list[str]  # that its form offers
    noticed: Sequence[Problem]

    @classmethod
    def of(cls, file: File, like: "OrderFile | None" = None) -> Self:
        """A form asks every pack for its menus, so one that still fits is used again."""
        order = read_order(file, noticed := list[Problem]())
        form = like.form if like and _outline(like.order) == _outline(order) else _form(order)
        return cls(file, form, _Reader(_SHAPE), order.tree, order, folder().hacks(), noticed)

    @cached_property
    def warnings(self) -> list[Note]:
        return [self.at_its_field(it) for it in self.noticed]

    def redraws(self, before: OpenFile, it: Operation) -> bool:
        return it.path[-1] == "players" or super().redraws(before, it)

    def reading(self, data: bytes) -> Self:
        return self.of(self.file._replace(data=data), self)


class _Reader(Verbatim, frozen=True):
    def read(self, root: Node) -> dict[str, Any]:
        """`large_print` is a number or a tick, and its menu has one spelling of each."""
        value = super().read(root)
        for it in (value, *value.get("tables", ())):
            if (typed := it.get("large_print", "0").casefold()) and not typed.isdecimal():
                it["large_print"] = "0" if typed in ("no", "false") else "yes"
        return value


def _outline(order: StatedOrder) -> object:
    """All that its form depends on."""
    return order.top, {key for table in order.tables for key in table}, _start(order)


def _start(order: StatedOrder) -> dict[str, str]:
    """A new table is what all the others are."""
    first, *others = _Reader(_SHAPE).read(order.tree)["tables"]
    return {key: it for key, it in first.items() if key != "name" and all(it == t.get(key) for t in others)}


def _form(order: StatedOrder) -> Input:
    """A table has `kit`'s own choices. One that the file sets for every table is shown at the top too."""
    pack = _pack(order.top.get("game"))
    top = _inputs("order", load_pack(), {}) | _inputs("order", pack, {})
    table = _table(pack, order)
    variants = {name: _table(_pack(name), order) for name in folder().packs()}
    entry = replace(table, variants=variants, varies_by="game")
    fields = {
        "title": Input("text", "Event", "On the signs and the packing list."),
        **{key: it for key, it in top.items() if key in order.top or key not in options_of("table")},
        "tables": Input("list", "Tables", entry=entry, main="name", noun="table", start=_start(order)),
    }
    return Input("record", "Order", fields=fields)


def _table(pack: Pack, order: StatedOrder) -> Input:
    """A key that the file has is shown even where the pack has no use for it, so that it can be cleared."""
    stated = {key for table in order.tables for key in table}
    usable, known = _inputs("table", pack, order.top), _inputs("table", load_pack(), order.top)
    fields = {key: usable.get(key, it) for key, it in (known | usable).items() if key in {*usable, *stated}}
    if "large_print" in fields:
        fields["large_print"] = replace(fields["large_print"], under="players")
    return Input("record", "Table", fields={"name": Input("text", "Name, for its sign"), **fields})


def _inputs(where: str, pack: Pack, above: Mapping[str, Any]) -> dict[str, Input]:
    """A menu starts with what holds if the key is left out."""
    readers = {"0": "No", "yes": "For all", **{str(n): f"For {n}" for n in range(1, limits.PLAYERS // 2)}}
    inputs = {}
    for key, (option, form, default) in controls(where, pack, menus={"large_print": readers}).items():
        choices = {"yes": "Yes", "no": "No"} if form.kind == "tick" else numbers(form) or form.choices
        if key in above and choices:
            own = {it: words for it, words in choices.items() if it}
            form = replace(form, kind="choice", choices={"": "As above", **own})
        elif default in choices:
            once = {"" if it == default else it: words for it, words in choices.items()}
            form = replace(form, kind="choice", choices=once, usual=default)
        label = form.label.removesuffix(" at each" * (where == "table"))
        inputs[key] = replace(form, hint="", label=label, folded="kit" not in option.in_view)
    return inputs


def _pack(name: str | None) -> Pack:
    with suppress(InputError):  # a pack that is at fault says so in the preview
        return load_pack(name and folder().pack(name))
    return load_pack()


class OrderForm(PrintForm):
    def note(self, kind: str, problem: Problem) -> Note:
        """What is about one of the order's keys stands at its field, and names the fields beside it."""
        if problem.place and problem.place.file == str(folder().path(self.sources[0])):
            with suppress(InputError):  # a file that will not open has no fields
                form, order = (document := opened(self.sources[0])).form, document.order
                table = form.fields["tables"].entry or form
                for index, stated in enumerate(order.tables):
                    fields = table.variants.get(stated.get("game", ""), table).fields
                    if key := _key_at(problem, order.tree.at("tables", index), stated, fields):
                        name = stated.get("name") or f"Table {index + 1}"
                        return {**note(kind, problem, ("tables", index, key), fields), "whose": name}
                if key := _key_at(problem, order.tree, order.top, {}):
                    return note(kind, problem, (key,), form.fields)
        return super().note(kind, problem)


def _key_at(problem: Problem, node: Node, stated: Iterable[str], fields: Collection[str]) -> str:
    """The key on the problem's line; or, for one about a whole table, the field that it points to."""
    keys = [key for key in stated if problem.place in (node.at(key).place, node.at(key).key_place)]
    pointed = [key for key in [*problem.options, "name"] if key in fields and problem.place == node.place]
    return next(iter(pointed or keys), "")


def opened(name: str) -> OrderFile:
    return history.opened(
        OrderFile, folder().path(name), OrderFile.of, lambda it: it.hacks == folder().hacks()
    )


def _frame(document: OrderFile, form: Input | None = None) -> dict[str, Any]:
    return {**editing.frame(document, (), form), "root": url_for(".edit", name=document.name)}


editing.add_routes(order, opened)
versions.add_routes(order, opened, _frame, "document.html")


@screens.get("/")
def page() -> str:
    return render_template("orders.html", orders=shelf("order"), removed=removed())


@screens.post("/")
def new() -> ResponseReturnValue:
    title = request.form.get("title", "").strip() or "Our convention"
    paper = f"paper: {remembered_paper()}\n" * bool(remembered_paper())
    started = OrderFile.of(File("new.yaml", f"title: new\n{paper}{_NEW}".encode())).with_ids()
    value = put(started.keyed, ["title"], title)
    if game := request.args.get("game"):  # that the Kit screen was on
        for id in value["tables"]:
            value = put(value, ["tables", id, "game"], game)
    data = started.edited(value).file.data
    name = folder().keep(title.casefold(), ".yaml", data)
    return redirect(url_for(".order.edit", name=name), 303)


def _run(name: str) -> PrintForm:
    """Day two's refill is a choice of the printing, not of the order."""
    settled = {*options_of("order"), "tables", "format", "dpi", "encoding"} - {"refill"}
    offered = controls("kit", load_pack(), without=settled)
    offered["refill"] = offered["refill"]._replace(option=offered["refill"].option._replace(in_view="kit"))
    return OrderForm("kit", offered, [name])


@order.get("/")
def edit(name: str) -> str:
    document = opened(name)
    return render_template("order.html", **_frame(document, document.form), **_run(name).form())


@order.post("/preview")
def look(name: str) -> dict[str, Any]:
    return _run(name).preview()


@order.post("/download")
def download(name: str) -> Response:
    return _run(name).download()
