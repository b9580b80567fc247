# Your own version of {{ stock.title }}. It says only what differs; everything else comes from the stock pack.
#   Print it:  psirun-print kit --game {{ folder }} --watch
#   Check it:  psirun-print check --game {{ folder }}
format: 1
extends: {{ stock.name }}
title: {{ title }}

# To add a page of your own, take the '# ' off the next three lines, and write house-rules.yaml beside this
# file, with a `title:` and `sections:` that each have a `heading:` and a `text:`.
# sheets:
#   house-rules:
#     kit: table

# To change a sheet's words, make a file with the same name as its stock one, holding just the keys that you
# want to change. The stock files are in {{ stock.folder }}
