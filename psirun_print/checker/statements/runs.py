"""Sorts a text's lines into runs of rows, each of which is one table."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, takewhile

from psirun_print.checker.documents.document import Block, Span
from psirun_print.checker.statements.bands import SIX_FACES, Faces, read_band
from psirun_print.checker.statements.grids import Entry, Grid
from psirun_print.checker.statements.lines import STRONG, rows_on
from psirun_print.checker.statements.meaning import title_key
from psirun_print.checker.statements.outline import is_title
from psirun_print.checker.statements.stated import Aside, Reading, RowDraft

_MOST_LINES_BETWEEN_ROWS = 6
_MOST_LINES_OF_A_ROW = 8


@dataclass
class RunRow:
    """A row, and the lines between it and the row or heading before."""

    draft: RowDraft
    faces: Faces
    lead: list[Aside] = field(default_factory=list)


def read_runs(reading: Reading) -> Iterator[list[RunRow]]:
    for stretch in _stretches(reading):
        yield from _cut(stretch, reading)


def _entries(reading: Reading) -> Iterator[Entry]:
    document = reading.document
    lines = ((block, line) for block in document.blocks for line in document.lines(block))
    for (has_cells, _), group in groupby(lines, key=lambda pair: ("\t" in document[pair[1]], pair[0].group)):
        if has_cells:
            yield from Grid([line for _, line in group], reading).entries()
            continue
        for block, line in group:
            opens = line.start == block.start
            is_bullet, is_wrapped = block.bullet and opens, _is_wrapped(block, line, reading)
            rows = rows_on(line, reading, is_bullet=is_bullet, is_wrapped=is_wrapped)
            yield from rows
            if not rows:
                yield Aside(line, opens, bool(block.level))


def _is_wrapped(block: Block, line: Span, reading: Reading) -> bool:
    above = reading.document.text[max(block.start, line.start - 200) : line.start - 1].rpartition("\n")[2]
    if line.start == block.start or not above[-1:].isalpha():
        return False
    is_long_prose = len(above) > 45 and not reading.band.match(above)
    return is_long_prose or above.rpartition(" ")[2] in reading.language.small_words


def _stretches(reading: Reading) -> Iterator[list[RunRow]]:
    """Rows with no title and little else between them. A row takes in the lines that go on with it."""
    document = reading.document
    items: list[RunRow] = []
    lead: list[Aside] = []
    title = ""
    for entry in _entries(reading):
        if isinstance(entry, RowDraft):
            named = title_key(entry.label, reading.language) if reading.names_a_table(entry.label) else title
            if items and named != title:
                yield items
                items = []
            items.append(RunRow(entry, read_band(document[entry.band], reading.language), lead))
            lead, title = [], named
            continue
        line = document[entry.span]
        is_titled = entry.is_heading or (
            line[:1].isupper() and line[-1] != "." and reading.names_a_table(line)
        )
        if items and not is_titled and _goes_on(items[-1].draft, entry, lead, reading):
            items[-1].draft.parts.append(entry.span)
            continue
        if items and (is_titled or len(lead) >= _MOST_LINES_BETWEEN_ROWS):
            yield items
            items = []
        if is_titled:
            lead, title = [], title_key(line, reading.language)
        lead = [*lead[-_MOST_LINES_BETWEEN_ROWS:], entry._replace(is_heading=is_titled)]
    if items:
        yield items


def _goes_on(draft: RowDraft, aside: Aside, lead: list[Aside], reading: Reading) -> bool:
    if len(draft.parts) >= _MOST_LINES_OF_A_ROW or len(lead) > 1:
        return False
    line = reading.document[aside.span][:200]
    if (say := reading.speakers.in_row(line)) and len(line) - (say.end - say.start) < 6:
        return True
    is_bare = all(part.start >= part.end for part in draft.parts)
    is_cut_sentence = (
        line[:1].islower() and reading.document[draft.parts[-1]][-1:].isalnum() if draft.parts else False
    )
    return not lead and (
        is_bare or is_cut_sentence or not (aside.opens_block or (line.isupper() and is_title(line)))
    )


def _cut(items: list[RunRow], reading: Reading) -> Iterator[list[RunRow]]:
    run: list[RunRow] = []
    covered: set[int] = set()
    for index, item in enumerate(items):
        if run and _starts_anew(item, run, covered, items[index + 1 : index + 6], reading):
            yield run
            run, covered = [], set()
        run.append(item)
        covered |= item.faces
    yield run


def _starts_anew(
    item: RunRow, run: list[RunRow], covered: set[int], rest: list[RunRow], reading: Reading
) -> bool:
    """Whether a row opens another table. If not, and it shares a face with this one, that is an overlap."""
    draft, last = item.draft, run[-1]
    is_apart = bool(item.lead) or _has_title(item, run[0], reading)
    if draft.style != last.draft.style:
        both_strong = draft.style in STRONG and last.draft.style in STRONG
        is_stray = (covered >= SIX_FACES or item.faces & covered) and not both_strong
        follows_steps = len(last.faces) == 1 and (len(item.faces) == 1 or last.draft.style == ".")
        if is_apart or is_stray or follows_steps:
            return True
    if not item.faces & covered:
        adjoins = min(item.faces) - 1 in last.faces or max(item.faces) + 1 in last.faces
        is_over = covered >= SIX_FACES or (len(run) > 1 and not adjoins)
        return is_apart and is_over and (len(run) < 2 or not last.lead)
    if _has_title(item, run[0], reading):
        return True
    rows_have_notes = (
        bool(last.lead) if len(run) > 1 else bool(rest and rest[0].lead and not rest[0].faces & covered)
    )
    if is_apart and not rows_have_notes:
        return True
    rest = list(takewhile(lambda later: not _has_title(later, run[0], reading), rest))
    ahead = item.faces.union(*(later.faces for later in rest))
    begins_again = item.faces == run[0].faces or (covered >= SIX_FACES and bool(item.faces & {1, 6}))
    return begins_again and len(run) > 1 and bool(rest) and len(ahead) > 3


def _has_title(item: RunRow, first: RunRow, reading: Reading) -> bool:
    has_label = item.draft.label[:1].isupper() and item.draft.label != first.draft.label
    return has_label or any(is_title(reading.document[aside.span]) for aside in item.lead)
