title: Aide de jeu
purpose: une demi-page par joueur
always: À chaque jet
sometimes: Le cas échéant
instead: Remplace
roll:
  heading: Le jet de dés
  steps:
    - Dis ce que tu tentes.
    - >-
      Prends un dé chacun pour **{{ terms.runner }}, {{ always | names }}**.
      {% if sometimes %}Ajoute **{{ sometimes | names('ou') }}** au besoin.{% endif %}
    - >-
      {% if lists.impairment is defined %}{% for level in lists.impairment.values() %}
      **{{ level }} ?** {{ level.text }}{% endfor %}{% endif %}
    - Lance. Pose un dé sur chaque {{ terms.risk }} en jeu, à ton choix.
    - Le signe de la ligne a le **{{ terms.first_say }}**. Puis chacun complète.
questions:
  heading: À court de questions ?
  prompts:
    - "**Ton pouvoir.** Que te coûte-t-il ? Quelles traces a-t-il laissées ?"
    - "**Tes réflexes.** Que savent faire tes mains ? De quoi as-tu peur ?"
    - "**Maintenant.** Qu'as-tu en poche, sur la peau, en tête ?"
    - Choisis un détail, et demande qui, où ou pourquoi.
