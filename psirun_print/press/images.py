"""A PDF's pages as PNG pictures, for online tables."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from io import BytesIO

import pypdfium2
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from psirun_print.locks import PDFIUM
from psirun_print.pages import Progress
from psirun_print.problems import refuse

SOFTWARE = "psirun-print"
# pdfium shows pure K as the dark grey that it is on paper. On a screen it should be black.
_FULL_BLACK = [max(0, round((grey - 32) * 255 / 223)) for grey in range(256)]
_MOST_PIXELS = 300_000_000  # Tabloid at 1200 dpi fits


def pngs(
    pdf: bytes, dpi: int, progress: Progress | None = None, names: Sequence[str] = ()
) -> Iterator[bytes]:
    """Each page in turn. A picture notes its name, so that a later run can tell it from someone else's."""
    with PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        with PDFIUM:
            document.init_forms()
            sizes = [document.get_page_size(index) for index in range(len(document))]
        if dpi > (most := int(72 * (_MOST_PIXELS / max(width * height for width, height in sizes)) ** 0.5)):
            raise refuse(f"{dpi} dpi makes too large a picture; use --dpi {most} or less")
        for index in range(len(sizes)):
            with PDFIUM, closing(document[index]) as page, closing(page.render(scale=dpi / 72)) as bitmap:
                picture = bitmap.to_pil().convert("L").point(_FULL_BLACK)
            yield _encode(picture, names[index] if names else "", dpi)
            if progress:
                progress(index + 1, len(sizes))
    finally:
        with PDFIUM:
            document.close()


def _encode(picture: Image.Image, name: str, dpi: int) -> bytes:
    notes = PngInfo()
    notes.add_text("Software", SOFTWARE)
    notes.add_text("Title", name)
    encoded = BytesIO()
    picture.save(encoded, "PNG", pnginfo=notes, dpi=(dpi, dpi))
    return encoded.getvalue()
