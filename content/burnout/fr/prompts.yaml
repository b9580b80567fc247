crashes:
  substation:
    name: Fourgon dans un poste
    detail: Le grillage bourdonne. En bas, une ville s'éteint rue après rue.
    question: Lequel d'entre vous a fait ça ?
  tram:
    name: Tram déraillé
    detail: Des étincelles bleues pleuvent sur le toit. Tous les téléphones sonnent.
    question: Qui appelle ?
  clinic:
    name: Bus médical en feu
    detail: Des sangles fondues, de la mousse. L'extincteur est brûlant.
    question: Quel siège n'est même pas roussi ?

locales:
  cooling_tower:
    name: Tour de centrale
    detail: Une pluie tiède tombe à l'intérieur, sous un rond de ciel blanc.
    question: Qui dort ici ?
  fuse_shop:
    name: Magasin de lampes
    detail: Cinquante lampes clignotent au rythme d'un pouls.
    question: Pourquoi votre commande est-elle déjà emballée ?
  ice_house:
    name: Glacière
    detail: De la sciure, de la saumure, et enfin le calme dans votre tête.
    question: Qu'est-ce qui dégèle sous vos yeux ?
