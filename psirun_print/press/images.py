"""A PDF's pages as PNG pictures, for online tables."""

import re
from contextlib import closing, suppress
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image
from PIL.PngImagePlugin import PngImageFile, PngInfo

from psirun_print.pages import Progress
from psirun_print.press.files import write_atomically
from psirun_print.problems import refuse

_SOFTWARE = "psirun-print"
# pdfium shows pure K as the dark grey that it is on paper. On a screen it should be black.
_FULL_BLACK = [max(0, round((grey - 32) * 255 / 223)) for grey in range(256)]
_MOST_PIXELS = 300_000_000  # Tabloid at 1200 dpi fits


def write_pngs(
    pdf_bytes: bytes, folder: Path, stem: str, dpi: int, progress: Progress | None = None
) -> list[Path]:
    """Write `stem-01.png` and onwards, then remove the pages that an earlier, longer run left."""
    paths = []
    with closing(pypdfium2.PdfDocument(pdf_bytes)) as document:
        document.init_forms()
        count = len(document)
        largest = max(width * height for width, height in map(document.get_page_size, range(count)))
        if dpi > (most := int(72 * (_MOST_PIXELS / largest) ** 0.5)):
            raise refuse(f"{dpi} dpi makes too large a picture; use --dpi {most} or less")
        for number in range(1, count + 1):
            with closing(document[number - 1]) as page:
                picture = page.render(scale=dpi / 72).to_pil().convert("L").point(_FULL_BLACK)
            paths.append(folder / f"{stem}-{number:0{max(2, len(str(count)))}}.png")
            write_atomically(paths[-1], _encode(picture, paths[-1].name, dpi))
            if progress:
                progress(number, count)
    numbered = re.compile(rf"{re.escape(stem)}-\d+\.png")
    for path in set(folder.iterdir()) - set(paths):
        if numbered.fullmatch(path.name):
            _remove_if_ours(path)
    return paths


def _encode(picture: Image.Image, name: str, dpi: int) -> bytes:
    notes = PngInfo()
    notes.add_text("Software", _SOFTWARE)
    notes.add_text("Title", name)
    encoded = BytesIO()
    picture.save(encoded, "PNG", pnginfo=notes, dpi=(dpi, dpi))
    return encoded.getvalue()


def _remove_if_ours(path: Path) -> None:
    """A picture that someone else made, or a page that they renamed to keep, stays."""
    with suppress(OSError, SyntaxError, ValueError):  # Pillow's ways to say "not a PNG"
        with PngImageFile(path) as picture:
            ours = (picture.info.get("Software"), picture.info.get("Title")) == (_SOFTWARE, path.name)
        if ours:
            path.unlink()
