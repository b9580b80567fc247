# Every pack lies over this file, so that one which extends no other keeps these names too.
pack:
  # Boxes that are filled in wherever a sheet has them: with whose copy it is, and with its table's name.
  labels: {whose: owner, table: table}
  # What `job.` stands for when a run does not say: a number of the rules, or else no.
  choices: {questions: questions.most, players: players.most, convention: no, refill: no}
rules:
  # Numbers that follow from others. Each part is a number of the same group, or a count of the Risks
  # that have this `when`.
  sums:
    pool: {least: [spare, always], most: [spare, always, sometimes]}
# The counts that plates are made for. Any other choice is yes or no.
plates:
  questions: {least: 3, most: 8}
  players: {least: 1, most: 20}
