"""CBR+PNK: its saved game and its importer."""

from psirun_print.games.game import Game

GAME = Game(f"{__name__}.saving:CbrPnkSaves")
