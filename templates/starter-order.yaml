# An order for a convention. Print it with: psirun-print kit THIS-FILE.yaml
# Day two needs only what day one used up: add --refill.
title: Our convention, Saturday   # on the signs and the packing list
# paper: a4                       # or letter; left out, it follows your computer's region
# margin: 12                      # in mm, if your printer cannot reach 6 mm from the edge

# A table takes the options of `kit`: players, convention, pregens, questions, cards, card, lang, game
# and large_print. Written up here instead, an option holds for every table that does not say otherwise.
tables:
  - {name: Table 1, players: 5, convention: true, pregens: true}
  - {name: Table 2, players: 4, lang: fr}
  - {name: Table 3, players: 5, large_print: 1}   # for one player; `true` is everyone
  - {name: Table 4, players: 4, game: cbrpnk}     # or a hack's folder or .zip, beside this file
