"""Holds every die table and every claim about one against the game, or else against its other copies."""

from collections import Counter
from collections.abc import Iterator, Sequence

from psirun_print.checker.checks.copies import Copies
from psirun_print.checker.checks.coverage import check_gap, check_table
from psirun_print.checker.checks.identity import own_title, sort_out
from psirun_print.checker.findings import Code, Finding, Report
from psirun_print.checker.known_game import KnownGame
from psirun_print.checker.known_table import KnownTable
from psirun_print.checker.statements.meaning import title_key
from psirun_print.checker.statements.stated import StatedTable


def check_tables(tables: Sequence[StatedTable], game: KnownGame) -> Report:
    identified = [pair for table in tables for pair in sort_out(table, game)]
    copies = Copies([table for table, known in identified if not known], game.language)
    in_section = Counter((table.section, known) for table, known in identified)
    usual = Counter(row.faces for table in tables if table.is_sure for row in table.rows)
    findings: list[Finding] = []
    understood = Counter[str]()
    for index, (table, known) in enumerate(identified):
        reference = known or copies.reference_for(table)
        faults = check_table(table, reference, usual)
        findings += faults
        if (
            known
            and not table.is_prose
            and not any(fault.code in (Code.BAND, Code.OVERLAP) for fault in faults)
        ):
            neighbours = [other for other, same in identified[max(index - 1, 0) : index + 2] if same is known]
            findings += _gap(table, known, neighbours, game, is_alone=in_section[table.section, known] == 1)
        if not table.is_prose and len(table.rows) > 1:
            understood["tables"] += bool(reference or table.is_sure)
        elif reference or table.is_sure:
            understood["statements"] += sum(
                bool(table.is_sure or row.speaker or (reference and reference.meant_by(row.said)))
                for row in table.rows
            )
    return Report(tuple(findings), understood["tables"], understood["statements"])


def _gap(
    table: StatedTable, known: KnownTable, neighbours: list[StatedTable], game: KnownGame, *, is_alone: bool
) -> Iterator[Finding]:
    is_titled = own_title(table, game.language) == title_key(known.names[0], game.language)
    is_quoted_row = len(table.rows) == 1 and not (is_alone and is_titled and table.opens_section)
    if not is_quoted_row:
        parts = (other for other in neighbours if len(other.rows) + len(table.rows) <= len(known.rows))
        rest = frozenset[int]().union(*(other.faces for other in parts))
        for finding in check_gap(table, known.names[0], rest):
            missing = [row.place for row in known.rows if not row.faces <= table.faces | rest]
            yield finding._replace(related=tuple(missing))
