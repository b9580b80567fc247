"""A hack or a game made in the app: what is typed reaches its files and its pages, and only what differs."""

import io
import json
import os
import random
import re
import zipfile

import pypdfium2 as pdfium
import pytest
import yaml
from playwright.sync_api import expect

import psirun_print
from psirun_print import pango
from psirun_print.app.forms import previews
from psirun_print.app.packs.making import EXAMPLE_GAME
from psirun_print.app.packs.pasting import table_in
from psirun_print.layout import typesetting
from psirun_print.packs.loading.loader import load_pack
from psirun_print.problems import refuse
from tests.app.conftest import JSON
from tests.app.tabs import Tab
from tests.support import ROOT, page_texts, picture, squash

PICTURE = ROOT / "content/burnout/saves/ember.png"
NO_PAGE = {"html": "", "notes": [], "others": []}
BY_HAND = {
    "pack.yaml": """\
# Ours, since the spring.
extends: psirun
title: Tide   # or Flood?
fields:
  runner:
    Lucky charm: Charm  # Ann's idea
    # It goes down, not up.
    air: {label: Air, kind: track, size: 4}
    origin: {label: Origin, kind: choice, options: [Lab, Street]}
sheets:
  handout: {kit: table}
  mine: {template: mine.html}
""",
    "rules.yaml": """\
terms:
  # Not "hunter".
  chaser: Diver
risks:
  psi:
    rows:
      calm: {band: 6}  # rarer
      surge: {band: 3-5}
rolls:
  weather:
    name: Weather
    rows:
      - Rain  # mostly
      - Fog
      - Sleet
      - Sun
  luck:
    name: Luck
    rows:
      1-3: Bad.  # for now
      4-6: {outcome: Good., detail: At last.}
""",
    "handout.yaml": "title: Handout\nsections:\n  # Slowly.\n  start:\n    points: [Wet, Cold]\n",
    "mine.yaml": "title: Mine\n",
    "templates/mine.html": "<h1>{{ w.title }}</h1>  <!-- as I like it -->\n",
}


class Editor(Tab):
    def __init__(self, client, home):
        self.home = home
        super().__init__(client.open, f"/packs/{home.name}/")

    def go(self, screen):
        self.open(f"edit/{screen}")
        return self

    def look(self):
        self.open(self.page)

    def new(self, key):
        self.open(self.press(f"add/{key}").json["go"].removeprefix(self.root))

    def do(self, action, **form):
        reply = self.press(action, path=self.state["section"], **form)
        self.look()
        return reply.json

    def notes(self, kind):
        return [it for it in self._ask([])["notes"] if it["kind"] == kind]

    def click(self, note):
        assert self.client(note["button"]["do"], method="POST", headers=JSON).status_code == 200
        self.look()

    def drawn(self):
        """The words of the pages beside this screen."""
        reply = self.press("sheet", path=self.state["section"] or [self.page.split("/")[1]]).json
        assert "html" in reply, reply
        (pdf := self.home.parent / ".drawn.pdf").write_bytes(
            previews._files[re.findall(r"/pages/(\w+)/", reply["html"])[-1]]
        )
        return squash(" ".join(page_texts(pdf))).casefold()

    def missing(self, *texts):
        page = self.drawn()
        return [text for text in texts if squash(text).casefold() not in page]

    def files(self):
        paths = (it for it in self.home.rglob("*") if it.suffix in (".yaml", ".html"))
        return {it.relative_to(self.home).as_posix(): it.read_bytes().decode() for it in paths}

    def said(self, name):
        return yaml.load(self.files()[name], yaml.BaseLoader)


@pytest.fixture
def make(client, tmp_path):
    def made(start, title="Tide"):
        address = client.post("/packs/", data={"start": start, "title": title}, headers=JSON).json["go"]
        return Editor(client, tmp_path / address.split("/")[2])

    return made


@pytest.fixture
def by_hand(client, tmp_path):
    for name, text in BY_HAND.items():
        (path := tmp_path / "tide" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    return Editor(client, tmp_path / "tide")


def words(seed):
    """Each is new, and some have what YAML or a page might take for its own."""
    rng = random.Random(seed)
    while True:
        word = "".join(rng.choice("bdgkmprstv") + rng.choice("aeiouéö") for _ in range(3)).capitalize()
        yield word + rng.choice(["", "", ": a", " #1", " & <b>", ", [b]", " 50%"])


def test_what_is_typed_in_a_hack_reaches_its_files_and_the_page_beside_it(make):
    it, new = make("psirun"), words(1)
    credit, term, label, ending, hint, name, outcome = (next(new) for _ in range(7))
    it.type(["credit"], credit)
    it.type(["colour"], "#8a1c1c")
    it.go("terms/").type(["terms", "runner"], term)
    it.go("fields/").add(["fields"])
    for end in (2, len(label)):
        it.type(["fields", 0, "label"], label[:end])
    it.type(["fields", 0, "kind"], "track")
    it.go("lists/crossroads/").type(["crossroads", 0, "name"], ending)
    it.go("numbers/").type(["pool", "spare"], "2")
    it.go("wording/runner/").type(["questions", "hint"], hint)
    it.go("ready/1").type(["name"], name)
    assert not it.missing(credit, term, label, ending, hint, name, "5 to 7")
    it.go("risks/3").type(["rows", 2, "outcome"], outcome)
    assert not it.missing(outcome)

    [(key, field)] = it.said("pack.yaml")["fields"]["runner"].items()
    assert field == {"label": label, "kind": "track", "size": "4"} and key[0] == label[0].lower() and key[5:]
    assert it.said("rules.yaml") == {
        "terms": {"game": "{{ pack_title }}", "runner": term},
        "lists": {"crossroads": {"home": {"name": ending}}},
        "numbers": {"pool": {"spare": "2"}},
        "risks": {"psi": {"rows": {"wild": {"outcome": outcome}}}},
    }
    assert it.said("runner.yaml") == {"questions": {"hint": hint}}
    assert it.said("common.yaml") == {"credit": credit}
    assert it.said("saves/pregens.yaml")["runners"][0]["name"] == name


def test_a_whole_game_is_typed_and_pasted_and_opens_from_its_zip(make, client, tmp_path):
    it, new = make("blank", "Salt Road"), words(2)
    omens, cards, (heading, text) = ([next(new) for _ in range(count)] for count in (20, 12, 2))
    it.new("rolls")
    it.type(["name"], "Omens")
    assert (
        "d20"
        in it.do("paste-rows", text="\n".join(f"{n}. {word}" for n, word in enumerate(omens, 1)))["said"]
    )
    it.new("pages")
    it.type(["title"], "How to play")
    it.add(["sections"])
    it.type(["sections", 0, "heading"], heading)
    it.type(["sections", 0, "text"], text)
    it.send("tick", it.path("sections", 0, "table"), option="omens", on=True)
    assert not it.missing(*omens, heading, text)
    it.new("decks")
    it.type(["title"], "Cargo")
    it.do("paste-cards", text="Name\tCost\n" + "\n".join(f"{card}\t{n}" for n, card in enumerate(cards)))
    it.do("add-column", heading="Weight")
    it.type(["cards", 1, "Weight"], "heavy")
    kept = it.press("pictures", files=(io.BytesIO(PICTURE.read_bytes()), "a crate.png")).json["name"]
    it.type(["cards", 0, "picture"], kept)
    assert not it.missing(*cards, "heavy")

    assert it.said("rules.yaml")["rolls"]["omens"]["rows"] == {str(n): it for n, it in enumerate(omens, 1)}
    assert [card["name"] for card in it.said("decks/cargo.yaml")] == cards
    assert it.files()["decks/cargo.yaml"].count("\n- name: ") == 12
    assert it.press("kit").data.startswith(b"%PDF")
    assert client.get(it.press("game").json["go"]).status_code == 200

    shared, files = it.press("zip").data, it.files()
    assert "salt-road/templates/a-crate.png" in zipfile.ZipFile(io.BytesIO(shared)).namelist()
    client.post("/files/salt-road/remove", headers=JSON)

    def drop(**form):
        return client.post("/drop", data={"files": (io.BytesIO(shared), "salt-road.zip"), **form}).json

    [way] = drop()["ways"]
    assert drop(to=way["to"], name=way["name"])["link"][1] == it.root
    assert it.files() == files and not (tmp_path / "salt-road.zip").exists()


def test_a_changed_value_says_what_it_was_and_is_put_back_with_the_comments_kept(by_hand):
    it = by_hand.go("terms/")
    [was] = [note for note in it.notes("was") if note["path"][0] == "terms"]
    assert (was["text"], was["path"]) == ("Chaser", ["terms", "chaser"])
    it.click(was)
    assert "terms" not in it.said("rules.yaml") and '# Not "hunter".' in it.files()["rules.yaml"]
    assert it.screen()["terms"]["chasers"] == "Chasers"
    assert it.go_back("undo") and it.files() == BY_HAND

    it.go("lists/crossroads/").remove(["crossroads", 5])
    assert it.said("rules.yaml")["lists"] == {"crossroads": {"lost": "remove"}}
    it.click(*it.notes("removed"))
    assert it.files() == BY_HAND


def test_wording_is_shown_as_it_prints_and_keeps_the_references_that_were_left_alone(by_hand):
    it = by_hand.go("wording/chaser/")
    assert it.screen()["at"] == "Last seen on the Trail at"
    it.type(["at"], "Spotted on the Trail near")
    assert it.said("chaser.yaml") == {"at": "Spotted on the {{ terms.trail }} near"}
    it.type(["at"], "Remove")
    assert it.go("wording/chaser/").screen()["at"] == "Remove"
    it.type(["at"], "Last seen on the Trail at")
    assert it.files() == BY_HAND


def test_a_slip_in_a_table_stands_at_its_row_and_stops_the_kit(by_hand):
    it = by_hand.go("rolls/2")
    it.type(["rows", 0, "band"], "1-4")
    [overlap] = it.notes("error")
    assert "overlaps" in overlap["text"] and overlap["path"][-1] == "band"
    assert "Go to Luck" in it.press("kit").json["notes"][0]["button"]["words"]
    it.type(["rows", 0, "band"], "1-")
    it.type(["rows", 0, "band"], "")
    [waiting] = it.notes("warning")
    assert waiting["text"].startswith("Type the rolls that give this") and waiting["path"][-1] == "band"
    it.type(["rows", 0, "band"], "1-2")
    it.click(*it.notes("error"))
    assert list(it.said("rules.yaml")["rolls"]["luck"]["rows"]) == ["1-2", "3", "4-6"]
    assert "# for now" in it.files()["rules.yaml"] and not it.notes("error")


def test_a_term_that_is_cleared_to_be_retyped_is_one_error_at_its_field(by_hand):
    (it := by_hand.go("terms/")).type(["terms", "runner"], "")
    told = it.press("sheet", path=["terms"]).json["notes"]
    assert [(note["text"], note["path"]) for note in told] == [("This needs a name", ["terms", "runner"])]
    assert it.screen()["terms"]["runner"] == ""
    it.type(["terms", "runner"], "Elf")
    assert it.screen()["terms"]["runners"] == "Elves" and not it.notes("error")


def test_pasted_rows_of_a_risk_keep_who_had_first_say(by_hand):
    (it := by_hand.go("risks/1")).do("paste-rows", text="4–6 Yes\n2-3 Nearly\n1 No")
    assert [row["first_say"] for row in it.screen()["rows"].values()] == ["gm", "player", "player"]
    assert it.said("rules.yaml")["risks"]["goal"]["rows"]["success"] == {"outcome": "Yes"}


def test_short_forms_stay_and_a_comment_moves_with_its_entry(by_hand):
    it = by_hand.go("fields/")
    it.type(["fields", 0, "label"], "Talisman")
    it.type(["fields", 2, "options", 0, "name"], "Laboratory")
    it.move_up(["fields", 1])
    it.go("rolls/1").type(["rows", 0, "outcome"], "Hail")
    air = "    # It goes down, not up.\n    air: {label: Air, kind: track, size: 4}\n"
    moved = (
        BY_HAND["pack.yaml"]
        .replace(air, "")
        .replace("    Lucky charm: Charm", f"{air}    Lucky charm: Talisman")
    )
    assert it.files()["pack.yaml"] == moved.replace("[Lab, Street]", "{lab: Laboratory, street: Street}")
    assert it.files()["rules.yaml"] == BY_HAND["rules.yaml"].replace("Rain ", "Hail ")


def test_a_saved_game_keeps_its_values_whatever_is_done_to_their_field(by_hand, tmp_path):
    saved = "pack: tide\ntitle: Friday\nrunners:\n  - {name: Wren, air: 3, origin: Lab}\n"
    (game := tmp_path / "friday.yaml").write_text(saved)
    it = by_hand.go("fields/")
    assert [note["text"][:15] for note in it.notes("in use")] == ["Wren in Friday."] * 2
    for path, text in ((["fields", 1, "size"], "2"), (["fields", 1, "kind"], "choice")):
        assert (
            "Wren in Friday has “3”, which this would lose"
            in it.go("fields/").type(path, text)["fault"]["text"]
        )
    assert it.go("fields/").remove(["fields", 2, "options", 0])["fault"]
    assert it.files() == BY_HAND
    it.go("fields/").type(["fields", 1, "label"], "Breath")
    it.remove(["fields", 1])
    assert it.said("pack.yaml")["fields"]["runner"]["air"]["printed"] == "false"
    psirun_print.fill(game, only="Wren", output=(pdf := tmp_path / "wren.pdf"))
    [page] = page_texts(pdf)
    assert "breath" not in page.casefold() and "origin" in page.casefold()
    psirun_print.convert(game, output=tmp_path / "all.json")
    assert json.loads((tmp_path / "all.json").read_text())["runners"][0]["air"] == 3
    it.click(*it.notes("removed"))
    assert it.files()["pack.yaml"] == BY_HAND["pack.yaml"].replace("label: Air", "label: Breath")
    assert game.read_text() == saved


def test_going_back_past_a_field_that_a_saved_game_uses_only_takes_it_off_the_sheet(
    by_hand, client, tmp_path
):
    it = by_hand.go("fields/")
    first = it.state["version"]
    it.add(["fields"])
    it.type(["fields", 3, "label"], "Luck")
    (game := tmp_path / "friday.yaml").write_text("pack: tide\nrunners:\n  - {name: Wren, luck: Poor}\n")

    def luck():
        assert json.loads(psirun_print.convert(game).text)["runners"][0]["luck"] == "Poor"
        return load_pack(it.home).own_fields["luck"].printed

    assert it.go_back("undo") and not luck()
    assert it.go_back("redo") and luck()
    assert "are kept, off the sheet" in it.press(f"versions/{first}/restore").json["said"]
    assert not luck()


def test_an_undo_that_would_lose_a_saved_value_waits_until_that_is_cleared(by_hand, tmp_path):
    it = by_hand.go("fields/")
    it.type(["fields", 1, "size"], "6")
    (game := tmp_path / "friday.yaml").write_text("pack: tide\nrunners:\n  - {name: Wren, air: 5}\n")
    [told] = it.press("undo", step=it.state["undo"]["key"]).json["notes"]
    assert "Wren in friday has “5”" in told["text"] and load_pack(it.home).own_fields["air"].size == 6
    game.write_text("pack: tide\nrunners:\n  - {name: Wren}\n")
    assert it.go_back("undo") and it.files() == BY_HAND


def test_a_half_typed_colour_can_be_undone_and_redone_beside_a_saved_game(by_hand, tmp_path):
    (tmp_path / "friday.yaml").write_text("pack: tide\nrunners:\n  - {name: Wren, air: 3}\n")
    it = by_hand.go("look/")
    it.type(["colour"], "dark gr")
    assert it.go_back("undo") and it.go_back("redo")
    assert it.said("pack.yaml")["colour"] == "dark gr"


def test_a_field_that_is_brought_back_in_place_of_its_namesake_is_the_same_field(by_hand, client, tmp_path):
    (tmp_path / "friday.yaml").write_text("pack: tide\nrunners:\n  - {name: Wren, lucky charm: Die}\n")
    it = by_hand.go("fields/")
    first = it.state["version"]
    it.remove(["fields", 0])
    it.add(["fields"])
    it.type(["fields", 2, "label"], "Charm")
    it.click(*it.notes("warning"))
    assert "the same" in client.get(f"/packs/tide/versions/{first}").text


def test_a_saved_game_that_comes_before_its_hack_asks_for_it(client, tmp_path):
    (tmp_path / "friday.yaml").write_text("pack: tide\nrunners:\n  - {name: Wren}\n")
    page = client.get("/games/friday.yaml/").text
    assert "Add tide.zip" in page and "text editor" not in page


def test_a_page_keeps_the_lines_that_were_typed_and_not_those_that_were_wrapped(by_hand, tmp_path):
    (by_hand.home / "handout.yaml").write_text("title: Handout\nintro: |\n  It was\n  wrapped.\n")
    it, typed = by_hand.go("pages/1"), "> Ahoy!\n-1 to all rolls in fog\n>6 is a hit"
    it.type(["intro"], "It was\nwrapped.\nNew")
    it.add(["sections"])
    for text in ("> Ahoy", "> Ahoy!", typed):
        assert it.type(["sections", 0, "text"], text) is None
        assert [section["text"] for section in it.go("pages/1").screen()["sections"].values()] == [text]
        psirun_print.sheet("handout", game=it.home, output=(pdf := tmp_path / f"{len(text)}.pdf"))
        assert ">Ahoy" not in squash(page_texts(pdf)[0])
    with pdfium.PdfDocument(pdf) as document:
        lines = [line.strip() for line in document[0].get_textpage().get_text_range().splitlines()]
    assert {"It was wrapped.", "New", "Ahoy!", "-1 to all rolls in fog", ">6 is a hit"} <= {*lines}


def test_a_half_made_choice_locks_no_game_and_a_field_that_is_added_again_comes_back(
    by_hand, client, tmp_path
):
    (tmp_path / "friday.yaml").write_text("pack: tide\nrunners:\n  - {name: Wren, air: 3}\n")
    it = by_hand.go("fields/")
    it.remove(["fields", 1])
    it.add(["fields"])
    it.type(["fields", 2, "label"], "air")
    assert not it.notes("error")  # its key is no box of the old one
    it.type(["fields", 2, "kind"], "choice")
    page = client.get("/games/friday.yaml/runners/1")
    assert page.status_code == 200 and "does not print" in page.text and "pack.yaml" not in page.text
    unfinished, again = it.notes("warning")
    assert unfinished["text"].startswith("A choice needs two options")
    it.click(again)
    assert it.files() == BY_HAND


def test_a_half_made_table_locks_no_game_and_its_fault_leads_to_its_screen(by_hand, client, tmp_path):
    (tmp_path / "friday.yaml").write_text("pack: tide\nrunners:\n  - {name: Wren}\n")
    by_hand.new("rolls")
    it = by_hand.go("rolls/2")
    it.add(["rows"])
    it.type(["rows", 2, "outcome"], "Strange.")
    assert client.get("/games/friday.yaml/runners/1").status_code == 200
    it.type(["rows", 2, "band"], "3")
    [overlap] = client.post("/games/friday.yaml/print/preview", headers=JSON).json["notes"]
    assert overlap["text"].startswith("In tide: Luck") and "[" not in overlap["text"]
    assert client.get(overlap["button"]["go"]).location == "/packs/tide/edit/rolls/2"


def test_a_field_that_goes_back_to_its_kind_has_all_that_it_had(make):
    it = make(EXAMPLE_GAME).go("fields/")
    had = it.said("pack.yaml"), it.said("saves/pregens.yaml")
    for index, kinds in ((0, ("list", "tick", "choice")), (5, ("", "list")), (3, ("number", "clock"))):
        for kind in kinds:
            it.type(["fields", index, "kind"], kind)
            it.look()
    assert load_pack(it.home).own_fields["calling"].options == {
        it.lower(): it for it in had[0]["fields"]["character"]["calling"]["options"]
    }
    assert [*load_pack(it.home).own_fields["skills"].columns] == ["skill", "die"]
    assert it.said("saves/pregens.yaml") == had[1]


def test_a_ready_made_value_stays_if_it_fits_its_new_kind_and_else_the_field_says_so(make):
    it = make(EXAMPLE_GAME).go("fields/")
    for kind in ("", "number", "track"):
        it.type(["fields", 2, "kind"], kind)
        it.look()
    assert it.said("saves/pregens.yaml")["characters"][0]["coin"] == "3" and not it.notes("warning")
    it.type(["fields", 1, "kind"], "number")
    [told] = it.notes("warning")
    assert "“Words” brings it back" in told["text"] and told["path"][-1] == "kind"


def test_an_option_that_is_removed_leaves_the_ready_made_characters(make):
    it = make(EXAMPLE_GAME).go("fields/")
    it.type(["fields", 0, "options", 0, "name"], "Pilot")
    it.remove(["fields", 0, "options", 0])
    it.remove(["fields", 5, "columns", 1, "options", 0])
    wren, osric = it.said("saves/pregens.yaml")["characters"]
    assert not it.notes("error") and "calling" not in wren and osric["calling"] == "Talker"
    assert [each.get("die") for each in osric["skills"]] == ["d10", None]


def test_entries_that_are_only_words_stay_in_their_column(make, tmp_path):
    it = make(EXAMPLE_GAME).go("fields/")
    (save := tmp_path / "friday.yaml").write_text("pack: tide\ncharacters: [{name: Ash, skills: [Maps]}]")
    columns = ["fields", 5, "columns"]
    it.add(columns)
    it.type([*columns, 2, "label"], "Where")
    it.move_up([*columns, 2])
    it.move_up([*columns, 1])
    assert [*load_pack(it.home).own_fields["skills"].columns] == ["where", "skill", "die"]
    assert json.loads(psirun_print.convert(save).text)["runners"][0]["skills"] == [{"skill": "Maps"}]
    it.move_up([*columns, 1])
    assert "main" not in it.said("pack.yaml")["fields"]["character"]["skills"]
    assert "has “Maps” in this column" in it.remove([*columns, 0])["fault"]["text"]


def test_a_plain_list_that_is_in_use_says_which_column_will_take_its_entries(by_hand, tmp_path):
    it = by_hand.go("fields/")
    it.type(["fields", 0, "kind"], "list")
    (tmp_path / "friday.yaml").write_text("pack: tide\nrunners: [{name: Ash, lucky charm: [Die], air: 1}]")
    assert ["first column that you add" in note["text"] for note in it.notes("in use")] == [True, False]


def test_a_closed_tab_leaves_only_what_is_unsaved_and_can_be_saved_or_was_typed(by_hand, client, tmp_path):
    (tmp_path / "friday.yaml").write_text("pack: tide\nrunners:\n  - {name: Wren, air: 3}\n")
    air = ["fields", [*by_hand.go("fields/").screen()["fields"]][1]]
    edits = {"label": "Air", "kind": "choice", "hint": "Deep"}
    sets = [{"does": "set", "path": [*air, key], "was": "", "now": now} for key, now in edits.items()]
    reply = client.post("/packs/tide/unsaved", json={"section": [], "version": "", "operations": sets})
    assert reply.json["left"] == [None, None, {"where": "Air › Small print", "mine": "Deep"}]
    assert by_hand.files() == BY_HAND
    assert by_hand.type(["fields", 1, "kind"], "choice")["fault"]["where"] == "Air › Kind"


def test_an_edit_lays_out_only_its_sheet_and_is_saved_with_no_pango(by_hand, monkeypatch):
    laid, typeset = [], typesetting.typeset
    monkeypatch.setattr(
        typesetting, "typeset", lambda pack, spec: laid.append(spec.sheet) or typeset(pack, spec)
    )
    it = by_hand.go("wording/chaser/")
    it.type(["title"], title := f"Hunters {os.urandom(3).hex()}")
    assert not it.missing(title) and laid == ["chaser"]

    def missing():
        raise refuse("no Pango")

    monkeypatch.setattr(pango, "weasyprint", missing)
    it.type(["title"], f"{title} again")
    assert it.said("chaser.yaml") == {"title": f"{title} again"}
    told = it.press("sheet", path=["wording", "chaser"]).json["html"]
    assert "is saved" in told and "Pango library; " in told


def test_a_hasty_preview_is_the_page_that_prints(by_hand, tmp_path):
    it = by_hand.go("wording/chaser/")
    it.drawn()
    for hint in ("Read this.", "Everyone may read this, and then read it again. " * 5):
        it.type(["hint"], hint)
        it.drawn()
        psirun_print.sheet("chaser", game=it.home, output=tmp_path / "real.pdf", force=True)
        assert picture(tmp_path / ".drawn.pdf").tobytes() == picture(tmp_path / "real.pdf").tobytes()


def test_cards_that_have_only_names_are_not_taken_for_lines_or_cells(make):
    (it := make("blank")).new("decks")
    it.type(["cards", 0, "name"], "Rope, long")
    assert "rope,long" in (page := it.drawn()) and "name" not in page


def test_a_deck_in_a_spreadsheet_is_copied_in_and_a_file_in_a_code_page_waits(by_hand):
    (by_hand.home / "decks").mkdir()
    (by_hand.home / "decks/gear.csv").write_text("Name,Cost\nRope,2\n")
    (by_hand.home / "pack.yaml").write_bytes(
        "extends: psirun\r\ntitle: Marée\r\ndecks: [gear]\r\n".encode("cp1252")
    )
    it = by_hand.go("decks/1")
    assert it.type(["title"], "Gear")["fault"]
    it.do("alphabet", code="cp1252")
    it.do("take-in-cards")
    it.type(["cards", 0, "Cost"], "3")
    assert it.said("decks/gear-cards.yaml") == [{"name": "Rope", "Cost": "3"}]
    assert "title: Marée\r\n" in it.files()["pack.yaml"] and "3" in it.drawn()


@pytest.mark.parametrize(
    ("pasted", "die", "rows"),
    [
        ("d6\tWeather\n1–2\tRain\tCold\n3-6\tSun", "d6", [("1-2", "Rain"), ("3-6", "Sun")]),
        (
            "| 2d6 | What |\n|---|---|\n| 2-6 | **Rain** |\n| 7-12 | Sun |",
            "2d6",
            [("2-6", "Rain"), ("7-12", "Sun")],
        ),
        ("Sure!\n\n**1-3:** 2 crows\n**4-8:** Sun\n\nEnjoy.", "d8", [("1-3", "2 crows"), ("4-8", "Sun")]),
        ("6- Miss\n7-9 Cost\n10+ Hit", "varies", [("6-", "Miss"), ("7-9", "Cost"), ("10+", "Hit")]),
        ("- Rain\n- 3 crows\n- Sun", "d3", [("1", "Rain"), ("2", "3 crows"), ("3", "Sun")]),
        ("What\td6\nRain\t1-2\nSun\t3-6", "d6", [("1-2", "Rain"), ("3-6", "Sun")]),
        ('d6;What\n1-2;"Rain; hail"\n3-6;Sun', "d6", [("1-2", "Rain; hail"), ("3-6", "Sun")]),
        (
            "1 - 2 goblins\n2 - A wolf\n3 - 4 bandits\n4 - Nothing",
            "d4",
            [("1", "2 goblins"), ("2", "A wolf"), ("3", "4 bandits"), ("4", "Nothing")],
        ),
        ("1-6 Calm\n7 - 2 ships\n8 - Fog", "d8", [("1-6", "Calm"), ("7", "2 ships"), ("8", "Fog")]),
        ("1 - 2 Rain\n3 - 6 Sun", "d6", [("1 - 2", "Rain"), ("3 - 6", "Sun")]),
        ("1 - 4 Rain\n5 - 6 elk\n6 - Sun", "d6", [("1 - 4", "Rain"), ("5", "6 elk"), ("6", "Sun")]),
        ("1\tMoths\n2-10 Wick\n11-20 Dawn", "d20", [("1", "Moths"), ("2-10", "Wick"), ("11-20", "Dawn")]),
        ("10 gold\n20 arrows\nA map", "d3", [("1", "10 gold"), ("2", "20 arrows"), ("3", "A map")]),
        ("1 ring\n3 candles\n2 keys", "d3", [("1", "1 ring"), ("2", "3 candles"), ("3", "2 keys")]),
        ("3 Sun\n2 Fog\n1 Rain", "d3", [("3", "Sun"), ("2", "Fog"), ("1", "Rain")]),
        ("20 things to find\n1\tRope\n2\tLamp", "d2", [("1", "Rope"), ("2", "Lamp")]),
        ("10 gold\tcoins\nA map\ttorn", "d2", [("1", "10 gold"), ("2", "A map")]),
        ("1. Rain\n1. Sun", "d2", [("1", "Rain"), ("2", "Sun")]),
        ("1\tA\t3\tC\n2\tB\t4\tD", "d4", [("1", "A"), ("2", "B"), ("3", "C"), ("4", "D")]),
        ("01-50 Rain\r\n51-00 Sun\r\n", "d100", [("01-50", "Rain"), ("51-00", "Sun")]),
        ("Rain\tcold\nSun\twarm", "d2", [("1", "Rain"), ("2", "Sun")]),
    ],
)
def test_rows_are_pasted_as_people_copy_them(pasted, die, rows):
    table = table_in(pasted, "d6", {})
    assert (table.die, [(it["band"], it["outcome"]) for it in table.rows]) == (die, rows)


def test_a_table_is_typed_straight_down_in_a_browser_and_its_rows_follow_its_die(app, page):
    page.route(re.compile("/sheet|/findings"), lambda route: route.fulfill(json=NO_PAGE))
    page.goto(f"{app.address}packs/")
    page.get_by_role("radio", name="A blank game").check()
    page.get_by_role("button", name="Start making it").click()
    page.get_by_role("link", name="Die tables").click()
    page.get_by_role("button", name="First table").click()
    expect(page.get_by_role("textbox", name="Name")).to_be_focused(timeout=60_000)
    page.get_by_role("combobox", name="Die").fill("d4")
    outcomes = page.get_by_role("textbox", name="Outcome")
    expect(outcomes).to_have_count(4, timeout=20_000)
    outcomes.first.click()
    page.keyboard.type("A\nB\nC\nD\nE")
    expect(page.locator(".entry").last).to_contain_text("d4 has no 5", timeout=60_000)
    expect(page.locator("#saved")).to_have_attribute("data-state", "saved", timeout=60_000)
    [table] = yaml.safe_load((app.folder / "my-game/rules.yaml").read_text())["rolls"].values()
    assert table["rows"] == dict(enumerate("ABCDE", 1))


def _spots(value, path=()):
    for key, inner in value.items():
        yield (*path, key), inner
        if isinstance(inner, dict):
            yield from _spots(inner, (*path, key))


def _filled(value):
    if not isinstance(value, dict):
        return value
    kept = {key: it for key, inner in value.items() if (it := _filled(inner))}
    return list(kept.values()) if any(key[0] == "@" for key in kept) else kept


@pytest.mark.parametrize("seed", range(int(os.environ.get("SITTINGS", "1"))))
def test_a_random_sitting_shows_what_was_typed_and_undoes_to_the_byte(by_hand, client, seed):
    rng, new, it = random.Random(seed), words(seed), by_hand
    screens = ["look/", "fields/", "fields/", "risks/3", "rolls/1", "rolls/2", "lists/crossroads/", "pages/1"]
    screens += ["wording/risk/", "wording/mine/", "ready/2", "decks/1"]
    it.new("decks")
    texts = (
        "title",
        "credit",
        "label",
        "hint",
        "group",
        "name",
        "outcome",
        "detail",
        "note",
        "text",
        "heading",
    )
    for _ in range(6):
        it.go(rng.choice(screens))
        for _ in range(3):
            spots = list(_spots(it.screen()))
            entries = [path for path, _ in spots if path[-1][0] == "@"]
            lists = [
                path
                for path, inner in spots
                if isinstance(inner, dict) and any(at[-1] == path[-1] for at in it.starts)
            ]
            typed = [
                path
                for path, inner in spots
                if isinstance(inner, str) and (path[-1] in (*texts, "band") or path in entries)
            ]
            match rng.choice(["type", "type", "add", "remove", "move"]):
                case "add" if lists:
                    assert not it.add(rng.choice(lists))
                case "remove" if entries:
                    assert not it.remove(rng.choice(entries))
                case "move" if entries and it.page[5:8] not in ("ris", "lis"):
                    if next(iter(dict(spots)[(path := rng.choice(entries))[:-1]])) != path[-1]:
                        assert not it.move_up(path)
                case _ if typed:
                    path = rng.choice(typed)
                    assert not it.type(
                        path,
                        rng.choice(
                            ["", "2", "1-3", "5+"] if path[-1] == "band" else ["", next(new), next(new)]
                        ),
                    )
        shown = _filled(it.screen())
        client.application.extensions["folder"].open_files.clear()
        it.look()
        assert _filled(it.screen()) == shown
        assert it.files()["templates/mine.html"] == BY_HAND["templates/mine.html"]
        assert (
            "# Ours, since the spring." in it.files()["pack.yaml"]
            and "# or Flood?" in it.files()["pack.yaml"]
        )
    while it._ask([])["undo"]:
        assert it.go_back("undo")
    assert it.files() == BY_HAND
