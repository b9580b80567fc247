labels:
  save: {title: Titre, gm: "{{ terms.gm | cap }}", sessions: Séances, pack: Pack}
  session: {entry: séance, title: Titre, date: Date, notes: Ce qui s'est passé}
  character: {id: Identifiant}
hints:
  save:
    title: Le nom que ton groupe donne à cette histoire.
    gm: Pour mémoire. Ce n'est pas imprimé.
    sessions: L'histoire jusqu'ici, pour mémoire. Ce n'est pas imprimé.
    pack: Le jeu avec lequel se joue cette partie.
  character:
    id: Distingue les homonymes quand on fusionne des fichiers.
