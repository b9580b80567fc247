import pytest
import yaml

from psirun_print.assets import CONTENT
from tests.games.saving import write

EXAMPLE = CONTENT / "psirun/saves/example.yaml"


@pytest.fixture
def game():
    """The example, as plain values, with every question in its long form."""
    values = yaml.safe_load(EXAMPLE.read_text(encoding="utf-8"))
    for runner in values["runners"]:
        runner["questions"] = [it if isinstance(it, dict) else {"question": it} for it in runner["questions"]]
    values["sessions"] = [
        "You woke in the river.",
        {"title": "Kennels", "date": "3 March", "notes": "Kit ran."},
    ]
    return values


@pytest.fixture
def finished(game):
    for runner, ending in zip(game["runners"], ["Home", "Lost", "Hidden", "Trapped"], strict=True):
        runner |= {"crossroads": ending, "epilogue": f"{runner['player']} tells how it ends."}
    return game


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Writes a game into a folder of its own, where default outputs go too."""
    monkeypatch.chdir(tmp_path)
    return lambda values, name="game": write(tmp_path / f"{name}.json", values)
