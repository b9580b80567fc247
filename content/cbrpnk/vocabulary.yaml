# How people write about CBR+PNK, so that `check` can read them. No rule is stated here.
# docs/checker.md explains each key.

tables:
  resist:
    names: [Resistance, Resisting]
    rows:
      critical: [no Stress, for free]
      best: [1 Stress]
      middling: [2 Stress]
      worst: [3 Stress]
  breather:
    names: [Take a Breather]
    rows:
      critical: [all Stress]
      best: [3 Stress]
      middling: [2 Stress]
      worst: [1 Stress]

counts:
  stress_track:
    nouns: [segments, boxes]
    near: [Stress]
    exactly: tracks.stress
  debt: {nouns: [Debt], most: tracks.debt}
  cred: {nouns: [Cred], most: tracks.cred}
  extra_load:
    nouns: [Load]
    near: [Extra Load]
    most: tracks.extra_load
  approach_dice:
    nouns: [dice]
    near: [each Approach, an Approach]
    most: tracks.approach
  skill_dice:
    nouns: [dice]
    near: [each Skill, a Skill]
    unless: [distribute, spread, share]
    most: tracks.skill
  starting_dice:
    nouns: [dice]
    near: [distribute, share out, over your Skills, among your Skills, across your Skills]
    unless: [Approach, Approaches]
    exactly: build.skill_dice

costs:
  augmentation: {names: [Augmentation], units: [Stress], exactly: costs.augmentation}

lists:
  actions:
    cost: [Stress]
    names: {push: [Pushing, Push yourself], assist: [Assisting], lead_group: [Lead a Group]}
  loads: {count: [Load]}
  gear:
    cost: [Load]
    count: [uses]
    names: {heavy_armor: [+Heavy]}

wrong_names:
  breather: [Take a Breath]
