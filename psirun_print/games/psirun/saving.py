"""Psi*Run's saved games: their importers and their rules."""

from collections.abc import Iterable

from psirun_print.games.psirun import joining, review, roll20
from psirun_print.games.psirun.locales import Locales
from psirun_print.games.psirun.recap import recap
from psirun_print.games.psirun.save import ENDS_WITH_SESSION, Runner, Save
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy
from psirun_print.problems import Problem
from psirun_print.reading.folding import brief
from psirun_print.reading.tree import Node
from psirun_print.saves.boxes import bulleted
from psirun_print.saves.format import RunnerSheet, Saved, SaveFormat, Selection
from psirun_print.saves.model import entries, members, text_at

_LINE_TO_WRITE_ON = "\n\n" + "_" * 80
_FEWEST_SLOTS, _MOST_SLOTS = 3, 8  # what one page has room for


class PsiRunSaves(SaveFormat[Save]):
    name = "psirun"
    model = Save
    sheets = {"runner": "runners", "chaser": "chasers"}
    bare_keys = ("question", "name")
    other_sources = ", and a list of locales is for `trail`"

    def copies(self, saved: Saved[Save], pack: Pack, selection: Selection) -> list[Copy]:
        save, copies = saved.save, super().copies(saved, pack, selection)
        if selection.runners is None and (save.runners or save.trail):
            copies += recap(saved, pack, Locales(saved.tree))
        if selection.gm and save.chasers.secrets:
            title, place = pack.title_of("secrets"), saved.place("chasers", "secrets")
            shown = {"title": save.title, "text": bulleted(save.chasers.secrets)}
            copies.append(Copy("secrets", shown, {}, title, (title,), place=place))
        return copies

    def runner_sheet(self, runner: Runner, save: Save, pack: Pack) -> RunnerSheet:
        asked = save.question_slots or pack.rules.counts.get("questions", {}).get("most", 0)
        slots = min(max(asked, len(runner.questions), _FEWEST_SLOTS), _MOST_SLOTS)
        harms = len(pack.rules.lists.get("impairment", {}))
        surplus = []
        if runner.questions[slots:] or runner.harm[harms:]:
            words, durations = pack.wording("recap")["surplus"], pack.rules.lists.get("durations", {})
            for number, pair in enumerate(runner.questions[slots:], slots + 1):
                answer = f"{words['answer']} {number}: {pair.answer or _LINE_TO_WRITE_ON}"
                surplus.append(f"{words['question']} {number}: {pair.question}\n{answer}")
            for number, harm in enumerate(runner.harm[harms:], harms + 1):
                lasts = f" ({durations[harm.lasts].name})" if harm.lasts else ""
                surplus.append(f"{words['harm']} {number}: {harm.note}{lasts}")
        return RunnerSheet({"questions": slots}, {"questions": slots, "harm": harms}, "\n\n".join(surplus))

    def is_export(self, document: Node) -> bool:
        return roll20.character(document) is not None

    def read_export(self, document: Node, pack: Pack, warnings: list[Problem]) -> Node:
        return roll20.read(document, pack, warnings)

    def fit(
        self, part: Node, printed: Node | None, game_so_far: Node, warnings: list[Problem], *, typed_in: bool
    ) -> Node:
        if typed_in:
            return joining.with_known_locales(part, printed, game_so_far, warnings)
        return joining.renumbered(part, game_so_far)

    def warnings(self, saved: Saved[Save], pack: Pack) -> Iterable[Problem]:
        return review.warnings(saved, pack)

    def next_session(self, saved: Saved[Save], changes: list[str]) -> Node:
        runners = []
        for number, runner in enumerate(entries(saved.tree.at("runners")), 1):
            lasting = []
            for harm in entries(members(runner).get("harm")):
                if text_at(harm, "lasts") in ENDS_WITH_SESSION:
                    name = brief(text_at(runner, "name"), 30) or f"Runner {number}"
                    changes.append(
                        f"next session: {name} recovers from '{brief(text_at(harm, 'note') or 'harm')}'"
                    )
                else:
                    lasting.append(harm)
            runners.append(Node({**members(runner), "harm": Node(lasting, runner.place)}, runner.place))
        return Node({**members(saved.tree), "runners": Node(runners, saved.tree.place)}, saved.tree.place)
