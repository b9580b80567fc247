"""The same three kinds of field serve a hack of either stock game, and a game of one's own."""

import pytest

from psirun_print import InputError, fill
from psirun_print.games import registry
from psirun_print.saves.inputs import inputs
from tests.games.saving import write
from tests.saves.table import Merged, edit, file, pack, printed, returned
from tests.support import page_texts

FIELDS = """
fields:
  character:
    coin: {label: Coin, kind: number, hint: Spend it wisely.}
    wits: {label: Wits, kind: number, signed: yes}
    thirst: {label: Thirst, kind: clock, size: 6}
    knacks:
      label: Knacks
      kind: list
      rows: 2
      columns:
        knack: Knack
        die: {label: Die, kind: choice, options: [d8, d10]}
        cost: {label: Cost, kind: number}
"""
OWN = {
    "coin": 0,
    "wits": 2,
    "thirst": 3,
    "knacks": [
        {"knack": "Haggling", "die": "d8", "cost": -1},
        {"knack": "Maps"},
        {"knack": "Knots", "die": "d10"},
    ],
}
SAVE = """
    characters:
      - name: Ash
        coin: 0
        wits: 2
        thirst: 3
        knacks: [{Knack: Haggling, die: D8, cost: -1}, Maps, {knack: Knots, die: d10}]
"""


def game_at(folder, base, fields=FIELDS):
    write(folder / "pack.yaml", f"extends: {base}\n{fields}")
    return folder


@pytest.fixture(scope="module", params=["blank", "psirun", "cbrpnk"])
def game(request, tmp_path_factory):
    return game_at(tmp_path_factory.mktemp("game"), request.param)


def own(*files, game):
    merged = Merged(*files, game=game)
    assert merged.warnings == []
    return {key: value for key, value in merged.runners[0].items() if key not in ("name", "handle")}


def test_a_sheet_has_them_all_and_reads_back_whole(game):
    (copy,) = printed(file(SAVE), game)
    assert (copy.entries["own_coin"], copy.entries["own_wits"], copy.entries["own.knacks.1.cost"]) == (
        "0",
        "+2",
        "-1",
    )
    assert own(returned([copy]), game=game) == OWN


def test_what_is_typed_merges_and_rows_beyond_the_sheet_stay(game):
    typed = {"own_coin": "−4", "own_thirst_4": True, "own.knacks.2.knack": "", "own.knacks.1.die.d10": True}
    sheets = returned(printed(file(SAVE), game), {0: typed})
    knacks = [{"knack": "Haggling", "die": "d10", "cost": -1}, OWN["knacks"][2]]
    assert own(file(SAVE), sheets, game=game) == {"coin": -4, "wits": 2, "thirst": 4, "knacks": knacks}


def test_a_nought_is_a_value_that_merges(game):
    later = file("characters: [{name: Ash, coin: 0}]", "later.yaml")
    assert own(file("characters: [Ash]"), later, game=game) == {"coin": 0}


def test_words_typed_for_a_number_are_quoted_and_change_nothing(game):
    merged = Merged(file(SAVE), returned(printed(file(SAVE), game), {0: {"own_coin": "lots"}}), game=game)
    assert merged.runners[0]["coin"] == 0 and "'lots'" in merged.warnings[0]


def test_a_row_is_changed_in_place(game):
    later = edit(
        file(SAVE), (("runners", 0, "knacks", 1, "die"), "d8"), (("runners", 0, "coin"), 5), game=game
    )
    assert b"characters:" in later.data and b"runners" not in later.data
    assert (own(later, game=game)["knacks"][1], own(later, game=game)["coin"]) == (
        {"knack": "Maps", "die": "d8"},
        5,
    )


@pytest.mark.parametrize(
    "table",
    [
        "Name,Coin,Knack 1,Die 1,Knack 2\nAsh,0,Haggling,d8,Maps",
        "name,coin,Knacks 1,Knacks 1 die,Knacks 2\nAsh,+0,Haggling,d8,Maps",
        "name,coin,knack,die\nAsh,0,Haggling,d8\nAsh,,Maps,",
    ],
)
def test_a_spreadsheet_gives_a_list_across_or_down(game, table):
    knacks = [{"knack": "Haggling", "die": "d8"}, {"knack": "Maps"}]
    assert own(file(table, "a.csv"), game=game) == {"coin": 0, "knacks": knacks}


def test_or_in_one_cell(game):
    knacks = own(file('name,Knacks\nAsh,"Haggling; Maps, old"', "a.csv"), game=game)["knacks"]
    assert knacks == [{"knack": "Haggling"}, {"knack": "Maps, old"}]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("coin: lots", "give it a whole number"),
        ("coin: 1.000", "may be thousands"),
        ("thirst: 7", "at most 6"),
        ("knacks: [{knack: Maps, die: d20}]", "did you mean 'd10'"),
        ("knacks: [{knack: Maps, dye: d8}]", "did you mean 'die'"),
    ],
)
def test_a_value_that_does_not_fit_is_told_at_its_line(game, line, says):
    with pytest.raises(InputError, match=rf"game\.yaml:3: .*{says}"):
        Merged(file(f"characters:\n  - name: Ash\n    {line}"), game=game)


def test_a_form_offers_them(game):
    fields = inputs(registry.format_of(pack(game)).for_pack(pack(game)).shape, pack(game))[
        "runners"
    ].entry.fields
    assert (fields["coin"].least, fields["coin"].hint, fields["thirst"].most) == (None, "Spend it wisely.", 6)
    assert fields["knacks"].entry.fields["die"].choices == {"d8": "d8", "d10": "d10"}


def test_rows_that_the_sheet_has_no_room_for_go_on_a_page_of_notes(tmp_path):
    game = game_at(tmp_path, "psirun")
    save = write(tmp_path / "game.yaml", SAVE)
    *sheet, notes = page_texts(fill(save, game=game, only="Ash", output=tmp_path / "a.pdf").files[0])
    assert "Haggling" in "".join(sheet) and "Knacks Knots (Die d10)" in notes


def test_a_list_may_have_no_columns_or_no_words(tmp_path):
    fields = """
fields:
  character:
    bag: {label: Bag, kind: list}
    slots:
      label: Slots
      kind: list
      columns: {die: {label: Die, kind: choice, options: [d4, d6]}, spent: {label: Spent, kind: tick}}
"""
    game = game_at(tmp_path, "blank", fields)
    save = file("characters: [{name: Ash, bag: [Rope], slots: [{die: d4}, {die: d4, spent: yes}]}]")
    sheets = returned(printed(save, game), {0: {"own_bag": "• Rope\nLamp", "own.slots.1.spent": True}})
    assert own(save, sheets, game=game) == {
        "bag": ["Rope", "Lamp"],
        "slots": [{"die": "d4", "spent": True}] * 2,
    }
