"""Ticks, drawn as shapes so that they need no font."""

from functools import cache

from psirun_print.pages import Box, Lettering


@cache
def tick(box: Box) -> Lettering:
    """The box's mark, centred in it."""
    x, y = box.rect.width_pt / 2, box.rect.height_pt / 2
    side = 2 * min(x, y)
    if box.mark == "dot":
        # A stroke of no length with round caps is drawn by some printers and not by others: use curves.
        r = 0.32 * side
        k = 0.5523 * r
        shape = (
            f"0 0 0 1 k {r:.2f} 0 m "
            f"{r:.2f} {k:.2f} {k:.2f} {r:.2f} 0 {r:.2f} c "
            f"{-k:.2f} {r:.2f} {-r:.2f} {k:.2f} {-r:.2f} 0 c "
            f"{-r:.2f} {-k:.2f} {-k:.2f} {-r:.2f} 0 {-r:.2f} c "
            f"{k:.2f} {-r:.2f} {r:.2f} {-k:.2f} {r:.2f} 0 c f"
        )
    else:
        r = 0.27 * side
        shape = (
            f"0 0 0 1 K {min(0.14 * side, 3):.2f} w 1 J "
            f"{-r:.2f} {-r:.2f} m {r:.2f} {r:.2f} l {-r:.2f} {r:.2f} m {r:.2f} {-r:.2f} l S"
        )
    return Lettering(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {shape} Q\n".encode(), 0)
