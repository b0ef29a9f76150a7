title: Giant Lizardman reactions
die: d6
columns: [Reaction]
rows:
  - Gorged, gory and asleep by a fire. Waking it earns only a drowsy growl.
  - Will not meet anyone's eye, and shuffles bashfully backwards.
  - Rooted to the spot, eyes down, between a mew and a growl. It will run when it can.
  - Snarls savagely while backing off, on the point of flight.
  - Fleeing something else, straight through the party, and biting as it goes.
  - Fleeing something else, but tries to kill the fattest of the party and take them along.
