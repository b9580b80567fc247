title: Liste du matériel
kit: kit de jeu
table: Table
totals:
  tables: Tables
  players: Joueurs par table
  set: Pages par table
  pages: Pages du fichier
each: Par table
all: En tout
file:
  heading: Dans ce fichier
  piece: Pièce
  first: Dès la page
  pieces:
    pregens: {title: "{{ terms.runners }} prêts à jouer", purpose: pour les retardataires}
    cards: {title: Cartes, purpose: à découper et à remplir}
bring:
  heading: À apporter
  thing: Quoi
  things:
    dice: {name: Dés à six faces, purpose: de 16 mm au plus}
    cards:
      name: "{{ supplies.index_cards }} fiches bristol"
      purpose: pour la {{ terms.trail }} de chaque table
    pencils: {name: Crayons}
    scissors: {name: Ciseaux, purpose: pour tout découper la veille}
    book: {name: "Le livre de {{ terms.game }}"}
print:
  heading: Pour imprimer
  steps:
    - Imprimez en **recto seul**, en noir, à **100%** ou en "taille réelle". Désactivez "ajuster à la page".
    - Essayez d'abord cette page, et posez une vraie règle sur celles-ci. Si elles diffèrent, les pièces à découper seront fausses.
    - Le fichier est déjà dans l'ordre. Les pages de chaque table se suivent, et finissent par celles à découper.
units:
  mm: mm
  inches: po
