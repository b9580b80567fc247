title: Feuille de Fugitif
purpose: une par joueur
fields:
  name: Nom, si tu le connais
  age: Âge apparent
  player: Joueur
  mirror: Ce que le miroir me montre
  power: Mon pouvoir
  question: Question
  answer: Réponse
  harm: Ce qui est arrivé
  lasts: Durée
  at: Dernier lieu connu
questions:
  heading: Questions
  hint: À toi de les poser. Seul le jeu y répondra.
  q: Q
  a: R
dice:
  heading: Prends {{ pool.least }}{% if pool.most > pool.least %} à {{ pool.most }}{% endif %} dés
  spare: Tu es hors du commun
crossroads: Quand quelqu'un a toutes ses réponses, choisis pourquoi tu cesses de fuir. Chacun le sien.
