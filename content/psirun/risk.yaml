title: "{{ terms.risk_sheet | cap }}"
purpose: for the middle of the table
steps:
  - Say what you are trying to do. Take a die for each {{ terms.risk }} in play, plus {{ pool.spare }} for being a {{ terms.runner }}, and roll.
  - Place one die in the well of each {{ terms.risk }} in play. You choose which goes where, and drop the rest.
  - Each row's mark shows who has **{{ terms.first_say }}**. They tell it, then anyone may add.
always: Every roll
sometimes: Only when it applies
instead: Instead of
cover: cover this, use
separator: ":"
impaired:
  applies: Only while you are hurt
  question: The die you give up goes here.
