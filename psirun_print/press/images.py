"""A PDF's pages as PNG pictures, for online tables."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image
from PIL.PngImagePlugin import PngImageFile, PngInfo

from psirun_print.locks import PDFIUM
from psirun_print.pages import Progress
from psirun_print.press.files import write_atomically
from psirun_print.problems import refuse

SOFTWARE = "psirun-print"
# pdfium shows pure K as the dark grey that it is on paper. On a screen it should be black.
_FULL_BLACK = [max(0, round((grey - 32) * 255 / 223)) for grey in range(256)]
_MOST_PIXELS = 300_000_000  # Tabloid at 1200 dpi fits


def page_count(pdf: bytes) -> int:
    with PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        return len(document)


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


def write_pngs(
    pdf_bytes: bytes, folder: Path, stem: str, dpi: int, progress: Progress | None = None
) -> list[Path]:
    """Write `stem-01.png` and onwards, then remove the pages that an earlier, longer run left."""
    count = page_count(pdf_bytes)
    paths = [folder / f"{stem}-{number:0{max(2, len(str(count)))}}.png" for number in range(1, count + 1)]
    for path, png in zip(paths, pngs(pdf_bytes, dpi, progress, [path.name for path in paths]), strict=True):
        write_atomically(path, png)
    numbered = re.compile(rf"{re.escape(stem)}-\d+\.png")
    for path in set(folder.iterdir()) - set(paths):
        if numbered.fullmatch(path.name):
            _remove_if_ours(path)
    return paths


def _encode(picture: Image.Image, name: str, dpi: int) -> bytes:
    notes = PngInfo()
    notes.add_text("Software", SOFTWARE)
    notes.add_text("Title", name)
    encoded = BytesIO()
    picture.save(encoded, "PNG", pnginfo=notes, dpi=(dpi, dpi))
    return encoded.getvalue()


def _remove_if_ours(path: Path) -> None:
    """A picture that someone else made, or a page that they renamed to keep, stays."""
    with suppress(OSError, SyntaxError, ValueError):  # Pillow's ways to say "not a PNG"
        with PngImageFile(path) as picture:
            ours = (picture.info.get("Software"), picture.info.get("Title")) == (SOFTWARE, path.name)
        if ours:
            path.unlink()
