"""Each face of a table's die belongs to exactly one row, and no row goes past the die."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from psirun_print.checker.book import Book
from psirun_print.checker.findings import Code, Finding, Verdicts
from psirun_print.checker.languages import Language, words
from psirun_print.checker.tables.bands import CRITICAL, Faces, show
from psirun_print.checker.tables.stated import StatedRow, StatedTable, Trust
from psirun_print.problems import Place


def check_coverage(book: Book) -> Verdicts:
    for table in book.tables:
        yield from Coverage(table, book.game.language).findings() if table.is_read else ()


class Coverage:
    """One slip often both doubles a face and leaves one out. Then its row takes the blame, once."""

    def __init__(self, table: StatedTable, language: Language, name: str = "") -> None:
        self._table, self._language, self._blamed = table, language, set[int]()
        self._rows = rows = list[StatedRow]()
        left = set(table.die.faces)
        for row in (row for row in table.rows if not row.is_remark and row.faces != CRITICAL):
            # Once sentences have shared out the whole die, a further range is a comment on them.
            rows += [row] if left or len(row.faces) == 1 or not table.is_prose else []
            left -= row.faces
        if sum(min(one.faces) > min(other.faces) for one, other in pairwise(rows)) * 2 >= len(rows):
            rows.reverse()
        self._rank = {face: at for at, face in enumerate(sorted(table.die.faces))}  # 21 follows 16 on a d66
        self._usual = [row.faces for row in table.known.rows] if table.known else []
        self._usual = self._usual or [table.die.read(band) for band in table.model]
        self._name = f"{table.known.names[0] if table.known else name} ".lstrip()

    def findings(self) -> Iterator[Finding]:
        yield from self._beyond()
        yield from self._overlaps()
        covered = self._table.faces & self._table.die.faces
        for gap in (frozenset(faces) for _, faces in groupby(self._rank, key=covered.__contains__)):
            if covered and not (gap <= covered | self._table.unread or self._is_blamed(gap)):
                yield from self._gap(gap, covered)

    def _beyond(self) -> Iterator[Finding]:
        """Several rows past the end are one slip: the wrong die is named."""
        die = self._table.die
        for at, row in enumerate(self._rows if not die.is_open else ()):
            if extra := row.faces - die.faces:
                self._blamed.add(at)
                message = f"{self._name}{show(row.faces)} is past the die: {die.name} has no {show(extra)}; "
                message += self._cure(row) or "mend the band, or name another die"
                if at - 1 not in self._blamed:
                    yield Finding(row.place, Code.BEYOND, message, (), self._table.trust >= Trust.NAMED)

    def _overlaps(self) -> Iterator[Finding]:
        rows, owners, pairs = self._rows, dict[int, int](), set[tuple[int, int]]()
        for at, row in enumerate(rows):
            pairs |= {(owners[face], at) for face in row.faces if face in owners}
            owners |= dict.fromkeys(row.faces, at)
        clashing = sorted(pair for pair in pairs if not self._adds_to(rows[pair[0]], rows[pair[1]]))
        clashes = Counter(at for pair in clashing for at in pair)
        widths = Counter(len(row.faces) for row in rows)

        def suspicion(at: int) -> tuple[bool, int, int, bool, Place]:
            is_uneven = len(widths) == 2 < len(rows) and widths[len(rows[at].faces)] == 1
            return self._is_odd(at), clashes[at], -self._joins(at), is_uneven, rows[at].place

        for pair in filter(self._blamed.isdisjoint, clashing):
            at = max(pair, key=suspicion)
            row, other = rows[at], rows[sum(pair) - at]
            self._blamed.add(at)
            shared = f"overlaps {show(other.faces)} on {show(row.faces & other.faces)}"
            fault = "has two rows" if row.faces == other.faces else shared
            message = f"{self._name}{show(row.faces)} {fault}; "
            message += self._cure(row) or "give each face one row"
            yield Finding(row.place, Code.OVERLAP, message, (other.place,), self._table.trust >= Trust.WORDS)

    def _adds_to(self, one: StatedRow, other: StatedRow) -> bool:
        """Whether one row is a special case of the other: "On a 4-6 you hit. On a 6 you also disarm them"."""
        table, (inner, outer) = self._table, sorted((one, other), key=lambda row: len(row.faces))
        says_so = table.layout != "grid" and words(self._language.also).search(inner.outcome)
        if says_so and inner.faces < outer.faces:
            return True
        is_extreme = inner.faces == outer.faces or inner.faces & {min(self._rank), max(self._rank)}
        is_natural = (table.is_prose and is_extreme) or (outer.band.opens and not table.known)
        is_slip = table.is_customary and not inner.band.opens
        return inner.faces <= outer.faces and bool(is_natural) and not is_slip

    def _gap(self, gap: Faces, covered: Faces) -> Iterator[Finding]:
        """A few results may be picked out on purpose, and sentences more often leave the rest unsaid."""
        table, rows, is_unsaid = self._table, self._rows, self._table.layout in ("sentences", "line")
        is_closed = not table.die.is_open
        beside = [at for at, row in enumerate(rows) if self._touch(*sorted((row.faces, gap), key=min))]
        at = max(beside, key=lambda at: (self._is_odd(at), min(rows[at].faces)), default=0)
        if min(covered) < min(gap) < max(covered):
            is_hole = len(gap) * (1 + is_unsaid) <= len(covered)
            is_likely = is_hole and (len(rows) > 2 or len(gap) * 3 < len(covered))
        else:
            is_hole = is_closed and len(table.die.faces - covered) * (1 + 2 * is_unsaid) < len(covered)
            is_likely = False
        is_likely |= table.is_customary and any(each & gap and each > rows[at].faces for each in self._usual)
        is_certain = table.trust >= Trust.NAMED and (is_hole or (is_closed and table.trust == Trust.HEADED))
        if table.known:
            is_certain, is_likely = not table.is_prose, False
        elif table.place.page and (len(beside) < 2 or len({rows[at].place.page for at in beside}) > 1):
            is_certain, is_likely = False, is_certain or is_likely  # a PDF may lose a row at a table's edge
        if rows and (is_certain or is_likely):
            name = self._name or f"this {f'{table.die.name} ' * (table.trust >= Trust.NAMED)}table "
            others = tuple(rows[other].place for other in beside if other != at)
            message = f"{name}has no row for {show(gap)}; add one, or widen a band"
            yield Finding(rows[at].place, Code.GAP, message, others, is_certain)

    def _is_blamed(self, gap: Faces) -> bool:
        """Whether a gap lies where a row that is already blamed stands."""
        lows = [-1, *(min(row.faces) for row in self._rows)]
        highs = [*(max(row.faces) for row in self._rows), 10**4]
        return any(lows[at] < min(gap) and max(gap) < highs[at + 1] for at in self._blamed)

    def _joins(self, at: int) -> int:
        """How many of a row's ends meet the next row, or the end of the die."""
        rows, faces = self._rows, self._rows[at].faces
        low = self._touch(rows[at - 1].faces, faces) if at else min(self._rank) in faces
        high = self._touch(faces, rows[at + 1].faces) if at + 1 < len(rows) else max(self._rank) in faces
        return low + high

    def _touch(self, below: Faces, above: Faces) -> bool:
        return self._rank.get(min(above), -9) - self._rank.get(max(below), -9) == 1

    def _is_odd(self, at: int) -> bool:
        return self._rows[at].faces not in self._usual

    def _cure(self, row: StatedRow) -> str:
        if not self._table.known:
            return ""
        lacking = set(self._usual) - {other.faces for other in self._rows} - {CRITICAL}
        right = max(lacking, key=lambda faces: (len(faces & row.faces), min(faces)), default=None)
        return f"it is {show(right)} in the rules" if right else ""
