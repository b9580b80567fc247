"""The decks that a pack holds."""

from collections.abc import Callable
from pathlib import Path, PurePosixPath

from psirun_print.card_size import STOCK_CARD, CardSize, parse_card
from psirun_print.decks.cards import back_of, read_cards
from psirun_print.decks.printing import Deck
from psirun_print.packs.loading.folders import files_under
from psirun_print.packs.models.decks import FOLDER
from psirun_print.packs.pack import Pack
from psirun_print.pages import Picture
from psirun_print.press.cards import PrintRun, picture_at
from psirun_print.problems import InputError, Place, Problem, refuse, suggest
from psirun_print.reading.files import read_file
from psirun_print.reading.names import fold_name

_LISTS = (".csv", ".tsv", ".txt", ".md", ".yaml", ".yml", ".json", ".xlsx", ".ods")


def own_deck(
    pack: Pack,
    key: str,
    run: PrintRun,
    warnings: list[Problem],
    encoding: str | None = None,
    *,
    keep_going: bool = False,
) -> Deck:
    declared, pictures = pack.trees["pack"].at("decks", key), _pictures(pack)
    cards = read_cards(read_file(list_of(pack, key), encoding), pictures, warnings, keep_going=keep_going)
    words = pack.phraser.finish(declared, {})
    back = back_of(pack.manifest.decks[key].back, declared.at("back").place, pictures)
    back = words["back"] if back and isinstance(back, str) else back
    places = [it.place for it in cards if it.back] + [declared.at("back").place] * bool(back)
    if places and not run.duplex and pack.manifest.decks[key].backs == "no":
        warnings.append(
            Problem(places[0], "this back is not printed; choose backs for its deck, such as fold")
        )
    title = words.get("title") or key.replace("_", " ").replace("-", " ").capitalize()
    return Deck(pack, title, cards, run, warnings, back, pack.phrase("common", "credit"))


def size_of(pack: Pack, key: str) -> CardSize:
    try:
        return parse_card(pack.manifest.decks[key].card or STOCK_CARD)
    except InputError as error:
        place = pack.trees["pack"].at("decks", key, "card").place
        raise refuse(f"'card' {error.problems[0].fault}", place) from None


def list_of(pack: Pack, key: str) -> Path:
    """In the pack's language, if it has one there."""
    named, node = pack.manifest.decks[key].file, pack.trees["pack"].at("decks", key, "file")
    lists = [name for name in _files(pack) if name.casefold().endswith(_LISTS)]
    if named:
        found = [name for name in lists if fold_name(name) == _typed(named)]
    else:
        found = [name for name in lists if fold_name(PurePosixPath(name).stem) == fold_name(key)]
    if len(found) > 1:
        message = f"{' and '.join(found)} could each be the deck '{key}'; name one, as in 'file: {found[0]}'"
        raise refuse(message, node.key_place or node.place)
    if not found:
        near = suggest(key, [PurePosixPath(it).stem for it in lists]) if lists else ""
        cure = near if near.endswith("?") else f"put it there as {named or f'{key}.csv'}"
        cure = suggest(named, lists) if named and lists else cure
        message = f"the pack's {FOLDER} folder has no list '{named or key}'; {cure}"
        raise refuse(message, node.key_place or node.place)
    return _path(pack, found[0])


def _files(pack: Pack) -> list[str]:
    homes = [folder / FOLDER for folder in pack.folders]
    return list(
        dict.fromkeys(path.relative_to(home).as_posix() for home in homes for path in files_under(home))
    )


def _typed(name: str) -> str:
    return fold_name(name.replace("\\", "/").removeprefix("./").removeprefix(f"{FOLDER}/"))


def _path(pack: Pack, name: str) -> Path:
    if not (path := pack.find(f"{FOLDER}/{name}")):
        raise refuse(f"'{name}' is not a file; put the file itself in the pack's {FOLDER} folder")
    return path


def _pictures(pack: Pack) -> Callable[[str, Place], Picture]:
    """Beside the lists, or else with the pack's other pictures. Each is read once."""
    beside, prepared = {fold_name(name): name for name in _files(pack)}, dict[str, Picture]()

    def picture(name: str, place: Place) -> Picture:
        if name not in prepared:
            found = beside.get(_typed(name))
            prepared[name] = picture_at(_path(pack, found) if found else pack.picture(name, place), place)
        return prepared[name]

    return picture
