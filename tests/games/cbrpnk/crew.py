"""CBR+PNK's fixtures, and its saved game as plain values."""

import json

from psirun_print.jobs.convert import convert
from tests.games.saving import write
from tests.support import ROOT

FIXTURES = ROOT / "tests/fixtures/cbrpnk"
FROZEN = FIXTURES / "format-1.yaml"
EXAMPLE = ROOT / "content/cbrpnk/saves/example.yaml"


def runners(*sources, **options):
    """The Runners that `convert` makes, without the Approaches and Skills that have nothing."""
    found = json.loads(convert(*sources, **options).text)["runners"]
    for runner in found:
        for table in {"approaches", "skills"} & runner.keys():
            runner[table] = {key: entry for key, entry in runner[table].items() if entry}
    return [{key: value for key, value in runner.items() if value} for runner in found]


def crew(folder, lines):
    """A save whose one Runner has these lines, from line 4 on."""
    indented = "".join(f"    {line}\n" for line in lines.split("\n"))
    return write(folder / "crew.yaml", f"game: cbrpnk\nrunners:\n  - handle: Gnat\n{indented}")
