"""A report for a program to read."""

import json

from psirun_print.checker.findings import Report
from psirun_print.problems import Place


def write(report: Report) -> str:
    findings = [
        {
            **_place(finding.place),
            "column": finding.place.column,
            "severity": finding.severity,
            "code": finding.code,
            "message": finding.message,
            "excerpt": finding.excerpt,
            "related": [_place(place) for place in finding.related],
        }
        for finding in report.findings
    ]
    understood = {"tables": report.tables, "statements": report.statements}
    return json.dumps({"findings": findings, "understood": understood}, indent=2)


def _place(place: Place) -> dict[str, str | int]:
    return {"file": place.file, "line": place.line, **({"page": place.page} if place.page else {})}
