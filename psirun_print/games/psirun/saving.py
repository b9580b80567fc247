"""Psi*Run's saved games: their importers and their rules."""

from collections.abc import Iterable

from psirun_print.games.psirun import form, joining, review, roll20, sheets, spreadsheet
from psirun_print.games.psirun.save import ENDS_WITH_SESSION, Save
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy
from psirun_print.problems import Problem
from psirun_print.reading.folding import brief
from psirun_print.reading.tables import Worksheet
from psirun_print.reading.tree import Node
from psirun_print.saves.format import FilledSheet, Saved, SaveFormat, Selection
from psirun_print.saves.model import entries, members, text_at


class PsiRunSaves(SaveFormat[Save]):
    name = "psirun"
    model = Save
    bare_keys = ("question", "name")
    other_sources = ", and a list of locales is for `trail`"

    def copies(self, saved: Saved[Save], pack: Pack, request: Selection) -> list[Copy]:
        return sheets.copies(saved, pack, request)

    def read_sheet(self, sheet: FilledSheet, warnings: list[Problem]) -> Node:
        return form.read(sheet, warnings)

    def is_export(self, document: Node) -> bool:
        return roll20.character(document) is not None

    def read_export(self, document: Node, pack: Pack, warnings: list[Problem]) -> Node:
        return roll20.read(document, pack, warnings)

    def has_column(self, heading: str) -> bool:
        return spreadsheet.has_column(heading)

    def read_table(self, table: Worksheet, warnings: list[Problem], listing: str) -> Node:
        return spreadsheet.read(table, warnings, for_trail=listing == "trail")

    def fit(
        self, part: Node, printed: Node | None, game_so_far: Node, warnings: list[Problem], *, typed_in: bool
    ) -> Node:
        if typed_in:
            return joining.with_known_locales(part, printed, game_so_far, warnings)
        return joining.renumbered(part, game_so_far)

    def errors(self, saved: Saved[Save], pack: Pack) -> Iterable[Problem]:
        return review.errors(saved)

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
