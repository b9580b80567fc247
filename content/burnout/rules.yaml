# Only what differs from Psi*Run.

# Rename a term. Its plural, its sheet's title and the article before it all follow.
terms:
  chaser: Ashman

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

# A table that takes no die of the pool. scenario.yaml prints it.
rolls:
  grid:
    name: The grid
    question: Roll when anyone marks Heat. What does the current do?
    rows:
      holds: {band: 5-6, outcome: It holds., detail: "Lights dip, and dogs bark."}
      arcs: {band: 2-4, outcome: It arcs., detail: "One way out is now live."}
      fails: {band: 1, outcome: It fails., detail: "Everything is dark, but for you."}

# Swap one ending for another.
lists:
  crossroads:
    lost: remove
    burnt_out: {name: Burnt Out}
