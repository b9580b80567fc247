title: Cut-outs
purpose: >-
  {% if not job.refill %}{% if instead %}covers, {% endif %}tokens, the pause card, {% endif %}the {{ terms.crash }} card
  and the {{ terms.chaser_card }}
hint: Cut out each piece.{% if not job.refill %} Stiff paper keeps the tokens on the table.{% endif %}
cards:
  crash:
    name: The {{ terms.crash }}
    hint: The first card of the {{ terms.trail }}.
  chaser:
    name: "{{ terms.chaser_card | cap }}"
    hint: For the {{ terms.gm }}'s eyes only.
tokens:
  runners: "{{ terms.runner }} tokens"
  chasers: "{{ terms.chaser }} tokens"
  harm: "{{ terms.impaired }} tokens"
cover:
  covers: Lay this over
  use: That die goes on
  lift: Lift it for anyone to whom this does not apply.
  away: Got away? Move a {{ terms.locale }} ahead.
