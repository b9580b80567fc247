import json
import sys

import pytest

import psirun_print.games
from psirun_print import InputError, convert, fill
from tests.games.saving import type_into, write
from tests.support import page_texts

HEIST = """
    from psirun_print.games.game import Game
    from psirun_print.saves.format import SaveFormat
    from psirun_print.saves.model import BaseRunner, BaseSave

    class Thief(BaseRunner):
        main = "handle"
        handle: str = ""
        stress: int = 0
        hunted: bool = False
        skills: dict[str, int] = {}

    class Save(BaseSave):
        runners: list[Thief] = []

    class Heist(SaveFormat):
        name, model = "heist", Save

    GAME = Game(f"{__name__}:Heist")
"""
PACK = {
    "pack.yaml": "game: heist\ntitle: Heist\nsheets: {runner: {template: thief.html, kit: player}}",
    "rules.yaml": "terms: {game: Heist, runner: Thief}",
    "common.yaml": "credit: Our own game\ncontinued: continued",
    "runner.yaml": "title: Rap sheet",
    "templates/thief.html": """
        <h1>{{ w.title }}</h1>
        {{ box("handle", "Handle", lines=1) }}{{ box("stress", "Stress", lines=1) }}
        {{ box("hunted", "Hunted", kind="tick") }}
    """,
}


@pytest.fixture
def heist(tmp_path, monkeypatch):
    (tmp_path / "games/heist").mkdir(parents=True)
    (tmp_path / "pack/templates").mkdir(parents=True)
    write(tmp_path / "games/heist/__init__.py", HEIST)
    for name, text in PACK.items():
        write(tmp_path / "pack" / name, text)
    folders = [*psirun_print.games.__path__, str(tmp_path / "games")]
    monkeypatch.setattr(psirun_print.games, "__path__", folders)
    yield tmp_path / "pack"
    sys.modules.pop("psirun_print.games.heist", None)


def test_a_new_folder_gets_folding_merging_and_writing(heist, tmp_path):
    first = write(tmp_path / "a.yaml", "game: heist\nrunners: [{Handle: Moth, STRESS: 2, skills: {hack: 1}}]")
    second = write(tmp_path / "b.yaml", "runners: [{handle: moth, hunted: yes, skills: {drive: 2}}, Gnat]")
    assert json.loads(convert(first, second, game=heist).text)["runners"] == [
        {"handle": "moth", "stress": 2, "hunted": True, "skills": {"hack": 1, "drive": 2}},
        {"handle": "Gnat"},
    ]
    with pytest.raises(InputError, match="a game of heist, not of psirun"):
        convert(first, game="psirun")


def test_a_model_and_a_template_are_enough_to_print_a_sheet_and_read_it_back(heist, tmp_path):
    game = write(tmp_path / "game.yaml", "game: heist\nrunners: [{handle: Moth, stress: 2}]")
    (text,) = page_texts(fill(game, game=heist, output=tmp_path / "plain.pdf").files[0])
    assert text == "Rap sheet Moth 2"

    (sheets,) = fill(game, game=heist, fillable=True, output=tmp_path / "sheets.pdf").files
    returned = type_into(sheets, tmp_path / "returned.pdf", stress="3", hunted=True)
    runners = json.loads(convert(game, returned, game=heist).text)["runners"]
    assert runners == [{"handle": "Moth", "stress": 3, "hunted": True}]
