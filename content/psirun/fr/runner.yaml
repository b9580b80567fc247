title: "{{ terms.runner_sheet | cap }}"
purpose: une par joueur
fields:
  name: Nom, si tu le connais
  pronouns: Pronoms
  age: Âge apparent
  player: Joueur
  token: Mon pion
  portrait: Croquis
  mirror: Ce que je vois dans le miroir
  power: Mon {{ terms.power }}
  question: Question
  answer: Réponse
  harm: Ce qui m'est arrivé
  lasts: Durée
  at: Dernière position connue
questions:
  heading: Questions
  hint: À toi de les poser. Seul le jeu y répondra.
  q: Q
  a: R
dice:
  heading: Prends {{ pool.least }}{% if pool.most > pool.least %} à {{ pool.most }}{% endif %} dés
  spare: Tu es hors du commun
crossroads: Quand quelqu'un a toutes ses réponses, choisis pourquoi tu cesses de fuir. Une fin ne sert qu'une fois.
