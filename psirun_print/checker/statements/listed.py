"""Reads the die tables that a text sets out in rows."""

import re
from collections.abc import Iterator

from psirun_print.checker.documents.document import Span
from psirun_print.checker.languages.language import words
from psirun_print.checker.statements.bands import CRITICAL
from psirun_print.checker.statements.lines import STRONG
from psirun_print.checker.statements.meaning import LONGEST, meaning
from psirun_print.checker.statements.outline import is_title
from psirun_print.checker.statements.runs import RunRow, read_runs
from psirun_print.checker.statements.stated import Reading, StatedRow, StatedTable

_DIE_SIZES = (4, 6, 8, 10, 12, 20, 100)
_UNIT = re.compile(r"([^\W\d_]+)((?:\s\w+){0,2}(?:\s?[:\t]|$)|\s?[.,;/])?")


def read_listed(reading: Reading) -> Iterator[StatedTable]:
    document = reading.document
    for run in read_runs(reading):
        if not _may_be_dice(run, reading):
            continue
        first = run[0]
        rows = tuple(_row(item, reading) for item in run)
        section = reading.outline.section_at(first.draft.band.start)
        lead = [document[aside.span][:200] for aside in reversed(first.lead)]
        titled = [
            line
            for line, aside in zip(lead, reversed(first.lead), strict=True)
            if aside.is_heading or is_title(line)
        ]
        intro = [line for line in lead[:1] if line.endswith(":")]
        titles = tuple(dict.fromkeys(filter(None, (first.draft.label, *intro, *titled, *section.titles))))
        about_dice = any(words(reading.language.dice).search(line) for line in (*titles[:2], *lead[:1]))
        is_sure = _is_sure(run, rows, about_dice=about_dice)
        are_steps = not is_sure and all(len(row.faces) == 1 for row in rows)
        spans = (
            () if are_steps else tuple(span for item in run for span in (item.draft.band, *item.draft.parts))
        )
        opens = bool(titled) and not any(line.endswith((".", ":")) for line in lead[: lead.index(titled[0])])
        yield StatedTable(
            titles, rows, document.place(max(section.heading, 0)), spans, is_sure=is_sure, opens_section=opens
        )


def _may_be_dice(run: list[RunRow], reading: Reading) -> bool:
    """Numbered steps, page numbers and amounts of one thing ("1-3 load", "4-5 load") are not."""
    style = run[0].draft.style
    if all(len(item.faces) == 1 for item in run) and style not in (*STRONG, "cell"):
        are_steps = all(item.faces == {step} for step, item in enumerate(run, min(run[0].faces)))
        if len(run) < (6 if are_steps else 3):
            return False
    if any(item.draft.style for item in run) or reading.names_a_table(run[0].draft.label):
        return True
    openings = [_UNIT.match(reading.document.text, *item.draft.parts[0]) for item in run]
    units = {opening[1].casefold().rstrip("s") if opening else "" for opening in openings}
    is_unit = all(
        opening and (opening[2] or opening[1].islower()) and opening[1] not in reading.language.small_words
        for opening in openings
    )
    return not (len(units) == 1 and is_unit)


def _is_sure(run: list[RunRow], rows: tuple[StatedRow, ...], *, about_dice: bool) -> bool:
    faces = frozenset().union(*(row.faces for row in rows)) - CRITICAL
    style = run[0].draft.style
    if len(rows) < 2 or not faces or sum(not (row.outcome or row.speaker) for row in rows) * 2 >= len(rows):
        return False
    if len(rows) > 2 and len({max(row.faces) for row in rows}) == 1:
        return False  # "2+, 4+, 6+" are thresholds that add up
    if all(len(row.faces) == 1 for row in rows):
        counts_up = len(rows) in _DIE_SIZES and max(faces) <= len(rows) <= len(faces) + 1
        return counts_up and style != "." and not run[0].draft.doubtful and (about_dice or len(rows) > 8)
    spans_a_die = min(faces) <= 1 and max(faces) in _DIE_SIZES[1:]
    # A slip makes a face or two count twice. Ranges that share more, as weapons' do, were never a table.
    twice = sum(len(row.faces - CRITICAL) for row in rows) - len(faces)
    if run[0].draft.doubtful:
        return spans_a_die and style != "cell" and (about_dice or (style == "bracketed" and twice < 2))
    if about_dice or any(row.speaker for row in rows):
        return spans_a_die or bool(style) or all(row.outcome[:1].isupper() for row in rows)
    if max(faces) > 6:
        return spans_a_die and bool(style) and twice < 3
    return (spans_a_die or bool(style) or all(row.outcome[:1].isupper() for row in rows)) and twice < 4


def _row(item: RunRow, reading: Reading) -> StatedRow:
    document = reading.document
    parts = [part for part in item.draft.parts if part.end > part.start] or [Span(item.draft.band.end, 0)]
    text, starts = "", []
    for part in parts:
        joint = "\n" if document.text[part.start - 1] == "\n" else "\t"
        # A cell that is a bare number is followed by its column's heading: "2" "Stress".
        text += (" " if text.rpartition("\t")[2].isdecimal() else joint) * bool(text)
        starts.append((len(text), part.start))
        text += document.text[part.start : min(part.end, part.start + LONGEST)]
    place, outcome_place = document.place(item.draft.band.start), document.place(parts[0].start)
    say, speaker_place = reading.speakers.in_row(text), place
    if say:
        index, offset = max(start for start in starts if start[0] <= say.at)
        speaker_place = document.place(offset + say.at - index)
        before, after = text[: say.start].rstrip("(["), text[say.end :].lstrip(")]")
        # What stands on the lines below a row's first say is a note on the whole table.
        text = before + "\t" + (after.partition("\n")[0] if re.search(r"\w{4}", before) else after)
    outcome = re.sub(r"^[^\w+]+|(?<![\s(\[.;,:—–-])[\s(\[.;,:—–-]+$", "", text)
    speaker = say.speaker if say else None
    return StatedRow(
        item.faces, place, outcome, meaning(outcome, reading.language), outcome_place, speaker, speaker_place
    )
