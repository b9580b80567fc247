"""Makes the README's picture of the pages, from the ready-made kit and the example game."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import psirun_print

ROOT = Path(__file__).resolve().parent.parent
WIDTH_PX, GAP_PX, TABLE_GREY = 2200, 22, 205


def page(pdf: Path, index: int) -> Image.Image:
    with pypdfium2.PdfDocument(pdf) as document:
        drawn = document[index].render(scale=3, grayscale=True).to_pil().convert("L")
    return ImageOps.autocontrast(drawn)


def row(pages: list[Image.Image]) -> Image.Image:
    """The pages at one height, side by side, filling the width."""
    height_px = int((WIDTH_PX - GAP_PX * (len(pages) + 1)) / sum(each.width / each.height for each in pages))
    strip, left_px = Image.new("L", (WIDTH_PX, height_px + GAP_PX), TABLE_GREY), GAP_PX
    for each in pages:
        scaled = each.resize(
            (round(each.width * height_px / each.height), height_px), Image.Resampling.LANCZOS
        )
        strip.paste(scaled, (left_px, GAP_PX))
        left_px += scaled.width + GAP_PX
    return strip


def main() -> None:
    kit = ROOT / "output/ready/psirun-kit-letter.pdf"
    with tempfile.TemporaryDirectory() as folder:
        example = ROOT / "content/psirun/saves/example.yaml"
        (game,) = psirun_print.fill(example, trail=True, paper="letter", output=folder).files
        (crew,) = psirun_print.sheet("runner", game="cbrpnk", paper="letter", output=folder).files
        top = [page(kit, 1), page(game, 0), page(kit, 11)]
        bottom = [page(kit, 2), page(kit, 8), page(kit, 13), page(game, 6), page(crew, 0)]
    rows = [row(pages) for pages in (top, bottom)]
    picture = Image.new("L", (WIDTH_PX, sum(each.height for each in rows) + GAP_PX), TABLE_GREY)
    picture.paste(rows[0])
    picture.paste(rows[1], (0, rows[0].height))
    picture.quantize(16).save(ROOT / "docs/pages.png", optimize=True)


if __name__ == "__main__":
    main()
