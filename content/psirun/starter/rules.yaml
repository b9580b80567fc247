# House rules. Take the '# ' off an example to use it, and keep the indents. Every sheet follows.
terms:
  # Rename a term. Its plural, the titles that use it and the article before it all follow.
  # game: Factory Recall
  # runner: Android
  # chaser: Retriever

risks:
  # Move a band. A table must still cover each face of the die once.
  # psi:
  #   rows:
  #     calm: {band: 6}
  #     surge: {band: 3-5}

  # Rename a Risk.
  # chase:
  #   name: Heat

  # Remove a Risk.
  # disappear: remove

  # Add a Risk. `when` is always or sometimes; `first_say` is player, gm or others.
  # trust:
  #   name: Trust
  #   when: sometimes
  #   applies: Only if you rely on a stranger
  #   question: Do they come through?
  #   rows:
  #     loyal: {band: 4-6, first_say: gm, outcome: They keep their word.}
  #     sold: {band: 1-3, first_say: others, outcome: They sell you out.}

lists:
  crossroads:
    # Change the Crossroads.
    # lost: remove
    # forgiven: {name: Forgiven}
