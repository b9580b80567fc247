title: Coupure
purpose: une ouverture pour le {{ terms.gm }}
intro: |
  Commencez ici au lieu d'inventer un {{ terms.crash }}. Lisez ceci, puis demandez qui bouge en premier.

  > Le fourgon gît contre un grillage qui *bourdonne*, portes ouvertes. En contrebas, toute une ville s'éteint,
  > rue après rue, et vous avez l'impression que c'est **vous** qui faites ça.
sections:
  place:
    heading: Le poste électrique
    text: |
      ![Un plan du poste électrique, avec quatre endroits numérotés](substation.png)

      1. **Le fourgon.** La conductrice respire. Sa radio redemande s'il manque quelqu'un.
      2. **Les transformateurs.** L'un brûle, et les flammes penchent vers qui a le plus peur.
      3. **La salle de commande.** Un technicien s'y est enfermé avec le seul téléphone.
      4. **La buse.** Elle mène à la rivière, derrière une grille brûlante.
  clues:
    heading: Avant qu'ils partent
    ticks:
      - Chaque {{ terms.runner }} a vu son signe, dans une vitre ou une flaque.
      - Quelqu'un a entendu les {{ terms.chasers }} l'appeler par un nom qui est *presque* le sien.
