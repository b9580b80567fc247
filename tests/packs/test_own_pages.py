"""A handout from wording alone: Markdown, pictures and die tables, and no table left unprinted."""

import re

import pypdfium2
import pytest
from PIL import Image

from psirun_print import InputError, kit, sheet
from psirun_print.layout.markup import SheetSpec, draft
from psirun_print.packs.loading.loader import load_pack
from tests.support import MM, letters, page_texts, write_pack

SHEET = "sheets: {handout: {kit: table}}"
WEATHER = """
    rolls:
      weather:
        name: Weather
        rows:
          clear: {band: 4-6, outcome: It stays dry.}
          storm: {band: 1-3, outcome: A storm breaks.}
"""


def drafted(folder, handout, name="handout"):
    write_pack(folder, SHEET, rules=WEATHER)
    (folder / "handout.yaml").write_text(f"title: Flood\n{handout}", encoding="utf-8")
    (folder / "templates").mkdir(exist_ok=True)
    Image.new("RGB", (40, 20), "red").save(folder / "templates/Bo's map.png")
    return draft(load_pack(folder), SheetSpec(name))


def intro(folder, text):
    body = drafted(folder, "intro: |\n" + "".join(f"  {line}\n" for line in text.split("\n"))).body
    return re.search(r'<div class="intro">(.*?)</div>', body, re.DOTALL)[1].replace("\n", "")


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        (
            "One *two*\n\n**Three** _four_",
            "<p>One <em>two</em></p><p><strong>Three</strong> <em>four</em></p>",
        ),
        (
            "> Ahoy!  \n-1 in fog  \n>6 hits",
            "<blockquote><p>Ahoy!</p></blockquote><p>-1 in fog<br>&gt;6 hits</p>",
        ),
        ("- >6 hits  \nThen", "<ul><li>&gt;6 hits</li></ul><p>Then</p>"),
        (">Read\non", "<blockquote><p>Readon</p></blockquote>"),
        ("> Read\n\n# Small", '<blockquote><p>Read</p></blockquote><h3 class="level-1">Small</h3>'),
        ("3. a\n4. b", '<ol style="counter-reset: point 2"><li>a</li><li>b</li></ol>'),
        ("<script>a</script>\n\n<b>", "<p>&lt;script&gt;a&lt;/script&gt;</p><p>&lt;b&gt;</p>"),
    ],
)
def test_text_is_markdown_with_no_html(tmp_path, typed, html):
    assert intro(tmp_path, typed) == html


@pytest.mark.parametrize(
    "typed",
    [
        "Psi*Run is Psi*Run",
        "2*3*4 or 2 * 3 * 4",
        "1. Roll",
        "# 7 wins",
        "Name ____ age ____",
        "[a] (b) ` c &amp;",
    ],
)
def test_a_line_that_was_never_meant_as_markdown_prints_as_typed(tmp_path, typed):
    assert intro(tmp_path, typed) == f"<p>{typed.replace('&', '&amp;')}</p>"


def test_stars_make_bold_wherever_they_do_in_other_wording(tmp_path):
    assert intro(tmp_path, "**Note:**this") == "<p><strong>Note:</strong>this</p>"


def test_each_tick_is_a_box_with_its_words_for_a_label(tmp_path):
    page = drafted(tmp_path, "text: |\n  - [ ] A *wet* key\n  - [x] Done\nsections: {a: {ticks: [Ledger]}}")
    assert [(slot.kind, slot.label) for slot in page.slots] == [("tick", "A wet key"), ("tick", "Ledger")]
    assert "[" not in page.body.striptags()


def test_a_picture_is_named_by_a_key_or_in_the_text(tmp_path):
    page = drafted(tmp_path, "sections:\n  a: {picture: Bo's map.png, text: \"![A map](Bo's map.png)\"}")
    assert re.findall(r'<img src="data:image/png;[^"]+" alt="(.*?)"', page.body) == ["A map", "Flood"]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("picture: Bo's mop.png", "did you mean 'Bo's map.png'"),
        ("text: '![a](../pack.yaml)'", "has no picture"),
        ("text: '![a](https://example.org/a.png)'", "has no picture"),
        ("table: wether", "did you mean 'weather'"),
        ("tick: [a]", "did you mean 'ticks'"),
        ("ticks: [[ ], a]", "put it in quotes"),
        ("columns: 7", "1, 2 or 3"),
        ("picture_side: left", "is for this section's 'picture:'"),
        ("picture_width: big", "one like 40mm"),
        ('text: "![a](Bo\'s map.png){huge}"', "one like 40mm"),
        ("lines: many", "a number of lines"),
    ],
)
def test_what_cannot_be_printed_is_an_error_at_its_line(tmp_path, line, says):
    with pytest.raises(InputError, match=rf"handout\.yaml:5: .*{says}"):
        drafted(tmp_path, f"sections:\n  a:\n    heading: A\n    {line}")


def test_a_table_is_printed_once_on_the_page_that_names_it_or_else_on_one_of_its_own(tmp_path):
    rows = "Weather 4–6 It stays dry. 1–3 A storm breaks."
    assert rows in drafted(tmp_path, "sections: {a: {table: weather}}").body.striptags()
    assert "die-tables" not in load_pack(tmp_path).manifest.sheets
    assert rows in drafted(tmp_path, "sections: {a: {heading: weather}}", "die-tables").body.striptags()
    assert load_pack(tmp_path).sheet("die-tables").kit == "table"


def test_a_table_that_the_packs_own_template_may_show_gets_no_page(tmp_path):
    (write_pack(tmp_path, rules=WEATHER) / "templates").mkdir()
    (tmp_path / "templates/mine.html").write_text("{{ rolls.weather.name }}")
    assert "die-tables" not in load_pack(tmp_path).manifest.sheets


def test_a_simple_page_needs_no_sections_and_a_stray_key_is_a_warning(tmp_path):
    page = drafted(tmp_path, "text: Rain\ntable: weather\nlines: 2\npictuer: a.png")
    assert "Rain Weather 4–6" in page.body.striptags() and [slot.lines for slot in page.slots] == [2]
    (warning,) = load_pack(tmp_path).warnings
    assert str(warning).endswith("handout.yaml:5: 'pictuer' is not printed; did you mean 'picture'?")


def test_a_page_with_no_title_is_named_in_the_packing_list(tmp_path):
    (tmp_path / "pack.yaml").write_text("extends: blank\ntitle: Tide\nsheets:\n  rumours: {kit: table}\n")
    (tmp_path / "rumours.yaml").write_text("title: ''\nintro: Hush.\n")
    kit(game=tmp_path, output=(pdf := tmp_path / "kit.pdf"))
    assert "Rumours" in page_texts(pdf)[0]


def test_the_example_hacks_handout_prints_on_one_page_under_its_logo(tmp_path):
    sheet("scenario", game="burnout", output=tmp_path / "a.pdf")
    (page,) = pypdfium2.PdfDocument(tmp_path / "a.pdf")
    text = " ".join(page.get_textpage().get_text_range().split())
    assert "5–6 It holds." in text and "heard the Ashmen" in text and "*" not in text.split("Burnout is")[0]
    logo, plan = sorted(
        page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]), key=lambda image: image.get_px_size()
    )
    assert (logo.get_px_size()[0], plan.get_px_size()) == (990, (1800, 680))


def printed(folder, handout, **options):
    write_pack(folder, "sheets: {handout: {pages: 3}}")
    (folder / "handout.yaml").write_text(f"title: Flood\n{handout}", encoding="utf-8")
    (folder / "templates").mkdir(exist_ok=True)
    Image.new("RGB", (600, 800), "red").save(folder / "templates/ida.png")
    return sheet("handout", game=folder, output=folder / "a.pdf", **options).files[0]


def pictures_mm(path):
    images = pypdfium2.PdfDocument(path)[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    return [[edge / MM for edge in image.get_bounds()] for image in images]


def test_marks_print_as_what_they_mean_and_a_link_can_be_read(tmp_path):
    html = intro(tmp_path, "## A\n### B\n---\n~~c~~ `d*e` ***f g*** [h](https://i.org/) <https://j.org>")
    assert html.startswith(
        '<h3 class="level-2">A</h3><h3 class="level-3">B</h3><hr><p><s>c</s> <code>d*e</code>'
    )
    assert '<strong><span class="leaning">f</span> <span class="leaning">g</span></strong>' in html
    assert re.sub("<.*?>", "", html).endswith("h (i.org) https://j.org")


def test_only_a_web_address_is_a_link_on_a_phone(tmp_path, unchecked):
    write_pack(tmp_path, SHEET, handout="title: A\nintro: '[a](https://a.org) [b](javascript:b)'")
    page = sheet("handout", game=tmp_path, output=tmp_path / "a.html").files[0].read_text(encoding="utf-8")
    assert 'href="https://a.org"' in page and 'href="javascript' not in page and "(javascript:b)" in page


def test_columns_a_pictures_width_and_text_beside_it(tmp_path, unchecked):
    first = "{picture: ida.png, picture_width: 30mm, picture_side: left, text: Ж}"
    second = "{text: '![a](ida.png){width=25% right} Ω'}"
    path = printed(tmp_path, f"columns: 2\nsections: {{a: {first}, b: {second}, c: {{columns: 1, text: Я}}}}")
    (left, right), at = pictures_mm(path), {it[0]: [edge / MM for edge in it[2]] for it in letters(path)}
    assert (left[2] - left[0], right[2] - right[0]) == pytest.approx((30, 24.4), abs=0.3)
    assert left[2] < at["Ж"][0] < 108 < at["Ω"][0] < right[0]
    assert left[1] < at["Ж"][1] < left[3] and right[1] < at["Ω"][1] < right[3]
    assert at["Я"][0] < 10 and at["Я"][3] < right[1]


def test_four_portraits_and_twenty_lines_take_one_page(tmp_path, unchecked):
    person = "{heading: Ida, picture: ida.png, text: One, points: [Two, Three, Four, Five]}"
    path = printed(tmp_path, "sections:\n" + "".join(f"  {key}: {person}\n" for key in "abcd"))
    assert (len(page_texts(path)), len(pictures_mm(path))) == (1, 4)


@pytest.mark.parametrize("large_print", [False, True])
def test_a_wide_table_prints_whole_with_no_word_broken(tmp_path, unchecked, large_print):
    heads = [f"Countermeasures{number}" for number in range(14)]
    rows = [heads, ["---"] * 14, [f"v{number}" for number in range(14)]]
    table = "".join(f"  | {' | '.join(row)} |\n" for row in rows)
    words = " ".join(page_texts(printed(tmp_path, f"intro: |\n{table}", large_print=large_print))).split()
    assert {*heads, *rows[2]} <= set(words)


def test_svg_art_stays_lines_and_one_that_cannot_be_drawn_is_told_at_its_line(tmp_path, unchecked):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 20">{}</svg>'
    (tmp_path / "templates").mkdir()
    (art := tmp_path / "templates/plan.svg").write_text(svg.format('<text y="9" font-size="4">Cellar</text>'))
    assert "Cellar" in page_texts(path := printed(tmp_path, "picture: plan.svg"))[0]
    assert pictures_mm(path) == []
    for text, says in (("<svg", "is damaged"), (svg.format('<image href="ida.png"/>'), "links to 'ida.png'")):
        art.write_text(text)
        with pytest.raises(InputError, match=rf"handout\.yaml:2: .*{says}"):
            printed(tmp_path, "picture: plan.svg")
