title: Recap
story: The story so far
setting: Setting
runners:
  hint: In the order of choosing {{ terms.crossroads }} if the game ended now. Settle ties between you.
columns:
  order: Order
  name: "{{ terms.runner }}"
  player: Player
  answered: Answered
  at: Last seen at
  state: State
  crossroads: "{{ terms.crossroads }}"
chasers: Last seen at
trail: Every locale so far, from the crash on.
notes:
  heading: Next time
  hint: Loose ends, and where to open.

# Words that are written into the recap's boxes.
entries:
  nameless: No name yet
  from: from
  tie: tie
  of: of
  running: Running
  co_gm: now a co-GM

# Words for the questions and harms that a Runner Sheet has no room for.
surplus:
  question: Question
  answer: Answer
  harm: Harm
