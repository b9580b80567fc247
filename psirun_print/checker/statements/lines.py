"""Finds the rows on one line of text: none, one or several."""

import re
from collections.abc import Iterator
from itertools import pairwise

from psirun_print.checker.documents.document import Span
from psirun_print.checker.languages.language import whole, words
from psirun_print.checker.statements.bands import is_range
from psirun_print.checker.statements.stated import Reading, RowDraft

STRONG = (":", "dash")  # styles that ordinary sentences do not fall into by chance
_AFTER = re.compile(r"[)\]]?\s?(?:(?P<colon>:|=>?|->|[→⇒])|(?P<dash>—|[–-](?=\s))|(?P<dot>\.(?=\s))|,)?\s?")
_DELIMITER = re.compile(r"[.;:,|/·•(\[\t?!—–]\s?$")
_TRAILING = re.compile(r"(?:[(\[]|[:—–=]\s|\.\.\s?|\s-\s)$")
_LONGEST_TRAILING_ROW = 160


def rows_on(
    line: Span, reading: Reading, *, is_bullet: bool = False, is_wrapped: bool = False
) -> list[RowDraft]:
    """`is_wrapped` says that the line may be going on with the sentence of the one above."""
    text = reading.document.text
    bands = list(reading.band.finditer(text, *line))
    if trailing := _trailing_rows(bands, line, reading):
        return trailing
    found = list(_leading_rows(bands, line, reading, is_bullet, is_wrapped))
    if len(found) == 2 and not found[1].style and not found[0].label and not _is_range(found[1], reading):
        found.pop()  # "3-4 Setback, 1 stress" is one row
    for draft, following in pairwise(found):
        draft.parts[0] = Span(draft.parts[0].start, max(following.band.start, draft.parts[0].start))
    return found


def _leading_rows(
    bands: list[re.Match[str]], line: Span, reading: Reading, is_bullet: bool, is_wrapped: bool
) -> Iterator[RowDraft]:
    text, language = reading.document.text, reading.language
    lead_in = re.compile(rf"{whole(language.before_band)}\s$", re.IGNORECASE)
    first: RowDraft | None = None
    for index, band in enumerate(bands):
        start = max(line.start, band.start() - 120)
        before, led = lead_in.subn("", text[start : band.start()])
        after = _AFTER.match(text, band.end(), line.end)
        assert after  # every part of it is optional
        style = {"colon": ":", "dash": "dash", "dot": "."}.get(after.lastgroup or "", "")
        rest = text[after.end() : min(line.end, after.end() + 20)]
        ranged = is_range(band[0], language)
        if start == line.start and not re.search(r"\w", before):
            is_row = style in STRONG or (is_bullet if led else not (is_wrapped and not rest[:1].isupper()))
            style = style or ("." if after[0].startswith(")") and "(" not in before else "")
        elif (not rest and style != ":") or (led and style != ":") or (first and style != first.style):
            is_row = False
        elif _DELIMITER.search(before):
            opens_many = rest[:1].isupper() and any(
                is_range(other[0], language) for other in bands[index + 1 : index + 4]
            )
            is_row = style == ":" or bool(first) or (style != "." and (ranged or opens_many))
        elif first:
            is_row = (style in STRONG and (ranged or rest[:1].isupper())) or (ranged and rest[:1].isupper())
        else:
            is_row = (style == ":" and ranged) or (style != "." and reading.names_a_table(before))
        if is_row:
            label = "" if first else re.split(r"[.!?]\s(?=.*\w)", before)[-1].strip(" \t.:—–-([")
            draft = RowDraft(Span(*band.span()), style, [Span(after.end(), line.end)], label)
            first = first or draft
            yield draft


def _trailing_rows(bands: list[re.Match[str]], line: Span, reading: Reading) -> list[RowDraft]:
    """Rows that put the outcome first: "Success (4-6)", or "Success: 4-6"."""
    text = reading.document.text
    if not bands or line.end - line.start > _LONGEST_TRAILING_ROW * len(bands[:6]):
        return []
    opening = text[line.start : bands[0].start()]
    if not re.search(r"\w", opening) or words(reading.language.before_band).search(opening[-12:]):
        return []
    ends = [
        band
        for band in bands
        if _TRAILING.search(text[max(line.start, band.start() - 4) : band.start()])
        and re.match(r"[)\]](?:\s?[:,;.—–-]|$)|[;,]\s\D|\.?$", text[band.end() : line.end])
    ]
    if not ends or ends[0] is not bands[0]:
        return []
    cuts = [line.start]
    for band, following in pairwise(ends):
        cuts.append(max(band.end(), *(text.rfind(stop, band.end(), following.start() - 2) for stop in ",;.")))
    label, colon, _ = opening[:-2].partition(":")
    if colon or reading.names_a_table(label):
        cuts[0] += len(label + colon)
    else:
        label = ""
    drafts: list[RowDraft] = []
    for band, (start, end) in zip(ends, pairwise([*cuts, line.end]), strict=True):
        parts = [Span(start, band.start()), Span(band.end(), end)]
        style = "bracketed" if text[band.start() - 1] in "([" else "trailing"
        drafts.append(RowDraft(Span(*band.span()), style, parts, "" if drafts else label.strip(), True))
    return drafts


def _is_range(draft: RowDraft, reading: Reading) -> bool:
    return is_range(reading.document[draft.band], reading.language)
