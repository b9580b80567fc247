# Words that several sheets share.
credit: >-
  CBR+PNK is by Emanoel Melo. This is an unofficial play aid: you need the game.
continued: (continued)
die: Dice
outcome: Outcome
