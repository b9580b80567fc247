"""Measures a whole process."""

import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

# A child's peak memory starts at its parent's, so a parent that has loaded nothing does the measuring.
_METER = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(time.perf_counter() - start, usage.ru_maxrss, status)
"""
_BYTES_PER_UNIT = 1 if sys.platform == "darwin" else 1024

Command = Sequence[str | Path]


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.{3 if self.seconds < 0.2 else 2}f} s, {self.megabytes:.0f} MB"


class Run(NamedTuple):
    command: Command
    cache: Path | None = None  # with none, each run gets an empty one
    tree: Path | None = None  # the checkout to import from
    before: Callable[[], None] = lambda: None


def once(run: Run) -> Cost:
    run.before()
    with tempfile.TemporaryDirectory() as empty:
        environment = {**os.environ, "PSIRUN_PRINT_CACHE": str(run.cache or empty), "LC_ALL": "C.UTF-8"}
        environment["PYTHONPATH"] = str(run.tree or "")
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        meter = [sys.executable, "-S", "-c", _METER, *run.command]
        result = subprocess.run(meter, env=environment, capture_output=True, text=True, check=True)
    seconds, peak, status = result.stdout.split()
    if int(status):
        sys.exit(f"{' '.join(map(str, run.command))} failed:\n{result.stderr}")
    return Cost(float(seconds), int(peak) * _BYTES_PER_UNIT / 1e6)


def compare(runs: Sequence[Run], rounds: int, *, warm_up: bool = True) -> list[Cost]:
    """Medians. The runs take turns, so that a busy moment falls on all of them alike."""
    timed = [[once(run) for run in runs] for _ in range(warm_up + rounds)][warm_up:]
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*timed, strict=True)]
