title: Feuille des Risques
purpose: au centre de la table
steps:
  - Dis ce que tu tentes. Prends un dé par {{ terms.risk }} en jeu, plus {{ pool.spare }} en tant que {{ terms.runner }}, et lance.
  - Pose un dé dans la case de chaque {{ terms.risk }} en jeu, à ton choix. Écarte le reste.
  - Le signe de chaque ligne dit qui a le **{{ terms.first_say }}**. Ensuite, chacun peut compléter.
always: À chaque jet
sometimes: Le cas échéant
instead: Remplace
cover: couvre, passe à
separator: ":"
impaired:
  applies: Tant que tu es blessé
  question: Pose ici le dé abandonné.
