title: Packing list
kit: play kit
table: Table
totals:
  tables: Tables
  players: Players at each
  set: Pages for each table
  pages: Pages in the file
each: Each table
all: In all
file:
  heading: In this file
  piece: Piece
  first: First at page
  # Pieces that are not sheets. A sheet gives its own `title` and `purpose`.
  pieces:
    pregens: {title: "Ready-made {{ terms.runners }}", purpose: for latecomers}
    cards: {title: Cards, purpose: "to cut apart and write on"}
bring:
  heading: Bring
  thing: What
  # How many: `table` for each table, plus `player` for each player, or `total` in all.
  things:
    dice: {name: Six-sided dice, purpose: 16 mm or smaller, table: "{{ pool.most }}"}
    cards:
      name: "{{ supplies.index_cards }} index cards"
      purpose: for each table's {{ terms.trail }}
      table: "{{ supplies.index_cards }}"
    pencils: {name: Pencils, table: 1, player: 1}
    scissors: {name: Scissors, purpose: "to cut everything the night before", total: 1}
    book: {name: "The {{ terms.game }} book", table: 1}
print:
  heading: How to print
  steps:
    - Print **single-sided**, in black, at **100%** or "actual size". Turn off "fit to page".
    - Try this page first, and hold a real ruler to the ones below. If they differ, the cut-outs will be the wrong size.
    - The file is already collated. Each table's pages come together, and end with the pages to cut.
units:
  mm: mm
  inches: in
