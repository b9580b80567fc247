"""Where a stamp, and a rectangle on it, land on the page."""

from psirun_print.pages import Rect, Stamp


def stamp_matrix(stamp: Stamp) -> tuple[int, int, int, int, float, float]:
    """The PDF matrix from the blank's space to the page's."""
    x, y, width, height = stamp.x_pt, stamp.y_pt, stamp.blank.width_pt, stamp.blank.height_pt
    match stamp.turn:
        case 0:
            return 1, 0, 0, 1, x, y
        case 90:
            return 0, 1, -1, 0, x + height, y
        case 180:
            return -1, 0, 0, -1, x + width, y + height
        case 270:
            return 0, -1, 1, 0, x, y + width


def corners(rect: Rect) -> tuple[float, float, float, float]:
    """A rectangle as PDF writes it: left, bottom, right, top."""
    return rect.x_pt, rect.y_pt, rect.x_pt + rect.width_pt, rect.y_pt + rect.height_pt
