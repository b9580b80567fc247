"""A user's SVG, checked to be whole and to need no other file."""

import base64
import re
from typing import NamedTuple

from psirun_print.problems import Place, refuse
from psirun_print.reading.files import File

_SVG = "{http://www.w3.org/2000/svg}"
_USUAL_SIDES = [1.25, 1]  # of one that states none


class Art(NamedTuple):
    address: str  # as an image's, an SVG runs no script in a browser and reaches no file
    shape: float  # its width over its height


def read_drawing(file: File, place: Place) -> Art:
    from xml.etree import ElementTree

    named = f"the picture '{file.name}'"
    try:
        root = ElementTree.fromstring(file.data)
    except (ElementTree.ParseError, LookupError, ValueError):
        raise refuse(f"{named} is damaged or is not SVG; save it again, as plain SVG", place) from None
    if root.tag != f"{_SVG}svg":
        raise refuse(f"{named} is not SVG; save it again, as plain SVG", place)
    for element in root.iter():
        links = (link for key, link in element.items() if key.endswith("href") and element.tag != f"{_SVG}a")
        if outside := next((link for link in links if not link.startswith(("#", "data:"))), None):
            raise refuse(f"{named} links to '{outside[:80]}'; save it with its pictures embedded", place)
    sides = root.get("viewBox") or f"{root.get('width')} {root.get('height')}"
    width, height = (_USUAL_SIDES + [float(it) for it in re.findall(r"\d*\.?\d+", sides)])[-2:]
    address = f"data:image/svg+xml;base64,{base64.b64encode(file.data).decode()}"
    return Art(address, (width or 1) / (height or 1))
