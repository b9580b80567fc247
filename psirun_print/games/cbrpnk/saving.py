"""CBR+PNK's saved games: their importer and their rules."""

from collections.abc import Iterable

from psirun_print.games.cbrpnk import form, foundry, needs, review, sheets, spelling
from psirun_print.games.cbrpnk.save import Save
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy
from psirun_print.problems import Problem
from psirun_print.reading.tree import Node
from psirun_print.saves.format import FilledSheet, Saved, SaveFormat, Selection


class CbrPnkSaves(SaveFormat[Save]):
    name = "cbrpnk"
    model = Save

    def copies(self, saved: Saved[Save], pack: Pack, request: Selection) -> list[Copy]:
        return sheets.copies(saved, pack, request)

    def read_sheet(self, sheet: FilledSheet, warnings: list[Problem]) -> Node:
        return form.read(sheet, warnings)

    def is_export(self, document: Node) -> bool:
        return foundry.is_actor(document)

    def read_export(self, document: Node, pack: Pack, warnings: list[Problem]) -> Node:
        return foundry.read(document, needs.checked(pack), warnings)

    def respell(self, part: Node, pack: Pack) -> Node:
        return spelling.respelt(part, needs.checked(pack))

    def errors(self, saved: Saved[Save], pack: Pack) -> Iterable[Problem]:
        return review.errors(saved, pack)

    def warnings(self, saved: Saved[Save], pack: Pack) -> Iterable[Problem]:
        return review.warnings(saved, pack)
