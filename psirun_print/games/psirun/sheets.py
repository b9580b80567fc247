"""A saved game as entries in the boxes of Psi*Run's sheets."""

from collections.abc import Iterable
from typing import Any

from psirun_print.games.psirun.locales import Locales, called
from psirun_print.games.psirun.recap import recap
from psirun_print.games.psirun.save import RUNNING, Runner, Save
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy
from psirun_print.reading.folding import brief
from psirun_print.saves.boxes import memo
from psirun_print.saves.choices import Choices
from psirun_print.saves.format import Saved, Selection

RUNNER_TEXTS = ("name", "player", "age", "power", "mirror")
CHASER_TEXTS = ("look", "method", "technology")
GAME_TEXTS = ("title", "setting", "question_slots")  # only in a fillable sheet's memo
BULLET = "• "
PLACES_APART = " · "
_LINE_TO_WRITE_ON = "\n\n" + "_" * 80
_FEWEST_SLOTS, _MOST_SLOTS = 3, 8  # what one page has room for


def copies(saved: Saved[Save], pack: Pack, request: Selection) -> list[Copy]:
    save, writer = saved.save, _Writer(saved, pack, request)
    chosen = range(len(save.runners)) if request.runners is None else request.runners
    sheets = [copy for index in chosen for copy in writer.runner(index)]
    if request.runners is None:
        if save.chasers.model_dump(exclude={"secrets"}, exclude_defaults=True):
            sheets.append(writer.chasers())
        if save.runners or save.trail:
            sheets += recap(saved, pack, writer.locales)
    if request.gm and save.chasers.secrets:
        sheets.append(writer.secrets())
    return sheets


class _Writer:
    def __init__(self, saved: Saved[Save], pack: Pack, request: Selection) -> None:
        self._saved, self._save, self._pack, self._request = saved, saved.save, pack, request
        self.locales = Locales(saved.tree)
        self._choices = Choices(pack)
        self._slots = saved.save.question_slots or pack.rules.counts.get("questions", {}).get("most", 0)
        self._harms = len(pack.rules.lists.get("impairment", {}))

    def runner(self, index: int) -> list[Copy]:
        """The Runner Sheet, then a page for whatever it has no slots for."""
        runner = self._save.runners[index]
        slots = min(max(self._slots, len(runner.questions), _FEWEST_SLOTS), _MOST_SLOTS)
        shown: dict[str, str | bool] = {key: getattr(runner, key) for key in RUNNER_TEXTS}
        unseen: dict[str, str | bool] = {"id": runner.id}
        shown["at"] = self.locales.shown(runner.at)
        for number, pair in enumerate(runner.questions, 1):
            boxes = {f"question_{number}": pair.question, f"answer_{number}": pair.answer}
            (shown if number <= slots else unseen).update(boxes)
        for number, harm in enumerate(runner.harm, 1):
            home = shown if number <= self._harms else unseen
            home.update({f"harm_{number}": True, f"harm_{number}_note": harm.note})
            if harm.lasts:
                home[f"harm_{number}_{harm.lasts}"] = True
        if runner.status not in ("", RUNNING):
            shown[f"status_{runner.status}"] = True
        if runner.crossroads:
            shown[f"crossroads_{self._choices.key('crossroads', runner.crossroads)}"] = True

        title, place = brief(called(runner, index, self._pack)), self._saved.place("runners", index)
        remembered = self._memo(shown | unseen, index)
        sheets = [Copy("runner", shown, {"questions": slots}, title, (title,), remembered, place)]
        if len(runner.questions) > slots or len(runner.harm) > self._harms:
            sheets.append(
                Copy(
                    "notes", {"title": title, "text": self._surplus(runner, slots)}, title=title, place=place
                )
            )
        return sheets

    def chasers(self) -> Copy:
        chasers, title = self._save.chasers, self._pack.title_of("chaser")
        shown: dict[str, str | bool] = {key: getattr(chasers, key) for key in CHASER_TEXTS}
        shown |= {
            "notes": _bulleted(chasers.notes),
            "at": PLACES_APART.join(map(self.locales.shown, chasers.at)),
        }
        return Copy("chaser", shown, {}, title, (title,), self._memo(shown), self._saved.place("chasers"))

    def secrets(self) -> Copy:
        title = self._pack.title_of("secrets")
        shown = {"title": self._save.title, "text": _bulleted(self._save.chasers.secrets)}
        return Copy("secrets", shown, {}, title, (title,), place=self._saved.place("chasers", "secrets"))

    def _memo(self, printed: dict[str, str | bool], position: int | None = None) -> dict[str, str]:
        if not self._request.fillable:
            return {}
        game = {f"game_{key}": str(getattr(self._save, key) or "") for key in GAME_TEXTS}
        return memo(printed | game, position)

    def _surplus(self, runner: Runner, slots: int) -> str:
        words: Any = self._pack.wording("recap")["surplus"]
        durations = self._pack.rules.lists.get("durations", {})
        paragraphs = [
            f"{words['question']} {number}: {pair.question}\n"
            f"{words['answer']} {number}: {pair.answer or _LINE_TO_WRITE_ON}"
            for number, pair in enumerate(runner.questions[slots:], slots + 1)
        ]
        paragraphs += [
            f"{words['harm']} {number}: {harm.note}"
            + (f" ({durations[harm.lasts].name})" if harm.lasts else "")
            for number, harm in enumerate(runner.harm[self._harms :], self._harms + 1)
        ]
        return "\n\n".join(paragraphs)


def _bulleted(notes: Iterable[str]) -> str:
    return "\n".join(BULLET + note.replace("\n", "\n  ") for note in notes)
