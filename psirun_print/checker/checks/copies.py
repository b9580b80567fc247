"""Holds a table that the game does not have against its other copies in the text."""

from collections import Counter, defaultdict
from itertools import product
from statistics import mean

from psirun_print.checker.book import Book
from psirun_print.checker.checks.rows import fault_in
from psirun_print.checker.findings import Code, Finding, Verdicts
from psirun_print.checker.statements.meaning import likeness
from psirun_print.checker.tables.identity import own_title
from psirun_print.checker.tables.stated import KnownTable, StatedTable

_MOST = 20  # tables under one title, and rows in one; keeps the work in step with the text's length


def check_copies(book: Book) -> Verdicts:
    """The copy that more of the others agree with is right, or else the first. A tie is only a warning."""
    groups, language = defaultdict(list), book.game.language
    for table in book.tables:
        if not table.known and (table.is_read or table.is_prose) and len(table.rows) <= _MOST:
            groups[own_title(table, language)[1]].append(table)
    for group in (tables[:_MOST] for key, tables in groups.items() if key and tables[1:]):
        name, listed = own_title(group[0], language)[0], [each for each in group if not each.is_prose]
        faults = {pair: _faults(*pair, name) for pair in product(group, listed) if pair[0] is not pair[1]}
        agreed = [pair for pair in faults if faults[pair] == [] == faults.get(pair[::-1], [])]
        votes = Counter(other for _, other in agreed)
        ranked = sorted(listed, key=lambda each: (bool(each.die.distance(each.bands)), -votes[each]))
        for table in group:
            better = ranked[: ranked.index(table)] if table in listed else ranked
            for best in [other for other in better if faults[table, other] is not None][:1]:
                for fault in faults[table, best] or ():
                    yield fault._replace(
                        is_certain=votes[best] > votes[table] or fault.code == Code.FIRST_SAY
                    )


def _faults(table: StatedTable, other: StatedTable, name: str) -> list[Finding] | None:
    """None if the two are different tables. A slip changes one row or swaps two, and no more."""
    is_alike = mean(max(likeness(row.said, one.said) for one in other.rows) for row in table.rows) >= 0.5
    is_copy = table.section != other.section and table.die.faces == other.die.faces and is_alike
    if is_prose := table.is_prose:
        is_copy = table.section.heading == other.section.heading or table.titles != table.section.titles
    if not is_copy:
        return None
    found = [fault for row in table.rows if (fault := fault_in(row, table, KnownTable((name,), other.rows)))]
    if is_prose or not table.section.may_repeat(other.section):
        return [fault for fault in found if fault.code == Code.FIRST_SAY] or (None if found else [])
    is_swap = {row.said for row in table.rows} == {row.said for row in other.rows}
    return found if len(found) <= 1 + is_swap else None
