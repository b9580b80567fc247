# An example hack: powers are wilder, and using them wears you out. Try: psirun-print kit --game burnout
# It has no template of its own. Its words and pictures are model-made, and under this project's licence.
format: 1
extends: psirun
title: "Psi*Run: Burnout"

logo: logo.png  # in the templates folder
colour: "#b3380f"

# On every Runner Sheet, and keys of a Runner in a saved game.
fields:
  runner:
    anchor: What calms me
    heat: {label: Heat, kind: track, size: 4}
    tell: {label: My tell, kind: choice, options: [Sparks, Smoke, Frost]}
    changed: {label: "{{ terms.power | cap }} changed", kind: tick}

# Pages of our own. Their words are in house-rules.yaml and scenario.yaml.
sheets:
  house-rules: {kit: table}
  scenario: {kit: table}
