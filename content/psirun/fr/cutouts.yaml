title: À découper
purpose: >-
  {% if not job.refill %}{% if instead %}caches, {% endif %}pions, carte Pause, {% endif %}carte du {{ terms.crash }}
  et {{ terms.chaser_card }}
hint: Découpez chaque pièce.{% if not job.refill %} Sur papier épais, les pions tiennent mieux en place.{% endif %}
cards:
  crash:
    name: Le {{ terms.crash }}
    hint: La première carte de la {{ terms.trail }}.
  chaser:
    name: "{{ terms.chaser_card | cap }}"
    hint: Réservée au {{ terms.gm }}.
tokens:
  runners: Pions de {{ terms.runner }}
  chasers: Pions de {{ terms.chaser }}
  harm: Pions "{{ terms.impaired }}"
cover:
  covers: À poser sur
  use: Ce dé va sur
  lift: Ôte ce cache si tu n'es pas dans ce cas.
  away: Tu t'échappes ? Prends un {{ terms.locale }} d'avance.
