title: "{{ terms.risk_sheet }}"
purpose: for the middle of the table
steps:
  - Say what you want. Take one die for each {{ terms.risk }} in play, plus {{ pool.spare }} more, and roll.
  - Place one die in the well of each {{ terms.risk }} in play. You choose which die goes where.
  - Each row's mark shows who has **{{ terms.first_say }}**. They tell it, then anyone may add.
always: Every roll
sometimes: Only when it applies
instead: Instead of
cover: cover this, use
separator: ":"
impaired:
  applies: Only while you are hurt
  question: The die you give up goes here.
