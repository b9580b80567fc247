# Your own version of $stock_title. It says only what differs; everything else comes from the stock pack.
#   Print it:  psirun-print kit --game $folder --watch
#   Check it:  psirun-print check --game $folder
format: 1
extends: $stock
title: $title

# To change a sheet's words, add a file with the same name as its stock one, holding just the keys to change.

# To add a page of your own, take the '# ' off the last three lines. Then write house-rules.yaml beside
# this file, with a `title:`, and `sections:` that each have a `heading:` and a `text:`.
# sheets:
#   house-rules:
#     kit: table
