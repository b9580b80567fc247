title: Règles maison
purpose: ce qui change à cette table
intro: Burnout, c'est {{ terms.game }} avec une mèche plus courte. Tout ce que cette page ne dit pas reste tel quel.
sections:
  wilder:
    heading: Des pouvoirs plus sauvages
    text: >-
      Seul un {{ risks.psi.rows.calm.band }} en {{ risks.psi }} tient ton pouvoir tranquille. Attends-toi à laisser
      des traces presque partout.
  strain:
    text: Prends un dé de {{ risks.strain }} quand tu demandes à ton pouvoir plus qu'il n'a jamais donné.
    points:
      - Tu soulèves plus, vas plus loin ou tiens plus longtemps qu'on ne t'a vu le faire.
      - Tu t'en sers à nouveau sans avoir repris ton souffle.
      - Tu t'en sers alors que tu es blessé.
  heat:
    heading: Chaleur
    text: |
      Coche une case de Chaleur chaque fois que tu prends un dé de {{ risks.strain }}. Quand elles le sont toutes, ton *signe*
      se voit, et chacun sait ce que tu es.

      Efface-les toutes en passant une scène tranquille avec ce qui t'apaise.
  changes:
    heading: Pouvoirs changés
    text: Quand un pouvoir change, les autres joueurs disent comment. Notez à qui il est et ce qu'il fait désormais.
  table:
    heading: Décisions de la table
