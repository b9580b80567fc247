"""Lists and tables as people type or paste them: an entry a line, with bullets, numbers or Markdown."""

import re
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from psirun_print.limits import check_size
from psirun_print.problems import Place, Problem
from psirun_print.reading.names import brief, fold_key
from psirun_print.reading.spreadsheets.tables import IsColumn, Worksheet, WorksheetRow, make_table
from psirun_print.reading.trees.tree import Node

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MOST_WARNINGS = 200
_QUOTED = re.compile(r"^(?:> ?)+", re.MULTILINE)
_NO_ENTRY = re.compile(r"$|#+(\s|$)|```|([-*_=])( ?\2){2,}$")  # a heading or comment, a fence, a rule
_BULLET = re.compile(r"(?:[-*+–—](?:\s+|$)|[•◦▪▫‣⁃·●○■□☐➢\uf0b7]\s*)(?:\[[ xX]\]\s+)?")
_NUMBER = re.compile(r"\(?(\d{1,6})(?: ?[-–] ?(\d{1,6}))?(?:([.):]|\s[-–—:])\s+|\s+)")
_RULE = re.compile(r"^(?=.*\|)(?=.*-)[-:| \t]+$", re.MULTILINE)  # under a table's header
_BAR = re.compile(r"(?<!\\)\|")
_MARKED_UP = re.compile(r"[*_`\[\\<&]")
_STAR_IN_A_WORD = re.compile(r"(?<=[^\W_])\*(?=[^\W_])")  # Psi*Run


def parse_list(text: str, file: str, is_column: IsColumn, warnings: list[Problem]) -> list[Node]:
    """Where most lines have a bullet or a number, those go, and so do the words around the list."""
    lines = _lines(text, file)
    marked = _unmarked({number: line.strip() for number, line in lines.items()})
    first, last = min(marked, default=0), max(marked, default=max(lines, default=0))
    if not marked:  # right under a bare entry, `# 9 Dream Street` is likelier an entry than a heading
        for number, line in enumerate(text.split("\n") if "#" in text else (), 1):
            if line.lstrip().startswith("# ") and number - 1 in lines:
                fault = "starts with a #, like a heading"
                _leave_out(line.strip(), Place(file, number), fault, "drop the space after the #", warnings)
    entries: dict[int, str] = {}
    for number, line in lines.items():
        if number in marked or not marked:
            entries[number] = marked.get(number, line.strip())
        elif entries and line[0].isspace():  # a long entry that was wrapped
            entries[next(reversed(entries))] += f" {line.strip()}"
        elif number < first or line.endswith(":") or (number > last and number - 1 not in entries):
            if not is_column(fold_key(line[:120])):
                _leave_out(line, Place(file, number), "has no bullet or number", "give it one", warnings)
        else:
            entries[number] = line.strip()
    return [
        Node(_plain(entry) if marked or entry.count("**") > 1 else entry, Place(file, number))
        for number, entry in entries.items()
        if entry
    ]


def has_table(text: str) -> bool:
    """Whether it has a table in Markdown, or mostly lines between bars."""
    lines = [line.strip() for line in _QUOTED.sub("", text).split("\n") if line.strip()]
    barred = sum(line[0] == line[-1] == "|" for line in lines)
    return 2 * barred > len(lines) or _RULE.search("\n".join(lines)) is not None


def parse_tables(text: str, file: str, is_column: IsColumn, warnings: list[Problem]) -> list[Worksheet]:
    """The rows are cut here, since Markdown's own rules drop the cells beyond the last heading unsaid."""
    check_size(Place(file), values=text.count("|") // 2)
    lines = _lines(text, file)
    rules = {number for number, line in lines.items() if _RULE.match(line)}
    blocks: list[list[WorksheetRow]] = []
    for number, line in lines.items():
        if "|" not in line:
            _leave_out(line, Place(file, number), "is outside the table", "make it a row", warnings)
        elif number not in rules:
            cells = [_plain(cell) for cell in _BAR.split(line.strip().removeprefix("|").removesuffix("|"))]
            if not blocks or number + 1 in rules:
                blocks.append([])
            blocks[-1] += [WorksheetRow(cells, Place(file, number))] * any(cells)
    return [
        Worksheet(rows[0], rows[1:], Place(file), is_sure=True)
        if rows[0].place.line + 1 in rules
        else make_table(rows, is_column, Place(file))
        for rows in blocks
        if rows
    ]


def _lines(text: str, file: str) -> dict[int, str]:
    check_size(Place(file), values=text.count("\n"))
    numbered = enumerate(_QUOTED.sub("", text).split("\n"), 1)
    return {number: line.rstrip() for number, line in numbered if not _NO_ENTRY.match(line.strip())}


def _unmarked(lines: dict[int, str]) -> dict[int, str]:
    """What follows each line's bullet or number, if this is a list of such lines."""
    bullets = {number: mark for number, line in lines.items() if (mark := _BULLET.match(line))}
    numbers = {number: mark for number, line in lines.items() if (mark := _NUMBER.match(line))}
    # `221 Baker Street` and `1984: the bunker` are names. A list's numbers mostly count on, or are all 1.
    counted = [
        int(b[1]) == int(a[2] or a[1]) + 1 or a[0] == b[0] == "1. " for a, b in pairwise(numbers.values())
    ]
    is_punctuated = all(mark[3] for mark in numbers.values())
    starts_low = all(int(mark[1]) <= 11 for mark in list(numbers.values())[:1])
    if not (starts_low and (2 * sum(counted) >= len(counted) if is_punctuated else counted and all(counted))):
        numbers = {}
    marks = bullets | numbers
    if 2 * len(marks) < sum(not line.endswith(":") for line in lines.values()):
        return {}
    return {number: lines[number][mark.end() :] for number, mark in marks.items()}


def _leave_out(line: str, place: Place, fault: str, cure: str, warnings: list[Problem]) -> None:
    if len(warnings) < _MOST_WARNINGS:
        warnings.append(Problem(place, f"'{brief(line)}' {fault}, so it is left out; to use it, {cure}"))


def _plain(markdown: str) -> str:
    """Its words, without emphasis or links. A picture is its file's name."""
    if not _MARKED_UP.search(markdown) or len(markdown) > 10_000:
        return markdown.strip()
    (inline,) = _parser().parseInline(_STAR_IN_A_WORD.sub(r"\\*", markdown))
    words = (str(token.attrs.get("src", token.content)) for token in inline.children or ())
    return re.sub(r"\s*<br ?/?>\s*", "\n", "".join(words)).strip()


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "escape", "backticks", "entity", "link", "image"])
