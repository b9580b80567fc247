title: Résumé
story: L'histoire jusqu'ici
setting: Cadre
runners:
  hint: Dans l'ordre du choix des {{ terms.crossroads }} si la partie finissait ici. À égalité, arrangez-vous.
columns:
  order: Ordre
  player: Joueur
  answered: Réponses
  at: Dernier lieu
  state: État
chasers: Dernier lieu
trail: Tous les lieux, depuis le crash.
notes:
  heading: La prochaine fois
  hint: Ce qui reste en suspens, et par où reprendre.
entries:
  nameless: Encore sans nom
  from: depuis
  tie: ex æquo
  of: sur
  running: En fuite
  co_gm: devenu co-MJ
surplus:
  question: Question
  answer: Réponse
  harm: Blessure
