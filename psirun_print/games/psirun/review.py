"""Breaking a rule of the game is a warning, because tables do it."""

import re
from collections.abc import Iterator

from psirun_print.games.psirun.save import Save
from psirun_print.packs.pack import Pack
from psirun_print.problems import Problem, counted
from psirun_print.reading.names import brief
from psirun_print.saves.format import Saved, called
from psirun_print.saves.references import KeyPath, references

_NUMBERED_TOGETHER = re.compile(r"^1[.)] .*\? 2[.)] ")


def warnings(saved: Saved[Save], pack: Pack) -> Iterator[Problem]:
    save = saved.save
    counts = pack.rules.counts.get("questions", {})
    least, most = counts.get("least", 0), counts.get("most", 99)
    asked = f"the rules ask for {least} to {most}"
    harms = len(pack.rules.lists.get("impairment", {}))
    if save.question_slots and not least <= save.question_slots <= most:
        yield Problem(saved.place("question_slots"), f"{save.question_slots} question slots; {asked}")
    if not save.trail and (first := next(references(saved.tree, saved.shape), None)):
        message = f"there is no Trail to find '{brief(str(first[2].value))}' on, so places are kept as typed"
        yield Problem(saved.place(*first[0]), f"{message}; start the Trail to put them on the map")
    for index, locale in enumerate(save.trail):
        if not locale.name:
            yield Problem(
                saved.place("trail", index), "this locale has no name; give it one, or remove a stray '- '"
            )

    chosen: dict[str, str] = {}
    tokens: dict[int, str] = {}
    for index, runner in enumerate(save.runners):
        name, count = brief(called(runner, index, pack), 30), len(runner.questions)
        found: list[tuple[KeyPath, str]] = []
        if count and not least <= count <= most:
            found.append((("questions",), f"{name} has {counted(count, 'question')}; {asked}"))
        elif count > (save.question_slots or most):
            found.append(
                (
                    ("questions",),
                    f"{name} has {count} questions for {save.question_slots} slots; all are kept",
                )
            )
        for number, question in enumerate(runner.questions):
            if _NUMBERED_TOGETHER.search(question.question):
                message = f"{name} has several numbered questions in one; start each with '- ' instead"
                found.append((("questions", number), message))
            if question.answer and not question.question:
                message = f"{name} has an answer without a question; put it with its question"
                found.append((("questions", number), message))
        if len(runner.harm) > harms:
            message = f"{name} has {len(runner.harm)} harms, and the rules stop at {harms}; all are kept"
            found.append((("harm",), message))
        if runner.finished and runner.answered < count:
            message = f"{name} has finished, but with {runner.answered} of {count} questions answered"
            found.append((("finished",), f"{message}; write the answers in, or empty this"))
        if runner.token in tokens:
            message = f"{name} and {tokens[runner.token]} both have token {runner.token}; give each their own"
            found.append((("token",), message))
        elif runner.token:
            tokens[runner.token] = name
        if runner.crossroads in chosen:
            message = f"{name} and {chosen[runner.crossroads]} have both chosen {runner.crossroads}"
            found.append((("crossroads",), f"{message}; the rules give each ending to one Runner"))
        elif runner.crossroads:
            chosen[runner.crossroads] = name
        yield from (Problem(saved.place("runners", index, *path), message) for path, message in found)
