title: Réservé au {{ terms.gm }}
hint: Tiré de votre {{ terms.chaser_card }}. Gardez cette page à l'abri des regards.
whose: Partie
