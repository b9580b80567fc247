# Ready-made Runners, built by the rules. Gear is chosen in play, so none is marked.
format: 1
game: cbrpnk
runners:
  - handle: Tollbooth
    pronouns: he/him
    look: Bouncer's shoulders, reading glasses on a chain, a very calm voice.
    angle: Look after them
    angle_details: Forty tenants in my block, and a demolition order dated Monday.
    approaches: {aggressive: 2, empathic: 1, smart: 1}
    skills:
      close_combat: {dice: 2, expertises: [Brawling]}
      athletics: 2
      influence: 2
      streetwise: 1
    augmentations:
      - name: Stevedore 9 dock arms
        feature: What I hold stays held.
  - handle: Moth
    pronouns: they/them
    look: Grey hood, chalky fingers, never the one that you remember.
    angle: Learn the truth
    angle_details: My twin's account logs in every night, two years after the funeral.
    approaches: {stealthy: 2, smart: 1, empathic: 1}
    skills:
      athletics: {dice: 2, expertises: [Climb]}
      rigging: 2
      analyze: 2
      close_combat: 1
    augmentations:
      - name: Cuttle pigment skin
        feature: I fade while I keep still.
  - handle: Null Island
    pronouns: she/her
    look: Shaved head, three scarves, a cable always between her teeth.
    angle: Make them pay
    angle_details: I wrote the model that cut off my own mother's insulin.
    approaches: {smart: 2, aggressive: 1, stealthy: 1}
    skills:
      coding: {dice: 2, expertises: [Hack]}
      analyze: 2
      rigging: 2
      sciences: 1
    augmentations:
      - name: Janus second cortex
        feature: Works the net while I walk.
  - handle: Valentine
    pronouns: he/they
    look: Last season's best suit, gold molar, somebody else's lanyard.
    angle: Upgrade life
    angle_details: A flat above the smog line, with a window that opens.
    approaches: {empathic: 2, smart: 1, stealthy: 1}
    skills:
      influence: {dice: 2, expertises: [Negotiate]}
      streetwise: 2
      analyze: 2
      ranged_combat: 1
    augmentations:
      - name: Lyrebird voice box
        feature: Any voice that I have heard.
  - handle: Redline
    pronouns: she/her
    look: Scuffed racing leathers, burn-scarred jaw, chews aniseed.
    angle: Get out
    angle_details: Two tickets on the orbital freighter. I have not asked her yet.
    approaches: {aggressive: 2, stealthy: 1, smart: 1}
    skills:
      piloting: {dice: 2, expertises: [Cars]}
      ranged_combat: 2
      rigging: 2
      streetwise: 1
    augmentations:
      - name: Kingfisher reflex loom
        feature: A second lasts me three.
  - handle: Sutures
    pronouns: they/she
    look: Butcher's apron over scrubs, tired eyes, spotless hands.
    angle: Take a stand
    angle_details: The clinic stays free, whoever has bought the street.
    approaches: {smart: 2, empathic: 1, aggressive: 1}
    skills:
      sciences: {dice: 2, expertises: [Biotech]}
      analyze: 2
      influence: 1
      ranged_combat: 2
    augmentations:
      - name: Apothecary wrist lab
        feature: Mixes a drug from a taste.
