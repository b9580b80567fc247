"""Psi*Run: its saved game, its sheets' boxes and its importers."""

from psirun_print.games.psirun.saving import PsiRunSaves

GAME = PsiRunSaves()
