"""Holds one row against the table it restates: its band, its outcome and its first say."""

from collections.abc import Iterable

from psirun_print.checker.findings import Code, Finding, quote
from psirun_print.checker.known_table import KnownRow, KnownTable
from psirun_print.checker.statements.bands import CRITICAL, Faces, show
from psirun_print.checker.statements.meaning import amounts
from psirun_print.checker.statements.stated import StatedRow, StatedTable


def check_row(row: StatedRow, table: StatedTable, known: KnownTable) -> Finding | None:
    touched = [other for other in known.rows if other.faces & row.faces]
    if row.faces == CRITICAL and not touched:
        return None
    meant = [] if known.is_ambiguous(row.said) else known.meant_by(row.said)
    if table.is_prose and not (meant or row.speaker or (table.is_sure and known.key)):
        return None
    return (
        _wrong_outcome(row, table, known, touched, meant)
        or _wrong_band(row, table, known, touched, meant)
        or _wrong_amount(row, known, touched)
        or _wrong_speaker(row, known, touched)
    )


def _faces(rows: Iterable[StatedRow | KnownRow]) -> Faces:
    return frozenset().union(*(row.faces for row in rows))


def _wrong_outcome(
    row: StatedRow, table: StatedTable, known: KnownTable, touched: list[KnownRow], meant: list[KnownRow]
) -> Finding | None:
    """The outcome is another row's. That is the band's fault if the band is amiss too."""
    if not meant or row.faces <= _faces(meant):
        return None
    merges_rows = row.faces == _faces(touched) and len(touched) > 1
    if table.is_prose and merges_rows and len(meant) > 1 and row.faces & _faces(meant):
        return None
    shares_a_face = not table.is_prose and any(
        other is not row and other.faces & row.faces for other in table.rows
    )
    if len(touched) == 1 and not shares_a_face and (row.faces == touched[0].faces or len(row.faces) == 1):
        message = f"{_outcomes(row, known, touched[0])}; this outcome belongs to {show(_faces(meant))}"
        return Finding(row.outcome_place, Code.OUTCOME, message, (touched[0].place,))
    return _band_finding(row, known, _nearest(row, meant))


def _wrong_band(
    row: StatedRow, table: StatedTable, known: KnownTable, touched: list[KnownRow], meant: list[KnownRow]
) -> Finding | None:
    """The band cuts through a row. Merging whole rows is fine, and so is listing a row's faces one by one."""
    walks_through = table.is_sure and all(other.faces & table.faces for other in known.rows)
    if not (row.is_whole or walks_through) or row.faces == _faces(touched):
        return None
    if len(touched) == 1 and row.faces < touched[0].faces:
        siblings = [other for other in table.rows if other is not row and other.faces <= touched[0].faces]
        if siblings or (len(table.rows) == 1 and len(row.faces) == 1):
            return None
    if not touched and known.key == "":
        return None  # the other copy may be partial
    return _band_finding(row, known, _nearest(row, meant or touched or list(known.rows)))


def _nearest(row: StatedRow, candidates: list[KnownRow]) -> KnownRow:
    return max(candidates, key=lambda other: (other.speaker == row.speaker, -len(other.faces ^ row.faces)))


def _band_finding(row: StatedRow, known: KnownTable, right: KnownRow) -> Finding:
    message = (
        f"{known.names[0]} {show(row.faces)} is the wrong band for this row; "
        f"it is {show(right.faces)} in {known.source}"
    )
    return Finding(row.place, Code.BAND, message, (right.place,))


def _wrong_amount(row: StatedRow, known: KnownTable, touched: list[KnownRow]) -> Finding | None:
    if len(touched) != 1:
        return None
    right = amounts(touched[0].said | touched[0].detail)
    if all(numbers & right.get(noun, numbers) for noun, numbers in amounts(row.said).items()):
        return None
    message = f"{_outcomes(row, known, touched[0])}; make the numbers agree"
    return Finding(row.outcome_place, Code.OUTCOME, message, (touched[0].place,))


def _outcomes(row: StatedRow, known: KnownTable, right: KnownRow) -> str:
    here = f"{known.names[0]} {show(row.faces)} is {quote(row.outcome)} here"
    return f"{here}, but {quote(right.outcome)} in {known.source}"


def _wrong_speaker(row: StatedRow, known: KnownTable, touched: list[KnownRow]) -> Finding | None:
    for other in touched:
        if row.speaker and other.speaker and row.speaker != other.speaker:
            message = (
                f"{known.names[0]} {show(row.faces & other.faces)} goes to '{row.speaker}' here, "
                f"but to '{other.speaker}' in {known.source}; make first say agree"
            )
            return Finding(row.speaker_place, Code.FIRST_SAY, message, (other.speaker_place,))
    return None
