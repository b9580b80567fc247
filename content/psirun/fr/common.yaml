credit: >-
  Psi*Run est un jeu de Meguey Baker, d'après Chris Moore et Michael Lingner (Night Sky Games).
  Aide de jeu non officielle : le livre est nécessaire.
continued: (à suivre)
die: Dé
outcome: Résultat
