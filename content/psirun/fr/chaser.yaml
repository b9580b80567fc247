title: "{{ terms.chaser_sheet | cap }}"
purpose: ce que tous savent de la traque
hint: Cette feuille est visible de tous. Quelques mots par case suffisent au départ ; le jeu fera le reste.
traits:
  look:
    name: Allure
    question: À quoi les reconnaît-on ?
    ideas: Badges et imperméables, tenues antiémeute, visages tous pareils.
  method:
    name: Méthode
    question: Comment traquent-{{ terms.chaser | agree('ils', 'elles') }} ?
    ideas: Indics, barrages, visites aimables à la famille.
  technology:
    name: Technologie
    question: De quoi disposent-{{ terms.chaser | agree('ils', 'elles') }} ?
    ideas: Drones, sédatifs, chiens qui n'en sont pas tout à fait.
notes:
  name: Ce que le jeu révèle
  hint: Noms, visages, adresses, mobiles. Notez-les au fur et à mesure.
at: Position sur la {{ terms.trail }}
