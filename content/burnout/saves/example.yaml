# A game of the example hack, with its own fields and two pictures. Try: psirun-print fill THIS-FILE --trail
format: 1
game: psirun
pack: burnout
title: Load Shedding
setting: A hill town, on the hottest night of the year
question_slots: 4

runners:
  - name: Ember
    player: Noor
    portrait: ember.png
    age: twenty-five
    power: I drink the current out of anything
    mirror: A blunt fringe, and a scar like a fork of lightning.
    anchor: Counting streetlamps
    heat: 3
    tell: Sparks
    questions:
      - question: Who cut my hair?
        answer: My sister, so that I could pass for her.
      - Why does the dark feel like a debt?
      - What stopped when I first woke up?
      - Whose pacemaker can I hear?
    at: Pylon line

  - name: Mr Frost
    player: Dan
    age: fifty or so
    power: I move heat from one thing to another
    mirror: Three cardigans. My breath shows in July.
    anchor: A hand on my shoulder
    heat: 1
    tell: Frost
    changed: yes
    questions:
      - Where did I put all that heat?
      - Why do I know the engineer's birthday?
      - Who knitted these?
      - What did I keep cold for eleven years?
    at: Culvert

chasers:
  look: Linemen in spotless overalls
  method: They cut the power, and wait to see what lights up
  at: [Substation]

trail:
  - Substation
  - Culvert
  - {name: Pylon line, picture: pylons.png}
