import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import zipfile

import pytest

from tests.support import ROOT, page_texts


def test_the_wheel_prints_a_kit_from_any_folder(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "a folder" / "site"
    install = ["install", "--no-deps", "--no-index", "--no-compile", "--target", site, wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    # Without `site`, the checkout's editable install is out of sight, and only the libraries are borrowed.
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(site), sysconfig.get_path("platlib")])}
    command = [sys.executable, "-S", site / "bin/psirun-print"]
    for arguments in (["kit", "--pregens"], ["new", "game", "a.yaml"], ["new", "pack", "hack"]):
        result = subprocess.run(
            [*command, *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert (result.returncode, result.stderr) == (0, "")
    assert str(site) in result.stdout
    assert len(page_texts(tmp_path / "output/psirun-kit.pdf")) == 20
    assert "psirun_print/data/fonts/source-sans/LICENSE.md" in zipfile.ZipFile(wheel).namelist()


@pytest.fixture
def install(monkeypatch):
    """Runs the Makefile's first step on a pretend Debian without Pango. Gives the commands that it ran."""
    script = runpy.run_path(str(ROOT / "scripts/system_packages.py"))
    ran = []
    monkeypatch.setitem(script["needed_commands"].__globals__, "has_pango", lambda: False)
    monkeypatch.setattr(shutil, "which", lambda name: name in ("apt-get", "sudo"))
    monkeypatch.setattr(subprocess, "call", lambda command: ran.append(" ".join(command)))

    def run(*, is_root=False, answer=None):
        monkeypatch.setattr(sys.stdin, "isatty", lambda: answer is not None)
        monkeypatch.setattr("builtins.input", lambda prompt: answer)
        script["install"](script["needed_commands"](), is_root=is_root)
        return ran

    return run


def test_root_gets_pango_at_once(install):
    assert install(is_root=True)[1].startswith("apt-get install -y libpango")


def test_anyone_else_is_asked_first(install):
    assert install(answer="y")[1].startswith("sudo apt-get install -y libpango")


@pytest.mark.parametrize("answer", ["n", None])
def test_without_a_yes_the_command_is_only_shown(install, answer, capsys):
    with pytest.raises(SystemExit, match="Run that yourself"):
        install(answer=answer)
    assert "sudo apt-get install -y libpango" in capsys.readouterr().out
