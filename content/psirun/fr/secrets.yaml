title: Réservé au MJ
hint: Tiré de votre {{ terms.chaser_card }}. Gardez cette page hors de vue.
whose: Partie
