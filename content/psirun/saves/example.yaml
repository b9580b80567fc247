# A game in mid-play, after its first evening. Try: psirun-print fill THIS-FILE --gm --trail
format: 1
game: psirun
title: High Water
setting: A river valley in flood, the week before the dam is opened
question_slots: 6

runners:
  - name: Juniper
    player: Priya
    pronouns: she/her
    age: nineteen, maybe
    power: water runs uphill to meet me
    mirror: Wet hair that never dries. A swimmer's shoulders in a borrowed choir robe.
    questions:
      - question: Why does the river know my name?
        answer: I was born under it, in the village that the dam drowned.
      - question: Who sewed a map into my hem?
        answer: The night nurse, Mrs Okafor, the evening before she was dismissed.
      - Why do I count the exits in Portuguese?
      - "What does the tag #41 on my ankle open?"
      - Who did I promise to come back for?
    harm:
      - note: Gashed palm
        lasts: session
    at: Bell tower

  - name: Mr Tuesday
    player: Owen
    pronouns: he/him
    age: sixty and tired
    power: I hear what people will say next
    mirror: A good suit, slept in. One lens of my glasses is plain glass.
    questions:
      - question: Why do the guards call me sir?
        answer: I ran the east wing, until I heard what the director would say about me.
      - Whose wedding ring is too small for my finger?
      - Why does Juniper flinch when I whistle?
      - What did I sign?
      - Why is there one voice that I never hear coming?
    at: Bell tower

  - name: Kit
    player: Marta
    pronouns: they/them
    age: a tall twelve
    power: lights go out when I hold my breath
    mirror: Freckles, a chipped tooth, and pupils that do not shrink.
    questions:
      - question: Who cut my hair in the dark?
        answer: My twin, so that they would take the wrong one.
      - question: Why am I not afraid of the dogs?
        answer: I slept in their kennel for a winter.
      - Where did I learn to drive?
      - What is in the tin that I must not open?
    harm:
      - note: Dart in the shoulder
        lasts: scene
      - note: Deaf in one ear
        lasts: game
    status: captured
    at: Pump house

  - player: Dev                 # this Runner has not found a name yet
    age: about thirty-five
    power: rust blooms where I touch
    mirror: Orange fingertips, a boxer's nose, a paper bracelet with the name torn off.
    questions:
      - What is my name?
      - Why was I the only one in chains?
      - Who keeps leaving me oranges?
      - Which bridge did I bring down?
      - Why do I know every hymn?
    at: Cattle barge

chasers:
  look: Flood relief volunteers, with boots that are far too clean
  method: Blankets, soup and a list of names
  technology: Flat boats, sonar, dogs that do not bark
  notes:
    - They never step into running water.
    - The woman with the clipboard is called Sandoval.
  secrets:
    - They caused the flood to flush something out, and it is not the Runners.
    - Kit's twin rides in the lead boat.
  at: [Pump house, Orchard]

trail:
  - name: The ambulance in the river
    note: Doors open, lights still turning under the water
  - Orchard
  - name: Relief tent
    note: Where the Runners split up
  - Pump house
  - name: Cattle barge
    from: [Relief tent]         # a fork
  - name: Drowned high street
    from: [Pump house, Cattle barge]    # the branches meet again
  - name: Bell tower
    note: Dry, for now

sessions:
  - title: The ambulance
    date: 3 March
    notes: >-
      Four strangers crawled out of a sinking ambulance and hid in an orchard. At the relief tent the soup came with
      too many questions, and they scattered. Kit was darted at the pump house. Juniper and Mr Tuesday waded to the
      bell tower, and the one with no name is adrift among the cattle.
