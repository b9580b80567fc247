title: "{{ terms.risk_sheet | cap }}"
purpose: au centre de la table
steps:
  - Dis ce que tu tentes. Prends un dé par {{ terms.risk }} en jeu, plus {{ pool.spare }} en tant que {{ terms.runner }}, et lance-les.
  - Pose le dé de ton choix dans la case de chaque {{ terms.risk }} en jeu. Écarte le reste.
  - Le symbole en bout de ligne indique qui a le **{{ terms.first_say }}**. Les autres complètent.
always: À chaque jet
sometimes: Le cas échéant
instead: Remplace
cover: passe à
separator: ":"
impaired:
  applies: Tant que tu es blessé
  question: Pose ici le dé retiré.
