"""Form fields show, print and take typing in both pdfium and poppler."""

import re
from io import BytesIO

import pikepdf
import pypdfium2
import pytest
from PIL import ImageChops
from pypdfium2 import raw

from psirun_print.fields import HIDDEN_BOX, MOST_FIELDS, FieldName, check_field_count
from psirun_print.pages import Box, Copy, Page, Rect, Stamp
from psirun_print.press.assemble import assemble
from psirun_print.problems import InputError
from psirun_print.reading.files import read_file
from psirun_print.reading.pdf_form import read_form, was_typed_into
from tests.press import bench
from tests.press.bench import blank_with, ink, is_inside, pdfium_picture, poppler_picture

NAME = Box("name", Rect(50, 340, 300, 20), label="Your name")
ANSWER = Box("answer.1", Rect(50, 200, 300, 92), label="Answer 1", ruling_pt=23)
HURT = Box("hurt", Rect(50, 100, 12, 12), "tick", label="Impaired")
SHEET = blank_with(NAME, ANSWER, HURT, Box("note", Rect(50, 20, 300, 20), editable=False))
ALPHABETS = "Łódź Ελλάδα Привет"


def sheet(entries, *, fillable=True) -> bytes:
    return bench.printed(Stamp(SHEET, entries, copy=Copy("runner")), fillable=fillable)


def test_fields_have_tooltips_and_follow_the_order_of_their_boxes():
    pdf = pikepdf.open(BytesIO(sheet({})))
    shown = [widget for widget in pdf.pages[0].Annots if widget.F == 4]
    assert [(str(widget.TU), str(widget.FT)) for widget in shown] == [
        ("Your name", "/Tx"),
        ("Answer 1", "/Tx"),
        ("Impaired", "/Btn"),
    ]
    assert pdf.Root.AcroForm.NeedAppearances is False


def test_each_copy_has_its_own_fields_and_its_pages_share_theirs():
    first, second = Copy("runner", serial=1), Copy("runner", serial=2)
    stamps = [Stamp(SHEET, copy=first), Stamp(blank_with(NAME), copy=first), Stamp(SHEET, copy=second)]
    pdf = pikepdf.open(BytesIO(bench.printed(*stamps, Stamp(SHEET), fillable=True)))
    names = [FieldName.parse(str(field.T)) for field in pdf.Root.AcroForm.Fields]
    assert [name.box for name in names] == ["name", "answer.1", "hurt", HIDDEN_BOX] * 2
    assert len(set(names)) == 8
    assert len(pdf.Root.AcroForm.Fields[0].Kids) == 2
    assert "/Annots" not in pdf.pages[3]


@pytest.mark.parametrize("draw", [pdfium_picture, poppler_picture])
@pytest.mark.parametrize("text", [ALPHABETS, "時計が止まる השעונים ⚄"])
def test_a_fillable_sheet_looks_like_a_plain_one(draw, text):
    bench.require_font_for(text[0])
    entries = {"name": text, "answer.1": f"{text} " * 14, "hurt": True, "note": "fixed"}
    plain, fillable = draw(sheet(entries, fillable=False)), draw(sheet(entries))
    assert ink(fillable).y_pt < 40
    # Edges may fall a shade differently; a missing or moved letter is a difference of black and white.
    assert ImageChops.difference(plain, fillable).reduce(4).getextrema()[1] < 60


def test_values_and_ticks_print():
    pdf = sheet({"name": ALPHABETS, "hurt": True})
    from_poppler = bench.poppler("pdftocairo", pdf, "-pdf", "-", "-")
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    assert raw.FPDFPage_Flatten(document[0], raw.FLAT_PRINT) == raw.FLATTEN_SUCCESS
    document.save(from_pdfium := BytesIO())
    for printed in (from_poppler, from_pdfium.getvalue()):
        assert bench.pdfium_texts(printed) == [ALPHABETS]
        assert ink(pdfium_picture(printed)).y_pt == pytest.approx(102, abs=1)


def test_a_value_is_whole_when_its_appearance_is_not():
    text = " ".join(f"w{number}" for number in range(400))
    pdf = pikepdf.open(BytesIO(sheet({"answer.1": text})))
    assert text == pdf.pages[0].Annots[1].V
    assert len(pdf.pages) > 1 and "/Annots" not in pdf.pages[1]


def typed_in_pdfium(pdf: bytes, clicks: dict[Box, str]) -> bytes:
    return bench.typed_in_pdfium(pdf, {box.rect[:2]: text for box, text in clicks.items()})


def test_what_is_typed_in_pdfium_shows_and_reads_back(tmp_path):
    path = tmp_path / "wren.pdf"
    path.write_bytes(
        typed := typed_in_pdfium(sheet({}), {NAME: ALPHABETS, ANSWER: "one\rtwo\rthree", HURT: ""})
    )
    assert read_form(read_file(path), [])[0].values == {
        "name": ALPHABETS,
        "answer.1": "one\ntwo\nthree",
        "hurt": True,
    }
    assert was_typed_into(read_file(path))
    assert ALPHABETS in bench.poppler_texts(typed)[0]
    # Right of the typed words, only the lowest writing line is left.
    assert ink(pdfium_picture(typed).crop((400, 200, 690, 395))) is None


def fonts_typed_in(pdf: bytes, text: str) -> set[str]:
    with pikepdf.open(BytesIO(typed_in_pdfium(pdf, {NAME: text}))) as typed:
        appearance = typed.pages[0].Annots[0].AP.N
        keys = re.findall(r"(/\w+) [\d.]+ Tf", appearance.read_bytes().decode("latin-1"))
        return {str(appearance.Resources.Font[key].BaseFont) for key in keys}


def test_where_russian_is_expected_pdfium_types_every_alphabet_in_our_font():
    assert fonts_typed_in(sheet({"answer.1": "часы"}), ALPHABETS) == {"/SourceSerif4-Regular"}


def test_elsewhere_pdfium_may_fall_back_for_a_script_that_our_font_lacks():
    assert fonts_typed_in(sheet({}), "Zoë’s żółć…") == {"/SourceSerif4-Regular"}
    assert "/SourceSerif4-Regular" not in fonts_typed_in(sheet({}), "時計")


def test_poppler_can_draw_typed_text_with_the_forms_font():
    pdf = pikepdf.open(BytesIO(sheet({})))
    name = pdf.pages[0].Annots[0]
    name.V = ALPHABETS
    del name.AP
    pdf.save(saved := BytesIO())
    assert ALPHABETS in bench.poppler_texts(saved.getvalue())[0]
    drawn = ink(poppler_picture(saved.getvalue()).crop((0, 0, 800, 200)))
    assert is_inside(drawn._replace(y_pt=drawn.y_pt + 300), NAME.rect) and drawn.width_pt > 90


def test_too_many_fields_are_refused_before_any_is_made():
    check_field_count([SHEET] * (MOST_FIELDS // 3))
    with pytest.raises(
        InputError, match=f"{MOST_FIELDS + 3:,} form fields, and the limit is {MOST_FIELDS:,}"
    ):
        check_field_count([SHEET] * (MOST_FIELDS // 3 + 1))


def test_packs_that_share_a_file_each_letter_and_type_in_their_own_font_and_size():
    bench.require_font_for("⚄")
    usual = bench.letterer()
    other = bench.letterer(
        case=usual.case, fonts={**bench.FACES, "hand": bench.FACES["body"]}, smallest_pt=16
    )
    entries = {"name": "Wren", "note": "Moth ⚄"}
    stamps = [
        letterer.letter([Stamp(SHEET, entries, copy=Copy("runner", serial=serial))], lambda: bench.SPARE)[0]
        for serial, letterer in enumerate((usual, other))
    ]
    pdf = assemble(
        [Page(400, 400, tuple(own)) for own in stamps], usual.case, title="", language="en", fillable=True
    )
    for page, alone in enumerate((usual, other)):
        single = bench.printed(
            Stamp(SHEET, entries, copy=Copy("runner")),
            fillable=True,
            fonts=alone.fonts,
            smallest_pt=alone.smallest_pt,
        )
        assert pdfium_picture(pdf, page).tobytes() == pdfium_picture(single).tobytes()
    with pikepdf.open(BytesIO(pdf)) as opened:
        styles = [str(page.Annots[0].DA).split() for page in opened.pages]
        typed = [(str(opened.Root.AcroForm.DR.Font[key].BaseFont), size) for *_, key, size, _, _, _ in styles]
    assert typed == [("/SourceSerif4-Regular", "11"), ("/SourceSans3-Regular", "16")]


def test_no_two_text_fields_share_an_appearance_that_a_viewer_may_rewrite():
    twins = blank_with(NAME, NAME._replace(name="other", rect=NAME.rect._replace(y_pt=300)))
    stamps = [Stamp(twins, {}, copy=Copy("runner", serial=serial)) for serial in (1, 2)]
    with pikepdf.open(BytesIO(bench.printed(*stamps, fillable=True))) as pdf:
        streams = [field.AP.N.objgen for page in pdf.pages for field in page.Annots]
    assert len(set(streams)) == len(streams) == 6
