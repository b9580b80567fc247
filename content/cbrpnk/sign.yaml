title: Table sign
purpose: to fold and stand on the table
event: Event
table: Table
seats: Seats
pitch: One crew, one last {{ terms.run }}, and a city that bites back. No experience needed.
fold: Fold here
welcome:
  heading: Welcome
  points:
    - Take any free seat. You will learn the rules as you play.
    - Put your name and pronouns on a name tent.
    - Tap a pause card at any time to stop or change a scene.
