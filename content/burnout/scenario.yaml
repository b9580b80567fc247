title: Brownout
purpose: an opening for the {{ terms.gm }}
intro: |
  Start here instead of inventing a {{ terms.crash }}. Read this out, then ask who moves first.

  > The van lies against a fence that *hums*. Its doors hang open. Down the hill, a whole town goes dark,
  > one street at a time, and you have the feeling that **you** are doing it.
sections:
  place:
    heading: The substation
    text: |
      ![A plan of the substation, with four places numbered](substation.png)

      1. **The van.** The driver breathes. Her radio asks, again, for a head count.
      2. **The transformers.** One is alight, and the flames lean towards whoever is most afraid.
      3. **The control room.** A night engineer has locked himself in with the only telephone.
      4. **The culvert.** It leads to the river, behind a grating too hot to touch.
  grid:
    table: grid
  clues:
    heading: Before they leave
    ticks:
      - Each {{ terms.runner }} has seen their tell, in a window or a puddle.
      - Someone has heard the {{ terms.chasers }} use a name that is *almost* theirs.
    lines: 2
