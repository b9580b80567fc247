title: Cut-outs
purpose: covers, tokens and two cards
hint: Cut along the thin lines. Stiff paper keeps the tokens on the table.
cards:
  crash:
    name: The crash
    hint: The first card of the {{ terms.trail }}.
  chaser:
    name: "{{ terms.chaser_card }}"
    hint: For the GM's eyes only.
tokens:
  runners: "{{ terms.runner }} tokens"
  chasers: "{{ terms.chaser }} tokens"
  harm: "{{ terms.impaired }} tokens"
cover:
  covers: Lay this over
  use: That die goes on
  lift: Lift this cover once you get away.
