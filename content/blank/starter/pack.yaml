# A whole game, to make into your own. As it stands, it is a small one about carrying the post by night.
#   Print it:  psirun-print kit --game $folder --pregens --watch
#   Check it:  psirun-print check --game $folder
format: 1
extends: blank
title: $title

colour: "#1f4e79"   # in quotes
# For a logo in place of the title, put a PNG, JPEG or SVG in the templates folder beside this file.
# logo: logo.png

# The character sheet lays itself out from these, in this order. Name, player, pronouns, portrait and notes
# are always on it. Each key is also a key in a saved game, and a spreadsheet's column.
fields:
  character:
    calling: {label: Calling, kind: choice, options: [Guide, Tinker, Talker], group: Who}
    home: {label: Who waits for me at home, group: Who}
    coin: {label: Coin, kind: number, group: On the road}
    dawn: {label: Dawn, kind: clock, size: 6, group: On the road}
    oil: {label: Lamp oil, kind: track, size: 4, group: On the road, hint: Mark one to roll again.}
    skills:
      label: Skills
      kind: list
      rows: 5
      columns: {skill: Skill, die: {label: Die, kind: choice, options: [d8, d10, d12]}}
    satchel: {label: Satchel, kind: list}

# Pages of your own. Each has its words in the file of its name; `kit: player` prints one for everyone.
sheets:
  how-to-play: {kit: table}

# Cards. Each deck's list is in the decks folder, as YAML or a spreadsheet.
decks:
  letters: {title: Letters, card: poker}
