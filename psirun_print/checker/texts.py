"""Runs every check on rules texts. Several texts are read as the parts of one book."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from psirun_print.checker.checks.costs import check_costs
from psirun_print.checker.checks.counts import check_counts
from psirun_print.checker.checks.identity import own_title
from psirun_print.checker.checks.references import check_references
from psirun_print.checker.checks.restatements import check_restatements
from psirun_print.checker.checks.tables import check_tables
from psirun_print.checker.checks.terms import check_terms
from psirun_print.checker.documents.document import Document
from psirun_print.checker.findings import Finding, Report
from psirun_print.checker.known_game import KnownGame
from psirun_print.checker.languages.language import any_of, whole
from psirun_print.checker.statements.costs import read_costs
from psirun_print.checker.statements.listed import read_listed
from psirun_print.checker.statements.meaning import title_key
from psirun_print.checker.statements.outline import Outline
from psirun_print.checker.statements.prose import ProseReader
from psirun_print.checker.statements.speakers import Speakers
from psirun_print.checker.statements.stated import Reading, StatedTable

_MOST_NAMES = 200


def check_texts(documents: Sequence[Document], game: KnownGame) -> Report:
    speakers = game.speakers() if game.speaker_names else _speakers_in(documents, game)
    return check_readings([begin_reading(document, game, speakers) for document in documents], game)


def begin_reading(document: Document, game: KnownGame, speakers: Speakers) -> Reading:
    titles = {title_key(name, game.language) for table in game.tables for name in table.names}
    return Reading(document, Outline(document), game.language, speakers, titles - {""})


def check_readings(readings: Sequence[Reading], game: KnownGame) -> Report:
    report = check_tables(_tables(readings, game), game)
    report += check_costs([cost for reading in readings for cost in read_costs(reading)], game)
    for reading in readings:
        report += check_counts(reading, game)
    restated = _not_yet_found(check_restatements(readings), report.findings)
    return report + Report((*restated, *check_terms(readings, game), *check_references(readings, game)))


def _tables(readings: Sequence[Reading], game: KnownGame) -> list[StatedTable]:
    """Listed tables come first, since their titles are the names that sentences may use."""
    listed = [list(read_listed(reading)) for reading in readings]
    found = dict.fromkeys(
        title.rstrip(" :")
        for tables in listed
        for table in tables
        for title in table.titles[:3]
        if table.is_sure
        and len(title) < 30
        and title_key(title, game.language) == own_title(table, game.language) != ""
    )
    names = [*(name for table in game.tables for name in table.names), *list(found)[:_MOST_NAMES]]
    prose = [
        ProseReader(reading, names, tables).tables() for reading, tables in zip(readings, listed, strict=True)
    ]
    return [table for tables in (*listed, *prose) for table in tables]


def _speakers_in(documents: Sequence[Document], game: KnownGame) -> Speakers:
    """With no game to say so, the words that keep closing a sentence after a role are what it is given."""
    language = game.language
    role = whole(any_of(name for names in language.roles.values() for name in names))
    closing = re.compile(
        rf"(?:^|[.;,(—–]\s?)(?:\w{{1,3}}\s){{0,2}}{role}((?:\s[^\W\d]+){{1,4}})(?=[.)]|$)",
        re.I | re.MULTILINE,
    )
    endings = Counter(
        " ".join(word for word in ending.casefold().split() if word not in language.small_words)
        for document in documents
        for ending in closing.findall(document.text)
    )
    phrases = [ending for ending, count in endings.most_common(1) if ending and count > 1]
    return Speakers(language.roles, phrases, None, language)


def _not_yet_found(vague: Iterable[Finding], exact: Sequence[Finding]) -> list[Finding]:
    """Two sentences that differ need no finding once another check has said which of them is wrong."""
    lines = {finding.place._replace(column=0) for finding in exact}
    return [
        finding
        for finding in vague
        if not any(place._replace(column=0) in lines for place in (finding.place, *finding.related))
    ]
