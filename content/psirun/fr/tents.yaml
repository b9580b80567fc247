title: Chevalets
purpose: un par joueur, et un pour le {{ terms.gm }}
hint: Découpez chaque chevalet, puis pliez-le sur les pointillés.
player: "{{ terms.runner | agree('Joué', 'Jouée') }} par"
pronouns: Pronoms
token: Pion
gm_name: Nom
reminders:
  player:
    - Dis ce que tu tentes.
    - Lance, puis pose un dé sur chaque {{ terms.risk }} en jeu.
    - Qui a le **{{ terms.first_say }}** commence, les autres complètent.
  gm:
    - Demandez ce qu'ils veulent, puis faites lancer les dés.
    - Après chaque jet, montrez les {{ terms.chasers }}.
    - Donnez la parole à qui l'a peu eue.
