"""Psi*Run: its saved game, its sheets' boxes and its importers."""

from psirun_print.games.psirun.game import PsiRun

GAME = PsiRun()
