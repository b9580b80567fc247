"""How far the Chasers are from every locale."""

from collections import defaultdict, deque

from psirun_print.games.psirun.trail.graph import Trail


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
