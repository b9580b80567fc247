# A crew of four, halfway through a Run.
format: 1
game: cbrpnk
title: The Saltworks Job

runners:
  - handle: Latch
    pronouns: she/her
    player: Noor
    look: Courier's raincoat, copper braids, one eye that never blinks.
    angle: Look after them
    angle_details: My brother's lungs are leased, and the lease ends on Friday.
    approaches: {smart: 2, stealthy: 1, empathic: 1}
    skills:
      coding: {dice: 2, expertises: [Hack]}
      rigging: 2
      analyze: 2
      streetwise: 1
    augmentations:
      - name: Verity Mk IV optic
        feature: Sees live wiring through a wall.
    load: light
    gear:
      - Cyberdeck
      - {item: Small drone, options: [stealthy]}
    assets: [Last year's pump schedules]
    stress: 3
    debt: 1
    patron: Auntie Brine

  - handle: Deacon
    pronouns: he/him
    player: Tomasz
    look: Built like a vending machine. Funeral suit, steel knuckles.
    angle: Make them pay
    angle_details: Meridian Water left my unit in the flooded tunnels.
    approaches:
      aggressive: 2
      empathic: {dice: 1, glitched: yes}
      smart: 1
    skills:
      close_combat: {dice: 2, expertises: [Brawling, Stun baton]}
      ranged_combat: 2
      athletics: 1
      influence: 1
    augmentations:
      - name: Bulwark dermal weave
        feature: Hardens under a blow.
      - name: Surplus adrenal pump
        feature: Ten seconds of terrible speed.
        glitched: yes
    load: heavy
    gear:
      - Large/heavy weapon
      - Armor
      - {item: Grenades, options: [stun], used: 1}
      - {item: Medkit, gone: yes}
    extra_load: 1
    stress: 7
    overloaded: yes
    spent: [special resistance, armor]
    harm:
      - {note: Ringing ears, level: 1}
      - {note: Round through the thigh, level: 2}
    shrugged_off: [1]

  - handle: Sundae
    pronouns: they/them
    player: Ife
    look: A different face every hour, always the same pink boots.
    angle: Be somebody, just once
    approaches: {empathic: 2, stealthy: 1, smart: 1}
    skills:
      influence: {dice: 2, expertises: [Perform]}
      streetwise: 2
      analyze: 2
      ranged_combat: 1
    augmentations:
      - name: Masque Privée facial lattice
        feature: Copies any face I have studied.
    load: light
    gear: [Disguise or camo]
    assets:
      - {name: A director's cloned badge, glitched: yes}
    stress: 2
    cred: 2
    hunted: yes
    hunter: The badge's owner

  - handle: Kestrel
    pronouns: she/they
    player: Mei
    look: Oil to the elbows, flight jacket, talks to engines.
    angle: Get out
    angle_details: There is a boat, and a coast with no cameras.
    approaches: {stealthy: 2, aggressive: 1, smart: 1}
    skills:
      piloting: {dice: 2, expertises: [Choppers]}
      rigging: 2
      athletics: 2
      sciences: 1
    augmentations:
      - name: Halyard spinal jack
        feature: I feel a vehicle as my own body.
    load: medium
    gear: [Sidearm, Spare parts]
    assets: [A crop duster on the roof]
    stress: 1
    notes: The guards change at 03:10. Sluice gate 4 does not lock.
