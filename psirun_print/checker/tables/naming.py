"""Finds the die that a table is rolled on, or the reason why its numbers are no die results."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from psirun_print.checker.findings import quote
from psirun_print.checker.languages import whole, words
from psirun_print.checker.statements.meaning import LONGEST, title_key
from psirun_print.checker.statements.outline import Reading
from psirun_print.checker.tables.bands import CRITICAL, Faces, band_pattern, read_band
from psirun_print.checker.tables.dice import D6, POOL, TWO_D6, USUAL, Die, dice_in
from psirun_print.checker.tables.stated import StatedTable, Trust

_MOST_MODELS = 20


def with_die(table: StatedTable, reading: Reading, since: int) -> StatedTable:
    """`since` is where the table before it ends, whose die is not this one's."""
    language, bands, (start, end) = reading.language, table.bands, table.span
    intro = reading.text[max(since, table.section.heading[1], start - LONGEST) : start]
    near = "\n".join([*table.titles[:1], *intro.split("\n")[-2 - (table.layout == "grid") :]])
    rest, below, *_ = [*reading.text[end : end + LONGEST].split("\n"), ""]
    # "Level" or "Number of d6" may head something else than a roll, as "Roll (2d6)" does not.
    is_other = words(language.dice).sub("", title_key(table.head, language)).strip(" 0123456789d")
    is_other = "" if reading.names_a_table(table.head) else is_other
    has_critical = any(POOL.read(band) == CRITICAL for band in bands) and any(band.pair for band in bands)
    for trust, dice, is_near in (
        (Trust.HEADED, dice_in(table.head, language), not is_other),
        (Trust.NAMED, dice_in(near, language, rolled=True), not is_other),
        (Trust.NAMED, dice_in("\n".join((*table.titles[:3], intro)), language, rolled=True), False),
        (Trust.NAMED, [POOL] * has_critical, True),
    ):
        die = min(dice, key=lambda die: die.distance(bands) + 3 * die.strays(bands), default=None)
        is_headed = (
            die
            and trust == Trust.HEADED
            and (is_near or die.is_open or die.distance(bands) * 3 <= len(die.faces))
        )
        if die and (is_headed or _fits(table, die, is_near=is_near)):
            # "13+" on 2d6 shows that something is added, whether or not we saw it said.
            is_open = die.is_open or any(band.opens and not band.numbers & die.faces for band in bands)
            around = f"{table.head} {near if is_near else intro} {below}"
            is_open |= die != POOL and bool(words(language.modifier).search(around))
            table = table.on(
                die._replace(is_open=is_open), Trust.WORDS if is_other and not is_headed else trust
            )
            break
    else:
        is_rolled = table.is_prose or words(language.dice).search(f"{table.head} {near}")
        table = _unnamed(table, bool(is_rolled or any(row.speaker for row in table.rows)))
        if is_other:
            table = table._replace(skipped=f"its numbers are {quote(table.head)}, not a roll")
    if not table.is_prose and _clashes(table) > max(1, len(bands) // 3 * (table.trust > Trust.WORDS)):
        table = table._replace(skipped="most of its bands overlap, so they do not share out one roll")
    lines = "\n".join(intro.split("\n")[-1 - (table.layout == "grid") :]) + reading[table.span] + rest
    lines += f"\n{below}" if ("\t" in below) == ("\t" in lines) else ""
    return table._replace(unread=_unread(table, lines, reading))


def _fits(table: StatedTable, die: Die, *, is_near: bool) -> bool:
    """A die that is only named nearby may be for something else. Then the rows are not on it."""
    bands, distance = table.bands, die.distance(table.bands)
    if table.layout == "steps":
        return is_near and distance <= len(die.faces) / 4 and not die.is_open
    if table.layout == "bracketed" or not is_near:
        is_another = distance and not all(other.distance(table.bands) for other in USUAL)
        return not is_another and (distance <= len(die.faces) / 3 or (die.is_open and not table.head))
    counts_hits = any(die.read(band) == {0} for band in bands)  # "0: no successes"
    return die.is_open or (die.strays(bands) <= max(1, len(bands) // 4) and not counts_hits)


def _unnamed(table: StatedTable, is_rolled: bool) -> StatedTable:
    """Nothing says where its die ends, unless it is long. So its rows are only held against each other."""
    dice = (D6, TWO_D6) if any(band.opens for band in table.bands) else USUAL
    die = min(dice, key=lambda die: die.distance(table.bands))
    ends = {min(die.faces), max(die.faces)}
    spans = len(die.faces) >= 6 and ends <= table.on(die, Trust.SHAPE).faces <= die.faces
    trust = Trust.WORDS if is_rolled or (spans and die == D6) else Trust.SHAPE
    is_long = len(table.rows) > (18 if table.layout == "steps" else 10) and die.distance(table.bands) <= 3
    table = table.on(die._replace(name=die.name * (spans or is_long), is_open=not is_long), trust)
    are_counted = not table.is_prose and all(len(row.faces) == 1 for row in table.rows)
    if are_counted and not (is_long or (spans and is_rolled and len(table.rows) > len(die.faces) / 2)):
        return table._replace(skipped="its lines are numbered, and no die is named")
    is_blank = sum(not (row.outcome or row.speaker) for row in table.rows) * 2 >= len(table.rows)
    is_scattered = not is_rolled and sum(len(row.faces) for row in table.rows) > len(table.faces) + 3
    if is_blank or is_scattered or not (spans or is_long or (is_rolled and table.layout != "bracketed")):
        return table._replace(skipped="no die is named, and its rows do not share one out")
    return table


def _clashes(table: StatedTable) -> int:
    """The fewest rows that would have to go for the rest not to overlap. "7+" and "10+" add up."""
    clashes, covered = 0, set[int]()
    for row in sorted(table.rows, key=lambda row: max(row.faces)):
        is_clash = bool(row.faces & covered) and not row.band.opens
        clashes += is_clash
        covered.update(() if is_clash else row.faces)
    return clashes


def _unread(table: StatedTable, lines: str, reading: Reading) -> Faces:
    """What opens a line in the table or just after it may be a row in a form that we do not know."""
    language, opening = reading.language, "(?im)^" if "\t" in lines else r"(?im)(?:^|[.;]\s)"
    if re.search(rf"{opening}(?:\W?{whole(language.the_rest)}|[-−–]\d)", lines):
        return table.die.faces
    found = re.findall(rf"{opening}[^\d\t\n]{{0,12}}({band_pattern(language).pattern})", lines)
    return frozenset[int]().union(*(table.die.read(read_band(band, language)) for band in found))


def with_models(tables: Sequence[StatedTable]) -> Iterator[StatedTable]:
    """A book keeps to a few sets of bands. A table one row off from such a set was meant to have it."""
    shapes = [frozenset(band for band in table.bands if table.die.read(band) != CRITICAL) for table in tables]
    counts = Counter(shape for shape, table in zip(shapes, tables, strict=True) if table.is_read)
    models = [model for model, _ in counts.most_common(_MOST_MODELS)]
    for shape, table in zip(shapes, tables, strict=True):
        near = (each for each in models if each & shape and len(shape - each) == len(each - shape) == 1)
        model = next((each for each in near if counts[each] >= counts[shape]), frozenset())
        is_customary = counts[model] > max(counts[shape], 1)
        may_borrow = is_customary and table.trust < Trust.NAMED and len(shape) > 2 and not table.skipped
        dice = [die for die in USUAL if may_borrow and not die.distance(model)]
        for die in dice[:1] if dice and all(die.distance(shape) for die in USUAL) else ():
            table = table.on(die._replace(is_open=any(band.opens for band in model)), Trust.WORDS)
        yield table._replace(model=model, is_customary=is_customary)
