"""Any picture that a user names, as pixels to stamp on a card or a sheet."""

from io import BytesIO

from psirun_print import pango
from psirun_print.locks import PRESS
from psirun_print.pages import Picture
from psirun_print.problems import Place, refuse
from psirun_print.reading.files import File
from psirun_print.reading.pictures import LONGEST_PX, check_size, prepare_picture

_DRAWN_PT = 432


def printable_picture(file: File, place: Place | None = None) -> Picture:
    """`place` is where the picture was asked for, which is where an error points."""
    place = place or file.place
    return prepare_picture(_drawn(file, place) if file.suffix == ".svg" else file, place)


def _drawn(file: File, place: Place) -> File:
    """An SVG as a PNG, drawn as it is on a pack's own pages."""
    from psirun_print.layout.fetching import Fetching
    from psirun_print.press.images import rasterised
    from psirun_print.reading.drawings import read_drawing

    check_size(file, place)
    address, shape = read_drawing(file, place)
    pango.require(f"the picture '{file.name}' is an SVG; save it as a PNG, since drawing one", place)
    width, height = (f"{max(_DRAWN_PT * min(it, 1), 3):.2f}pt" for it in (shape, 1 / shape))
    html = (
        f"<style>@page {{ size: {width} {height}; margin: 0 }}</style>"
        f'<img src="{address}" style="position: fixed; top: 0; left: 0; width: {width}; height: {height}">'
    )
    with PRESS:
        pdf = pango.weasyprint().HTML(string=html, url_fetcher=Fetching(()).fetcher()).write_pdf()
    (image,) = rasterised(pdf, {0: LONGEST_PX / _DRAWN_PT})
    if image.convert("L").getextrema() == (255, 255):
        cure = "give it a darker colour, or save it as a PNG"
        raise refuse(f"the picture '{file.name}' shows nothing on white paper; {cure}", place)
    image.save(png := BytesIO(), "PNG", compress_level=1)
    return file._replace(data=png.getvalue())
