"""Any list as a deck: on its own, as a grid, and in a pack's kit."""

import csv
import re

import pypdfium2
import pytest
from PIL import Image, ImageChops

import psirun_print
from psirun_print import InputError, deck
from tests.card_reading import cards_in, clear_edge_mm, sides
from tests.support import MM, letters, page_sizes_mm, page_texts, picture, process, squash, write_pack

pytestmark = pytest.mark.usefixtures("unchecked")

WORDS = " ".join(f"w{number}" for number in range(400))


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (50, 70), "black").save("black.png")


def listed(*rows, name="gear.csv"):
    with open(name, "w", newline="", encoding="utf-8") as file:  # noqa: PTH123
        writer = csv.DictWriter(file, dict.fromkeys(key for row in rows for key in row))
        writer.writeheader()
        writer.writerows(rows)
    return name


def printed(*rows, **options):
    return deck(listed(*rows), **{"card": "poker", "paper": "card", **options}).files[0]


def styles(path):
    """The font of each letter, and whether it leans."""
    text, found = pypdfium2.PdfDocument(path)[0].get_textpage(), {}
    for index in range(text.count_chars()):
        name, matrix = pypdfium2.raw.create_string_buffer(99), pypdfium2.raw.FS_MATRIX()
        pypdfium2.raw.FPDFText_GetFontInfo(text, index, name, 99, None)
        pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
        found[text.get_text_range(index, 1)] = name.value.decode().rpartition("-")[2], matrix.c > 0.1
    return found


def test_a_card_has_its_columns_and_nothing_of_the_trail():
    rope = {"name": "Rope", "type": "Tool", "text": "Holds two.", "hit_points": "2", "HP": "0", "copies": "2"}
    done = deck(listed(rope, {"name": "Lamp", "HP": "3"}), card="poker")
    assert [card.text for card in cards_in(done.files[0])] == [
        *["Rope Tool Holds two. Hit points 2 HP 0"] * 2,
        "Lamp HP 3",
    ]
    assert page_texts(done.files[0])[0].endswith("Lamp HP 3")  # and no game's credit
    assert done.warnings == () and done.advice.startswith("3 cards, poker")


def test_cards_are_upright_unless_turned():
    assert page_sizes_mm(printed({"name": "A"})) == [(63.5, 88.9)]
    assert page_sizes_mm(printed({"name": "A"}, landscape=True)) == [(88.9, 63.5)]


@pytest.mark.parametrize(
    "text",
    [
        "name;cost\nRope;2\n",
        "Item,Cost\nRope,2\n",
        "| d6 | Name | Cost |\n|---|---|---|\n| 1 | Rope | 2 |\n",
        "- name: Rope\n  cost: 2\n",
        "Rope:\n  cost: 2\n",
        "gear:\n  - {Name: Rope, cost: [2], bulk: }\n  - {name: ''}\n",
    ],
)
def test_a_list_is_read_in_any_form(tmp_path, text):
    (path := tmp_path / ("a.yaml" if ":" in text else "a.csv")).write_text(text)
    assert page_texts(deck(path, paper="card").files[0]) == ["Rope Cost 2"]


def test_a_second_column_of_text_is_a_figure():
    assert page_texts(printed({"name": "A", "Notes": "b", "text": "c"})) == ["A c Notes b"]


def test_stars_make_bold_and_italic_and_other_stars_stay():
    path = printed({"name": "N", "text": "a **b *c* d** *e*,f\n- Psi*Run 2*3 \\*g\\*"})
    assert page_texts(path) == ["N a b c d e,f • Psi*Run 2*3 *g*"]
    plain, bold, both = ("Regular", False), ("Bold", False), ("Bold", True)
    assert list(map(styles(path).get, "abcdefg")) == [plain, bold, both, bold, ("It", False), plain, plain]


@pytest.mark.parametrize(
    "text", [WORDS, f"**{WORDS[:1500]}**", f"*{'x' * 1900}*"], ids=["plain", "bold", "word"]
)
def test_nothing_is_lost_and_nothing_leaves_the_card(text):
    figures = {f"f{number}": f"v{number}" for number in range(40)}
    done = deck(
        listed({"name": "Epic", "text": text, "picture": "black.png", **figures}), card="poker", paper="card"
    )
    path, pages = done.files[0], page_texts(done.files[0])
    shown = "".join(re.sub(r"Epic|\(continued\)|F\d+ v\d+|…", "", page) for page in pages)
    assert squash(text).strip("*") in squash(shown)
    assert all(f"F{number} v{number}" in " ".join(pages) for number in range(40))
    assert all(
        clear_edge_mm(path, page) >= 5 and min(it[1] for it in letters(path, page)) >= 8 for page in (0, 1)
    )
    assert [(it.place.line, it.options) for it in done.warnings] == [(2, ["card"])]


def test_the_name_and_the_picture_give_way_before_a_text_runs_on():
    def name_pt(words):
        path = printed({"name": "Quoin of many names", "text": WORDS[: 4 * words], "picture": "black.png"})
        assert len(page_texts(path)) == 1
        return letters(path)[0][1]

    assert name_pt(128) < name_pt(10)


def test_each_card_has_its_own_back_or_the_lists_name():
    rows = {"name": "A", "back": "Omen"}, {"name": "B"}, {"name": "C", "back": "black.png"}
    path = printed(*rows, backs="long", bleed=3)
    assert page_texts(path) == ["A", "Omen", "B", "Gear", "C", ""]
    assert picture(path, 5).getextrema()[1] < 40  # it covers the card and its bleed
    assert [it.options for it in deck("gear.csv").warnings] == [["backs"]]


@pytest.mark.parametrize(("landscape", "paper"), [(False, "a4"), (True, "letter")])
def test_a_folded_back_bleeds_on_its_three_cut_edges_and_not_over_the_fold(landscape, paper):
    Image.new("RGB", (70, 50) if landscape else (50, 70), "black").save("black.png")
    path = printed(
        {"name": "A", "back": "black.png"}, backs="fold", bleed=3, paper=paper, landscape=landscape
    )
    ((front, back),) = (side.cards for side in sides(path))
    is_beside = back.left > front.left + 1
    width_mm, height_mm = (88.9, 63.5) if landscape else (63.5, 88.9)
    assert (back.left - front.left if is_beside else front.bottom - back.bottom) == pytest.approx(
        width_mm if is_beside else height_mm, abs=0.01
    )
    black = picture(path, scale=1).point(lambda grey: grey < 50).histogram()[1] / MM**2
    wanted = (width_mm + 3) * (height_mm + 6) if is_beside else (width_mm + 6) * (height_mm + 3)
    assert black == pytest.approx(wanted, rel=0.025)


def test_a_grid_is_ten_by_seven_at_most_and_each_back_is_in_its_faces_place():
    rows = {"name": "A", "copies": "71"}, {"picture": "black.png", "back": "black.png"}
    done = deck(listed(*rows), card="poker", grid=True, dpi=40)
    assert [path.name for path in done.files] == [
        f"gear-deck-{it}-{n}.png" for n in (1, 2) for it in ("faces", "backs")
    ]
    pictures = list(map(Image.open, done.files))
    assert [it.size for it in pictures] == [
        pytest.approx(it, abs=1) for it in [(1000, 980)] * 2 + [(200, 280)] * 2
    ]
    assert [it.convert("L").crop((102, 2, 198, 138)).getextrema()[1] < 40 for it in pictures] == [0, 0, 1, 1]
    assert "Width 10, Height 7, Number 70" in done.notes[0] and "Width 2, Height 2, Number 2" in done.notes[1]
    assert len(deck(listed({"name": "A"}), grid=True, dpi=40).files) == len([*done.files[0].parent.iterdir()])


@pytest.mark.parametrize(
    ("options", "cure"),
    [
        ({"grid": True, "bleed": 3}, "bleed"),
        ({"grid": True, "format": "pdf"}, "format"),
        ({"backs": "fold", "paper": "card"}, "paper"),
        ({"card": "40x60mm", "large_print": True}, "card"),
    ],
)
def test_options_that_cannot_go_together_say_which_to_change(options, cure):
    with pytest.raises(InputError) as refused:
        deck(listed({"name": "A"}), **options)
    assert refused.value.problems[0].options[0] == cure


def test_greek_and_cyrillic_in_bold_need_no_pango():
    name = listed({"name": "Ёж", "text": "**Ωμέγα** и *café*"})
    result = process(
        "deck", name, "--backs", "fold", "-o", "a.pdf", before="import sys; sys.modules['weasyprint'] = None"
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert "Ёж Ωμέγα и café" in page_texts("a.pdf")[0]


def pack_with(folder, declared):
    write_pack(folder, f"decks:\n  gear: {declared}")
    for language, name in (("", "Rope"), ("fr", "Corde")):
        (folder / language / "decks").mkdir(parents=True)
        listed({"name": name, "copies": "2"}, name=folder / language / "decks/gear.csv")
    (folder / "fr/pack.yaml").write_text("decks: {gear: Matériel}", encoding="utf-8")
    return folder


def test_a_kit_and_an_order_print_a_packs_deck_and_list_it(tmp_path):
    pack_with(tmp_path / "hack", "{card: poker, backs: long, kit: player}")
    kit = psirun_print.kit(game="hack", players=3)
    first, *_, fronts, backs = pages = page_texts(kit.files[0])
    assert (
        "Cards: 2" in first
        and "Print two-sided" in first
        and len(pages) % 2 == 0
        and "two-sided" in kit.advice
    )
    assert (fronts.count("Rope"), backs.count("Gear")) == (6, 6)
    (tmp_path / "order.yaml").write_text("tables: [{game: hack, lang: fr, players: 2}]")
    _, two_sided = psirun_print.kit("order.yaml").files
    assert [page.count("Corde") + page.count("Matériel") for page in page_texts(two_sided)] == [4, 4]


def test_a_packs_deck_prints_alone_and_options_count_first(tmp_path):
    pack_with(tmp_path / "hack", "{card: poker, back: Loot, backs: fold}")
    assert page_texts(deck("gear", game="hack", paper="card").files[0]) == ["Rope", "Loot"] * 2
    assert page_sizes_mm(deck("gear", game="hack", paper="card", card="a7").files[0])[0] == (74, 105)
    with pytest.raises(InputError, match="did you mean 'gear'"):
        deck("gaer", game="hack")


@pytest.mark.parametrize(
    ("declared", "says"),
    [
        ("{card: huge}", "not a card size"),
        ("gaer.csv", "did you mean 'gear.csv'"),
        ("{back: none.png}", "has no picture"),
        ("{backs: flod}", "did you mean 'fold'"),
        ("{card: 9x12in}", "a smaller 'card'"),
    ],
)
def test_a_mistake_in_a_packs_deck_is_told_at_its_line(tmp_path, declared, says):
    with pytest.raises(InputError, match=rf"pack\.yaml:3: .*{says}"):
        psirun_print.kit(game=pack_with(tmp_path / "hack", declared))


def test_a_kit_tells_of_a_back_that_it_does_not_print(tmp_path):
    (pack_with(tmp_path / "hack", "{}") / "decks/gear.csv").write_text("name,back\nRope,\nRing,Cursed\n")
    (warning,) = psirun_print.kit(game="hack", players=1).warnings
    assert "gear.csv:3" in str(warning) and "this back is not printed" in warning.message
    pack_with(tmp_path / "backed", "{back: Loot, backs: fold}")
    assert psirun_print.check(game="backed", lang="en").notes == ()


def test_a_deck_with_no_cards_yet_does_not_stop_a_kit(tmp_path):
    (pack_with(tmp_path / "hack", "{}") / "decks/gear.csv").write_text("name,text\n")
    (warning,) = psirun_print.kit(game="hack", players=1).warnings
    assert "no cards yet" in warning.message
    with pytest.raises(InputError, match="no cards"):
        deck("gear", game="hack")


def test_dice_that_a_card_has_are_figures_and_no_column_of_rolls():
    rows = {"name": "Axe", "harm": "2d6", "dice": "2"}, {"name": "Pin", "harm": "1", "dice": "1"}
    assert page_texts(printed(*rows)) == ["Axe Harm 2d6 Dice 2", "Pin Harm 1 Dice 1"]
    assert page_texts(printed(*({**row, "dice": "none"} for row in rows)))[1] == "Pin Harm 1 Dice none"


def test_check_reads_a_packs_decks(tmp_path):
    (pack_with(tmp_path / "hack", "{}") / "decks/gear.csv").write_text("name,picture\nRope,none.png\n")
    (finding,) = psirun_print.check(game="hack", lang="en").findings
    assert str(finding.place).endswith("gear.csv:2") and "has no picture" in finding.message


def test_texts_are_set_large_only_in_a_deck_where_all_have_the_room():
    def size_pt(*others):
        return next(
            size for char, size, _ in letters(printed({"name": "A", "text": "zz"}, *others)) if char == "z"
        )

    assert size_pt({"name": "B", "text": "Short."}) == pytest.approx(12.5)
    assert size_pt({"name": "B", "text": "Two\nlines."}) == pytest.approx(12.5)
    assert size_pt({"name": "B", "text": "A line.\n" * 12}) == pytest.approx(10)


@pytest.mark.parametrize("edge", ["long", "short"])
def test_a_packing_list_says_how_a_hacks_two_sided_sheet_is_printed(tmp_path, edge):
    sheet = f"{{kit: table, two_sided: true, advice: 'print two-sided, flipping on the {edge} edge'}}"
    write_pack(tmp_path / "hack", f"sheets: {{risk: {sheet}}}")
    first = squash(page_texts(psirun_print.kit(game="hack", players=1).files[0])[0])
    assert squash(f"two-sided, flipping on the {edge} edge") in first and "single-sided" not in first


def test_a_bad_cell_stops_a_deck_unless_it_is_to_keep_going(tmp_path):
    (tmp_path / "gear.csv").write_text("Name,Qty,Back\nRope,lots,\nLamp,1,gone.png\n")
    with pytest.raises(InputError, match=r"gear\.csv:2: 'Rope' has 'lots' under 'Qty'"):
        deck("gear.csv")
    printed = deck("gear.csv", keep_going=True, title="Loot", backs="long", paper="card")
    assert page_texts(printed.files[0]) == ["Rope", "Loot", "Lamp", "Loot"] and len(printed.warnings) == 2


def test_an_svg_is_a_cards_picture_in_its_own_shape(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20">{}</svg>'
    (art := tmp_path / "art.svg").write_text(svg.format('<path fill="red" d="M0 0h40v20H0z"/>'))
    face = pypdfium2.PdfDocument(printed({"name": "Flag", "text": "Red.", "picture": "art.svg"}))[0]
    red, green, *_ = face.render(scale=2).to_pil().split()
    left, top, right, bottom = ImageChops.subtract(red, green).point(lambda it: it > 200 and 255).getbbox()
    assert (right - left) / (bottom - top) == pytest.approx(2, abs=0.05)
    for inside, says in (
        ('<path fill="#fff" d="M0 0h40v20H0z"/>', "shows nothing on white paper"),
        ('<image href="black.png" width="9" height="9"/>', "links to 'black.png'"),
        ("<path", "is damaged"),
    ):
        art.write_text(svg.format(inside))
        with pytest.raises(InputError, match=f"gear.csv:2: .*{says}"):
            printed({"name": "Flag", "picture": "art.svg"})
