title: Table sign
purpose: to fold and stand on the table
event: Event
table: Table
seats: Seats
pitch: You have a strange {{ terms.power }}, no memory, and a head start. No experience needed.
fold: Fold here
welcome:
  heading: Welcome
  points:
    - Take any free seat. You will learn the rules as you play.
    - Put your name and pronouns on a name tent.
    - Tap the pause card at any time to stop or change a scene.
