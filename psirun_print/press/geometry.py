"""Where a stamp, and a rectangle on it, land on the page."""

from typing import Literal

from psirun_print.pages import Box, Picture, Rect, Stamp

Turn = Literal[0, 90, 180, 270]
PageMatrix = tuple[int, int, int, int, float, float]


def stamp_matrix(stamp: Stamp) -> PageMatrix:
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


def fitted(picture: Picture, box: Box) -> Rect:
    """The most of a box that a picture can take with no distortion: in its middle, or at its end."""
    room = box.rect
    scale = min(room.width_pt / picture.width_px, room.height_pt / picture.height_px)
    width_pt, height_pt = picture.width_px * scale, picture.height_px * scale
    x_pt = room.x_pt + (room.width_pt - width_pt) / (1 if box.align == "end" else 2)
    return Rect(x_pt, room.y_pt + (room.height_pt - height_pt) / 2, width_pt, height_pt)
