import json
import sys

import pytest

import psirun_print.games
from psirun_print.games import registry
from psirun_print.jobs.convert import convert
from psirun_print.problems import InputError
from tests.games.saving import write
from tests.support import write_pack

HEIST = """
    from psirun_print.saves.format import SaveFormat
    from psirun_print.saves.model import BaseRunner, BaseSave, tree_of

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

        def copies(self, saved, pack, request):
            return []

        def read_sheet(self, sheet, warnings):
            return tree_of({}, sheet.place)

    GAME = Heist()
"""


@pytest.fixture
def heist_pack(tmp_path, monkeypatch):
    (tmp_path / "games/heist").mkdir(parents=True)
    write(tmp_path / "games/heist/__init__.py", HEIST)
    monkeypatch.setattr(
        psirun_print.games, "__path__", [*psirun_print.games.__path__, str(tmp_path / "games")]
    )
    registry.games.cache_clear()
    yield write_pack(tmp_path / "pack", "game: heist")
    registry.games.cache_clear()
    sys.modules.pop("psirun_print.games.heist", None)


def test_a_new_folder_gets_folding_merging_and_writing(heist_pack, tmp_path):
    first = write(tmp_path / "a.yaml", "game: heist\nrunners: [{Handle: Moth, STRESS: 2, skills: {hack: 1}}]")
    second = write(tmp_path / "b.yaml", "runners: [{handle: moth, hunted: yes, skills: {drive: 2}}, Gnat]")
    assert json.loads(convert(first, second, game=heist_pack).text)["runners"] == [
        {"handle": "moth", "stress": 2, "hunted": True, "skills": {"hack": 1, "drive": 2}},
        {"handle": "Gnat"},
    ]
    with pytest.raises(InputError, match="a game of heist, not of psirun"):
        convert(first, game="psirun")
