"""Runs every comparison and prints the tables of docs/performance.md."""

import os
import platform
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from bench import data
from bench.timing import Command, Cost, compare, once

HERE = Path(__file__).resolve().parent


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder, self.cache, self.pdf = folder, folder / "cache", folder / "out.pdf"
        self.targets: list[str] = []

    def ours(self, *arguments: str | Path) -> Command:
        writes = () if arguments[0] in ("--help", "check") else ("--force", "-o", self.pdf)
        if arguments[0] == "convert":
            writes = ("--force", "-o", self.folder / "out.yaml")
        return [Path(sys.executable).with_name("psirun-print"), *arguments, *writes]

    def peer(self, name: str, template: str, source: Path) -> Command:
        return [
            sys.executable,
            HERE / "peer.py",
            name,
            HERE / template,
            source.with_suffix(".json"),
            self.pdf,
        ]

    def runners(self, count: int) -> Path:
        return data.write(self.folder, f"runners{count}", data.runners(count))

    def locales(self, count: int) -> Path:
        return data.write(self.folder, f"locales{count}", data.locales(count))

    def rules(self, chapters: int) -> Path:
        path = self.folder / f"rules{chapters}.md"
        path.write_text(data.rules_text(chapters))
        return path

    def row(self, work: str, *commands: Command, runs: int = 5) -> list[Cost]:
        """Our cold cost, our warm cost, then each peer's."""
        costs = [once(commands[0]), *compare(commands, self.cache, runs)]
        print(f"| {work} | {' | '.join([*map(str, costs), '', ''][:4])} |", flush=True)
        return costs

    def target(self, what: str, ratio: float, most: float) -> None:
        self.targets.append(f"| {what} | {ratio:.2f} | {most:.2f} | {'yes' if ratio <= most else '**no**'} |")

    def fill(self) -> None:
        for count in (6, 100, 1000):
            source = self.runners(count)
            peers = [
                self.peer("typst", "runners.typ", source),
                self.peer("weasyprint", "runners.html", source),
            ]
            work = f"`fill`, {count:,} Runners"
            if count == 1000:  # plain WeasyPrint would take minutes
                _, warm, typst = self.row(work, self.ours("fill", source), peers[0])
                self.target(f"{work}: time against Typst", warm.seconds / typst.seconds, 1)
                self.target(f"{work}: memory against Typst", warm.megabytes / typst.megabytes, 1 / 3)
            else:
                _, warm, _, plain = self.row(
                    work, self.ours("fill", source), *peers, runs=9 if count == 6 else 1
                )
                if count == 6:
                    self.target(f"{work}: time against plain WeasyPrint", warm.seconds / plain.seconds, 0.5)

    def trail(self) -> None:
        source, work = self.locales(1000), "`trail`, 1,000 locales"
        _, warm, typst = self.row(work, self.ours("trail", source), self.peer("typst", "trail.typ", source))
        self.target(f"{work}: time against Typst", warm.seconds / typst.seconds, 2.5)

    def kit(self) -> None:
        cold, warm = self.row("`kit`", self.ours("kit"))
        one_bytes = self.pdf.stat().st_size
        _, fifty = self.row("`kit --tables 50`", self.ours("kit", "--tables", "50"))
        self.target("`kit`: warm against cold", warm.seconds / cold.seconds, 0.4)
        self.target("`kit`: time of 50 tables against 1", fifty.seconds / warm.seconds, 2)
        self.target("`kit`: bytes of 50 tables against 1", self.pdf.stat().st_size / one_bytes, 3)

    def help(self) -> None:
        ours, bare = compare([self.ours("--help"), [sys.executable, "-c", "import click"]], self.cache, 25)
        print(f"| `--help` | | {ours} | | |")
        self.target("`--help`: time against `import click`", ours.seconds / bare.seconds, 1.5)

    def growth(self) -> None:
        for command, make, count, unit in (
            ("fill", self.runners, 1000, "Runners"),
            ("trail", self.locales, 1000, "locales"),
            ("convert", self.runners, 1000, "Runners"),
            ("check", self.rules, 100, "chapters"),
        ):
            small, large = compare([self.ours(command, make(n)) for n in (count, 10 * count)], self.cache, 1)
            print(f"| `{command}`, {10 * count:,} {unit} | | {large} | | |", flush=True)
            self.target(f"`{command}`: time at 10 times the input", large.seconds / small.seconds, 12)
            self.target(f"`{command}`: memory at 10 times the input", large.megabytes / small.megabytes, 12)


def main() -> None:
    versions = ", ".join(
        f"{name} {version(name)}" for name in ("typst", "weasyprint", "uharfbuzz", "pikepdf")
    )
    print(f"{os.cpu_count()} {platform.machine()} cores, Python {platform.python_version()}, {versions}\n")
    print("| Work | Ours, cold | Ours, warm | Typst | Plain WeasyPrint |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        for part in sys.argv[1:] or ("fill", "trail", "kit", "help", "growth"):
            getattr(bench, part)()
    print("\n| Target | Measured | At most | Met |\n|---|---|---|---|", *bench.targets, sep="\n")


main()
