# Your own version of $stock_title. It says only what differs; everything else comes from the stock pack.
#   Print it:  psirun-print kit --game $folder --watch
#   Check it:  psirun-print check --game $folder
format: 1
extends: $stock
title: $title

# Take the '# ' off an example to use it, and keep the indents. To rename things, see rules.yaml.

# Your colour, in quotes, and your logo: a PNG or JPEG in the templates folder beside this file.
# colour: "#8a1c1c"
# logo: logo.png

# More fields on every player's sheet. Each name is also a key in a saved game, and a spreadsheet's column.
# fields:
#   runner:
#     keepsake: {label: Keepsake}
#     charge: {label: Charge, kind: track, size: 4}
#     marked: {label: Marked, kind: tick}
#     origin: {label: Origin, kind: choice, options: [Lab, Street]}

# A page of your own. Write house-rules.yaml beside this file, with a `title:` and a `text:`.
# sheets:
#   house-rules: {kit: table}

# To change a sheet's words, add a file with the same name as its stock one, holding just the keys to change.
