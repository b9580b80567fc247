"""The one door to WeasyPrint, which needs the Pango system library."""

import contextlib
import io
import os
import shutil
import sys
import warnings
from functools import cache
from typing import Any

from psirun_print.problems import refuse

_INSTALL = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install pango",
    "apk": "sudo apk add pango",
}


def how_to_install() -> str:
    """What to do on this machine to get Pango."""
    if sys.platform == "darwin":
        return "run: brew install pango (and, if it is still not found, see the README's steps for macOS)"
    if sys.platform == "win32":
        return "install MSYS2, then in its UCRT64 shell run: pacman -S mingw-w64-ucrt-x86_64-pango"
    commands = (command for manager, command in _INSTALL.items() if shutil.which(manager))
    return f"run: {next(commands, _INSTALL['apt-get'])}"


@cache
def weasyprint() -> Any:
    """The weasyprint module, or an error that says how to get Pango."""
    # Without libharfbuzz-subset, fontTools subsets the fonts and would stamp each with the time.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    warnings.filterwarnings("ignore", message=".*(HarfBuzz-Subset|fontTools).*")
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # it prints its own advice
            import weasyprint as module
    except OSError as error:
        raise refuse(f"laying out a page needs the Pango library; {how_to_install()}") from error
    return module
