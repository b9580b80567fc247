title: Feuille des Poursuivants
purpose: ce que tous savent de la traque
hint: Tout le monde peut la lire. Quelques mots par case suffisent au départ ; le jeu fera le reste.
traits:
  look:
    name: Allure
    question: À quoi les reconnaît-on ?
    ideas: Badges et imperméables, tenues antiémeute, visages tous pareils.
  method:
    name: Méthode
    question: Comment chassent-ils ?
    ideas: Indics, barrages, mots gentils à ta famille.
  technology:
    name: Technologie
    question: Qu'apportent-ils ?
    ideas: Drones, sédatifs, chiens qui n'en sont pas tout à fait.
notes:
  name: Ce que le jeu révèle
  hint: Noms, visages, lieux, mobiles. Notez-les dès qu'ils sont dits.
at: Dernier lieu sur la {{ terms.trail }}
