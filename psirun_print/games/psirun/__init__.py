"""Psi*Run: its saved game, its importers, its questions and its Trail."""

from psirun_print.games.psirun.game import PsiRun

GAME = PsiRun(f"{__name__}.saving:PsiRunSaves", f"{__name__}.campaign:PsiRunCampaign")
