"""Each face of the die belongs to exactly one row."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType

from psirun_print.checker.checks.rows import check_row
from psirun_print.checker.findings import Code, Finding
from psirun_print.checker.known_table import KnownTable
from psirun_print.checker.statements.bands import SIX_FACES, Faces, show
from psirun_print.checker.statements.stated import StatedRow, StatedTable

_NONE: Mapping[Faces, int] = MappingProxyType({})


def check_table(
    table: StatedTable, known: KnownTable | None, usual: Mapping[Faces, int] = _NONE
) -> list[Finding]:
    """One finding at most for each row.

    Of two rows that overlap, the known table shows which is wrong. Without one, it is the row whose band is
    less `usual` in the text, or else the later.
    """
    faults = {row: fault for row in table.rows if known and (fault := check_row(row, table, known))}
    if not (table.is_sure or known):
        return []
    if known:
        usual = {row.faces: 1 for row in known.rows}
    for earlier, later in _overlaps(table):
        row, other = sorted((later, earlier), key=lambda each: (each not in faults, usual.get(each.faces, 0)))
        fault = faults.get(row)
        if fault and fault.code == Code.OVERLAP:
            continue
        name = f"{known.names[0]} " if known else ""
        cure = (
            fault.message.rpartition("; ")[2]
            if fault and fault.code == Code.BAND
            else "give each face one row"
        )
        message = (
            f"{name}{show(row.faces)} overlaps {show(other.faces)} on {show(row.faces & other.faces)}; {cure}"
        )
        faults[row] = Finding(
            row.place, Code.OVERLAP, message, (other.place, *(fault.related if fault else ()))
        )
    return list(faults.values())


def check_gap(table: StatedTable, name: str, elsewhere: Faces = frozenset()) -> list[Finding]:
    """`elsewhere` holds the faces of the table's other part, if a page break cut it in two."""
    if not (missing := SIX_FACES - table.faces - elsewhere):
        return []
    beside = min(table.rows, key=lambda row: min(abs(face - gap) for face in row.faces for gap in missing))
    message = f"{name} has no row for {show(missing)}; add one, or widen a band"
    return [Finding(beside.place, Code.GAP, message)]


def _overlaps(table: StatedTable) -> Iterator[tuple[StatedRow, StatedRow]]:
    """In prose, "on a 6 you also..." adds to a wider band, so one band inside another is no overlap."""
    if table.is_prose and not table.is_sure:
        return
    owners: dict[int, StatedRow] = {}
    for row in table.rows:
        for other in dict.fromkeys(owners[face] for face in row.faces if face in owners):
            if not (table.is_prose and (row.faces <= other.faces or other.faces <= row.faces)):
                yield other, row
        owners.update(dict.fromkeys(row.faces, row))
