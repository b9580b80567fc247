title: Name tents
purpose: one for each player and the {{ terms.gm }}
hint: Cut round each tent, and fold it on the dotted line.
name: "{{ terms.runner | cap }}"
player: Played by
pronouns: Pronouns
token: Token
gm: "{{ terms.gm }}"
gm_name: Name
# On the side that faces its owner.
reminders:
  player:
    - Say what you are trying to do.
    - Roll, and place one die on each {{ terms.risk }} in play.
    - Whoever has **{{ terms.first_say }}** starts, then anyone adds.
  gm:
    - Ask what they want, then call for a roll.
    - After each roll, cut to the {{ terms.chasers }}.
    - Turn to whoever has been quiet.
