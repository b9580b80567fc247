title: "{{ terms.chaser_sheet | cap }}"
purpose: what everyone knows of the pursuit
hint: Everyone may read this. Start with a word or two in each box, and let play fill in the rest.
traits:
  look:
    name: Look
    question: How do you spot them?
    ideas: Lanyards and raincoats, riot gear, faces that are all the same.
  method:
    name: Method
    question: How do they hunt?
    ideas: Informers, roadblocks, kind words to your family.
  technology:
    name: Technology
    question: What do they bring?
    ideas: Drones, sedatives, dogs that are not quite dogs.
notes:
  name: What comes out in play
  hint: Names, faces, places, motives. Write each down as it is said.
at: Last seen on the {{ terms.trail }} at
