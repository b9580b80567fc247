"""The Trail, built by pointing: add a locale, fork, join, and move a token."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from psirun_print.app.forms.notes import is_from_script
from psirun_print.app.saving import editing, history, naming
from psirun_print.app.saving.documents import GameFile
from psirun_print.app.screens import sections
from psirun_print.games import registry
from psirun_print.problems import refuse
from psirun_print.reading.names import brief, fold_name
from psirun_print.saves.changes import Change
from psirun_print.saves.model import entries, members
from psirun_print.saves.references import KeyPath, straight_on

screens = Blueprint("trail", __name__, url_prefix="/trail")

_MOST_SHOWN = 120  # locales, around the one that is chosen


class Token(NamedTuple):
    """A token. Its path is that of the reference which says where it stands."""

    name: str
    path: KeyPath
    at: int  # 0 when it is not on the Trail
    id: str  # of whoever it is, or of its place in a list
    one_of_several: bool = False
    state: str = ""  # why it does not run on


class Board:
    """A game's Trail, by the numbers of its locales."""

    def __init__(self, game: GameFile) -> None:
        self.game, self.key = game, sections.board_key(game) or abort(404)
        self.targets = game.saved.targets[self.key]
        self.ids = ["", *game.keyed.get(self.key, ())]  # by number
        self.size = len(self.targets.names)
        self.sources_key = game.saved.shape.inner(self.key).inner().follows

    def sources(self, number: int) -> list[int]:
        written = self._written_sources(number)
        return straight_on(number) if written is None else [self._number(it) for it in written]

    def tokens(self) -> Iterator[Token]:
        """Where there may be several of a kind, one more always waits beside the Trail."""
        game = self.game
        out = registry.game_of(game.pack).campaign.sitting_out(game.saved, game.pack)
        for path, _ in sections.references(game.form):
            match path:
                case (str(key), int(), str(field)) if key != self.key:
                    listed = zip(game.keyed.get(key, {}).items(), sections.names(game, key), strict=True)
                    for index, ((id, entry), name) in enumerate(listed):
                        at, state = self._number(entry.get(field, "")), self._state(key, entry)
                        yield Token(name, (key, index, field), at, id, state=state or out.get(index, ""))
                case (str(key), str(field), int()):
                    placed = entries(members(members(game.saved.tree).get(key)).get(field))
                    for index, text in enumerate([*(str(it.value) for it in placed), ""]):
                        at, name = self._number(text), game.form.fields[key].label
                        id = f"{key}-{self.ids[at] if at else index}"
                        yield Token(name, (key, field, index), at, id, one_of_several=True)

    def _state(self, key: str, entry: dict[str, Any]) -> str:
        """A choice that has a usual value besides those of the rules, and is at one of theirs."""
        for field, shape in self.game.saved.shape.inner(key).inner().fields.items():
            if shape.one_of and shape.one_of.also and entry.get(field, "") not in ("", *shape.one_of.also):
                return naming.in_words(entry[field], naming.form_at(self.game.form, {}, (key, "@", field)))
        return ""

    def places_off_the_map(self) -> dict[KeyPath, str]:
        """What was typed for where tokens stand, while there was no Trail to find it on."""
        nodes = {it.path: self.game.saved.tree.at(*it.path).value for it in self.tokens() if not self.size}
        return {path: text for path, text in nodes.items() if isinstance(text, str)}

    def with_locale(self, name: str, after: int, *, along: bool) -> GameFile:
        """`along` brings those who stand at `after` and are free to run, but no pursuer."""
        main = self.game.form.fields[self.key].main
        locale: dict[str, Any] = {main: name}
        if after != self.size:
            locale[self.sources_key] = [self.targets.reference(after)]
        loose, locales = self.places_off_the_map(), {fold_name(name): locale}
        for text in loose.values():  # each becomes a way on from the first
            locales.setdefault(
                fold_name(text), {main: text} | ({self.sources_key: ["1"]} if len(locales) > 1 else {})
            )
        added = [Change((self.key, n), None, it) for n, it in enumerate(locales.values(), self.size)]
        longer = Board(self.game.changed(added))
        here = (it for it in self.tokens() if along and it.at == after and it.path not in loose)
        return longer.with_tokens([it for it in here if not (it.one_of_several or it.state)], self.size + 1)

    def with_tokens(self, tokens: list[Token], at: int) -> GameFile:
        there = self.targets.reference(at) if at else None
        changes = [Change(token.path, None, there) for token in tokens if token.at != at]
        return self.game.changed(changes) if changes else self.game

    def with_way(self, source: int, number: int, *, joined: bool) -> GameFile:
        sources = [it for it in self.sources(number) if it != source] + [source] * joined
        written = None if sources == straight_on(number) else list(map(self.targets.reference, sources))
        path = (self.key, number - 1, self.sources_key)
        return self.game.changed([Change(path, self._written_sources(number), written)])

    def _written_sources(self, number: int) -> list[str] | None:
        written: list[str] | None = (
            self.game.saved.tree.at(self.key, number - 1).plain().get(self.sources_key)
        )
        return written

    def _number(self, reference: str) -> int:
        return self.targets.number(reference) or 0


@screens.get("/")
@screens.get("/<int:number>")
def page(name: str, number: int | None = None) -> ResponseReturnValue:
    board = Board(game := sections.opened(name))
    if board.size and not 1 <= (number or 0) <= board.size:
        return redirect(url_for(".page", name=name, number=board.size))
    number = number if number and board.size else 0
    section = (board.key, board.ids[number]) if number else ()
    form = naming.form_at(game.form, game.keyed, section)
    fields = {key: it for key, it in form.fields.items() if number and key != board.sources_key}
    first = max(1, min(number - _MOST_SHOWN // 2, board.size - _MOST_SHOWN + 1))
    return render_template(
        "trail.html",
        **sections.frame(game, section, replace(form, fields=fields)),
        trail=board,
        listed=game.form.fields[board.key],
        chosen=number,
        forks=any(number in board.sources(other) for other in range(1, board.size + 1)),
        shown=range(first, min(board.size + 1, first + _MOST_SHOWN)),
        tokens=list(board.tokens()),
    )


@screens.post("/<any(add, join, part, move, remove):action>")
def point(name: str, action: str) -> ResponseReturnValue:
    with history.writing():
        board = Board(game := sections.opened(name))
        after, step = _pointed(board, action)
        editing.act(game, lambda: after, step)
    if action == "add":
        added = url_for(".page", name=name, number=board.size + 1)
        loose = ", ".join(f"“{brief(it)}”" for it in Board(after).targets.names[board.size + 1 :])
        said = f"Added too, since someone was last seen there: {loose}." if loose else ""
        return (
            {"go": added, "focus": "next-locale", "said": said} if is_from_script() else redirect(added, 303)
        )
    if action != "remove":
        return {}
    at = board.ids.index(request.values["at"])
    here = ", ".join(dict.fromkeys(it.name for it in board.tokens() if it.at == at))
    back = next((board.targets.names[it - 1] or str(it) for it in board.sources(at) if it), None)
    moved = f" Moved back to “{brief(back)}”: {here}." if back else f" Taken off the map: {here}."
    said = f"“{brief(board.targets.names[at - 1])}” is removed.{moved * bool(here)} Undo puts it back."
    return {"go": url_for(".page", name=name, number=max(at - 1, 1)), "said": said}


def _pointed(board: Board, action: str) -> tuple[GameFile, str]:
    """The game afterwards, and what Undo calls that."""
    gone = refuse("that has been removed or rewritten somewhere else; look again")

    def number(key: str, *, or_none: bool = False) -> int:
        if (id := request.values.get(key, "")) not in board.ids or not (id or or_none):
            raise gone
        return board.ids.index(id)

    def called(number: int) -> str:
        return brief(board.targets.names[number - 1], 30) or str(number)

    if action == "add":
        if not (name := request.form.get("name", "").strip()):
            raise refuse("say where they are going first")
        after = number("at", or_none=not board.size)
        return board.with_locale(name, after, along="along" in request.form), f"adding {brief(name, 30)}"
    if action == "move":
        if not (token := next((it for it in board.tokens() if it.id == request.values.get("token")), None)):
            raise gone
        return board.with_tokens([token], number("at", or_none=True)), f"moving {brief(token.name, 30)}"
    at = number("at")
    if action == "remove":
        return board.game.changed([Change((board.key, at - 1), None, None)]), f"removing {called(at)}"
    source, is_join = number("source"), action == "join"
    step = f"{'making' if is_join else 'cutting'} the way from {called(source)} to {called(at)}"
    return board.with_way(source, at, joined=is_join), step
