"""What every card of a deck shares: its size, its fonts, its words and the grid of its face."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from psirun_print.pages import Face
from psirun_print.press.card_size import CardSize
from psirun_print.press.pen import Area, Pen

SAFE_MM = 5.3  # a printer cannot reach the outer 5 mm of a card fed by hand
RULING_MM = 8.0
_TOKEN_MM, _TOKEN_GAP_MM = 16.0, 2.0


@dataclass(frozen=True)
class Stock:
    size: CardSize
    fonts: Mapping[Face, Path]
    words: Mapping[str, str]  # the `card` section of a pack's trail.yaml
    bleed_mm: float = 0
    outlined: bool = False  # it brings its own cut line, to lie on a page among other things

    def pen(self) -> Pen:
        width_mm, height_mm = self.size.width_mm, self.size.height_mm
        pen = Pen(width_mm, height_mm, self.fonts, self.bleed_mm)
        if self.outlined:
            # Just inside the edge, or half of the line would be clipped away.
            left, top, right, bottom = 0.07, 0.07, width_mm - 0.07, height_mm - 0.07
            pen.line((left, top), (right, top), (right, bottom), (left, bottom), (left, top), dash_pt="3 2")
        return pen

    @property
    def safe(self) -> Area:
        return Area(0, 0, self.size.width_mm, self.size.height_mm).inset(*[SAFE_MM] * 4)

    @property
    def reach_mm(self) -> float:
        """How far a tab runs out of the safe area: off the card when there is bleed."""
        return SAFE_MM + self.bleed_mm + 3 if self.bleed_mm else 0

    @property
    def head(self) -> Area:
        """The band that holds the number and the name."""
        safe = self.safe
        return safe._replace(height_mm=min(max(safe.height_mm * 0.33, 12), 27, safe.width_mm * 0.23))

    @property
    def name_pt(self) -> float:
        return 30 if self.head.height_mm > 26 else 24

    @property
    def note_pt(self) -> float:
        return 11 if self.safe.width_mm > 110 else 10 if self.safe.width_mm > 90 else 9

    def body(self) -> tuple[Area, list[Area]]:
        """Under the head: the room to write in, and the spots for tokens."""
        body = self.safe.inset(top=self.head.height_mm)
        if body.height_mm > 56:
            count = min(6, int((body.width_mm + _TOKEN_GAP_MM) // (_TOKEN_MM + _TOKEN_GAP_MM)))
            row = body.inset(top=body.height_mm - _TOKEN_MM)._replace(width_mm=_TOKEN_MM)
            step_mm = _TOKEN_MM + 3 if count == 6 and body.width_mm > 111 else _TOKEN_MM + _TOKEN_GAP_MM
            # The last stands apart, at the left: it is the one that follows the others.
            ahead = [row._replace(left_mm=body.right_mm - _TOKEN_MM - i * step_mm) for i in range(count - 1)]
            return body.inset(bottom=_TOKEN_MM + _TOKEN_GAP_MM), [*reversed(ahead), row]
        side_mm = min(_TOKEN_MM, (body.height_mm - 3) / 2)
        gap_mm = min(_TOKEN_GAP_MM + 1, (body.height_mm - 2 * side_mm) / 2)
        columns, step_mm = 2 if body.width_mm > 110 else 1, side_mm + gap_mm
        left_mm, top_mm = body.right_mm - columns * step_mm + gap_mm, body.bottom_mm - step_mm - side_mm
        spots = [
            Area(left_mm + column * step_mm, top_mm + row * step_mm, side_mm, side_mm)
            for row in range(2)
            for column in range(columns)
        ]
        return body.inset(right=body.right_mm - left_mm + 3), spots
