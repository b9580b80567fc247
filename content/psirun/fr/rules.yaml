# A model-made translation that no native speaker has reviewed. It is wording only: every band and number
# comes from ../rules.yaml. Plain spaces and quotes are turned into French ones when printing.
terms:
  game: Psi*Run
  runner: Fugitif
  runners: Fugitifs
  chaser: Poursuivant
  chasers: Poursuivants
  risk: Risque
  risks: Risques
  trail: Piste
  crossroads: Épilogues
  first_say: premier mot
  impaired: Diminué
  doubly_impaired: Doublement diminué
  risk_sheet: feuille des Risques
  runner_sheet: feuille de Fugitif
  chaser_sheet: feuille des Poursuivants
  chaser_card: carte des Poursuivants

first_say:
  player: Joueur
  gm: MJ
  others: Autres joueurs

risks:
  goal:
    name: Objectif
    question: Est-ce que tu y arrives ?
    reason: Tu veux quelque chose
    rows:
      success: {outcome: Tu réussis.}
      failure: {outcome: Tu échoues.}
  reveal:
    name: Révélation
    question: Un souvenir remonte-t-il ?
    reason: Un souvenir peut remonter
    note: Au lieu d'une réponse, les autres peuvent t'offrir une nouvelle question, s'il reste de la place.
    rows:
      own_answer: {outcome: Une réponse te revient., detail: À toi de la donner.}
      given_answer: {outcome: Une réponse te revient., detail: Les autres la donnent.}
      nothing: {outcome: Aucun souvenir.}
  psi:
    name: Psi
    question: Ton pouvoir t'échappe-t-il ?
    applies: Si tu utilises ton pouvoir
    rows:
      calm: {outcome: Aucun problème., detail: Il reste sous contrôle.}
      surge: {outcome: "Excès : presse locale.", detail: "Dégâts, blessés possibles."}
      wild: {outcome: "Chaos : presse nationale.", detail: Morts et décombres.}
  harm:
    name: Blessure
    question: Est-ce que ça fait mal ?
    applies: Si tu peux être blessé
    note: Le cœur et la réputation se blessent aussi. "Mourant" veut alors plutôt dire marqué à vie.
    rows:
      unhurt: {outcome: Tu es indemne.}
      scene: {outcome: Diminué pour la scène.}
      session: {outcome: Diminué pour la séance.}
      game: {outcome: Diminué pour la partie.}
      dying: {outcome: Tu es mourant.}
  chase:
    name: Poursuite
    question: Se rapprochent-ils ?
    reason: Ils sont sur ta {{ terms.trail }}
    rows:
      stalled: {outcome: Ils n'avancent pas.}
      closer: {outcome: Ils gagnent un lieu.}
      much_closer: {outcome: Ils gagnent deux lieux.}
  capture:
    name: Capture
    question: Qui attrapent-ils ?
    applies: "{{ terms.chasers }} sur place"
    note: "{{ risks.goal | default('Jet') }} réussi pour filer : un lieu d'avance, ôte le cache."
    rows:
      free: {outcome: Personne n'est pris.}
      one: {outcome: Quelqu'un est pris., detail: Le MJ choisit qui.}
      all: {outcome: Tout le monde est pris.}
  disappear:
    name: Disparition
    question: Te reverra-t-on un jour ?
    applies: "{{ terms.runner }} pris"
    note: "{{ risks.goal | default('Jet') }} réussi pour fuir : un lieu d'avance, ôte les caches."
    rows:
      held: {outcome: Tu tiens bon., detail: Mais tu restes captif.}
      gone: {outcome: Tu disparais à jamais.}

lists:
  impairment:
    impaired:
      name: Diminué
      text: Renonce à un dé avant de lancer.
    doubly_impaired:
      name: Doublement diminué
      text: Lance tous tes dés, puis renonce au plus fort.
  durations:
    scene: {name: scène}
    session: {name: séance}
    game: {name: partie}
  statuses:
    captured: {name: Capturé}
    dying: {name: Mourant}
    dead: {name: Mort}
    disappeared: {name: Disparu}
  crossroads:
    home: {name: À la maison}
    turning_the_tables: {name: Retourne la situation}
    on_a_quest: {name: En quête}
    hidden: {name: Caché}
    trapped: {name: Piégé}
    lost: {name: Perdu}
    making_a_discovery: {name: Fais une découverte}
