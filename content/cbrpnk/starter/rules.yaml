# House rules. Take the '# ' off an example to use it, and keep the indents. Every sheet follows.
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
