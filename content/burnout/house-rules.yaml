title: House rules
purpose: what is different at this table
intro: Burnout is {{ terms.game }} with a shorter fuse. Everything that this page does not mention stays as it is.
sections:
  wilder:
    heading: Wilder powers
    text: >-
      Only a {{ risks.psi.rows.calm.band }} on {{ risks.psi }} keeps your power quiet. Expect to leave a mark
      on most places that you pass through.
  strain:
    heading: "{{ risks.strain }}"
    text: Take a die for {{ risks.strain }} when you ask more of your power than it has given before.
    points:
      - You lift more, reach further or hold on longer than anyone has seen you do.
      - You use it again before you have caught your breath.
      - You use it while you are hurt.
  heat:
    heading: Heat
    text: |
      Mark a box of Heat each time that you take a die for {{ risks.strain }}. With every box marked, your *tell*
      shows, and anyone can see what you are.

      Clear them all by spending a quiet scene with what calms you.
  changes:
    heading: Changed powers
    text: When a power changes, the other players say how. Write down whose it was and what it does now.
    lines: 6
  table:
    heading: Rulings at this table
    lines: 7
