fields:
  runner:
    anchor: Ce qui m'apaise
    heat: Chaleur
    tell: {label: Mon signe, options: [Étincelles, Fumée, Givre]}
    changed: "{{ terms.power | cap }} changé"
