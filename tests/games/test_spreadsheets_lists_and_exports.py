import csv
import datetime
import io
import json

import pytest

from psirun_print.packs.loading.loader import load_pack
from tests.games.saving import errors_of, merged, read_trail, warnings_of, workbook, write
from tests.support import ROOT

FIXTURES = ROOT / "tests/fixtures"
ROWS = list(csv.reader(io.StringIO((FIXTURES / "runners.csv").read_text(encoding="utf-8"))))
UNTIDY = [
    ["Game: our Runners"],
    [],
    [f" {cell.upper().replace(' ', '_')} " for cell in ROWS[0]],
    [],
    ROWS[1],
    [""] * 11,
    ROWS[2],
]


@pytest.fixture(scope="module")
def clean():
    return merged(FIXTURES / "runners.csv")


@pytest.fixture(scope="module")
def locales():
    pack = load_pack("psirun")
    return lambda path: [(each.name, each.sources, each.note) for each in read_trail(path, pack, []).locales]


def test_a_row_is_a_runner(clean):
    assert clean["runners"][0] == {
        "name": "Zoë",
        "player": "Noor",
        "age": "011",
        "power": "bends light, badly",
        "mirror": "A café apron.\nNo shoes.",
        "questions": [
            {"question": "Who is André?", "answer": "No"},
            {"question": "Why me?"},
            {"question": "What is #7?"},
            {"question": "Where to?"},
        ],
    }


@pytest.mark.parametrize(
    ("separator", "encoding", "line_end"),
    [(";", "utf-8", "\r\n"), ("\t", "utf-16", "\r\n"), (",", "utf-16-be", "\r"), ("|", "utf-8-sig", "\n")],
)
def test_an_untidy_spreadsheet_is_the_same_as_the_clean_one(clean, tmp_path, separator, encoding, line_end):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(UNTIDY)
    path = write(tmp_path / "sheet.txt", text.getvalue().replace("\n", line_end).encode(encoding))
    assert (merged(path), warnings_of(path)) == (clean, [])


def test_a_workbook_gives_runners_and_the_trail_and_names_the_worksheet_it_leaves_out(clean, tmp_path):
    path = workbook(
        tmp_path / "a.xlsx", Snacks=[["crisps", 3]], Runners=UNTIDY, Trail=[["Locale"], ["Crash"]]
    )
    assert merged(path) == {**clean, "trail": [{"name": "Crash"}]}
    (warning,) = warnings_of(path)
    assert "[Snacks]" in warning


def test_cells_that_a_spreadsheet_has_interpreted_are_read_as_shown_or_reported(tmp_path):
    path = workbook(
        tmp_path / "a.xlsx", A=[["name", "age", "power"], [7.0, datetime.date(2020, 3, 4), "=A2"]]
    )
    assert merged(path)["runners"] == [{"name": "7", "age": "2020-03-04"}]
    formula, date = warnings_of(path)
    assert "B2 a date" in date and "formulas" in formula


def test_numbered_columns_that_skip_one_leave_no_empty_entry(tmp_path):
    skipping = write(tmp_path / "a.csv", "name,question 1,question 2,question 3\nWren,Who?,,Why?")
    closed_up = write(tmp_path / "b.csv", "name,question 1,question 2\nWren,Who?,Why?")
    assert merged(skipping) == merged(closed_up)


def test_an_unknown_column_is_a_warning_with_the_nearest_name(tmp_path):
    (warning,) = warnings_of(write(tmp_path / "a.csv", "name,powre\nWren,flies"))
    assert "a.csv:1:" in warning and "did you mean 'power'?" in warning


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("name,power\nWren,stops clocks, tastes copper", 2, "beyond the last heading"),
        ('name,power\n"Wren,flies\nPike,swims', 2, "quotation mark"),
        ('name,power\n"Red" Ann,flies', 2, "quotation mark"),
        ("name,Q1,question 1\nWren,a,b", 1, "columns 2 and 3"),
        ("Wren,Sam\nPike,Jo", 1, "no header"),
        ("name,player\n", 0, "no rows"),
    ],
)
def test_a_spreadsheet_that_would_be_misread_is_refused(tmp_path, text, line, said):
    ((at, message),) = errors_of(write(tmp_path / "a.csv", text))
    assert at == line and said in message


def test_a_trail_in_a_spreadsheet_may_have_commas_in_its_names(locales):
    assert locales(FIXTURES / "trail.csv") == [
        ("Crash", (), "Still burning"),
        ("Docks, north", (1,), ""),
        ("Café", (1,), "Shuttered"),
        ("Roof", (2, 3), ""),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Crash: the bus\nPier #7, north\n",
        "# Our Trail\r\n\r\n  Crash: the bus  \r\n\r\nPier #7, north",
        "1. Crash: the bus\n2. Pier #7, north",
        "- Crash: the bus\n- Pier #7, north",
        'Name\nCrash: the bus\n"Pier #7, north"',
        "Locale\nCrash: the bus\nPier #7, north",
    ],
)
def test_a_plain_list_is_a_locale_a_line(locales, tmp_path, text):
    path = write(tmp_path / "trail.txt", text.encode())
    assert locales(path) == [("Crash: the bus", (), ""), ("Pier #7, north", (1,), "")]


def test_a_locale_that_looks_like_a_heading_is_still_a_locale(locales, tmp_path):
    for path in (
        write(tmp_path / "a.txt", "A1\nMirror"),
        workbook(tmp_path / "a.xlsx", A=[["A1"], ["Mirror"]]),
    ):
        assert [name for name, _, _ in locales(path)] == ["A1", "Mirror"]


def roll20(tmp_path, **changed):
    """The fixture as version 2, with some attributes changed."""
    character = json.loads((FIXTURES / "roll20.json").read_text(encoding="utf-8"))["character"]
    character["attribs"] += [{"name": name, "current": current} for name, current in changed.items()]
    return write(tmp_path / "export.json", {"schema_version": 2, **character})


def test_both_versions_of_a_roll20_export_are_read_in_the_players_order(tmp_path):
    expected = {
        "name": "Tappet",
        "age": "27",
        "power": "talks to engines",
        "mirror": "Oil to the elbows.",
        "questions": [
            {"question": "Why do I hum?", "answer": "It calms the engines."},
            {"question": "Whose van was it?"},
            {"question": "Who is Inès?"},
            {"question": "What did I tow?"},
        ],
        "harm": [{}, {}],
        "crossroads": "Turning the Tables",
    }
    assert merged(FIXTURES / "roll20.json") == merged(roll20(tmp_path)) == {"runners": [expected]}


@pytest.mark.parametrize(("harm", "left"), [(0, []), ("1", ["Cut"]), (-1, ["Cut", None])])
def test_roll20_harm_keeps_the_notes_that_the_saved_game_has(tmp_path, harm, left):
    game = write(tmp_path / "game.yaml", "runners: [{name: tappet, harm: Cut}]")
    (runner,) = merged(game, roll20(tmp_path, harm=harm))["runners"]
    assert [entry.get("note") for entry in runner.get("harm", [])] == left


@pytest.mark.parametrize(("endgame", "warned"), [("", 0), ("-- Choose --", 0), (0, 0), ("Kotona", 1)])
def test_a_roll20_placeholder_is_no_crossroads_and_an_unknown_label_is_reported(tmp_path, endgame, warned):
    path = roll20(tmp_path, endgame=endgame)
    assert "crossroads" not in merged(path)["runners"][0]
    assert len(warnings_of(path)) == warned


def test_a_character_of_another_roll20_game_is_refused(tmp_path):
    path = write(tmp_path / "a.json", {"name": "Thog", "attribs": [{"name": "strength", "current": 18}]})
    assert "not on the Psi*Run sheet" in errors_of(path)[0][1]


def test_a_locale_may_start_like_a_key_of_a_saved_game(tmp_path):
    path = write(tmp_path / "trail.txt", "Crash\nChasers: their HQ\nPier")
    assert [locale.name for locale in read_trail(path, load_pack(), []).locales] == [
        "Crash",
        "Chasers: their HQ",
        "Pier",
    ]


def test_a_row_of_totals_is_not_taken_for_a_runner_in_silence(tmp_path):
    assert "only sums up" in warnings_of(write(tmp_path / "a.csv", "name,age\nWren,30\nTotal,30"))[0]
