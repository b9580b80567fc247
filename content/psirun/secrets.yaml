title: "{{ terms.gm | cap }} only"
hint: From your {{ terms.chaser_card }}. Keep this page off the table.
whose: Game
