"""A report for a person to read."""

from collections.abc import Sequence

from psirun_print.checker.findings import Code, Finding, Report
from psirun_print.problems import Place

_MOST_PLACES = 12


def write(report: Report) -> str:
    return "".join(f"{_finding(finding)}\n\n" for finding in report.findings) + summary(report)


def summary(report: Report) -> str:
    found = f"{_count(len(report.errors), 'error')}, {_count(len(report.warnings), 'warning')}."
    understood = (
        f"Understood {_count(report.tables, 'die table')} and {_count(report.statements, 'other statement')}"
    )
    if not (report.tables or report.statements):
        understood += ", so no rule was checked"
    return f"{found} {understood}."


def _finding(finding: Finding) -> str:
    place = finding.place
    column = f":{place.column}" if place.column else ""
    lines = [f"{place}{column}: {finding.severity}: {finding.message} [{finding.code}]"]
    if finding.excerpt:
        lines += [f"    {finding.excerpt}", f"    {' ' * finding.caret}^"]
    if finding.code == Code.TERM:
        lines += _places("also at", finding.related[:-1], place) + _places(
            "defined at", finding.related[-1:], place
        )
    else:
        lines += _places(
            "also at" if finding.code == Code.UNTRANSLATED else "compare", finding.related, place
        )
    return "\n".join(lines)


def _places(verb: str, places: Sequence[Place], here: Place) -> list[str]:
    briefs = list(dict.fromkeys(_brief(place, here) for place in places))
    more = f" and {len(briefs) - _MOST_PLACES} more" if len(briefs) > _MOST_PLACES else ""
    return [f"    {verb} {', '.join(briefs[:_MOST_PLACES])}{more}"] if briefs else []


def _brief(place: Place, here: Place) -> str:
    if place.file != here.file:
        return str(place)
    return f"page {place.page} line {place.line}" if place.page else f"line {place.line}"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
