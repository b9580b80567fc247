"""The lanes of a map, for any graph."""

from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from psirun_print.games.psirun.trail.map.lanes import MOST_LANES, route

graphs = st.integers(1, 40).flatmap(
    lambda count: st.lists(st.lists(st.integers(0, count - 1), max_size=3), min_size=count, max_size=count)
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(graphs)
def test_every_arrow_is_accounted_for_and_no_line_runs_through_a_station(sources):
    routes = route(sources)
    drawn = [(track.station, end) for track in routes.onward for end in track.ends]
    drawn += [(end, track.station) for track in routes.back for end in track.ends]
    arrows = {(origin, station) for station, origins in enumerate(sources) for origin in origins}
    assert sorted([*drawn, *routes.undrawn]) == sorted(arrows)
    for track in routes.onward:
        assert routes.lanes[track.station] == track.lane
        assert track.lane not in routes.lanes[track.station + 1 : track.ends[-1]]
    for tracks in (routes.onward, routes.back):
        for a, b in combinations(tracks, 2):
            assert a.lane != b.lane or a.ends[-1] <= b.station


def test_a_plain_run_is_one_straight_line():
    assert route([[], [0], [1], [2]]).lanes == (0, 0, 0, 0)


def test_seven_runners_may_split_up_and_meet_again_with_every_arrow_drawn():
    routes = route([[], *[[0]] * 7, list(range(1, 8))])
    assert not routes.undrawn
    assert len(set(routes.lanes[1:8])) == 7


def test_a_wider_merge_keeps_to_the_lanes_there_are():
    routes = route([[], *[[0]] * 30, list(range(1, 31))])
    assert max(routes.lanes) == MOST_LANES - 1
    assert {end for _, end in routes.undrawn} == {31}
