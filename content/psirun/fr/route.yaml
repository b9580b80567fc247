title: La {{ terms.trail }}
number: Numéro
