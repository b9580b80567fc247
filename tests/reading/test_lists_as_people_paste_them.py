"""A list of prompts, or a Trail, reads the same from a chat, a spreadsheet's cells or a table to roll on."""

import pytest

from psirun_print.games.psirun.trail.own_prompts import read_prompts
from psirun_print.packs.loading.loader import load_pack
from psirun_print.problems import InputError
from psirun_print.reading.files import File
from tests.games.saving import merged, read_trail, workbook, write

NAMES = ["Salt works", "Pier 7, north", "Psi*Run HQ"]
LISTS = {
    "bullets": "- Salt works\n- Pier 7, north\n- Psi*Run HQ\n- ",
    "word": "•\tSalt works\n•\tPier 7, north\n•\tPsi*Run HQ\n",
    "bold": "## Places\n\n1. **Salt works**\n2. _Pier 7_, north\n3. [Psi*Run HQ](https://example.org)\n\n---\n",
    "all ones": "1. Salt works\n1. Pier 7, north\n1. Psi*Run HQ",
    "quoted ticks": "> - [ ] Salt works\n> - [x] Pier 7,\n>   north\n> - [ ] Psi*Run HQ",
    "rolls": "2-5 Salt works\n6–8 Pier 7, north\n9 Psi*Run HQ",
    "numbered cells": "1\tSalt works\n2\tPier 7, north\n3\tPsi*Run HQ",
    "headed bullets": "Locales\n* Salt works\n* Pier 7, north\n* Psi*Run HQ",
    "bold lines": "**Salt works**\n**Pier 7**, north\nPsi*Run HQ",
    "rolled CSV": 'Roll,Locale\n1,Salt works\n2,"Pier 7, north"\n3,Psi*Run HQ',
    "plural": "Locales\nSalt works\nPier 7, north\nPsi*Run HQ",
    "two words": "Locale name\nSalt works\nPier 7, north\nPsi*Run HQ",
    "roll table": "# Town\n\n| Roll (d8) | Description |\n|:--|--:|\n"
    "| 1 - 4 | Salt works |\n| 5 | **Pier 7, north** |\n| 6+ | Psi\\*Run HQ |\n",
    "no outer bars": "d6 | Encounter\n--- | ---\n1-2 | Salt works\n3-4 | Pier 7, north\n5-6 | Psi*Run HQ",
    "one column": "```\n| Hideout |\n|---|\n| Salt works |\n| Pier 7, north |\n| Psi*Run HQ |\n```",
    "rolled cells": "2d6\tResult\r\n2-6\tSalt works\r\n7\tPier 7, north\r\n8-12\tPsi*Run HQ\r\n",
}


def read(text, name="Pasted list"):
    warnings = []
    own = read_prompts(File(name, text.encode()), None, warnings)
    return [tuple(filter(None, prompt[:3])) for prompt in own.locales], list(map(str, warnings))


@pytest.mark.parametrize("form", LISTS)
def test_a_list_is_its_entries_alone(form, tmp_path):
    assert read(LISTS[form]) == ([(name,) for name in NAMES], [])
    trail = read_trail(write(tmp_path / "list.md", LISTS[form].encode()), load_pack(), warnings := [])
    assert ([locale.name for locale in trail.locales], warnings) == (NAMES, [])


@pytest.mark.parametrize(
    "text",
    [
        'Locales\tDetails\nSilo\t"Dust\nand rats"\nPier\tTar | rope',
        'Locale description;Name of the locale\n"Dust\nand rats";Silo\nTar | rope;Pier',
        "| Nom du lieu | Détails |\n|-|-|\n| Silo | Dust<br>and rats |\n| Pier | Tar \\| rope |",
        "| d2 | Hideout | Notes |\n|-|-|-|\n| 1 | Silo | Dust<br>and rats |\n\n"
        "| Place | Text |\n|-|-|\n| Pier | Tar \\| rope |",
        'd2,Place,Note,d2,Place,Note\n1,Silo,"Dust\nand rats",2,Pier,Tar | rope',
    ],
    ids=["cells", "longer headings", "markdown", "two tables", "side by side"],
)
def test_a_table_gives_each_column_its_field(text):
    assert read(text) == ([("Silo", "Dust\nand rats"), ("Pier", "Tar | rope")], [])


@pytest.mark.parametrize("name", ["Pasted list", "mine.tsv"])
def test_cells_with_no_header_are_read_in_order_and_a_warning_says_so(name):
    cards, (warning,) = read("Silo\tDust\tWho sleeps here?\nPier\tTar\t", name)
    assert cards == [("Silo", "Dust", "Who sleeps here?"), ("Pier", "Tar")]
    assert "read as: name, detail, question" in warning


def test_the_words_around_a_list_are_left_out_with_a_warning():
    cards, warnings = read("Some ideas for tonight:\n- Silo\nRoof\n- Pier\n- Lab\n\nHave fun!")
    assert cards == [("Silo",), ("Roof",), ("Pier",), ("Lab",)]
    assert [warning.split(" has no")[0] for warning in warnings] == [
        "Pasted list:1: 'Some ideas for tonight:'",
        "Pasted list:7: 'Have fun!'",
    ]


@pytest.mark.parametrize(
    "names",
    [
        ["221 Baker Street", "10 Downing Street"],
        ["1984: the bunker", "Roof"],
        ["7 Dials"],
        ["Place de la Carte", "Gare"],
        ["The Count", "Roof"],
        ["*a*", "b_c_"],
    ],
)
def test_numbers_stars_and_words_that_belong_to_names_stay(names):
    assert read("\n".join(names)) == ([(name,) for name in names], [])


def test_a_hash_right_under_a_bare_entry_is_not_dropped_unsaid():
    cards, (warning,) = read("# Town\nSilo\n# 9 Dream Street\nPier\n\n# Coast\n#9 Quay")
    assert cards == [("Silo",), ("Pier",), ("#9 Quay",)]
    assert "Pasted list:3" in warning and "'# 9 Dream Street' starts with a #" in warning


def test_a_cell_beyond_a_markdown_tables_headings_is_not_dropped():
    with pytest.raises(InputError, match=r"Pasted list:3: 'rats' lies beyond the last heading"):
        read("| name | detail |\n|-|-|\n| Silo | Dust | rats |")


def test_runners_come_from_a_markdown_table_too(tmp_path):
    table = write(tmp_path / "chat.txt", "| Name | Power |\n| --- | --- |\n| **Wren** | frost |")
    assert merged(table)["runners"] == [{"name": "Wren", "power": "frost"}]


def test_a_worksheet_of_notes_beside_the_prompts_makes_no_cards(tmp_path):
    path = workbook(tmp_path / "deck.xlsx", About=[["Made in May"]], Deck=[["Locales"], ["Silo"]])
    own = read_prompts(File("deck.xlsx", path.read_bytes()), None, warnings := [])
    assert [prompt.name for prompt in own.locales] == ["Silo"]
    assert str(*warnings).startswith("deck.xlsx [About]: this worksheet has no header")


def test_a_table_without_a_heading_for_its_names_says_what_was_done():
    cards, (warning,) = read("Hideout,detail\nSilo,Dust", "mine.csv")
    assert cards == [("Silo", "Dust")] and "'Hideout' is taken for the names" in warning
    with pytest.raises(InputError, match=r"mine.csv:1: no column here has the prompts' names"):
        read("detail,question\nDust,Who?", "mine.csv")
