from itertools import pairwise

import pytest

from psirun_print.engine.pouring import pour
from psirun_print.pages import Blank, Box, Part, Rect
from psirun_print.problems import InputError


def frame(index, area, height=100):
    return Blank("frames", b"", index, 120, 120, (Box(area, Rect(10, 110 - height, 100, height), "area"),))


def part(name, width, height):
    return Blank(name, b"", 0, width, height, (Box("text", Rect(0, 0, width, height), grows=True),), name)


PARTS = [part("row", 100, 30), part("token", 40, 40), part("line", 100, 8)]


def poured(parts, frames=None):
    """A text needs a point of height for each letter."""
    blanks = [*(frames or [frame(0, "rows")]), *PARTS]
    return pour(blanks, {"rows": parts}, lambda text, box: len(text), None)


def corners(stamps):
    return [(stamp.x_pt, stamp.y_pt) for stamp in stamps]


def test_parts_run_across_then_down_then_on_to_another_of_the_same_page():
    (first, full), (second, rest) = poured([Part("token")] * 5)
    assert first is second
    assert corners(full) == [(10, 70), (50, 70), (10, 30), (50, 30)]
    assert corners(rest) == [(10, 70)]


def test_a_further_page_is_printed_only_when_it_is_needed_and_as_often():
    frames = [frame(0, "rows", 40), frame(1, "rows+")]
    assert [blank.page_index for blank, _ in poured([Part("row")], frames)] == [0]
    pages = poured([Part("row")] * 5, frames)
    assert [(blank.page_index, len(stamps)) for blank, stamps in pages] == [(0, 1), (1, 3), (1, 1)]


def test_a_part_grows_downwards_with_its_text():
    ((_, (grown, below)),) = poured([Part("row", {"text": "x" * 45}), Part("row")])
    assert grown.blank.boxes[0].rect == Rect(0, -15, 100, 45)
    assert corners([grown, below]) == [(10, 80), (10, 35)]


def test_a_heading_stays_with_its_first_row():
    pages = poured([Part("row"), Part("row"), Part("row", keep_with_next=True), Part("row")])
    assert [len(stamps) for _, stamps in pages] == [2, 2]


def test_filler_takes_the_room_that_is_left_and_no_more():
    ((_, stamps),) = poured([Part("row"), Part("line", filler=True)])
    assert len(stamps) == 1 + 8
    assert {upper.y_pt - lower.y_pt for upper, lower in pairwise(stamps)} == {8}


def test_a_part_that_the_template_lacks_is_an_error():
    with pytest.raises(InputError, match="has no part 'tent'"):
        poured([Part("tent")])
