"""The printer test page, read off a simulated printer as a person would read it."""

import math
from contextlib import closing

import pypdfium2
import pytest

from psirun_print.jobs.sheet import sheet
from psirun_print.jobs.trail import trail
from tests.card_reading import sides, turned_over
from tests.support import MM

SCALE = 6


class Sheet:
    """Both sides, in mm from their lower left corners."""

    def __init__(self, path):
        self.side = sides(path)[0]
        with closing(pypdfium2.PdfDocument(path)) as document:
            self.front, self.back = (page.render(scale=SCALE).to_pil().convert("L") for page in document)
            text = document[1].get_textpage()
            self.text = text.get_text_range()
            self.letters = [[edge / MM for edge in text.get_charbox(i)] for i in range(len(self.text))]

    def lines(self, picture, start, step, length):
        """How far along a straight walk each line of ink is crossed."""
        found, inked = [], []
        for n in range(int(length * MM * SCALE)):
            x, y = (origin * MM * SCALE + n * way for origin, way in zip(start, step, strict=True))
            if picture.getpixel((int(x), int(self.side.height * MM * SCALE - y))) < 150:
                inked.append(n / MM / SCALE)
            elif inked:
                found.append(sum(inked) / len(inked))
                inked = []
        return found

    def label_at(self, label, near):
        starts = [i for i in range(len(self.text)) if self.text.startswith(label, i)]
        boxes = [(self.letters[i], self.letters[i + len(label) - 1]) for i in starts]
        centres = [((a[0] + b[2]) / 2, (b[1] + b[3]) / 2) for a, b in boxes]
        return min(centres, key=lambda centre: math.dist(centre, near))


@pytest.fixture(scope="module", params=["letter", "a4"])
def printed(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("calibration") / "test.pdf"
    return request.param, Sheet(sheet("calibration", paper=request.param, output=path).files[0])


@pytest.mark.parametrize("edge", ["long", "short"])
def test_the_offset_that_is_read_puts_the_backs_behind_their_fronts(printed, edge, tmp_path):
    paper, test = printed
    drift = -3, 2  # the printer puts its second side this far right and up, as that side is read
    x, y = test.side.width / 2, test.side.height / 2
    (across,) = test.lines(test.front, (x - 15, y + 20), (1, 0), 30)
    (up,) = test.lines(test.front, (x + 20, y - 15), (0, 1), 30)
    shining = turned_over((x - 15 + across, y - 15 + up), test.side, edge)
    seen = [place - moved for place, moved in zip(shining, drift, strict=True)]

    reading = []
    for axis, start, step, labels in (
        (0, (x - 12, y + 23), (1, 0), (x, y + 31)),
        (1, (x + 23, y - 12), (0, 1), (x + 32, y)),
    ):
        ticks = [start[axis] + along for along in test.lines(test.back, start, step, 24)]
        assert len(ticks) == 21
        plus, minus = (
            min(ticks, key=lambda tick: abs(tick - test.label_at(label, labels)[axis]))
            for label in ("+5", "−5")
        )
        reading.append(round(-5 + 10 * (seen[axis] - minus) / (plus - minus), 1))

    front, back = sides(
        trail(blank=1, paper=paper, backs=edge, back_offset=tuple(reading), output=tmp_path / "a.pdf").files[
            0
        ]
    )
    (face,), (reverse,) = front.cards, back.cards
    landed = ((reverse.left + reverse.right) / 2 + drift[0], (reverse.bottom + reverse.top) / 2 + drift[1])
    centre = (face.left + face.right) / 2, (face.bottom + face.top) / 2
    assert landed == pytest.approx(turned_over(centre, front, edge), abs=0.2)


@pytest.mark.parametrize("edge", ["long", "short"])
def test_the_answer_that_comes_up_upright_is_the_printers_edge(printed, edge):
    _, test = printed
    first = test.text.index(f"backs {edge}")
    start, end = (turned_over(test.letters[i][:2], test.side, edge) for i in (first, first + 8))
    # Seen from the front it is at the top and runs leftwards, so turned like a book it reads rightwards.
    assert start[1] > test.side.height * 0.8
    assert end[0] < start[0]


def test_the_rulers_are_true(printed):
    _, test = printed
    walks = [test.lines(test.front, (10, test.side.height - down), (1, 0), 170) for down in range(55, 100)]
    metric, inches = (next(walk for walk in walks if len(walk) == ticks) for ticks in (151, 49))
    assert metric[-1] - metric[0] == pytest.approx(150, abs=0.1)
    assert inches[-1] - inches[0] == pytest.approx(152.4, abs=0.1)


@pytest.mark.parametrize("edge", ["left", "right", "top", "bottom"])
def test_each_numbered_box_is_that_far_from_the_papers_edge(printed, edge):
    _, test = printed
    width, height = test.side.width, test.side.height
    for number in (6, 11, 17):
        along = (number - 6) * 5.5 + 1.2  # inside its box, and clear of the figures
        start, step = {
            "left": ((0.5, height / 2 + 33 - along), (1, 0)),
            "right": ((width - 0.5, height / 2 + 33 - along), (-1, 0)),
            "top": ((width / 2 - 18 + along - 0.4, height - 0.5), (0, -1)),
            "bottom": ((width / 2 - 18 + along - 0.4, 0.5), (0, 1)),
        }[edge]
        assert 0.5 + test.lines(test.front, start, step, 22)[0] == pytest.approx(number + 0.2, abs=0.2)
