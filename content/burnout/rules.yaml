# Only what differs from Psi*Run.
risks:
  # Move a band.
  psi:
    rows:
      calm: {band: 6}
      surge: {band: 3-5}

  # Add a Risk.
  strain:
    name: Strain
    when: sometimes
    applies: Only if you push too hard
    question: What does it take out of you?
    rows:
      steady: {band: 5-6, first_say: player, outcome: You shake it off.}
      spent: {band: 2-4, first_say: gm, outcome: No power this scene.}
      burnt: {band: 1, first_say: others, outcome: Your power changes.}

# Swap one ending for another.
lists:
  crossroads:
    lost: remove
    burnt_out: {name: Burnt Out}
