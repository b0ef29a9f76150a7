# Try it: rulepress generate regulars
title: Tavern regulars
count: 6
fields:
  name: {roll: [Alder, Bryony, Col, Dilys, Emmet, Fern, Garrick, Hester], deal: true}
  look: "Has a/an {hat} hat and d4 drinks on the slate."
  hat: {roll: [enormous, borrowed, damp, alarming], hidden: true}
  nerve: 2d6
  hit_points: d6
  rumour: [[rumours]]
  cost:
    roll: = nerve + hit_points
    unit: silver a day
