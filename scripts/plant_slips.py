"""Measures the checker: plants one slip at a time in the die tables of books, and counts those it catches.

    python scripts/plant_slips.py BOOK.md... [--each 10] [--seed 1] [--misses]

The tables are found with plain patterns of this script's own, so a table that the checker cannot read counts
against it. A slip is caught when a new finding stands at its line. Nothing shows which of
two rows is wrong about the face between them, so the last column also counts a finding that cites the line.
"""

import argparse
import random
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from psirun_print.jobs.check import check_text

KINDS = ("overlap", "gap", "beyond")
_BAND = r"(?P<band>(?P<low>\d+)(?:(?:[-–/]| or )(?P<high>\d+)|(?P<open>[-+]))?)"
_ON_ITS_LINE = re.compile(
    rf"(?:\| |\s*<div>|[-*] (?:\*\*|(?:On|If) [\w ]+\*\*|(?=\d[-–+]))){_BAND}(?![\d*]*\w| load)"
)
_IN_A_SENTENCE = re.compile(rf"(?:\bOn (?:a )?\**|\*\*(?=[\d/-]+\*\*:)){_BAND}")
_DIE_HEADER = re.compile(r"\| (?:\d?d\d+\+?|RESULT) ")


class Row(NamedTuple):
    line: int  # from 0
    span: tuple[int, int]
    low: int
    high: int
    open_end: str


class Slip(NamedTuple):
    kind: str
    row: Row
    band: str | None  # None deletes the line


def find_tables(lines: list[str]) -> Iterator[tuple[list[Row], bool]]:
    """The rows of each table from low to high, and whether its die has a last face."""
    starts = [_ON_ITS_LINE.match(line) for line in lines]
    for is_row, group in groupby(
        range(len(lines)), key=lambda at: bool(starts[at]) or lines[at].startswith("    - ")
    ):
        numbers = list(group)
        rows = [_row(at, match) for at in numbers if (match := starts[at]) and match["band"] != "66"]
        header = lines[numbers[0] - 2]
        if lines[numbers[0]].startswith("|"):
            is_table = is_row and _DIE_HEADER.match(header) and not re.match(r"\| d\d+ +\| d\d", header)
            rows = [_row(at, match) for at in numbers if (match := starts[at])]
        else:
            is_table = any(row.low < row.high for row in rows) or "rolling-table" in lines[numbers[0] - 1]
        if is_table and len(rows) > 1:
            yield (
                sorted(rows, key=lambda row: row.low),
                "+" not in header[:8] and not any(row.open_end for row in rows),
            )
    for at, line in enumerate(lines):
        rows = sorted((_row(at, match) for match in _IN_A_SENTENCE.finditer(line)), key=lambda row: row.low)
        if (
            not starts[at]
            and len(rows) > 1
            and all(one.high + 1 == other.low for one, other in pairwise(rows))
        ):
            yield rows, len(rows) > 2 and not any(row.open_end for row in rows)


def _row(line: int, match: re.Match[str]) -> Row:
    return Row(
        line, match.span("band"), int(match["low"]), int(match["high"] or match["low"]), match["open"] or ""
    )


def slips_in(rows: list[Row], has_last_face: bool) -> Iterator[Slip]:
    def written(row: Row, low: int, high: int) -> str:
        return (
            f"{low if row.open_end == '+' else high}{row.open_end}"
            if row.open_end or low == high
            else f"{low}-{high}"
        )

    for below, above in pairwise(rows):
        are_faces = below.low == below.high and above.low == above.high and not above.open_end
        yield Slip("overlap", below, written(below, above.low if are_faces else below.low, above.low))
        yield Slip("overlap", above, written(above, below.high, below.high if are_faces else above.high))
        if below.low < below.high or below.open_end:
            yield Slip("gap", below, written(below, below.low, below.high - 1))
        if above.low < above.high or above.open_end:
            yield Slip("gap", above, written(above, above.low + 1, above.high))
        elif above is not rows[-1] and above.line != below.line:
            yield Slip("gap", above, None)
    if has_last_face:
        yield Slip("beyond", rows[-1], f"{rows[-1].low}-{rows[-1].high + 1}")
        yield Slip(
            "beyond",
            rows[-1],
            f"{rows[-1].low}-{rows[-1].high + 3}" if rows[-1].low < rows[-1].high else str(rows[-1].high + 1),
        )


def measure(book: Path, each: int, chance: random.Random, *, show_misses: bool) -> Counter[tuple[str, str]]:
    lines = book.read_text(encoding="utf-8").split("\n")
    clean = check_text(book.name, "\n".join(lines).encode(), game="none").report
    tables, counts = list(find_tables(lines)), Counter[tuple[str, str]]()
    read = {seen.place.line - 1 for seen in clean.listing if not seen.skipped}
    unread = [
        first + 1 for rows, _ in tables if not read & set(range((first := min(rows).line) - 2, first + 1))
    ]
    print(f"{book.name}: read {len(tables) - len(unread)} of {len(tables)} tables", *unread)
    for kind in KINDS:
        by_table = [
            found for table in tables if (found := [slip for slip in slips_in(*table) if slip.kind == kind])
        ]
        for slip in sorted(
            {chance.choice(chance.choice(by_table)) for _ in range(each) if by_table}, key=str
        ):
            (at, (start, end), *_), band = slip.row, slip.band
            changed = [] if band is None else [lines[at][:start] + band + lines[at][end:]]
            report = check_text(
                book.name, "\n".join([*lines[:at], *changed, *lines[at + 1 :]]).encode(), game="none"
            ).report
            new = [
                found
                for found in report.findings
                if found.message not in {old.message for old in clean.findings}
            ]
            right = {at + 1} if changed else {at, at + 1}  # either neighbour of a row that is gone
            at_line = [found for found in new if found.place.line in right]
            is_cited = bool(at_line) or any(place.line in right for found in new for place in found.related)
            counts[kind, "planted"] += 1
            counts[kind, "at its line"] += bool(at_line)
            counts[kind, "as an error"] += any(found.severity == "error" for found in at_line)
            counts[kind, "alone"] += len(new) == len(at_line) == 1
            counts[kind, "or cited"] += is_cited
            if show_misses and not len(new) == len(at_line) == 1:
                print(
                    f"  {kind} at {at + 1}, {band}:",
                    [(found.place.line, found.message[:60]) for found in new],
                )
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description="Plant slips in books, and count those that are caught.")
    parser.add_argument("books", nargs="+", type=Path)
    parser.add_argument("--each", type=int, default=10, help="draws of each kind of slip in each book")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true", help="show each slip that did not give one finding")
    given = parser.parse_args()
    counts = Counter[tuple[str, str]]()
    for book in given.books:
        chance = random.Random(f"{given.seed} {book.name}")
        counts += measure(book, given.each, chance, show_misses=given.misses)
    columns = ("planted", "at its line", "as an error", "alone", "or cited")
    print(" " * 8 + "".join(f"{column:>13}" for column in columns))
    for name, kinds in (*((kind, [kind]) for kind in KINDS), ("all", KINDS)):
        print(
            f"{name:8}" + "".join(f"{sum(counts[kind, column] for kind in kinds):13}" for column in columns)
        )


if __name__ == "__main__":
    main()
