"""A phone sheet that is sent more than once, a sheet of another game, and a Harm with no room."""

from itertools import permutations

import pytest
from msgspec.structs import replace

from tests.saves.table import Merged, edit, file, printed, returned

GAME = file("""
    title: Friday
    runners:
      - {name: Kit, player: Bo, power: digs, questions: [Who am I?]}
    chasers: {look: grey suits}
""")
FIRST = {
    "question_2": "Why the limp?",
    "harm_1": True,
    "harm_1_note": "cut",
    "status_captured": True,
    "age": "12",
}
SECOND = {"question_2": "What broke my leg?", "age": "12", "power": "tunnels"}
KIT = {
    "name": "Kit",
    "player": "Bo",
    "age": "12",
    "power": "tunnels",
    "questions": [{"question": "Who am I?"}, {"question": "What broke my leg?"}],
}


def sending(*typed, copy=None):
    """The last of these sendings of one sheet."""
    return returned([copy or printed(GAME)[0]], {0: typed[-1]}, f"{len(typed)}.json", sent={0: typed[:-1]})


def test_a_reworded_question_is_reworded_and_a_tick_can_be_taken_back():
    merged = Merged(Merged(GAME, sending(FIRST)).file, sending(FIRST, SECOND))
    assert (merged.runners, merged.warnings) == ([KIT], [])


def test_nothing_is_lost_if_the_first_sending_never_arrived():
    merged = Merged(GAME, sending(FIRST, SECOND))
    assert (merged.runners, merged.warnings) == ([KIT], [])


def test_the_newest_sending_stands_in_whatever_order_they_are_given():
    sendings = [sending(FIRST), sending(FIRST, SECOND), sending(FIRST, SECOND, FIRST)]
    for order in permutations(sendings):
        assert Merged(GAME, *order).runners == Merged(GAME, sendings[0]).runners
    assert Merged(GAME, sendings[1], sendings[0]).runners == [KIT]


def test_it_is_merged_against_whichever_sending_the_game_has_had():
    lost = {**FIRST, "question_2": "Whose boots?", "age": "13"}
    merged = Merged(Merged(GAME, sending(FIRST)).file, sending(FIRST, lost, SECOND))
    assert (merged.runners, merged.warnings) == ([KIT], [])


def test_what_the_gm_has_changed_since_the_last_sending_stands():
    game = edit(Merged(GAME, sending(FIRST)).file, (("runners", 0, "age"), "forty"))
    assert Merged(game, sending(FIRST, SECOND)).runners == [{**KIT, "age": "forty"}]


def test_a_sheet_that_is_back_as_it_was_printed_takes_everything_back():
    assert Merged(Merged(GAME, sending(FIRST)).file, sending(FIRST, {})).runners == Merged(GAME).runners


def test_a_blank_sheet_and_the_chasers_can_be_sent_again_too():
    blank = replace(printed(GAME)[0], entries={}, memo={})
    first = {"name": "Zed", "player": "Al", "power": "hums", "question_1": "Why me?"}
    second = {**first, "name": "Zora", "question_1": "Who sent the van?"}
    merged = Merged(Merged(GAME, sending(first, copy=blank)).file, sending(first, second, copy=blank))
    assert merged.runners[1:] == [
        {"name": "Zora", "player": "Al", "power": "hums", "questions": [{"question": "Who sent the van?"}]}
    ]
    chasers, notes = printed(GAME)[1], [{"notes": "they limp"}, {"notes": "one of them sings"}]
    merged = Merged(Merged(GAME, sending(notes[0], copy=chasers)).file, sending(*notes, copy=chasers))
    assert merged.game["chasers"]["notes"] == ["one of them sings"]


def test_gear_that_is_unticked_again_goes():
    crew = file({"game": "cbrpnk", "runners": [{"handle": "Ash", "stress": 1}]})
    copy = printed(crew, "cbrpnk")[0]
    first = {"stress.2": True, "harm.1-1": "burn", "spent.armor": True}
    had = Merged(crew, sending(first, copy=copy), game="cbrpnk")
    merged = Merged(had.file, sending(first, {"harm.1-1": "scalded hand"}, copy=copy), game="cbrpnk")
    assert merged.runners == [{"handle": "Ash", "stress": 1, "harm": [{"note": "scalded hand", "level": 1}]}]


def test_a_sheet_from_another_game_is_named():
    monday = edit(GAME, (("title",), "Monday"))
    (warning,) = Merged(GAME, returned(printed(monday), {0: {"power": "flies"}})).warnings
    assert "from the game 'Monday', and is merged into 'Friday'" in warning


@pytest.mark.parametrize(
    ("level", "box", "noted"), [(3, "harm.3-1", ["shot"]), (1, "harm.1-1", ["cut", "shot"])]
)
def test_a_harm_that_has_no_room_is_one_conflict_and_the_rest_comes_in(level, box, noted):
    crew = file({"game": "cbrpnk", "runners": [{"handle": "Ash"}]})
    sheet = returned(printed(crew, "cbrpnk"), {0: {box: "fell", "harm.2-1": "dazed", "notes": "owes Vex"}})
    harm = [{"note": note, "level": level} for note in noted]
    merged = Merged(edit(crew, (("runners", 0, "harm"), harm), game="cbrpnk"), sheet, game="cbrpnk")
    assert [(it.old["note"], it.new["note"]) for it in merged.changes if it.conflict] == [("shot", "fell")]
    assert [it["note"] for it in merged.runners[0]["harm"]] == [*noted[:-1], "fell", "dazed"]
    assert merged.runners[0]["notes"] == "owes Vex"
