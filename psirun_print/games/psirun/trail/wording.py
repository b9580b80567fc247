"""A pack's trail.yaml, with every word that the cards and the map will ask for, and the pictures it names."""

from functools import lru_cache
from typing import Any

from psirun_print.games.lacking import no_trail
from psirun_print.packs.pack import Pack
from psirun_print.pages import Picture
from psirun_print.press.cards import picture_at
from psirun_print.problems import Cure, InputError, Problem

_NEEDED = {
    "card": "wordmark tab impact sources way_back continued note question round_spot square_spot",
    "chaser_card": "heading hint",
    "map": "wordmark heading title name sources tokens round_token square_token "
    "onward back undrawn continued",
    "gap": "here behind no_way",
    "deck": "heading backs fold long short",
}
_COUNTED = (("card", "way_back"), ("gap", "behind"))


@lru_cache(maxsize=1)
def trail_wording(pack: Pack) -> Any:
    """Its sections, each a dict of Phrases."""
    if "trail" not in pack.trees:
        raise no_trail(pack, Cure("print any list as its cards with {}", command="psirun-print deck"))
    tree = pack.trees["trail"]
    texts = {path: node.value for path, node in tree.leaves()}
    problems = [
        Problem(tree.at(section, key).place, f"'{section}' needs a line of text '{key}:'; add it")
        for section, keys in _NEEDED.items()
        for key in keys.split()
        if (section, key) not in texts
    ]
    problems += [
        Problem(tree.at(*path).place, "this would print without its number; put {n} where the number goes")
        for path in _COUNTED
        if path in texts and "{n}" not in (texts[path] or "")
    ]
    if problems:
        raise InputError(*problems)
    return pack.wording("trail")


def pack_picture(pack: Pack, file: str, *keys: str) -> Picture | None:
    """The picture that a wording file names. The name is read as typed, before its quotes are curled."""
    named = pack.trees[file].at(*keys)
    if not isinstance(named.value, str) or not named.value:
        return None
    return picture_at(pack.picture(named.value, named.place), named.place)
