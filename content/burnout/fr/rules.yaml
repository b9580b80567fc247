# A hack is translated like any pack. This one is model-made.
terms:
  chaser: Éteigneur (m)
risks:
  strain:
    name: Surmenage
    applies: Si tu forces trop
    question: Qu'est-ce que ça te coûte ?
    rows:
      steady: {outcome: Tu encaisses.}
      spent: {outcome: Vidé pour la scène.}
      burnt: {outcome: Ton pouvoir change.}
rolls:
  grid:
    name: Le réseau
    question: Lancez un dé quand quelqu'un coche Chaleur. Que fait le courant ?
    rows:
      holds: {outcome: Il tient., detail: "Les lumières baissent, les chiens aboient."}
      arcs: {outcome: Un arc jaillit., detail: "Une des issues est sous tension."}
      fails: {outcome: Il lâche., detail: "Tout est noir, sauf vous."}
lists:
  crossroads:
    burnt_out: {name: Consumé}
