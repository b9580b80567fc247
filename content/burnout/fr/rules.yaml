# A hack is translated like any pack. This one is model-made.
risks:
  strain:
    name: Surmenage
    applies: Si tu forces trop
    question: Qu'est-ce que ça te coûte ?
    rows:
      steady: {outcome: Tu encaisses.}
      spent: {outcome: Vidé pour la scène.}
      burnt: {outcome: Ton pouvoir change.}
lists:
  crossroads:
    burnt_out: {name: Consumé}
