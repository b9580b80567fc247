"""Installs what pip cannot: Debian's python3-venv, and Pango if `--pango` asks. `make` runs it first."""

import ctypes.util
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("psirun-print needs Python 3.11 or newer. Name one like this: make kit PYTHON=python3.12")
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from psirun_print import pango


def has_pango() -> bool:
    pango.look_in_homebrew()
    if ctypes.util.find_library("pangoft2-1.0"):
        return True
    try:  # find_library needs tools that a small system may lack
        ctypes.CDLL("libpangoft2-1.0.so.0")
    except OSError:
        return False
    return True


def needed_commands(*, with_pango: bool = True) -> list[str]:
    commands = []
    if not importlib.util.find_spec("ensurepip") and shutil.which("apt-get"):
        commands.append(f"apt-get install -y python3.{sys.version_info.minor}-venv")
    if with_pango and not has_pango():
        commands.append(pango.install_command() or sys.exit(f"Pango is missing; {pango.how_to_install()}"))
    if commands and commands[0].startswith("apt-get"):
        commands.insert(0, "apt-get update")
    return commands


def install(commands: list[str], *, is_root: bool) -> None:
    if not is_root:
        commands = [command if command.startswith("brew") else f"sudo {command}" for command in commands]
    print("psirun-print needs system packages that are not installed yet:", *commands, sep="\n  ", flush=True)
    if not is_root and not (sys.stdin.isatty() and input("Run this now? [Y/n] ").lower() in ("", "y", "yes")):
        sys.exit("Run that yourself, then try again.")
    for command in commands:
        if not shutil.which(command.split()[0]) or subprocess.call(shlex.split(command)):
            sys.exit(f"That did not work: {command}")


if __name__ == "__main__" and (missing := needed_commands(with_pango="--pango" in sys.argv)):
    os.environ.setdefault("DEBIAN_FRONTEND", "noninteractive")
    install(missing, is_root=hasattr(os, "geteuid") and os.geteuid() == 0)
