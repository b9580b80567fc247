# A model-made translation that no native speaker has reviewed. It is wording only: every band and number
# comes from ../rules.yaml. Plain spaces and quotes are turned into French ones when printing.
terms:
  game: Psi*Run
  runner: Fugitif (m)
  runners: "{{ terms.runner | plural }}"
  chaser: Poursuivant (m)
  chasers: "{{ terms.chaser | plural }}"
  risk: Risque (m)
  risks: "{{ terms.risk | plural }}"
  trail: Piste (f)
  locale: lieu (m)
  locales: "{{ terms.locale | plural }}"
  crash: crash (m)
  power: pouvoir (m)
  gm: MJ (m)
  crossroads: Épilogues
  first_say: premier mot (m)
  impaired: Diminué
  doubly_impaired: Doublement {{ terms.impaired | lower }}
  risk_sheet: feuille des {{ terms.risks }} (f)
  runner_sheet: feuille de {{ terms.runner }} (f)
  chaser_sheet: feuille des {{ terms.chasers }} (f)
  chaser_card: carte des {{ terms.chasers }} (f)

first_say:
  player: Joueur
  others: Autres joueurs

risks:
  goal:
    name: Objectif
    question: Y arrives-tu ?
    reason: Tu veux quelque chose
    rows:
      success: {outcome: Tu réussis.}
      failure: {outcome: Tu échoues.}
  reveal:
    name: Révélation
    question: Un souvenir remonte-t-il ?
    reason: Un souvenir peut remonter
    note: Au lieu de répondre, les autres peuvent te donner une question de plus, s'il te reste de la place.
    rows:
      own_answer: {outcome: Tu donnes une réponse., detail: La mémoire te revient.}
      given_answer: {outcome: On répond pour toi., detail: Ton souvenir t'est raconté.}
      nothing: {outcome: Aucun souvenir.}
  psi:
    name: Psi
    question: Maîtrises-tu ton {{ terms.power }} ?
    applies: Si tu utilises ton {{ terms.power }}
    rows:
      calm: {outcome: Aucun problème., detail: Tu gardes le contrôle.}
      surge: {outcome: "Dérapage : de la casse.", detail: Blessés possibles. La presse locale en parle.}
      wild: {outcome: "Chaos : des morts.", detail: Des décombres. Tout le pays en parle.}
  harm:
    name: Blessure
    question: T'en sors-tu indemne ?
    applies: Si tu risques d'être blessé
    note: On peut aussi être blessé dans son cœur ou son honneur. "Mourant" veut alors plutôt dire marqué à vie.
    rows:
      unhurt: {outcome: Tu es indemne.}
      scene: {outcome: "{{ terms.impaired }} pour la scène."}
      session: {outcome: "{{ terms.impaired }} pour la séance."}
      game: {outcome: "{{ terms.impaired }} pour la partie."}
      dying: {outcome: Tu es mourant.}
  chase:
    name: Poursuite
    question: Se rapprochent-{{ terms.chaser | agree('ils', 'elles') }} ?
    reason: On suit ta {{ terms.trail }}
    rows:
      stalled: {outcome: "{{ terms.chaser | agree('Ils', 'Elles') }} n'avancent pas."}
      closer: {outcome: "{{ terms.chaser | agree('Ils', 'Elles') }} gagnent un {{ terms.locale }}."}
      much_closer: {outcome: "{{ terms.chaser | agree('Ils', 'Elles') }} gagnent deux {{ terms.locales }}."}
  capture:
    name: Capture
    question: Qui se fait prendre ?
    applies: "{{ terms.chasers }} sur place"
    note: Pour filer, fais-en ton {{ risks.goal | default('but') }} et réussis.
    rows:
      free: {outcome: Personne n'est pris.}
      one: {outcome: Quelqu'un est pris., detail: "Le {{ terms.gm }} choisit qui."}
      all: {outcome: Tout le monde est pris.}
  disappear:
    name: Disparition
    question: Te reverra-t-on un jour ?
    applies: "{{ terms.runner }} {{ terms.runner | agree('pris', 'prise') }}"
    note: Pour t'évader, fais-en ton {{ risks.goal | default('but') }} et réussis.
    rows:
      held: {outcome: Tu tiens bon., detail: "Captif, sauf évasion."}
      gone: {outcome: Tu disparais à jamais.}

lists:
  impairment:
    impaired:
      text: Retire un dé avant de lancer.
    doubly_impaired:
      text: Lance tous tes dés, puis retire le plus fort.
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
