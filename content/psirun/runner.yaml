title: "{{ terms.runner_sheet | cap }}"
purpose: one for each player
fields:
  name: Name, if you know it
  pronouns: Pronouns
  age: Apparent age
  player: Player
  token: My token
  portrait: Sketch
  mirror: The mirror shows me
  power: My {{ terms.power }}
  question: Question
  answer: Answer
  harm: What happened
  lasts: Lasts
  at: Last seen at
questions:
  heading: Questions
  hint: Yours to ask. Only play can answer them.
  q: Q
  a: A
dice:
  heading: Pick up {{ pool.least }}{% if pool.most > pool.least %} to {{ pool.most }}{% endif %} dice
  spare: You are extraordinary
crossroads: When someone has every answer, choose why you stop running. No two {{ terms.runners }} choose alike.
