"""A pack's folder, opened as one document. Its value is what prints; its files say what differs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from flask import abort
from msgspec import structs

from psirun_print.app.packs import columns, line_breaks, linking, refitting, uses
from psirun_print.app.packs.contents import Contents
from psirun_print.app.packs.files import Files, bundled, read_files, unbundled, write_files
from psirun_print.app.packs.keys import Keys
from psirun_print.app.packs.ready_made import ReadyMade
from psirun_print.app.packs.values import (
    KeyPath,
    Located,
    Reviser,
    for_form,
    is_off_the_sheet,
    located,
    stored_at,
    stored_with,
    with_ids,
)
from psirun_print.app.saving import alphabets
from psirun_print.app.saving.documents import OpenFile
from psirun_print.app.saving.operations import Clash, Gone, Operation, Remove, Set, carry_out, difference
from psirun_print.app.server.folder import folder
from psirun_print.games import registry
from psirun_print.games.campaign import RUNNERS
from psirun_print.packs.loading.folders import MANIFEST, is_file, is_within
from psirun_print.packs.pack import Pack
from psirun_print.reading.files import File
from psirun_print.reading.names import fold_key, fold_name
from psirun_print.saves.in_place.keyed import Entries, IdPath, Keyed, Verbatim, at, carried, put
from psirun_print.saves.in_place.rewriting import Typed, is_unicode
from psirun_print.saves.own_fields import taken_names

READY_MADE = "ready"
_LITERAL = (READY_MADE, "decks")  # double braces mean nothing in their words
_WORDS = ("label", "hint", "group", "name", "text", "note")


def home_of(name: str) -> Path:
    home = folder().home / name
    is_ours = name in folder().hacks() and is_file(home / MANIFEST) and is_within(home, [folder().home])
    return home if is_ours else abort(404)


def _off_the_sheet(field: dict[str, Any]) -> dict[str, Any]:
    return {**field, "printed": "false"}


@dataclass(frozen=True, eq=False)
class OpenPack(OpenFile):
    contents: Contents
    ready: ReadyMade

    @classmethod
    def on_disk(cls, path: Path) -> File:
        return File(str(path), bundled(read_files(path)))

    def write_over(self, old: File) -> None:
        write_files(self.path, unbundled(old.data), self.files)

    @classmethod
    def of(cls, file: File, pack: Pack | None = None) -> Self:
        contents = Contents(Path(file.name), unbundled(file.data), pack)
        ready = ReadyMade(contents.home, contents.files, contents.pack, contents.base)
        form, shape = contents.form, contents.form.shape
        shape = structs.replace(
            shape, fields={**shape.fields, READY_MADE: ready.reader.shape.fields[RUNNERS]}
        )
        whole = structs.replace(form, fields={**form.fields, READY_MADE: ready.form})
        return cls(file, whole, Verbatim(shape), contents.whole, contents, ready)

    def reading(self, data: bytes) -> Self:
        return self.of(self.file._replace(data=data), self.pack)

    @property
    def pack(self) -> Pack:
        return self.contents.pack

    @property
    def files(self) -> Files:
        return self.contents.files

    @property
    def title(self) -> str:
        return str(at(self.keyed, ("look", "title")) or self.name)

    @cached_property
    def value(self) -> dict[str, Any]:
        value: dict[str, Any] = for_form(self.contents.stored, self.contents.form)
        return value | ({READY_MADE: ready} if (ready := self.ready.value) else {})

    def with_ids(self, like: Keyed | None = None) -> Self:
        return replace(self, keyed=with_ids(self.value, like))

    @property
    def doubtful(self) -> File | None:
        files = (File(str(self.path / name), data) for name, data in self.files.items())
        return next((it for it in files if not (it.data.isascii() or is_unicode(it))), None)

    def in_unicode(self, code: str) -> bytes:
        if not (file := self.doubtful):
            return self.file.data
        name = Path(file.name).relative_to(self.path).as_posix()
        return bundled({**self.files, name: alphabets.in_unicode(file, code)})

    def parts(self, enters: Callable[[Located], bool] = lambda it: True) -> Iterator[Located]:
        """But for the ready-made characters."""
        return located(Located((), (), self.root, self.contents.form, self.keyed), enters)

    def part(self, path: IdPath) -> Located | None:
        on_the_way = self.parts(lambda it: it.path == path[: len(it.path)])
        return next((it for it in on_the_way if it.path == path), None)

    def shown(self, value: Any, path: IdPath) -> Any:
        if not path and isinstance(value, dict):
            return {key: self.shown(it, (key,)) for key, it in value.items()}
        value = line_breaks.as_typed(value) if path[:1] == ("pages",) else value
        return value if path and path[0] in _LITERAL else linking.as_printed(value, self.pack)

    def meant(self, it: Operation) -> Operation:
        if not isinstance(it, Set | Remove) or it.path[0] in _LITERAL:
            return it
        found, part = at(self.keyed, it.path), self.part(it.path)
        stock = stored_at(self.contents.stock, part.keys) if part else None
        if isinstance(it, Set) and it.now and part and part.form.kind == "text":
            source, original = (text.strip() if isinstance(text, str) else "" for text in (found, stock))
            typed = [it.now, *it.maybe]
            if it.path[0] == "pages" and it.path[-1] in ("intro", "text"):
                typed = [
                    line_breaks.as_markdown(text, linking.as_printed(source, self.pack)) for text in typed
                ]
            now, *maybe = (linking.linked(text, source, original, self.pack) for text in typed)
            meant: Operation = Set(it.path, it.was, now, maybe)
        else:
            meant = it
        # Words that only follow a term may have changed under the page, and nobody has typed in them.
        if found and not (found == stock and self.shown(found, it.path) != found):
            try:
                carry_out(put(self.keyed, it.path, self.shown(found, it.path)), it)
            except (Clash, Gone):
                return meant
        return structs.replace(meant, was=found) if found else meant

    def redraws(self, before: OpenFile, it: Operation) -> bool:
        """Other fields follow a term and the title, and have choices that follow a field's group."""
        return it.path[0] == "terms" or it.path == ("look", "title") or it.path[-1] in ("kind", "when")

    def edited(self, new: Keyed, earlier: Typed | None = None) -> Self:
        if new == self.keyed:
            return self
        games = uses.played_with(self.path)
        taken = taken_names(registry.format_of(self.pack).shape.inner(RUNNERS).inner())
        reviser = Reviser(Keys(self.contents, taken, lambda keys: self._is_used(keys, games)))
        old = self.contents.stored
        stored = reviser.revised(old, self.keyed, new, self.contents.form)
        for keys in reviser.gone:
            stored = self._after_removal(stored, keys, games)
        for id, character in new.get(READY_MADE, {}).items():
            for path in refitting.misfits(character, old["fields"], stored["fields"]):
                new = put(new, (READY_MADE, id, *path), None)
        files: Files = self.contents.saying(stored := columns.steadied(old, stored), reviser.gone)
        if (characters := new.get(READY_MADE)) != self.keyed.get(READY_MADE):
            ready = replace(self.ready, files=files)
            files = ready.saying(self.keyed.get(READY_MADE) or Entries(), characters or Entries())
        ready_made = replace(self.ready, files=files).node
        columns.refuse_if_moved(
            old, stored, games, uses.runners_in(ready_made.holding({RUNNERS: ready_made}))
        )
        files = refitting.with_what_kinds_had(self.path, self.files, files, old["fields"], stored["fields"])
        if games and any(self._may_harm(it, games) for it in difference(self.keyed, new)):
            uses.refuse_if_harmed(self.path, files, games)
        return self.reading(bundled(files)).with_ids(new)

    def saying(self, stored: dict[str, Any]) -> Self:
        """With another whole, for a change that is not made in a form."""
        files = self.contents.saying(stored)
        self._refuse_if_harmful(stored, files)
        return self.holding(files)

    def restored(self, earlier: Typed) -> Self:
        """A field that saved games have come to use stays, off the sheet."""
        then, games = self.as_it_was(earlier), uses.played_with(self.path)
        stored = then.contents.stored
        held = {
            key: _off_the_sheet(it)
            for key, it in self.contents.stored["fields"].items()
            if key not in stored["fields"] and uses.holders(games, key)
        }
        if held:
            then = then.holding(then.contents.saying({**stored, "fields": stored["fields"] | held}))
        self._refuse_if_harmful(then.contents.stored, then.files)
        return then

    def _refuse_if_harmful(self, stored: dict[str, Any], files: Files) -> None:
        """Saved games depend only on the fields, lists and numbers."""
        if (games := uses.played_with(self.path)) and any(
            stored[key] != self.contents.stored[key] for key in ("fields", "lists", "numbers")
        ):
            uses.refuse_if_harmed(self.path, files, games)

    def holding(self, files: Files) -> Self:
        result = self.reading(bundled(files))
        return replace(result, keyed=carried(self.keyed, result.value, result.reader.shape))

    def namesakes(self, key: str) -> list[str]:
        """The unused fields that have the name of one that is off the sheet."""
        fields, games = self.contents.stored["fields"], uses.played_with(self.path)
        labels = {name: fold_name(str(stored_at(it, ["label"]))) for name, it in fields.items()}
        same = (name for name in fields if labels[name] == labels[key] and not is_off_the_sheet(fields[name]))
        return [name for name in same if not self._is_used(("fields", name), games)]

    def _is_used(self, keys: KeyPath, games: list[uses.Played]) -> bool:
        if keys[0] in ("risks", "rolls"):
            shown = (leaf.value for path, leaf in self.root.at("pages").leaves() if "table" in path)
            replaced = (stored_at(it, ["replaces"]) for it in self.contents.stored["risks"].values())
            return keys[1] in (*shown, *replaced)
        runners = [it for game in games for it in game.runners]
        runners += uses.runners_in(self.ready.node.holding({RUNNERS: self.ready.node}))
        held = [it[key] for it in runners if keys[0] == "fields" and (key := fold_key(str(keys[1]))) in it]
        words = {
            fold_key(str(word)) for it in held for path, leaf in it.leaves() for word in (*path, leaf.value)
        }
        return bool(held) and (len(keys) == 2 or fold_key(str(keys[-1])) in words)

    def _after_removal(self, stored: Any, keys: KeyPath, games: list[uses.Played]) -> Any:
        """A field that saved games use only leaves the sheet. A table leaves the pages that show it."""
        if len(keys) == 2 and keys[0] == "fields" and uses.holders(games, str(keys[1])):
            were = self.contents.stored["fields"]
            fields = {
                key: stored["fields"].get(key, it)
                for key, it in were.items()
                if key in (keys[1], *stored["fields"])
            }
            return {
                **stored,
                "fields": {**fields, keys[1]: _off_the_sheet(were[keys[1]]), **stored["fields"]},
            }
        if len(keys) == 2 and keys[0] in ("risks", "rolls"):
            for path, leaf in self.root.at("pages").leaves(("pages",)):
                if leaf.value == keys[1] and "table" in path[-2:]:
                    where = path[: len(path) - isinstance(path[-1], int)]
                    shown = stored_at(stored, where)
                    rest = [it for it in shown if it != keys[1]] if isinstance(shown, list) else []
                    stored = stored_with(stored, where, rest or "") if shown else stored
        return stored

    def _may_harm(self, it: Operation, games: list[uses.Played]) -> bool:
        if it.path[0] not in ("fields", "lists") or not isinstance(it, Set | Remove):
            return False
        if it.path[-1] in _WORDS and (it.path[0], it.path[-1]) != ("lists", "name"):
            return False
        field = self.part(it.path[:2])
        return it.path[0] == "lists" or bool(
            field and it.path[2:] and uses.holders(games, str(field.keys[1]))
        )
