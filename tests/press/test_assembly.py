"""Pages share what they can, and the file is fit for a print shop."""

import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from msgspec.structs import replace

from psirun_print.pages import Blank, Box, Copy, Page, Rect, Stamp
from psirun_print.pango import weasyprint
from psirun_print.press.assemble import assemble
from tests.press import bench
from tests.press.bench import SPARE, blank_with, ink, pdfium_picture

NAME = Box("name", Rect(20, 20, 100, 46), ruling_pt=23)
CARD = blank_with(NAME, size_pt=(200, 100))
PAGE = Page(200, 100, (Stamp(CARD),))


def pressed(*pages: Page) -> pikepdf.Pdf:
    return pikepdf.open(BytesIO(assemble(pages, bench.letterer().case, title="Łódź kit", language="pl")))


def dictionaries(pdf: pikepdf.Pdf, key: str, value: str) -> list[pikepdf.Object]:
    found = (item for item in pdf.objects if isinstance(item, pikepdf.Dictionary | pikepdf.Stream))
    return [item for item in found if item.get(key) == value]


def test_copies_of_a_page_share_one_blank_one_stream_and_one_set_of_resources():
    pdf = pressed(*[replace(PAGE) for _ in range(50)])
    assert len(pdf.pages) == 50
    assert len(dictionaries(pdf, "/Subtype", "/Form")) == 1
    assert len({(page.Contents.objgen, page.Resources.objgen) for page in pdf.pages}) == 1


def test_a_file_long_enough_for_two_threads_has_each_text_on_its_page_and_the_same_bytes_each_time():
    names = [f"Runner {number}" for number in range(151)]
    stamps = [Stamp(CARD, {"name": name}) for name in names]
    assert bench.pdfium_texts(pdf := bench.printed(*stamps)) == names
    assert bench.printed(*stamps) == pdf


def test_the_file_has_a_title_a_language_and_no_print_scaling():
    pdf = pressed(PAGE)
    assert (pdf.docinfo.Title, pdf.Root.Lang) == ("Łódź kit", "pl")
    assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
    assert pdf.check_pdf_syntax() == []


def test_only_pages_that_ask_have_trim_and_bleed_boxes():
    bled = replace(PAGE, trim=Rect(10, 10, 180, 80), bleed=Rect(5, 5, 190, 90))
    first, second = (pdf := pressed(bled, PAGE)).pages
    assert (list(first.TrimBox), list(first.BleedBox)) == ([10, 10, 190, 90], [5, 5, 195, 95])
    assert "/TrimBox" not in second and len(pdf.pages) == 2


def test_bookmarks_nest_and_lead_to_their_first_pages():
    paths = [
        ("List",),
        ("Table 1", "Risk"),
        ("Table 1", "Runners"),
        (),
        ("Table 1", "Runners"),
        ("Table 2", "Risk"),
    ]
    data = assemble(
        [replace(PAGE, bookmark=path) for path in paths], bench.letterer().case, title="", language="en"
    )
    document = pypdfium2.PdfDocument(data)
    assert [(mark.level, mark.get_title(), mark.get_dest().get_index()) for mark in document.get_toc()] == [
        (0, "List", 0),
        (0, "Table 1", 1),
        (1, "Risk", 1),
        (1, "Runners", 2),
        (0, "Table 2", 5),
        (1, "Risk", 5),
    ]


@pytest.mark.parametrize("fillable", [False, True])
@pytest.mark.parametrize(
    ("turn", "centre"), [(0, (80, 90)), (90, (120, 90)), (180, (220, 130)), (270, (80, 230))]
)
def test_a_turned_stamp_keeps_its_lower_left_corner(turn, centre, fillable):
    blank = blank_with(Box("tick", Rect(20, 20, 20, 20), "tick"), size_pt=(200, 100))
    pen = bench.letterer()
    [[stamp]] = pen.letter([Stamp(blank, {"tick": True}, 50, 60, turn, copy=Copy("card"))], lambda: SPARE)
    pdf = assemble([Page(400, 400, (stamp,))], pen.case, title="", language="en", fillable=fillable)
    x, y, width, height = ink(pdfium_picture(pdf))
    assert (x + width / 2, y + height / 2) == pytest.approx(centre, abs=1)


@pytest.mark.parametrize("fillable", [False, True])
def test_every_font_is_embedded_all_ink_is_black_and_the_bytes_repeat(fillable):
    def once() -> bytes:
        return bench.printed(Stamp(CARD, {"name": "Wren ⚄ " * 40}, copy=Copy("card")), fillable=fillable)

    data = once()
    assert data == once()
    pdf = pikepdf.open(BytesIO(data))
    fonts = [font for font in dictionaries(pdf, "/Type", "/Font") if "/DescendantFonts" not in font]
    assert fonts and all({"/FontFile2", "/FontFile3"} & set(font.FontDescriptor.keys()) for font in fonts)
    drawings = [*pdf.pages, *dictionaries(pdf, "/Subtype", "/Form")]
    colours = [step for item in drawings for step in pikepdf.parse_content_stream(item, "rg RG k K sc scn")]
    assert {tuple(step.operands) for step in colours} == {(0, 0, 0, 1), (0, 0, 0, 0)}


def test_a_stamped_blank_leaves_its_tags_behind():
    tagged = (
        weasyprint()
        .HTML(string="<html lang=en><title>T</title><h1>Risk</h1>")
        .write_pdf(pdf_variant="pdf/ua-1")
    )
    pdf = pressed(Page(595, 842, (Stamp(Blank("tagged", tagged, 0, 595, 842)),)))
    assert not {"/StructTreeRoot", "/MarkInfo", "/Metadata"} & set(pdf.Root.keys())
    [form] = dictionaries(pdf, "/Subtype", "/Form")
    assert b"MCID" not in form.read_bytes() and b"TJ" in form.read_bytes()


def test_progress_counts_every_stamp_and_page():
    counts = []
    pen = bench.letterer()
    pen.letter([Stamp(CARD)] * 2, lambda: SPARE, progress=lambda *count: counts.append(count))
    assemble([PAGE] * 3, pen.case, title="", language="en", progress=lambda *count: counts.append(count))
    assert counts == [(1, 2), (2, 2), (1, 3), (2, 3), (3, 3)]


def test_plain_text_loads_no_heavy_library(tmp_path):
    (tmp_path / "card.pdf").write_bytes(CARD.pdf)
    script = f"""
import sys
from pathlib import Path
from psirun_print.lettering import Letterer, UsedFonts
from psirun_print.pages import *
from psirun_print.press.assemble import assemble
blank = Blank("card", Path(sys.argv[1]).read_bytes(), 0, 200, 100, ({NAME!r},))
for entries in ({{}}, {{"name": "Łódź"}}):
    pen = Letterer({{"hand": Path(sys.argv[2])}}, UsedFonts(), "more")
    [[stamp]] = pen.letter([Stamp(blank, entries)], lambda: blank)
    assemble([Page(200, 100, (stamp,))], pen.case, title="", language="en")
    print([name for name in ("fontTools", "weasyprint") if name in sys.modules])
"""
    command = [sys.executable, "-c", script, tmp_path / "card.pdf", bench.FACES["hand"]]
    run = subprocess.run(command, capture_output=True, text=True, check=True, cwd=Path(__file__).parents[2])
    assert run.stdout.splitlines() == ["[]", "[]"]
