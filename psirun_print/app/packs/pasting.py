"""A die table's rows, or a deck's cards, from what was copied out of a spreadsheet, a chat or a page."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import groupby, pairwise
from typing import NamedTuple

from psirun_print.packs.models.band import Band
from psirun_print.packs.models.die import Die
from psirun_print.problems import Problem, refuse
from psirun_print.reading.names import fold_key
from psirun_print.reading.spreadsheets import text_list
from psirun_print.reading.spreadsheets.csv_table import parse_csv

_SOURCE = "what you pasted"
_BAND = r"6, ?6|\d{1,4}(?: ?(?:[-–—/]|to) ?\d{1,4}(?!\w)|\+| or (?:more|less)|[-–](?=[\s:.)]))?"
_BANDED = re.compile(
    rf"(?:[-*•] +)?\(?\**({_BAND})(?:\**[.):]\**\s*|\**\s+(?:[-–—:=]\s+)?|$)(.*)", re.IGNORECASE
)
_DASHED = re.compile(r"(?:[-*•] +)?(\d{1,4}) [-–—] (\d+(?![.):]\s|\s+[-–—:=]\s|\d)\W.*)")  # 1 - 2 goblins
_AMOUNT = re.compile(r"(?:[-*•] +)?[1-9]\d* +\w")
_SEPARATED = re.compile(rf"^(?:{_BAND})([,;])(?![\d ])", re.MULTILINE)
_USUAL_DICE = ("d4", "d6", "d8", "d10", "d12", "2d6", "d20", "3d6", "d66", "d100")


class PastedTable(NamedTuple):
    rows: list[dict[str, str]]
    die: str  # the one that they fit, if any does
    left_out: list[str]


def table_in(text: str, die: str, speakers: Mapping[str, str]) -> PastedTable:
    """`die` is the one that the table has. A list with no numbers gets a row for each result."""
    warnings: list[Problem] = []
    lines, left_out = _cells(text, die, warnings), list[str]()
    if 2 * sum(_is_band(cells[0]) for cells in lines) >= len(lines) > 0:
        left_out = [" ".join(cells) for cells in lines if not _is_band(cells[0])]
        rows = [_row(part, speakers) for cells in lines if _is_band(cells[0]) for part in _halves(cells)]
        if len(rows) > len(lines) - len(left_out):  # its halves stood side by side
            rows.sort(key=lambda row: Band.parse(row["band"]).low)
    else:
        if "\t" not in text and not text_list.has_table(text):
            lines = [[str(it.value)] for it in text_list.parse_list(text, _SOURCE, lambda _: False, warnings)]
        faces = next(
            (it for it in map(_faces, (die, "d66")) if len(it) == len(lines)), range(1, len(lines) + 1)
        )
        rows = [_row([str(face), *cells], speakers) for face, cells in zip(faces, lines, strict=True)]
    if not rows:
        raise refuse("there are no rows in that; paste a line for each, such as: 1-2 It rains")
    left_out += [re.sub(r"^'(.*)' .*", r"\1", it.fault) for it in warnings]
    return PastedTable(rows, _die_of([Band.parse(it["band"]) for it in rows], die), left_out)


def _cells(text: str, die: str, warnings: list[Problem]) -> list[list[str]]:
    """Of each line, with its roll first."""
    signs = _SEPARATED.findall(text)
    separator = "\t" if "\t" in text else signs[0] if 2 * len(signs) > text.strip().count("\n") + 1 else ""
    if separator or text_list.has_table(text):
        tables = (
            [parse_csv(text, _SOURCE, lambda _: False, separator)]
            if separator
            else text_list.parse_tables(text, _SOURCE, lambda _: False, warnings)
        )
        rows = [it for table in tables for row in table.every_row if (it := list(filter(None, row.cells)))]
        firsts, lasts = (sum(_is_band(it[end].rstrip(".):")) for it in rows) for end in (0, -1))
        rows = [[it[-1], *it[:-1]] for it in rows] if not firsts and 2 * lasts > len(rows) else rows
        rows = [[bare if _is_band(bare := first.rstrip(".):")) else first, *rest] for first, *rest in rows]
        # Under a row that has its roll in a cell, others may have been typed in. Above it is a title.
        top = next((n for n, it in enumerate(rows) if _is_band(it[0])), len(rows))
        return rows[:top] + [it if _is_band(it[0]) else [*_parted(it[0]), *it[1:]] for it in rows[top:]]
    lines = [line.lstrip("> ").strip() for line in text.splitlines() if line.strip(" >`")]
    rows = [_parted(line) for line in lines]
    if _are_no_rolls([(line, row[0]) for line, row in zip(lines, rows, strict=True) if row[1:]], len(lines)):
        return [[line] for line in lines]
    return _best_reading(rows, [_DASHED.fullmatch(line) for line in lines], die)


def _parted(line: str) -> list[str]:
    """Its roll and its words, if it starts with a roll."""
    found = _BANDED.fullmatch(line)
    return [found[1], found[2]] if found and _is_band(found[1]) else [line]


def _are_no_rolls(numbered: Sequence[tuple[str, str]], count: int) -> bool:
    """Markdown numbers every point 1, and `10 gold` is an amount unless the numbers mostly count on."""
    if len(numbered) > 1 and len({band for _, band in numbered}) == 1:
        return True
    if count < 2 or not all(_AMOUNT.match(line) and band.isdecimal() for line, band in numbered):
        return False
    steps = [int(after) - int(before) for (_, before), (_, after) in pairwise(numbered)]
    return not steps or 2 * max(steps.count(1), steps.count(-1)) <= len(steps)


def _best_reading(rows: list[list[str]], dashed: list[re.Match[str] | None], die: str) -> list[list[str]]:
    """`1 - 2 goblins` may be for two rolls or for one. It is whichever makes the rows fit together."""

    def misfit(reading: list[list[str]]) -> tuple[int, bool, bool]:
        bands = [Band.parse(it[0]) for it in reading if _is_band(it[0])]
        ends = sorted((it.low, it.high) for it in bands)
        breaks = sum(one[1] + 1 != other[0] for one, other in pairwise(ends))
        backwards = sum(
            bool(it and row[0] != it[1] and _runs_down(it)) for it, row in zip(dashed, reading, strict=True)
        )
        fitting = _die_of(bands, die) if bands else die
        return (
            2 * (breaks + len(reading) - len(bands)) + bool(backwards),
            fitting != die,
            fitting not in _USUAL_DICE,
        )

    singly = [[it[1], it[2]] if it else row for it, row in zip(dashed, rows, strict=True)]
    best = min(rows, singly, key=misfit)
    for n in [n for n, it in enumerate(dashed) if it][:100]:
        best = min(best, *([*best[:n], it[n], *best[n + 1 :]] for it in (rows, singly)), key=misfit)
    return best


def _runs_down(dashed: re.Match[str]) -> bool:
    return 0 < int(re.split(r"\D", dashed[2])[0][:9]) <= int(dashed[1])


def _is_band(text: str) -> bool:
    with suppress(ValueError):
        return bool(Band.parse(text))
    return False


def _halves(cells: list[str]) -> list[list[str]]:
    is_doubled = len(cells) > 3 and len(cells) % 2 == 0 and all(map(_is_band, cells[::2]))
    return [cells[n : n + 2] for n in range(0, len(cells), 2)] if is_doubled else [cells]


def _row(cells: Sequence[str], speakers: Mapping[str, str]) -> dict[str, str]:
    named = {fold_key(words): key for key, name in speakers.items() for words in (key, name)}
    band, *texts = cells
    who = next((text for text in texts if fold_key(text) in named), None) if texts[1:] else None
    outcome, *details = [text for text in texts if text is not who] or [""]
    more = {"detail": " ".join(details), "first_say": named[fold_key(who)] if who else ""}
    return {"band": re.sub("[–—]", "-", band), "outcome": outcome} | {
        key: it for key, it in more.items() if it
    }


def _faces(die: str) -> list[int]:
    with suppress(ValueError):
        return sorted(Die.parse(die or "d6").faces)
    return []


def _die_of(bands: list[Band], die: str) -> str:
    low, high = min(it.low for it in bands), max(it.high for it in bands)
    below, above = (any(it.opens == way for it in bands) for way in (-1, 1))
    if not (faces := _faces(die)) or (faces[0] <= low and high <= faces[-1] and (above or high == faces[-1])):
        return die
    fitting = (
        it
        for it in (*_USUAL_DICE, f"d{high}")
        if (_faces(it) or [0])[:: len(_faces(it)) - 1 or 1] == [low, high]
    )
    return "varies" if below or above else next(fitting, "varies")


def missing_bands(die: str, bands: Sequence[str]) -> list[str]:
    """A band for each result that has none. In a table of wide bands, each run of them is one."""
    typed = [Band.parse(it) for it in bands if _is_band(it)]
    ends = [end for it in typed for end in it[:2]] or [1]
    faces = _faces(die) or list(range(min(ends), max(ends) + 1))
    covered = {face for it in typed for face in it.on(Die.parse(die or "d6"), faces).faces}
    if all(it.low == it.high for it in typed):
        return [str(face) for face in faces if face not in covered]
    runs = (list(run) for is_covered, run in groupby(faces, covered.__contains__) if not is_covered)
    return [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs]


def is_spare(row: Mapping[str, str], die: str) -> bool:
    """It has no words, and the die cannot roll it."""
    faces, band = _faces(die), row.get("band", "")
    is_past = bool(faces) and _is_band(band) and not {*Band.parse(band).faces} & {*faces}
    return is_past and not (row.get("outcome") or row.get("detail"))


def first_say_on(band: str, rows: Iterable[Mapping[str, str]]) -> str:
    """Who has it, among these rows, on the band's highest result."""
    banded = (it for it in rows if _is_band(it.get("band", "")))
    found = (it for it in banded if Band.parse(band).high in Band.parse(it["band"]).faces)
    return next((it.get("first_say", "") for it in found), "")


def spelt(band: str) -> object:
    """The same for `4-5` and `4/5`."""
    return Band.parse(band)[:4] if _is_band(band) else band


def in_order(rows: list[tuple[str, dict[str, str]]], typed: int) -> list[tuple[str, dict[str, str]]]:
    """The first rows were typed. If they run up or down, the others go among them."""
    if not all(_is_band(row.get("band", "")) for _, row in rows):
        return rows
    ways = (sorted(rows, key=lambda it: Band.parse(it[1]["band"]).low, reverse=way) for way in (False, True))
    return next((way for way in ways if [it for it in way if it in rows[:typed]] == rows[:typed]), rows)
