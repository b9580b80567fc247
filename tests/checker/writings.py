"""The same die tables, set out in the many ways that people write them."""

from typing import NamedTuple


class Row(NamedTuple):
    low: int
    high: int
    outcome: str
    speaker: str


def _rows(*rows):
    return [Row(*row) for row in rows]


TABLES = {
    "Goal": _rows((4, 6, "Your attempt succeeds", "GM"), (1, 3, "Your attempt fails", "Player")),
    "Reveal": _rows(
        (6, 6, "A memory returns", "Player"),
        (4, 5, "A memory returns", "Other players"),
        (1, 3, "Nothing comes back", "GM"),
    ),
    "Chase": _rows(
        (5, 6, "The pursuit makes no headway", "GM"),
        (3, 4, "The pursuit advances one locale", "GM"),
        (1, 2, "The pursuit advances two locales", "GM"),
    ),
    "Psi": _rows(
        (5, 6, "Your gift stays under control", "Player"),
        (3, 4, "Your gift surges", "GM"),
        (1, 2, "Your gift runs wild", "GM"),
    ),
    "Harm": _rows(
        (5, 6, "You aren't hurt", "Player"),
        (4, 4, "You are impaired until the scene ends", "Player"),
        (3, 3, "You are impaired until the session ends", "GM"),
        (2, 2, "You are impaired permanently", "GM"),
        (1, 1, "You lie dying", "Player"),
    ),
    "Capture": _rows(
        (4, 6, "Nobody is taken", "Player"),
        (2, 3, "Someone is taken", "GM"),
        (1, 1, "Everybody is taken", "Other players"),
    ),
    "Disappear": _rows((4, 6, "You do not vanish", "Player"), (1, 3, "You vanish", "GM")),
}


def _joined(joint):
    return lambda low, high: joint.join(map(str, dict.fromkeys((low, high))))


def _listed(joint, last):
    def band(low, high):
        faces = list(map(str, range(low, high + 1)))
        return last.join(filter(None, (joint.join(faces[:-1]), faces[-1])))

    return band


def _open_ended(more, less):
    def band(low, high):
        if low < high and (low == 1) != (high == 6):
            return f"{low}{more}" if high == 6 else f"{high}{less}"
        return _joined("–")(low, high)

    return band


def _pips(low, high):
    return "⚀⚁⚂⚃⚄⚅"[low - 1 : high]


class Way(NamedTuple):
    """Templates for a table's opening, each of its rows, and its end."""

    head: str
    row: str
    band: object = _joined("-")
    tail: str = "\n"
    suffix: str = ".md"
    upwards: bool = False

    def write(self, tables):
        """The text, and the lines that each row spans by its table's name and its index."""
        text, lines = "", {}
        for name, rows in tables.items():
            text += self.head.format(name=name, NAME=name.upper())
            for index, row in sorted(enumerate(rows), reverse=self.upwards):
                lowered = row.outcome[0].lower() + row.outcome[1:]
                written = self.row.format(
                    band=self.band(row.low, row.high),
                    Outcome=row.outcome,
                    outcome=lowered,
                    Who=row.speaker,
                    who="the " + (row.speaker if row.speaker == "GM" else row.speaker.lower()),
                    name=name,
                )
                first = text.count("\n") + 1
                lines[name, index] = range(first, first + written.rstrip("\n").count("\n") + 1)
                text += written
            text += self.tail
        return text, lines


_H = "## {name}\n\n"
WAYS = {
    "paragraphs": Way(_H, "{band}: {Outcome}. {Who} has first say.\n\n"),
    "bold bullets": Way(_H, "- **{band}** {Outcome}. *First say: {Who}*\n", _joined("–")),
    "dashes": Way("**{name} roll**\n\n", "* {band} — {outcome} ({Who})\n", _joined(" to ")),
    "slashes": Way(
        "{name}\n-----\n", "+ __{band}:__ {Outcome}; first say goes to {who}.\n", _listed("/", "/")
    ),
    "open ends": Way(_H, "{band} = {Outcome} [{Who}]  \n", _open_ended("+", "-"), upwards=True),
    "worded ends": Way(
        _H, "- {band}: {Outcome}, and {who} speaks first.\n", _open_ended(" or more", " or less")
    ),
    "pips": Way(_H, "{band} {Outcome}. {Who}\n", _pips),
    "bulleted prose": Way(_H, "- On a {band}, {outcome} and {who} has first say.\n", _listed(", ", " or ")),
    "sentences": Way(_H, "On a {band}, {outcome}, and {who} gets the first say.\n"),
    "named sentences": Way("", "A {band} in {name} means {outcome}, and {who} has first say.\n\n"),
    "conditions": Way(_H, "If you roll {band}, {outcome}. First say belongs to {who}.\n\n", _joined("–")),
    "band last": Way(_H, "- {Outcome} ({band}): {Who} has first say.\n"),
    "one line": Way("**{name}:** ", "{band}: {outcome} ({Who}); ", tail="\n\n"),
    "one line, bare": Way("{name} — ", "{band} {Outcome}, {Who} has first say / ", tail="\n\n"),
    "say below": Way(_H, "- {band}: {Outcome}\n  - First say: {Who}\n"),
    "rows as headings": Way(_H, "### {band}\n\n{Outcome}.\n\n{Who} has first say.\n\n"),
    "quoted": Way("> **{NAME}**\n>\n", "> {band}. {Outcome}. {Who} has first say.\n"),
    "pipe table": Way(
        _H + "| d6 | Result | First say |\n|:-:|---|---|\n", "| {band} | {Outcome} | {Who} |\n"
    ),
    "pipe table, turned about": Way(
        _H + "First say | What happens | Roll\n--- | --- | ---\n",
        "{Who} | {Outcome} | **{band}**\n",
        upwards=True,
    ),
    "one pipe table": Way("", "| {name} | {band} | {Outcome} | {Who} |\n", tail=""),
    "name in the header": Way("| {name} | | |\n|---|---|---|\n", "| {band} | {Who} | {Outcome} |\n"),
    "tabs": Way("{NAME}\n", "{band}\t{Outcome}\t{Who}\n", suffix=".txt"),
    "aligned": Way(
        "{NAME}\n  Die     Outcome      First say\n", "  {band:7} {Outcome:44} {Who}\n", suffix=".txt"
    ),
    "wrapped": Way("{NAME}\n", "{band}) {Outcome}. {Who}\n     has first say.\n", tail="", suffix=".txt"),
    "html table": Way(
        "<h2>{name}</h2>\n<table>\n<tr><th>Die</th><th>Outcome</th><th>First say</th></tr>\n",
        "<tr>\n  <td>{band}</td>\n  <td><p>{Outcome}</p></td>\n  <td>{Who}</td>\n</tr>\n",
        _joined("&ndash;"),
        "</table>\n",
        ".html",
    ),
    "html definitions": Way(
        "<h3>{name}</h3><dl>\n",
        "<dt>{band}</dt><dd>{Outcome}. <em>{Who} has first say.</em></dd>\n",
        tail="</dl>\n",
        suffix=".html",
    ),
    "html breaks": Way(
        "<p><b>{NAME}</b><br>", "{band}: {Outcome}. {Who} has first say.<br>\n", tail="</p>\n"
    ),
}


def mutations(tables):
    """Each single slip: (kind, the changed tables, the rows that were changed)."""
    for name, rows in tables.items():

        def changed(*pairs, name=name, rows=rows):
            edited = dict(enumerate(rows)) | dict(pairs)
            return {**tables, name: list(edited.values())}, [(name, index) for index, _ in pairs]

        for index, row in enumerate(rows):
            for low, high in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                if 1 <= row.low + low <= row.high + high <= 6:
                    yield "band", *changed((index, row._replace(low=row.low + low, high=row.high + high)))
            for speaker in sorted({"GM", "Player", "Other players"} - {row.speaker}):
                yield "first say", *changed((index, row._replace(speaker=speaker)))
            for other_index, other in enumerate(rows):
                if other.outcome != row.outcome:
                    yield "outcome", *changed((index, row._replace(outcome=other.outcome)))
                if other.outcome != row.outcome and index < other_index:
                    swapped = row._replace(outcome=other.outcome), other._replace(outcome=row.outcome)
                    yield "swap", *changed((index, swapped[0]), (other_index, swapped[1]))
