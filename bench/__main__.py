"""Runs every comparison and prints the tables of docs/performance.md."""

import io
import itertools
import os
import platform
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

from bench import data
from bench.preview import preview_seconds
from bench.timing import Command, Cost, Run, compare

HERE = Path(__file__).resolve().parent
RELEASE = "f2bd620"
PARTS = ("fill", "trail", "kit", "hack", "running", "preview", "help", "growth")


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder, self.pdf = folder, folder / "out.pdf"
        self.targets: list[str] = []
        archive = subprocess.run(
            ["git", "archive", RELEASE], cwd=HERE.parent, capture_output=True, check=True
        )
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder / RELEASE, filter="data")

    def ours(self, *arguments: str | Path, tree: Path = HERE.parent, first: bool = False) -> Run:
        writes = () if arguments[0] in ("--help", "check") else ("--force", "-o", self.pdf)
        if arguments[0] == "convert":
            writes = ("--force", "-o", self.folder / "out.yaml")
        command = [sys.executable, "-P", "-m", "psirun_print", *arguments, *writes]
        return Run(command, None if first else self.folder / f"cache-{tree.name}", tree)

    def release(self, *arguments: str | Path) -> Run:
        return self.ours(*arguments, tree=self.folder / RELEASE)

    def typst(self, template: str, source: Path) -> Run:
        command: Command = [
            sys.executable,
            HERE / "peer.py",
            HERE / template,
            source.with_suffix(".json"),
            self.pdf,
        ]
        return Run(command)

    def runners(self, count: int) -> Path:
        return data.write(self.folder, f"runners{count}", data.runners(count))

    def locales(self, count: int) -> Path:
        return data.write(self.folder, f"locales{count}", data.locales(count))

    def rules(self, chapters: int) -> Path:
        path = self.folder / f"rules{chapters}.md"
        path.write_text(data.rules_text(chapters))
        return path

    def row(self, work: str, *arguments: str | Path, peer: Run | None = None, runs: int = 5) -> list[Cost]:
        """A first run of ours, a repeat, the release's repeat, then the peer."""
        ours = [self.ours(*arguments, first=True), self.ours(*arguments), self.release(*arguments)]
        costs = compare([*ours, *filter(None, [peer])], runs)
        self.show(work, *costs)
        return costs

    def show(self, work: str, *cells: object) -> None:
        print(f"| {work} | {' | '.join([*map(str, cells), '', '', ''][:4])} |", flush=True)

    def target(self, what: str, ratio: float, most: float) -> None:
        self.targets.append(f"| {what} | {ratio:.2f} | {most:.2f} | {'yes' if ratio <= most else '**no**'} |")

    def against_release(self, work: str, ours: Cost, release: Cost) -> None:
        self.target(f"{work}: time against {RELEASE}", ours.seconds / release.seconds, 0.7)
        self.target(f"{work}: memory against {RELEASE}", ours.megabytes / release.megabytes, 1)

    def fill(self) -> None:
        for count, runs in ((6, 15), (1000, 11)):
            source, work = self.runners(count), f"`fill`, {count:,} Runners"
            first, repeat, release, typst = self.row(
                work, "fill", source, peer=self.typst("runners.typ", source), runs=runs
            )
            self.against_release(work, repeat, release)
            if count == 6:
                self.target(f"{work}: first against repeat", first.seconds / repeat.seconds, 1.25)
            else:
                self.target(f"{work}: time against Typst", repeat.seconds / typst.seconds, 1)
                self.target(f"{work}: memory against Typst", repeat.megabytes / typst.megabytes, 1 / 3)

    def trail(self) -> None:
        source, work = self.locales(1000), "`trail`, 1,000 locales"
        _, repeat, release, typst = self.row(
            work, "trail", source, peer=self.typst("trail.typ", source), runs=11
        )
        self.against_release(work, repeat, release)
        self.target(f"{work}: time against Typst", repeat.seconds / typst.seconds, 2.5)

    def kit(self) -> None:
        first, repeat, _ = self.row("`kit`", "kit", runs=9)
        self.target("`kit`: first against repeat", first.seconds / repeat.seconds, 1.25)
        costs, sizes = [], []
        for tables in ("1", "50"):
            costs += compare([self.ours("kit", "--tables", tables)], 5)
            sizes.append(self.pdf.stat().st_size)
        self.show("`kit --tables 50`", "", costs[1])
        self.target("`kit`: time of 50 tables against 1", costs[1].seconds / costs[0].seconds, 2)
        self.target("`kit`: bytes of 50 tables against 1", sizes[1] / sizes[0], 3)

    def hack(self) -> None:
        """Before every run, the Chaser Sheet gets a title that no cache has seen."""
        pack, edits = self.folder / "hack", itertools.count()
        pack.mkdir()
        (pack / "pack.yaml").write_text("extends: psirun\n")

        def edit() -> None:
            (pack / "chaser.yaml").write_text(f"title: Hunters {next(edits)}\n")

        runs = [make("kit", "--game", pack)._replace(before=edit) for make in (self.ours, self.release)]
        ours, release = compare(runs, 5)
        self.show("a hack's `kit`, after an edit", "", ours, release)
        self.target(
            f"a hack's `kit` after an edit: time against {RELEASE}", ours.seconds / release.seconds, 0.4
        )

    def running(self) -> None:
        """What a process that is already running takes, against Typst's whole process."""
        import psirun_print

        source, times = self.runners(6), []
        (typst,) = compare([self.typst("runners.typ", source)], 15)
        for _ in range(16):
            start = time.perf_counter()
            psirun_print.fill(source, output=self.pdf, force=True)
            times.append(time.perf_counter() - start)
        seconds = statistics.median(times[1:])
        self.show("`fill`, 6 Runners, in a running process", "", f"{seconds:.3f} s", "", typst)
        self.target("`fill`, 6 Runners, in a running process: against Typst", seconds / typst.seconds, 1)

    def preview(self) -> None:
        (typst,) = compare([self.typst("runners.typ", self.runners(6))], 15)
        for count, most in ((6, 1), (200, 2)):
            work = f"the app's preview, in a game of {count} Runners"
            seconds = preview_seconds(self.runners(count), self.folder / "cache")
            self.show(work, "", f"{seconds:.3f} s", "", typst)
            self.target(f"{work}: against Typst's 6", seconds / typst.seconds, most)

    def help(self) -> None:
        ours, bare = compare([self.ours("--help"), Run([sys.executable, "-c", "import click"])], 25)
        self.show("`--help`", "", ours)
        self.target("`--help`: time against `import click`", ours.seconds / bare.seconds, 1.5)

    def growth(self) -> None:
        for command, make, count, unit in (
            ("fill", self.runners, 1000, "Runners"),
            ("trail", self.locales, 1000, "locales"),
            ("convert", self.runners, 1000, "Runners"),
            ("check", self.rules, 100, "chapters"),
        ):
            small, large = compare(
                [self.ours(command, make(n)) for n in (count, 10 * count)], 1, warm_up=False
            )
            self.show(f"`{command}`, {10 * count:,} {unit}", "", large)
            self.target(f"`{command}`: time at 10 times the input", large.seconds / small.seconds, 12)
            self.target(f"`{command}`: memory at 10 times the input", large.megabytes / small.megabytes, 12)


def main() -> None:
    versions = ", ".join(f"{name} {version(name)}" for name in ("typst", "weasyprint", "pikepdf"))
    print(f"{os.cpu_count()} {platform.machine()} cores, Python {platform.python_version()}, {versions}\n")
    print(f"| Work | Ours, first run | Ours, repeat | {RELEASE}, repeat | Typst |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        for part in sys.argv[1:] or PARTS:
            getattr(bench, part)()
    print("\n| Target | Measured | At most | Met |\n|---|---|---|---|", *bench.targets, sep="\n")


main()
