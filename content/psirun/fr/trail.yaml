card:
  tab: Lieu
  impact: Crash !
  sources: Depuis
  way_back: "{n} (retour)"
  continued: Suite
  note: Note
  question: Question
chaser_card:
  hint: "À garder secrète : un visage, un nom, une adresse, une manie."
map:
  heading: La {{ terms.trail }}
  title: Titre
  name: Lieu
  sources: Depuis
  tokens: Qui est là
  onward: Mène à
  back: Retour
  undrawn: Flèche non tracée
  continued: Suite
gap:
  here: "{{ terms.chasers }} sur place !"
  behind: "{{ terms.chasers }} à {n}"
  no_way: "{{ terms.chasers }} sans chemin"
deck:
  heading: Cartes de la {{ terms.trail }}
