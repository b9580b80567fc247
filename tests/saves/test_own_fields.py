"""One entry in pack.yaml, and all that follows from it."""

import json

import pytest

from psirun_print import InputError, convert, fill, sheet
from psirun_print.games import registry
from psirun_print.saves.choices import word
from psirun_print.saves.inputs import inputs
from tests.games.saving import write
from tests.saves.table import Merged, edit, file, pack, printed, returned
from tests.support import cli, page_texts

FIELDS = """
fields:
  runner:
    copy: {label: Keepsake, lines: 2}
    marked: {label: Marked, kind: tick}
    charge: {label: Charge, kind: track, size: 4}
    side: {label: Side, kind: choice, options: [Sea, Dry land]}
"""
OWN = {"copy": "A ticket", "marked": True, "charge": 2, "side": "dry_land"}


def hack_at(folder, manifest, game="psirun"):
    folder.mkdir()
    write(folder / "pack.yaml", f"extends: {game}\n{manifest}")
    return folder


@pytest.fixture(scope="module", params=["psirun", "cbrpnk"])
def hack(request, tmp_path_factory):
    return hack_at(tmp_path_factory.mktemp("games") / "hack", FIELDS, request.param)


def own(runner):
    return {key: runner[key] for key in OWN if key in runner}


def test_they_are_prefilled_read_back_merged_and_written_in_place(hack):
    save = file("runners:\n  - {name: Ash, Copy: A ticket, marked: yes, charge: 2, side: Dry land}\n")
    (copy,) = printed(save, hack)
    boxes = {box for box in copy.entries if box.startswith("own_")}
    assert boxes == {"own_copy", "own_marked", "own_charge_1", "own_charge_2", "own_side_dry_land"}
    assert own(Merged(returned([copy]), game=hack).runners[0]) == OWN
    typed = returned([copy], {0: {"own_marked": False, "own_charge_3": True, "own_side_sea": True}})
    later = edit(save, (("runners", 0, "copy"), "A key"), game=hack)
    assert b"Copy: A key," in later.data
    assert own(Merged(later, typed, game=hack).runners[0]) == {"copy": "A key", "charge": 3, "side": "sea"}


def test_they_come_from_a_spreadsheet_and_are_held_to_their_limits(hack):
    table = "name,Keepsake,marked,Charge,Your side\nAsh,A ticket,x,{},dry land"
    assert own(Merged(file(table.format(2), "a.csv"), game=hack).runners[0]) == OWN
    with pytest.raises(InputError, match=r"a\.csv:2: 'charge' is 5; make that at most 4"):
        Merged(file(table.format(5), "a.csv"), game=hack)


def test_a_form_and_the_schema_offer_them(hack):
    fields = inputs(registry.format_of(pack(hack)).for_pack(pack(hack)).shape, pack(hack))[
        "runners"
    ].entry.fields
    assert [(fields[key].kind, fields[key].label) for key in OWN] == [
        ("text", "Keepsake"),
        ("tick", "Marked"),
        ("number", "Charge"),
        ("choice", "Side"),
    ]
    assert (fields["charge"].most, fields["side"].choices) == (4, {"sea": "Sea", "dry_land": "Dry land"})
    runner = json.loads(cli("schema", "game", "--game", hack).stdout)["properties"]["runners"]["anyOf"][1]
    assert runner["properties"]["side"]["examples"] == ["sea", "dry_land"]


def test_a_save_names_its_pack_and_a_copy_elsewhere_is_told_what_it_lacks(hack, tmp_path):
    save = write(hack.parent / "game.json", {"pack": "hack", "runners": [{**OWN, "portrait": "ash.jpg"}]})
    converted = convert(save, output=tmp_path / "copy.json")
    assert own(json.loads(converted.text)["runners"][0]) == OWN
    assert [warning.message.split("'")[1] for warning in converted.warnings] == ["ash.jpg", "hack"]


def test_a_field_that_the_game_has_already_is_refused_at_its_line(tmp_path):
    clash = hack_at(tmp_path / "hack", "fields:\n  runner:\n    endgame: Ending")
    with pytest.raises(InputError, match=r"pack\.yaml:\d+: the game has a 'endgame' of its own"):
        sheet("runner", game=clash, output=tmp_path)


def test_what_a_hacks_older_template_has_no_box_for_goes_on_a_page_of_notes(tmp_path):
    hack = hack_at(
        tmp_path / "hack", f"sheets: {{runner: {{template: mine.html, fields: [name], shows: []}}}}{FIELDS}"
    )
    (hack / "templates").mkdir(exist_ok=True)
    write(hack / "templates/mine.html", '{{ box("name", "Name", lines=1) }}')
    runner = {"name": "Ash", "pronouns": "she/her", **OWN}
    save = write(tmp_path / "game.json", {"runners": [runner], "trail": ["Wreck"]})
    _, notes = page_texts(fill(save, game=hack, only="Ash", output=tmp_path).files[0])
    assert "Pronouns she/her Keepsake A ticket Marked × Charge 2/4 Side Dry land" in notes


@pytest.mark.parametrize(("game", "language"), [("psirun", "en"), ("psirun", "fr"), ("cbrpnk", "en")])
def test_every_field_has_its_label_in_the_packs_wording(game, language):
    stock, waiting = pack(game, language), [registry.formats()[game].shape]
    for record in waiting:
        for key, field in record.fields.items():
            waiting += [it for it in (field, field.entry) if it and it.fields]
            path = field.shown.label.split(".") if field.shown.label else ["save", "labels", record.name, key]
            assert key in ("format", "game") or word(stock, *path), path
