"""A translation's tables, held against the original's."""

import pytest

from psirun_print import check
from psirun_print.jobs.check import check_text
from psirun_print.reading.files import File
from tests.support import cli

ORIGINAL = """# The road

| d6 | What is on the road |
|---|---|
| 1-2 | 2d6 wolves, 30 feet away |
| 3-5 | A purse with 1,500 crowns |
| 6 | Three pilgrims and a mule |

## Bluff

When you lie, roll+Cool. On a 10+, hold 3. On a 7-9, hold 1.

## Flee

When you run, roll+Legs. On a 10+, you are gone. On a 7-9, you lose 2 coins.
"""
BLUFF = "## Bluffer\n\nQuand tu mens, lance 2d6+Cran. Sur un 10+, retiens 3. Sur un 7 à 9, retiens 1.\n\n"
FLEE = "## Fuir\n\nLance 2d6+Jambes. Sur 10 ou plus, tu es loin. Sur 7-9, tu perds deux pièces.\n"
ROAD = """# La route

| 1D6 | Ce qui est sur la route |
|---|---|
| 1–2 | 2D6 loups, à 9 mètres |
| 3–5 | Une bourse de 1 500 couronnes |
| 6 | Trois pèlerins et une mule |

"""
FRENCH = ROAD + BLUFF + FLEE


def differences(translation):
    checked = check_text("en.md", ORIGINAL.encode(), game="none", against=File("fr.md", translation.encode()))
    assert checked.translated == [translation.split("\n")]
    return [(*each.place[:2], each.code) for each in checked.report.findings]


@pytest.mark.parametrize("translation", [FRENCH, FLEE + "\n" + ROAD + BLUFF])
def test_a_faithful_translation_passes_in_any_order(translation):
    assert differences(translation) == []


@pytest.mark.parametrize(
    ("right", "wrong", "lines"),
    [
        ("3–5", "3–4", [6]),
        ("3–5", "2–5", [6]),
        ("2D6 loups", "1D6 loups", [5]),
        ("1 500", "150", [6]),
        ("Trois", "Quatre", [7]),
        ("1D6 |", "1D8 |", [3]),
        ("1–2 | 2D6 loups, à 9 mètres |\n| 3–5", "1–3 | 2D6 loups, à 9 mètres |\n| 4–5", [5, 6]),
        ("| 3–5 | Une bourse de 1 500 couronnes |\n", "", [6]),
        ("retiens 3", "retiens 2", [11]),
        ("Sur 7-9", "Sur 6-9", [15]),
    ],
)
def test_a_band_or_number_that_differs_is_one_finding_in_the_translation(right, wrong, lines):
    assert differences(FRENCH.replace(right, wrong)) == [("fr.md", line, "translation") for line in lines]


def test_a_table_that_was_left_out_is_a_warning_and_shifts_no_other():
    assert differences(ROAD + FLEE) == [("en.md", 11, "untranslated")]


def test_the_command_and_the_function_take_a_translation(tmp_path):
    (tmp_path / "en.md").write_text(ORIGINAL, encoding="utf-8")
    (tmp_path / "fr.md").write_text(FRENCH.replace("Trois", "Quatre"), encoding="utf-8")
    result = cli("check", tmp_path / "en.md", "--against", tmp_path / "fr.md")
    assert (result.exit_code, "this has 4 where the original has 3" in result.stdout) == (1, True)
    (error,) = check(tmp_path / "en.md", against=tmp_path / "fr.md").errors
    assert error.related[0][:2] == (str(tmp_path / "en.md"), 7)
    assert cli("check", "--against", tmp_path / "fr.md").exit_code == 2
