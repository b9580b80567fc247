title: La {{ terms.trail }}
number: Numéro
note: Note
