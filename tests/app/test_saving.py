"""Nothing is lost: what a form saves, and what it does when the file has changed under it."""

import io
import json

import pytest
import yaml

from psirun_print import convert
from tests.app.conftest import JSON
from tests.support import ROOT, write_pack

KIT = {"name": "Kit", "player": "Marta", "age": "a tall twelve"}


def saved(path):
    return json.loads(convert(path).text)


def edit(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_an_edit_changes_its_own_line_and_no_other(tab, game, line_end):
    game.write_bytes(before := game.read_bytes().replace(b"\n", line_end))
    tab("runners/3").save(KIT, {**KIT, "age": "thirteen"})
    assert game.read_bytes() == before.replace(b"a tall twelve", b"thirteen")


@pytest.mark.parametrize(
    "text", ["011", "no", "#41: a tag", "- one\n- two", "{{ 7 * 7 }}", "<b>é’😀</b>", "null"]
)
def test_whatever_is_typed_is_read_back_as_typed(tab, game, text):
    tab("runners/3").save(KIT, {**KIT, "age": text})
    assert saved(game)["runners"][2]["age"] == text


def test_an_edit_finds_its_runner_after_an_editor_has_put_another_before(tab, game):
    page = tab("runners/3")
    edit(game, "runners:\n", "runners:\n  - name: Newcomer\n")
    edit(game, "player: Marta", "player: Marta K")
    reply = page.save(KIT, {**KIT, "age": "thirteen"})
    assert (reply["elsewhere"], reply["at"]["section"]) == (True, ["runners", 3])
    runners = saved(game)["runners"]
    assert (runners[3]["player"], runners[3]["age"], runners[2]["age"]) == (
        "Marta K",
        "thirteen",
        "sixty and tired",
    )


@pytest.mark.parametrize(("keep_mine", "stands"), [(True, "thirteen"), (False, "forty")])
def test_the_same_field_is_asked_about_before_anything_is_written(tab, game, keep_mine, stands):
    page, mine = tab("runners/3"), {**KIT, "age": "thirteen", "player": "M"}
    edit(game, "a tall twelve", "forty")
    theirs = game.read_bytes()
    (conflict,) = page.save(KIT, mine)["conflicts"]
    assert (conflict["mine"], conflict["theirs"], game.read_bytes()) == ("thirteen", "forty", theirs)
    page.save(KIT, mine, settled={conflict["key"]: keep_mine})
    assert [saved(game)["runners"][2][key] for key in ("age", "player")] == [stands, "M"]


def test_an_answer_to_one_conflict_does_not_settle_a_later_one(tab, game):
    page, mine = tab("runners/3"), {**KIT, "age": "thirteen"}
    edit(game, "a tall twelve", "forty")
    key = page.save(KIT, mine)["conflicts"][0]["key"]
    edit(game, "age: forty", "age: fifty")
    assert page.save(KIT, mine, settled={key: True})["conflicts"][0]["theirs"] == "fifty"


def test_a_save_whose_answer_was_lost_is_no_conflict_with_the_next(tab, game):
    first, second = tab("runners/3"), tab("runners/3")
    first.save(KIT, {**KIT, "age": "thir"})
    assert "conflicts" not in second.save(KIT, {**KIT, "age": "thirteen"}, sent={**KIT, "age": "thir"})
    assert saved(game)["runners"][2]["age"] == "thirteen"


def test_typing_for_a_runner_who_was_removed_elsewhere_is_asked_about(tab, game):
    page, mine = tab("runners/3"), {**KIT, "age": "thirteen"}
    tab("").press("runners/3/remove")
    assert page.save(KIT, KIT) == {"gone": True}
    page.save(KIT, mine, settled={page.save(KIT, mine)["conflicts"][0]["key"]: True})
    assert saved(game)["runners"][3] == mine


def test_a_value_at_fault_is_told_at_its_field_and_not_written(tab, game):
    before = game.read_bytes()
    (fault,) = tab("").save({"question_slots": "6"}, {"question_slots": "many", "title": "High Water"})[
        "faults"
    ]
    assert (fault["path"], game.read_bytes()) == (["question_slots"], before)


def test_undo_brings_back_the_very_bytes_and_redo_goes_forward(tab, game):
    before = game.read_bytes()
    tab("").press("runners/4/remove")
    after = game.read_bytes()
    assert b"has not found a name" not in after
    tab("").press("undo")
    assert game.read_bytes() == before
    tab("").press("redo")
    assert game.read_bytes() == after


def test_undo_leaves_what_an_editor_has_done_since(tab, game):
    before = game.read_bytes()
    tab("runners/3").save(KIT, {**KIT, "age": "thirteen"})
    edit(game, "High Water", "Low Water  # mine")
    tab("").press("undo")
    assert game.read_bytes() == before.replace(b"High Water", b"Low Water  # mine")


def test_a_button_does_nothing_to_a_version_that_it_has_not_seen(tab, game):
    page = tab("runners/1")
    edit(game, "runners:\n", "runners:\n  - name: Newcomer\n")
    assert page.press("runners/1/remove").status_code == 422
    assert len(saved(game)["runners"]) == 5


def test_a_file_that_breaks_while_a_page_is_open_is_not_rewritten(tab, game):
    page = tab("runners/3")
    edit(game, "status: captured", "status: [captured")
    broken = game.read_bytes()
    assert "game.yaml:" in page.save(KIT, {**KIT, "age": "thirteen"})["notes"][0]["text"]
    assert game.read_bytes() == broken


def test_tokens_and_ways_follow_a_locale_that_is_renamed_or_removed(tab, game):
    tab("trail/4").save({"name": "Pump house"}, {"name": "Waterworks"})
    tab("trail/2").press("trail/remove", at=2)
    game = saved(game)
    assert game["runners"][2]["at"] == "Waterworks"
    assert game["trail"][4]["from"] == ["Waterworks", "Cattle barge"]
    assert "Orchard" not in json.dumps(game)


def test_a_second_locale_of_one_name_takes_nobody_from_the_first(tab, game, client):
    assert tab("trail/").press("trail/add", at=7, name="Pump house", along="on").status_code == 200
    assert [runner["at"] for runner in saved(game)["runners"]][:3] == ["8", "8", "4"]


def test_a_game_in_json_stays_json(tab, game):
    (other := game.with_suffix(".json")).write_text(convert(game).text, encoding="utf-8")
    tab("runners/3", "/games/game.json/").save(KIT, {**KIT, "age": "13"})
    assert json.loads(other.read_text(encoding="utf-8"))["runners"][2]["age"] == "13"


def test_a_new_game_never_takes_the_place_of_a_file(client, game):
    before = game.read_bytes()
    assert client.post("/games", data={"title": "Game"}).location.endswith("/games/game-2.yaml/")
    assert game.read_bytes() == before


def test_a_new_game_is_written_as_a_person_would_and_under_a_name_that_windows_allows(client, tab, tmp_path):
    client.post("/games", data={"title": "Con"})
    for number, name in enumerate(["Wren", "Kit"], 1):
        tab("", "/games/con-1.yaml/").press("runners/add")
        tab(f"runners/{number}", "/games/con-1.yaml/").save({}, {"name": name, "age": "ten"})
    runners = "runners:\n  - name: Wren\n    age: ten\n  - name: Kit\n    age: ten\n"
    assert (tmp_path / "con-1.yaml").read_text().endswith(runners)


def test_a_hacks_own_field_is_in_the_form_of_a_game_that_names_the_hack(client, tab, tmp_path):
    write_pack(tmp_path / "hack", "fields: {runner: {charge: {label: Spark, kind: track, size: 4}}}")
    client.post("/games", data={"title": "Game", "game": "hack"})
    tab("").press("runners/add")
    page = tab("runners/1")
    page.save({}, {"charge": "3"})
    game = yaml.safe_load((tmp_path / "game.yaml").read_text())
    assert "Spark" in page.text
    assert (game["pack"], game["runners"][0]["charge"]) == ("hack", 3)


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("me.jpg", b"not a picture", "JPEG"),
        ("run.exe", b"MZ", "not used here"),
        ("big.png", bytes(2000), "limit"),
    ],
)
def test_a_file_of_no_use_is_refused_and_not_kept(client, tmp_path, name, data, said):
    client.application.config["MAX_CONTENT_LENGTH"] = 1000
    reply = client.post("/files", data={"files": (io.BytesIO(data), name)}, headers=JSON)
    assert said in reply.json["notes"][0]["text"]
    assert list(tmp_path.iterdir()) == []


def test_an_order_keeps_its_comments_and_what_it_sets_for_every_table(tab, tmp_path):
    text = "# Saturday\nconvention: true\ntables:\n  - {name: One, players: 4}  # by the door\n  - Two\n"
    (order := tmp_path / "saturday.yaml").write_text(text)
    base = {"tables": [{"name": "One", "players": "4"}, {"name": "Two"}]}
    mine = {"tables": [{"name": "One", "players": "3"}, {"name": "Two", "convention": "no"}]}
    tab("", "/orders/saturday.yaml/").save(base, mine)
    assert order.read_text().startswith(text.replace("4", "3").removesuffix("  - Two\n"))
    assert yaml.safe_load(order.read_text())["tables"][1]["convention"] in (False, "no")


def test_an_example_comes_with_its_pictures_and_replaces_none(client, tmp_path):
    pictures = ROOT / "content/burnout/saves"
    (tmp_path / "pylons.png").write_bytes(own := (pictures / "ember.png").read_bytes())
    game = client.post("/games", data={"game": "burnout", "example": "yes"}).location
    assert client.post(f"{game}print/download").data.startswith(b"%PDF")
    assert [(tmp_path / name).read_bytes() for name in ("ember.png", "pylons.png")] == [own, own]
