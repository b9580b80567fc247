"""CBR+PNK: its saved game, the Runner File's boxes and its Foundry importer."""

from psirun_print.games.cbrpnk.saving import CbrPnkSaves

GAME = CbrPnkSaves()
