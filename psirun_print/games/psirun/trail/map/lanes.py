"""Gives the stations of a graph, one to a row, and the arrows between them lanes to run in."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

MOST_LANES = 8
_MOST_BACK_LANES = 5


class Track(NamedTuple):
    """The line that serves one station, and the stations at the other ends of its arrows, nearest first.

    An onward track leaves its station and runs down; a way back runs up and enters its station.
    """

    station: int
    lane: int
    ends: tuple[int, ...]


class Routes(Struct, frozen=True):
    """Stations count from 0. Ways back have lanes of their own."""

    lanes: tuple[int, ...]  # of each station
    onward: tuple[Track, ...]
    back: tuple[Track, ...]
    undrawn: frozenset[tuple[int, int]]  # arrows, from and to, that found no lane


def route(sources: Sequence[Sequence[int]], most_lanes: int = MOST_LANES) -> Routes:
    """`sources` holds, for each station, the stations with an arrow to it."""
    leaving, returning = defaultdict(list), defaultdict(list)
    undrawn = set()
    for station, origins in enumerate(sources):
        for origin in sorted(set(origins)):
            if origin < station:
                leaving[origin].append(station)
            elif origin > station:
                returning[station].append(origin)
            else:
                undrawn.add((station, station))
    lanes, onward = [], []
    busy_until = [-1] * most_lanes
    for station in range(len(sources)):
        # A station sits on a line that ends at it, if one does, so that a plain run stays straight.
        lane = min(range(most_lanes), key=lambda i: (busy_until[i] != station, busy_until[i] > station))
        ends = leaving[station]
        if sum(until > station + 1 for until in busy_until) == most_lanes - 1:
            # The last free lane is never held past the next row, where another station needs it.
            undrawn |= {(station, end) for end in ends if end > station + 1}
            ends = [end for end in ends if end == station + 1]
        lanes.append(lane)
        if ends:
            busy_until[lane] = ends[-1]
            onward.append(Track(station, lane, tuple(ends)))
    back = []
    busy_until = [-1] * min(_MOST_BACK_LANES, most_lanes - 1)
    for station, ends in returning.items():
        if free := [lane for lane, until in enumerate(busy_until) if until < station]:
            busy_until[free[0]] = ends[-1]
            back.append(Track(station, free[0], tuple(ends)))
        else:
            undrawn |= {(end, station) for end in ends}
    return Routes(tuple(lanes), tuple(onward), tuple(back), frozenset(undrawn))
