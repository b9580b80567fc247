# An example hack: powers are wilder, and using them wears you out. Try: psirun-print kit --game burnout
format: 1
extends: psirun
title: "Psi*Run: Burnout"

sheets:
  # A page of our own. Its words are in house-rules.yaml.
  house-rules:
    kit: table
