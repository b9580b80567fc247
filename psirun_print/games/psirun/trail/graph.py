"""A Trail as a graph, whichever source it came from, and how far behind the Chasers are."""

from collections import defaultdict, deque
from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from psirun_print.pages import Picture
from psirun_print.problems import Place

FINISHED = "finished"  # in place of a status: they have every answer, and the table plays on without them


class Location(Struct, frozen=True):
    number: int  # from 1; the first is the crash
    name: str
    note: str = ""
    sources: tuple[int, ...] = ()  # the locales it comes from; a higher number is a way back
    place: Place | None = None
    picture: Picture | None = None


class Token(Struct, frozen=True):
    """Where one Runner stands."""

    name: str
    at: int
    number: int = 0  # on their cut-out token
    status: str = ""  # a key of the pack's statuses, or FINISHED


class Trail(Struct, frozen=True):
    title: str = ""
    locales: tuple[Location, ...] = ()
    runners: tuple[Token, ...] = ()
    chasers: tuple[int, ...] = ()


class Card(NamedTuple):
    """What is written on one card, by box name."""

    number: int  # 0 on a card that the players number as they lay it
    entries: Mapping[str, str]
    kind: Literal["locale", "crash"] = "locale"
    place: Place | None = None
    picture: Picture | None = None


def chaser_distances(trail: Trail) -> dict[int, int]:
    """The fewest arrows from any Chaser token to each locale, by its number. One out of reach is left out."""
    onward = defaultdict(list)
    for locale in trail.locales:
        for source in locale.sources:
            onward[source].append(locale.number)
    distances = dict.fromkeys(trail.chasers, 0)
    waiting = deque(distances)
    while waiting:
        here = waiting.popleft()
        for there in onward[here]:
            if there not in distances:
                distances[there] = distances[here] + 1
                waiting.append(there)
    return distances
