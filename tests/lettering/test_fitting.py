"""Text wraps, shrinks, then continues, and stays inside its box."""

from collections import Counter
from random import Random

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps, ImageStat

from psirun_print.lettering.fonts import read_font
from psirun_print.lettering.plain import PlainFont, PlainPassage
from psirun_print.packs.loading.loader import load_pack
from psirun_print.pages import Box, Rect, Stamp
from tests.press import bench
from tests.press.bench import MARK, SPARE, blank_with, in_box, ink, is_inside, pdfium_picture, pdfium_texts

BOX = Box("answer", Rect(100, 200, 200, 40), label="Answer")
RULED = Box("answer", Rect(100, 200, 200, 92), ruling_pt=23)


def numbered(count: int) -> list[str]:
    return [f"w{number}x" for number in range(count)]


def size_pt(text: str, box: Box = BOX, **options) -> float:
    [[stamp, *_]] = bench.letterer(**options).letter(
        [Stamp(blank_with(box), {box.name: text})], lambda: SPARE
    )
    return stamp.lettering[box.name].size_pt


def test_text_shrinks_only_as_far_as_it_must():
    assert size_pt("A short answer") == 11
    assert 8 < size_pt(" ".join(numbered(26))) < 11
    assert size_pt(" ".join(numbered(300))) == 8


def test_large_print_is_never_under_its_smallest_size():
    assert size_pt("Wren", smallest_pt=16) == size_pt("Wren " * 90, smallest_pt=16) == 16


def test_a_word_shrinks_rather_than_break():
    box = BOX._replace(rect=Rect(100, 200, 90, 90))
    assert pdfium_texts(in_box("Wolfeschlegelsteiner", box)) == ["Wolfeschlegelsteiner"]


def test_ninety_letters_with_no_space_wrap_inside_the_box():
    pdf = in_box("abcdefghij" * 9, BOX)
    assert [text.replace("\n", "") for text in pdfium_texts(pdf)] == ["abcdefghij" * 9]
    assert is_inside(ink(pdfium_picture(pdf)), BOX.rect)


@pytest.mark.parametrize("text", ["R&D <Lab B (Psi*Run) \\n {{ x }}", "Khôlź Łódź Ελλάδα Привет Nguyễn"])
@pytest.mark.parametrize("read", [pdfium_texts, bench.poppler_texts])
def test_text_is_printed_as_typed(text, read):
    assert read(in_box(text, BOX))[0].split() == text.split()


def test_the_letters_drawn_are_the_letters_typed():
    """Extracted text cannot tell: a subset with its glyphs out of order would still read right."""
    face = ImageFont.truetype(bench.FACES["hand"], 120)
    for letter in "AgŁżΩя7":
        box = BOX._replace(rect=Rect(20, 20, 360, 360), size_pt=60)
        drawn = pdfium_picture(in_box(f"{letter}\n\nAgŁżΩя7", box)).crop((0, 0, 800, 240))
        ours = ImageOps.invert(drawn).point(lambda grey: 255 * (grey > 128))
        theirs = Image.new("L", ours.size)
        ImageDraw.Draw(theirs).text((40, 40), letter, 255, face)
        shapes = [shape.crop(shape.getbbox()).resize((12, 12), Image.BOX) for shape in (ours, theirs)]
        assert ImageStat.Stat(ImageChops.difference(*shapes)).mean[0] < 25, letter


def test_line_ends_are_kept_and_unseen_codes_dropped():
    text = "one\r\ntwo\tand\x00 a ha\xadlf\u2028Lo\u0301dz"
    assert pdfium_texts(in_box(text, BOX)) == ["one\ntwo and a half\nLódz"]


@pytest.mark.parametrize(
    ("align", "valign", "share"), [("start", "bottom", 0), ("center", "middle", 0.5), ("end", "top", 1)]
)
def test_text_is_aligned_as_its_box_asks(align, valign, share):
    x, y, width, height = ink(pdfium_picture(in_box("Hyp", BOX._replace(align=align, valign=valign))))
    assert x + share * width == pytest.approx(100 + share * 200, abs=2)
    assert y + share * height == pytest.approx(200 + share * 40, abs=2)


@pytest.mark.parametrize("read", [pdfium_texts, bench.poppler_texts])
def test_the_rest_continues_under_its_label_for_as_many_pages_as_it_takes(read):
    first, *others = read(in_box(" ".join(numbered(1000)), BOX))
    assert first.split()[-1] == MARK
    assert len(others) > 2
    assert all(page.split()[:2] == ["Wren", "Answer"] for page in others)
    assert first.split()[:-1] + [word for page in others for word in page.split()[2:]] == numbered(1000)


def test_several_boxes_share_one_continuation():
    other = Box("mirror", Rect(100, 100, 200, 40), label="Mirror")
    entries = {"answer": "tick " * 70, "mirror": "tock " * 70}
    _, extra = pdfium_texts(bench.printed(Stamp(blank_with(BOX, other), entries)))
    assert list(dict.fromkeys(extra.split())) == ["Answer", "tick", "Mirror", "tock"]


def test_a_small_box_shows_words_rather_than_the_mark_alone():
    small = BOX._replace(rect=Rect(100, 200, 58, 12))
    assert pdfium_texts(in_box("about thirty or so, by her teeth", small)) == [
        "about thirty …",
        "Wren\nAnswer\nor so, by her teeth",
    ]


def test_a_word_that_no_box_line_holds_is_whole_on_the_continuation():
    first, extra = pdfium_texts(in_box("Wolfeschlegelsteinhausen", BOX._replace(rect=Rect(100, 200, 50, 12))))
    assert first.startswith("Wolfe") and first.endswith("…")
    assert "Wolfeschlegelsteinhausen" in extra


def test_a_word_longer_than_its_box_still_ends_with_the_mark():
    first, extra = pdfium_texts(in_box("abcdefghij" * 60, BOX))
    assert first.endswith(MARK) and first.count("j") > 10
    assert "abcdefghij" * 60 in extra.replace("\n", "")


def test_an_endless_title_and_label_still_leave_room_for_the_text():
    box = BOX._replace(label="label " * 900)
    pdf = bench.printed(Stamp(blank_with(box), {"answer": " ".join(numbered(90))}, title="title " * 200))
    assert [word for word in " ".join(pdfium_texts(pdf)).split() if word[0] == "w"] == numbered(90)
    assert is_inside(ink(pdfium_picture(pdf, 1)), Rect(20, 20, 360, 360))


def rules_and_text(text: str) -> tuple[list[int], list[tuple[float, float]]]:
    """The heights of the writing lines that are left, and the bottom and top of each letter."""
    pdf = in_box(text, RULED)
    picture = pdfium_picture(pdf)
    rows = {y: picture.crop((200, 2 * (400 - y) - 1, 600, 2 * (400 - y) + 1)) for y in (269, 246, 223, 200)}
    rules = [y for y, row in rows.items() if max(row.resize((400, 1)).tobytes()) < 220]
    letters = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    return rules, [letters.get_charbox(index)[1::2] for index in range(letters.count_chars())]


def test_text_that_fits_on_the_writing_lines_sits_on_them():
    rules, letters = rules_and_text("gypsy\njig")
    assert rules == [269, 246, 223, 200]
    assert 269.25 < letters[0][0] < 271 and 246.25 < letters[-1][0] < 248


@pytest.mark.parametrize("lines", range(1, 12))
def test_no_writing_line_strikes_through_text(lines):
    rules, letters = rules_and_text("Ệgypt\n" * lines)
    lowest = min(bottom for bottom, _ in letters)
    assert not any(bottom < rule < top for rule in rules for bottom, top in letters)
    assert {y for y in (269, 246, 223, 200) if y < lowest - 4} | {200} <= set(rules)


@pytest.mark.parametrize("mark", ["cross", "dot"])
def test_a_tick_is_a_shape_in_the_middle_of_its_box(mark):
    boxes = [Box(name, Rect(x, 100, 12, 12), "tick", mark=mark) for name, x in (("yes", 100), ("no", 200))]
    pdf = bench.printed(Stamp(blank_with(*boxes), {"yes": True, "no": False}))
    assert ink(pdfium_picture(pdf)) == pytest.approx((102, 102, 8, 8), abs=0.6)
    assert pdfium_texts(pdf) == [""]


def words_of(alphabet: str):
    return st.lists(st.text(alphabet, min_size=1, max_size=9), min_size=1, max_size=120)


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(
    words=words_of("ajWfgłŻẾΩяд.,&<1") | words_of("ajW⚄"),
    gaps=st.integers().map(Random),
    width=st.integers(90, 300),
    lines=st.integers(1, 6),
    ruling=st.sampled_from([0, 23]),
    size=st.sampled_from([9, 11, 24]),
    align=st.sampled_from(["start", "center", "end"]),
)
def test_every_word_put_in_comes_out_inside_its_box(words, gaps, width, lines, ruling, size, align):
    box = BOX._replace(rect=Rect(50, 50, width, 23 * lines), ruling_pt=ruling, size_pt=size, align=align)
    pdf = in_box("".join(word + gaps.choice([" "] * 9 + ["  ", "\n", "\n\n"]) for word in words), box)
    printed = Counter(" ".join(pdfium_texts(pdf)).split())
    for ours in (MARK, "…", "Wren", "Answer"):
        del printed[ours]
    assert printed == Counter(words)
    assert is_inside(ink(pdfium_picture(pdf)), box.rect, slack_pt=0.1 * size + 0.5)


def test_french_punctuation_is_never_left_alone_on_a_line():
    font = PlainFont(read_font(bench.FACES["hand"]))
    text = "Qui a dit « cours vite » hier ? Personne : vraiment !"
    for tenths_em in range(70, 250):
        lines = [line.text for line in PlainPassage(text, font).wrap(tenths_em / 10)]
        assert " ".join(lines) == text
        assert not any(line[0] in "?!:»" or line.endswith("«") for line in lines)


@pytest.mark.parametrize("last", ["vraiment", "***vraiment***"], ids=["quick engine", "general engine"])
def test_french_punctuation_stays_with_its_word_in_bold_and_italic_too(last):
    text = f"Qui a dit *« cours vite »* **hier ?** *Personne* : {last} !"
    for width_pt in range(60, 160, 5):
        box = Box("text", Rect(100, 200, width_pt, 150), face="body", emphasis=True)
        lines = pdfium_texts(in_box(text, box, fonts=load_pack("psirun").fonts))[0].splitlines()
        assert " ".join(lines).split() == text.replace("*", "").split()
        assert not any(line[0] in "?!:»" or line.rstrip().endswith("«") for line in lines)


@pytest.mark.parametrize("box", [BOX, RULED, BOX._replace(size_pt=24), RULED._replace(size_pt=24)])
@pytest.mark.parametrize("words", [1, 9, 70])
def test_a_box_of_the_height_that_a_text_needs_holds_it_at_full_size_and_no_lower_one_does(box, words):
    text = " ".join(numbered(words))
    height_pt = bench.letterer().height_pt(text, box)
    assert size_pt(text, box._replace(rect=box.rect._replace(height_pt=height_pt))) == box.size_pt
    if not box.ruling_pt:
        assert size_pt(text, box._replace(rect=box.rect._replace(height_pt=height_pt - 1))) < box.size_pt
