title: À découper
purpose: "{% if not job.refill %}{% if instead %}caches, {% endif %}pions, {% endif %}carte du crash et {{ terms.chaser_card }}"
hint: Découpez chaque pièce.{% if not job.refill %} Sur papier épais, les pions tiennent mieux en place.{% endif %}
cards:
  crash:
    name: Le crash
    hint: La première carte de la {{ terms.trail }}.
  chaser:
    name: "{{ terms.chaser_card }}"
    hint: Pour les seuls yeux du MJ.
tokens:
  runners: Pions de {{ terms.runner }}
  chasers: Pions de {{ terms.chaser }}
  harm: Pions {{ terms.impaired }}
cover:
  covers: À poser sur
  use: Ce dé va sur
  lift: Ôte ce cache dès que tu t'échappes.
