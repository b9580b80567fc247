title: Cut-outs
purpose: "{% if not job.refill %}{% if instead %}covers, {% endif %}tokens, {% endif %}the crash card and the {{ terms.chaser_card }}"
hint: Cut out each piece.{% if not job.refill %} Stiff paper keeps the tokens on the table.{% endif %}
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
