title: Panneau de table
purpose: à plier et à poser sur la table
event: Événement
table: Table
seats: Places
pitch: Un {{ terms.power }} étrange, aucun souvenir, et une courte avance. Débutants bienvenus.
fold: Plier ici
welcome:
  heading: Bienvenue
  points:
    - Installez-vous où vous voulez. Les règles s'apprennent en jouant.
    - Notez votre nom et vos pronoms sur un chevalet.
    - Touchez la carte Pause à tout moment pour arrêter ou changer une scène.
