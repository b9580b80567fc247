# House rules. Take the '# ' off an example to use it, and keep the indents. Every sheet follows.
terms:
  # Rename a term. Its plural, the titles that use it and the article before it all follow.
  # runner: Operative
  # stress: Static

numbers:
  tracks:
    # Lengthen a track.
    # stress: 8

lists:
  actions:
    # Change a cost.
    # push: {cost: 1}

  gear:
    # Swap one item for another.
    # sidearm: remove
    # stun_baton: {name: Stun baton, cost: 1}
