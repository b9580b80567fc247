"""What every card of a deck shares: its size, its look, its words and the grid of its face."""

from collections.abc import Mapping

from psirun_print.games.psirun.trail import motif
from psirun_print.press.cards import CardStock
from psirun_print.press.pen import Area, Pen

SMALLEST_FACE_MM = (36, 20)  # inside its safe edge
_TOKEN_MM, _TOKEN_GAP_MM = 16.0, 1.8
_WIDEST_PLATE_MM = 21.0


class Stock(CardStock, frozen=True, kw_only=True):
    words: Mapping[str, str]  # the `card` section of a pack's trail.yaml
    outlined: bool = False  # it brings its own cut line, to lie on a page among other things
    squeeze: int = 0  # its text would run on: at 1 the name gives way, and at 2 the spots too

    def pen(self) -> Pen:
        pen = super().pen()
        if self.outlined:
            # Just inside the edge, or half of the line would be clipped away.
            pen.frame(self.whole.inset(*[0.07] * 4), dash_pt=(3, 2))
        return pen

    @property
    def head(self) -> Area:
        """The band that holds the number and the name."""
        safe = self.safe
        share = 0 if self.squeeze else 0.31
        return safe._replace(height_mm=min(max(safe.height_mm * share, 11), 27, safe.width_mm * 0.23))

    def plate_mm(self, pen: Pen) -> float:
        """The width of the number's plate, which grows for a long word on its cap."""
        word_mm = min(pen.measure_mm(self.words["tab"], motif.title(8)) + 2, _WIDEST_PLATE_MM)
        return max(self.head.height_mm * 0.8, 12.5, word_mm)

    @property
    def body(self) -> Area:
        return self.safe.inset(top=self.head.height_mm)

    @property
    def token_mm(self) -> float:
        """A spot is as big as a token, unless the card is tiny or crowded."""
        return min(_TOKEN_MM / self.look.zoom, self.body.height_mm * (0.24 if self.squeeze > 1 else 0.46))

    @property
    def gap_mm(self) -> float:
        return _TOKEN_GAP_MM / self.look.zoom

    @property
    def ruling_mm(self) -> float:
        return 8 if self.look.zoom == 1 else 5.5

    @property
    def name_pt(self) -> float:
        return 15 if self.look.zoom > 1 or self.squeeze else 30 if self.head.height_mm > 26 else 24

    @property
    def note_pt(self) -> float:
        return 11 if self.safe.width_mm > 110 else 10 if self.safe.width_mm > 90 else 9
