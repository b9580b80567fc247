title: Name tents
purpose: one for each player and the {{ terms.gm }}
hint: Cut round each tent, and fold it on the dotted line.
name: Handle
player: Played by
pronouns: Pronouns
token: Seat
gm: "{{ terms.gm }}"
gm_name: Name
# On the side that faces its owner.
reminders:
  player:
    - Take dice from an {{ terms.approach }} and a {{ terms.skill }}.
    - "{{ terms.stress }} is for spending: {{ lists.actions.push }}, {{ lists.actions.assist }}, {{ rolls.resist }}."
    - No plan? Call for a {{ lists.actions.flashback }}.
  gm:
    - Ask how they go about it before anyone rolls.
    - Remind them that a {{ terms.consequence }} can be fought off.
    - Turn to whoever has been quiet.
