import json
import re

import pytest

from psirun_print.checker.findings import Code, Finding
from psirun_print.jobs.check import check
from psirun_print.problems import Place
from tests.support import ROOT, cli, process

TEXT = (
    "# Goal\n\n4-6: You succeed. GM has first say.\n\n1-3: You fail. GM has first say.\n\nWe play Psi-Run.\n"
)


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def written(text, name="rules.md", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return name

    return written


def test_a_finding_shows_its_line_and_the_place_it_disagrees_with(write):
    result = cli("check", write(TEXT))
    lines = result.stdout.splitlines()
    assert result.exit_code == 1
    assert lines[:3] == [
        "rules.md:5:16: error: Goal 1–3 goes to 'GM' here, but to 'Player' in the rules; make first say agree"
        " [first-say]",
        "    1-3: You fail. GM has first say.",
        "                   ^",
    ]
    assert re.fullmatch(r"    compare .*rules\.yaml:\d+", lines[3])
    assert lines[-1] == "1 error, 1 warning. Understood 1 die table and 0 other statements."


def test_json_has_every_field(write):
    error, warning = json.loads(cli("check", write(TEXT), "--format", "json").stdout)["findings"]
    assert (
        error.items()
        >= {"file": "rules.md", "line": 5, "column": 16, "severity": "error", "code": "first-say"}.items()
    )
    assert (set(error["related"][0]), warning["severity"]) == ({"file", "line"}, "warning")


def test_github_annotations_escape_what_would_break_them(write):
    first = cli("check", write(TEXT, "a,b.md"), "--format", "github").stdout.splitlines()[0]
    assert first.startswith("::error file=a%2Cb.md,line=5,col=16,title=first-say::Goal 1–3 goes to")


def test_warnings_fail_only_a_strict_run(write):
    name = write("We play Psi-Run.")
    assert (cli("check", name).exit_code, cli("check", name, "--strict").exit_code) == (0, 1)


def test_silence_is_not_passed_off_as_a_pass(write):
    assert "0 other statements, so no rule was checked" in cli("check", write("A shopping list.")).stdout


@pytest.mark.parametrize(
    ("comment", "left"),
    [
        ("<!-- psirun-print: ignore first-say -->\n\n", ["term"]),
        ("<!-- psirun-print: ignore band -->\n", ["first-say", "term"]),
        ("<!-- psirun-print: ignore firstsay -->\n", ["silencer", "first-say", "term"]),
    ],
)
def test_a_comment_silences_one_code_on_the_next_line(write, comment, left):
    assert [finding.code for finding in check(write(TEXT.replace("1-3", comment + "1-3"))).findings] == left


def test_silencing_a_term_in_one_place_leaves_the_others(write):
    (finding,) = check(write("Psi-Run <!-- psirun-print: ignore term -->\n\nPsi-Run again")).findings
    assert finding.place.line == 3


def test_several_files_are_one_book(write):
    sheet = write("# Luck\n\n4-6: Gain two coins.\n1-3: Lose a coin.\n\nSee Debts.", "sheet.md")
    book = write("# Luck\n\n4-6: Gain three coins.\n1-3: Lose a coin.\n\n# Debts", "book.md")
    (finding,) = check([sheet, book], game="none").findings
    assert (finding.place[:2], finding.related[0][:2]) == (("book.md", 3), ("sheet.md", 3))


def test_a_french_text_is_held_to_the_french_pack_unasked(write):
    text = "# Objectif\n\nSur un 1 à 3, tu échoues et le MJ a le premier mot."
    assert [finding.code for finding in check(write(text)).findings] == ["first-say"]


@pytest.mark.parametrize(
    ("saved", "encoding"),
    [
        (TEXT.replace("\n", "\r\n"), "utf-16"),
        (TEXT.replace("\n", "\r").replace("-3", "–3"), "cp1252"),
        (TEXT.replace(" ", "\u00a0").replace("\n", " \t\n"), "utf-8-sig"),
        (TEXT.upper(), "utf-8"),
        (TEXT.replace(" ", "  ").replace("\n\n", "\n\n      "), "utf-8"),
    ],
)
def test_a_text_reads_the_same_however_it_was_saved(write, saved, encoding):
    (error,) = check(write(saved, "rules.txt", encoding)).errors
    assert (error.place.line, error.code) == (5, "first-say")


def test_every_unreadable_file_is_named_at_once(write):
    result = cli("check", write("", "empty.md"), write("PK\x03\x04", "rules.docx"), "missing.md")
    assert result.exit_code == 2
    assert [line.split(":")[0] for line in result.stderr.splitlines()] == [
        "empty.md",
        "rules.docx",
        "missing.md",
    ]


def test_letters_that_the_terminal_lacks_do_not_stop_the_report(write):
    result = process(
        "check",
        write(TEXT.replace("fail.", "fail (失敗).")),
        env={"PYTHONIOENCODING": "cp1252"},
        encoding="cp1252",
    )
    assert "1-3: You fail (??). GM has first say." in result.stdout


def test_the_list_shows_what_was_read_and_why_the_rest_was_skipped(write):
    loot = "# Loot\n\n| d4 | Find |\n| 1-3 | Dust |\n| 4 | Gold |\n\n"
    name = write(loot + "# Pay\n\n| Rank | Coins |\n| 1-2 | few |\n| 3-9 | many |")
    assert cli("check", name, "--list").stdout.splitlines()[:2] == [
        "rules.md:3: read 'Loot': d4, 2 rows",
        "rules.md:9: skipped 'Pay': its numbers are 'Rank', not a roll",
    ]
    written = json.loads(cli("check", name, "--list", "--format", "json").stdout)
    assert written["tables"] == [
        {"file": name, "line": 3, "title": "Loot", "die": "d4", "named": True, "rows": 2}
    ]
    assert [table["line"] for table in written["skipped"]] == [9]
    assert (len(check(name, list=True).listing), check(name).listing) == (2, ())


def test_a_text_in_another_code_page_is_read_with_its_encoding(write):
    result = cli("check", write(TEXT.replace("1-3", "1–3"), encoding="mac-roman"), "--encoding", "mac-roman")
    assert (result.stderr, "1–3: You fail." in result.stdout) == ("", True)


def test_another_games_book_is_not_held_to_the_default_game_unasked(write):
    name = write("| d4 | Find |\n| 1-3 | Dust |\n| 4 | Gold |\n\n" * 5 + "Write up to 9 questions.")
    assert (check(name).findings, "another game" in check(name).notes[0].message) == ((), True)
    assert check(name, game="psirun").errors


def test_there_is_no_pack_called_none():
    assert cli("check", "--game", "none").exit_code == 2


def test_the_manual_lists_every_code_with_its_severity():
    manual = (ROOT / "docs" / "checker.md").read_text(encoding="utf-8")
    listed = dict(re.findall(r"^\| `([a-z-]+)` \| (error|warning) \|", manual, re.MULTILINE))
    assert listed == {code: Finding(Place(""), code, "").severity for code in Code}
