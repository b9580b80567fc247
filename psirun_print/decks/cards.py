"""The cards of a deck, from a user's list."""

import re
from typing import NamedTuple

from psirun_print.decks.lists import Columns, FindPicture, Listed, forgive, read_list
from psirun_print.packs.loading.artwork import PICTURE_SUFFIXES
from psirun_print.pages import Picture
from psirun_print.problems import InputError, Place, Problem, try_each
from psirun_print.reading.files import File
from psirun_print.reading.names import brief

COLUMNS = Columns(
    "card",
    {
        "name": "name title card locale location prompt nom titre carte lieu",
        "type": "type kind category categorie",
        "text": "text description detail note effect texte effet",
        "question": "question",
        "picture": "picture image photo illustration",
        "copies": "copies count quantity qty exemplaire quantite",
        "back": "back dos verso",
    },
    texts=("name", "text"),
    piles=("cards", "deck", "locales", "prompts", "crashes"),
    takes_others=True,
    counts_in_names=True,
)
_POINT = re.compile(r"(?m)^[-*] +(?=\S)")


class Figure(NamedTuple):
    label: str
    value: str


class DeckCard(NamedTuple):
    name: str
    type: str = ""
    text: str = ""
    picture: Picture | None = None
    back: str | Picture = ""  # its own
    figures: tuple[Figure, ...] = ()
    place: Place | None = None


def read_cards(
    file: File, pictures: FindPicture, warnings: list[Problem], *, keep_going: bool = False
) -> list[DeckCard]:
    """In the file's order, each as often as its `copies` say."""
    listed = read_list(file, COLUMNS, pictures, warnings, keep_going=keep_going) if file.data.strip() else []
    for entry in listed:
        if not (entry.texts["name"] or entry.texts["text"] or entry.picture):
            warnings.append(
                Problem(entry.place, "this card has no name, text or picture; give it one, or remove it")
            )
    cards = try_each(lambda entry: _card(entry, pictures, warnings if keep_going else None), listed)
    return [card for card, entry in zip(cards, listed, strict=True) for _ in range(entry.copies)]


def back_of(typed: str, place: Place, pictures: FindPicture) -> str | Picture:
    """Words, unless they are a picture's name."""
    is_picture = typed.casefold().endswith((*PICTURE_SUFFIXES, ".gif", ".bmp", ".tif", ".heic"))
    return pictures(typed, place) if is_picture else typed


def _card(entry: Listed, pictures: FindPicture, forgiven: list[Problem] | None) -> DeckCard:
    texts = entry.texts
    text = _POINT.sub("• ", "\n\n".join(filter(None, [texts["text"], texts["question"]])))
    figures = tuple(Figure(_labelled(heading), value) for heading, value in entry.others)
    try:
        back = back_of(texts["back"], entry.place, pictures)
    except InputError as error:
        forgive(error, f"'{brief(texts['name'])}' has the deck's usual back", forgiven)
        back = ""
    return DeckCard(texts["name"], texts["type"], text, entry.picture, back, figures, entry.place)


def _labelled(heading: str) -> str:
    """`hit_points` is Hit points, and `HP` stays as it is."""
    words = " ".join(heading.replace("_", " ").split())
    return words.capitalize() if words.islower() else words
