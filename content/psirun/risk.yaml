title: "{{ terms.risk_sheet }}"
purpose: for the middle of the table
steps:
  - Say what you want. Take one die for each {{ terms.risk }} in play, plus {{ pool.spare }} more, and roll.
  - Put one die in each of their wells, as you choose.
  - The mark on each row has **{{ terms.first_say }}**. They describe it, then anyone may add.
always: Every roll
sometimes: Only when it applies
cover: cover
separator: ":"
impaired:
  applies: Only while you are hurt
  question: The die you give up goes here.
