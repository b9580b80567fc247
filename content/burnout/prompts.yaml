# Our own openings in place of the stock ones, and three more places to run to.
crashes:
  stock: remove
  substation:
    name: Van in a substation
    detail: The fence hums. Down the hill, a town goes dark street by street.
    question: Which of you did that?
  tram:
    name: Tram off its wires
    detail: Blue sparks rain on the roof. Every phone aboard is ringing.
    question: Who is calling?
  clinic:
    name: Burning clinic bus
    detail: Melted restraints and wet foam. The sprinkler runs hot.
    question: Whose seat is not even scorched?

locales:
  cooling_tower:
    name: Cooling tower
    detail: Warm rain falls indoors, under a circle of white sky.
    question: Who has been sleeping here?
  fuse_shop:
    name: Electrical shop
    detail: Fifty lamps flicker in time with someone's pulse.
    question: Why is your order already wrapped?
  ice_house:
    name: Ice house
    detail: Sawdust, brine and the first quiet that your head has had.
    question: What is thawing as you watch?
