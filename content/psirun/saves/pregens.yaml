# Ready-made Runners for latecomers. Every question is open, and none depends on a setting.
format: 1
game: psirun
runners:
  - name: Marlowe
    pronouns: he/him
    age: late forties
    power: locks open when I apologise to them
    mirror: A kind, creased face. Somebody has shaved one square patch above my ear.
    questions:
      - Why do I have nine keys and no key ring?
      - Who is the child in the drawing in my shoe?
      - What was I locked in to keep safe?
      - Why does one of the others think I am dead?
  - name: Sixpence
    pronouns: she/her
    age: seventeen or so
    power: small things fall the way I want them to
    mirror: Bitten nails, a split lip, and a dinner jacket over hospital pyjamas.
    questions:
      - Who lost everything because of me?
      - Why is there a tally of 212 on my arm?
      - Where does my bad luck go?
      - Whose jacket is this, and whose blood?
  - name: Dr Ives
    pronouns: she/her
    age: about sixty
    power: I can move a wound from one body to another
    mirror: Steady hands and cropped white hair. None of these scars looks like mine.
    questions:
      - Why is my face on a staff pass, crossed out?
      - Whose limp am I carrying?
      - What did I put in everyone's drip last night?
      - Who did I refuse to save?
  - name: Echo
    pronouns: they/them
    age: mid-twenties
    power: I leave a copy of myself that lasts a minute
    mirror: Tall and stooping. My reflection is always slightly late.
    questions:
      - Am I the original?
      - Why do I remember this crash from two seats?
      - Who wrote "do not trust me" on my hand?
      - What happened to the copy that did not fade?
  - name: Bruna
    pronouns: she/her
    age: thirty-odd
    power: I get as heavy as I am angry
    mirror: Broad, sunburnt, a braid to my waist. One boot has a steel brace.
    questions:
      - What did I break that cannot be mended?
      - Why do I know this lullaby in three languages?
      - Who is waiting at the number I keep dialling?
      - Why did I volunteer?
  - name: Wick
    pronouns: he/they
    age: anywhere from thirty to fifty
    power: I pull the heat out of things, and must put it somewhere
    mirror: No eyebrows, three jumpers, and breath that fogs on a warm day.
    questions:
      - Which fire am I still holding?
      - Why do animals follow me?
      - Who posted me a single mitten?
      - What is thawing, now that I have left?
