"""Finds an entry of the rules' lists by whatever a person calls it, in any of the pack's languages."""

from collections.abc import Iterator
from functools import cached_property

from psirun_print.packs.loader import languages, load_pack
from psirun_print.packs.pack import Pack
from psirun_print.packs.rules import Item, Rules
from psirun_print.reading.folding import fold_key
from psirun_print.saves.model import OneOf


def option_key(item: Item, text: str) -> str | None:
    """Which of an entry's options this is."""
    folded = fold_key(text)
    return next((key for key, name in item.options.items() if folded in map(fold_key, (key, name))), None)


class Choices:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._found: dict[tuple[str, str], str | None] = {}

    def key(self, entries: str, text: str) -> str | None:
        """The key of the entry that has this key or name."""
        if (entries, text) not in self._found:
            folded, ours = fold_key(text), self._pack.rules.lists.get(entries, {})
            matches = (
                key
                for rules in self._rules()
                for key, item in rules.lists.get(entries, {}).items()
                if key in ours and folded in (fold_key(key), fold_key(item.name), *map(fold_key, item.also))
            )
            self._found[entries, text] = next(matches, None)
        return self._found[entries, text]

    def option(self, entries: str, key: str, text: str) -> str | None:
        return option_key(self._pack.rules.lists[entries][key], text)

    def spelling(self, choice: OneOf, text: str) -> str | None:
        """How a tidy saved game writes it."""
        if fold_key(text) in choice.also:
            return fold_key(text)
        if not (key := choice.entries and self.key(choice.entries, text)):
            return text if choice.or_own or not choice.entries else None
        return str(self._pack.rules.lists[choice.entries][key].name) if choice.by_name else key

    def offered(self, choice: OneOf) -> list[str]:
        items = self._pack.rules.lists.get(choice.entries, {})
        return [*choice.also, *(str(item.name) if choice.by_name else key for key, item in items.items())]

    def _rules(self) -> Iterator[Rules]:
        yield self._pack.rules
        yield from self._translations

    @cached_property
    def _translations(self) -> list[Rules]:
        """Loaded only when a name is not in the language being printed."""
        others = [language for language in languages(self._pack) if language != self._pack.language]
        return [load_pack(self._pack.folders[0], language).rules for language in others]
