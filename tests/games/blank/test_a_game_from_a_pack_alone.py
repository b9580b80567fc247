"""The starter game goes through everything that a stock one does, in its own words."""

import json
import re
import shutil
from html import unescape

import pytest

from psirun_print import InputError, check, convert, fill, kit, sheet
from psirun_print.app.server.site import make_site
from psirun_print.packs.loading.loader import load_pack
from tests.app.tabs import Tab
from tests.games.saving import type_into, write
from tests.support import cli, letters, page_texts, process

OTHER_GAMES = re.compile(r"runner|psi\W?run(?![-:])|\btrail|fugiti|\bpiste", re.IGNORECASE)
SAVE = """
    game: blank
    pack: night-post
    characters:
      - {name: Wren, player: Sam, coin: 0, skills: [{skill: Knots, die: d8}], satchel: [Rope]}
      - {player: Ann}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games") / "night-post"
    assert cli("new", "pack", folder, "--game", "blank").exit_code == 0
    write(folder.parent / "game.yaml", SAVE)
    return folder


@pytest.fixture(autouse=True)
def beside_it(game, monkeypatch):
    monkeypatch.chdir(game.parent)


def words_in(html):
    """All that a page shows or speaks, except for the other games in a menu of games."""
    html = re.sub(r'(?s)<select(?:(?!</select>).)*"cbrpnk".*?</select>', _chosen, html)
    spoken = re.findall(r'(?:title|aria-label|placeholder|alt)="([^"]*)"', html)
    return " ".join([re.sub(r"(?s)<script.*?</script>|<style.*?</style>|<[^>]*>", " ", html), *spoken])


def _chosen(menu):
    return (re.search(r"selected>[^<]*", menu[0]) or re.search(r"<option[^<]*", menu[0]))[0].partition(">")[2]


def text_of(printed):
    text = " ".join(page for path in printed.files for page in page_texts(path))
    assert not OTHER_GAMES.findall(text)
    return text


def test_it_passes_its_check_and_an_order_prints_all_of_it(game, tmp_path):
    assert check(game=game, lang="en").findings == ()
    order = "game: night-post\ntables: [{players: 2, pregens: yes, convention: yes}]"
    text = text_of(kit(write(game.parent / "order.yaml", order), output=tmp_path))
    assert text.count("COURIER SHEET") == 4
    assert all(
        words in text
        for words in ("Ready-made couriers", "Wren Tallow", "6+ You do it.", "NAME TENTS", "faster horse")
    )


def test_a_filled_sheet_merges_back_and_is_written_in_the_games_words(game, tmp_path):
    printed = fill("game.yaml", fillable=True, output=tmp_path / "out.pdf")
    assert text_of(printed).count("COURIER SHEET") == 2
    typed = {"own_coin": "7", "own_dawn_1": True, "own.skills.2.skill": "Maps", "notes": "Owes Ann"}
    returned = type_into(printed.files[0], tmp_path / "back.pdf", **typed)
    wren = json.loads(convert("game.yaml", returned).text)["runners"][0]
    assert (wren["coin"], wren["dawn"], wren["notes"]) == (7, 1, "Owes Ann")
    assert wren["skills"] == [{"skill": "Knots", "die": "d8"}, {"skill": "Maps"}]
    convert("game.yaml", returned, output="merged.yaml")
    assert "\ncharacters:\n" in (game.parent / "merged.yaml").read_text()


@pytest.mark.parametrize(("now", "is_him"), [("Bram the Bold", True), ("Osric", False)])
def test_a_sheet_finds_a_character_whose_name_has_grown(tmp_path, now, is_him):
    save = write(tmp_path / "a.yaml", "game: blank\ncharacters: [Bram]")
    page = fill(save, fillable=True, game="night-post", output=tmp_path / "out.pdf").files[0]
    returned = type_into(page, tmp_path / "back.pdf", own_coin="4")
    merged = convert(write(save, f"characters: [{now}]"), returned, game="night-post")
    characters = json.loads(merged.text)["runners"]
    assert (characters[0] == {"name": now, "coin": 4}) == is_him
    assert any(f"is taken for '{now}'" in it.message for it in merged.warnings) == is_him


def test_a_doubt_about_a_returned_sheet_says_whose_it_is_and_which_row(tmp_path):
    columns = "{item: Item, weight: {label: Weight, kind: number}}"
    fields = (
        f"hurt: {{label: Hurt, kind: track, size: 4}}, bag: {{label: Bag, kind: list, columns: {columns}}}"
    )
    (pack := tmp_path / "mine").mkdir()
    write(pack / "pack.yaml", f"extends: blank\nfields: {{character: {{{fields}}}}}")
    save = write(tmp_path / "a.yaml", "pack: mine\ncharacters: [Wren, Ash]")
    page = fill(save, fillable=True, output=tmp_path / "out.pdf").files[0]
    returned = type_into(page, tmp_path / "back.pdf", **{"own_hurt_2": True, "own.bag.2.weight": "1/2"})
    told = " ".join(it.message for it in convert(save, returned).warnings)
    assert "Wren: the ticks of 'Hurt' skip a box" in told and "Wren: '1/2' in 'Bag 2: Weight'" in told


def test_all_that_a_sheet_has_no_room_for_shares_one_page(tmp_path):
    wren = {"name": "Wren", "home": "far " * 60 + "END", "skills": [f"Skill{n}" for n in range(1, 8)]}
    save = write(tmp_path / "a.json", json.dumps({"characters": [wren]}))
    _, more = page_texts(fill(save, game="night-post", output=tmp_path / "a.pdf").files[0])
    assert "END Skills Skill6 Skill7" in more


def test_large_print_and_the_phone_sheet_have_every_field(game, tmp_path):
    large = fill("game.yaml", only="Wren", large_print=True, output=tmp_path / "large.pdf")
    assert "Knots" in text_of(large) and min(size for _, size, _ in letters(large.files[0])) > 15.9
    page = fill("game.yaml", format="html", output=tmp_path / "phone.html").files[0].read_text()
    assert all(f'id="sheet1-{box}"' in page for box in ("own_coin", "own_dawn_6", "own.skills.5.die.d12"))
    assert not OTHER_GAMES.findall(words_in(page))


def test_its_sheets_are_the_piece_characters():
    assert fill("game.yaml", piece="characters").files[0].name == "game-characters.pdf"


def test_a_run_leaves_no_copies_of_fonts_behind(game, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    done = process("sheet", "sign", "--game", game, "--margin", "9", env={"TMPDIR": str(scratch)})
    assert (done.returncode, [*scratch.iterdir()]) == (0, [])


def test_a_translation_has_the_stock_words_already(tmp_path):
    manifest = """
        extends: blank
        fields:
          character:
            coin: {label: Coin, group: Who}
            kit: {label: Kit, group: Who, kind: list, columns: [Item, Uses]}
    """
    write(tmp_path / "pack.yaml", manifest)
    (tmp_path / "fr").mkdir()
    write(
        tmp_path / "fr/pack.yaml",
        "fields: {character: {coin: {label: Sous, group: Qui}, kit: {columns: [Objet, Usages]}}}",
    )
    text = text_of(sheet("character", game=tmp_path, lang="fr", output=tmp_path / "a.pdf"))
    assert all(
        words in text for words in ("FEUILLE DE PERSONNAGE", "PRONOMS", "QUI", "SOUS", "Objet", "Usages")
    )
    assert "WHO" not in text
    (missing,) = check(game=tmp_path, lang="fr").findings
    assert "kit.label" in missing.message


def test_the_app_edits_its_fields_and_speaks_its_words(game, tmp_path):
    shutil.copytree(game, tmp_path / game.name)
    (site := make_site(tmp_path)).testing = True
    client = site.test_client()
    root = client.post("/games", data={"game": game.name, "title": "Ours"}).location
    tab = Tab(client.open, root)
    tab.button("Add")
    tab.open("runners/1")
    tab.type(["coin"], "0")
    tab.add(["skills"])
    tab.type(["skills", 0, "die"], "d10")
    assert "\ncharacters:" in (tmp_path / "ours.yaml").read_text()
    assert json.loads(convert(tmp_path / "ours.yaml").text)["runners"] == [
        {"coin": 0, "skills": [{"die": "d10"}]}
    ]
    assert "On the road" in tab.text


def test_no_screen_that_its_pages_lead_to_speaks_of_another_game(game, tmp_path):
    """Follows every link, but for those to the two lists of all that the folder holds."""
    shutil.copytree(game, tmp_path / game.name)
    write(tmp_path / "game.yaml", SAVE)
    write(tmp_path / "faulty.yaml", SAVE.replace("coin", "cion"))
    (site := make_site(tmp_path)).testing = True
    client = site.test_client()
    order = client.post(f"/orders/?game={game.name}").location
    ahead = ["/games/game.yaml/", "/games/faulty.yaml/", f"/packs/{game.name}/", order]
    seen = {"/", "/packs/", *ahead}
    for address in ahead:
        page = client.get(address, follow_redirects=True).text
        assert not OTHER_GAMES.findall(f"{address} {words_in(page)}"), address
        links = {unescape(it) for it in re.findall(r'<a [^>]*href="(/[^"#]*)', page)} - seen
        seen |= links
        ahead += sorted(it for it in links if not it.endswith("/file"))
    assert {"games", "packs", "kit", "sheets", "cards", "check", "orders", "files"} == {
        it.split("/")[1] for it in ahead
    }
    assert "<title>A blank kit · Night Post</title>" in client.get(f"/kit/?game={game.name}").text


def test_either_key_renames_a_character(tmp_path):
    write(tmp_path / "pack.yaml", "extends: blank")
    write(tmp_path / "rules.yaml", "terms: {runner: Witch}")
    pack = load_pack(tmp_path)
    assert (pack.title_of("character"), pack.rules.terms["characters"]) == ("Witch sheet", "Witches")


def test_a_new_saved_game_lists_the_fields(game):
    assert cli("new", "game", "ours", "--game", "night-post").exit_code == 0
    text = (game.parent / "ours.yaml").read_text()
    assert re.search(r"dawn: +# 0 to 6", text) and not OTHER_GAMES.findall(text)
    assert json.loads(convert("ours.yaml").text)["runners"] == [{"name": "Nobody yet"}]


def test_a_new_order_is_all_of_this_game(game):
    assert cli("new", "order", "fair", "--game", game).exit_code == 0
    assert not OTHER_GAMES.findall((game.parent / "fair.yaml").read_text())
    assert "COURIER SHEET" in text_of(kit("fair.yaml", refill=True))


@pytest.mark.parametrize(
    ("command", "content"),
    [
        ("convert x.yaml -o y.yaml --force", "characters: [Wren]"),
        ("convert game.yaml x.yaml -o y.yaml --force", "characters: [{coin: 3}, {name: Wren, player: Bo}]"),
        ("convert x.yaml game.yaml -o y.yaml --force", "characters: [Wren, Wren]"),
        ("convert x.yaml", "title: A\npeople: [Wren]"),
        ("convert x.yaml", "characters: [{name: Wren, mirror: Me}]"),
        ("convert x.yaml", "Just some words."),
        ("fill x.yaml", "title: Nobody"),
        ("fill game.yaml --only Bo", ""),
        ("fill game.yaml --trail", ""),
        ("fill game.yaml --piece map", ""),
        ("fill game.yaml --piece runners", ""),
        ("fill game.yaml --keepsake", ""),
        ("trail game.yaml", ""),
        ("kit --cards 3", ""),
        ("kit --questions 3", ""),
        ("sheet", ""),
        ("sheet risk", ""),
    ],
)
def test_no_message_speaks_of_another_game(game, command, content):
    write(game.parent / "x.yaml", content)
    said = cli(*command.split(), "--game", "night-post").output
    assert said and not OTHER_GAMES.findall(said.replace("--trail", "")), said


@pytest.mark.parametrize(
    ("file", "old", "new", "says"),
    [
        ("pack.yaml", "    home:", "    name:", r"pack.yaml:17\b.*such as 'my_name'"),
        ("pack.yaml", "    home:", "    homes:", r"pregens.yaml:8\b.*did you mean 'homes'"),
        ("pack.yaml", "[Guide, Tinker, Talker]", "Guide, Tinker", r"pack.yaml:16\b.*in square brackets"),
        ("pack.yaml", "  letters:", "  leters:", r"pack.yaml:34\b.*did you mean 'letters'"),
        ("pack.yaml", "rows: 5", "main: die", r"pack.yaml:24\b.*no column of text here; use one of: skill"),
        ("pack.yaml", "  character:\n", "", r"pack.yaml:15\b.*under 'character:'"),
        ("pack.yaml", "sheets:\n", "sheets:\n  map: {kit: table}\n", r"pack.yaml:30\b.*add map.yaml"),
        (
            "rules.yaml",
            "character: courier",
            "charater: courier",
            r"rules.yaml:2\b.*did you mean 'character'",
        ),
    ],
)
def test_check_tells_a_slip_at_its_line(game, tmp_path, file, old, new, says):
    copy = shutil.copytree(game, tmp_path / "copy")
    (copy / file).write_text((copy / file).read_text().replace(old, new))
    assert re.search(says, cli("check", "--game", copy, "--lang", "en").output)


def test_a_users_own_pack_that_was_called_blank_is_still_found(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "blank").mkdir()
    write(tmp_path / "blank/pack.yaml", "extends: psirun\nfields: {runner: {luck: Luck}}")
    save = write(tmp_path / "a.yaml", "pack: blank\nrunners: [{luck: Some}]")
    assert convert(save).text == convert(save, game="blank").text
    assert json.loads(convert(save).text)["runners"] == [{"luck": "Some"}]


def test_a_pack_with_no_base_is_told_of_this_one(tmp_path):
    with pytest.raises(InputError, match=r"pack\.yaml:1: .*add 'extends: blank'"):
        load_pack(write(tmp_path / "pack.yaml", "title: Mine"))
    assert (
        load_pack(write(tmp_path / "pack.yaml", "title: Mine\nextends: blank")).rules.terms["game"] == "Mine"
    )


def test_a_spreadsheet_that_names_no_game_is_never_taken_for_this_one(tmp_path):
    table = write(tmp_path / "a.csv", "Character name,player\nAsh,Sam")
    assert json.loads(convert(table).text)["game"] == "psirun"
