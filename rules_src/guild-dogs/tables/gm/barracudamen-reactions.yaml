title: Barracudamen reactions
die: d6
columns: [Reaction]
rows:
  - Freezes, hissing under its breath. Only its eyes move.
  - Backs slowly away, hissing without pause, and sinks into the closest water.
  - Fights for a single round, then bolts for water.
  - Tries to tear off one limb, and leaves once it has one.
  - Picks one victim, meaning to kill them and make off with the body.
  - Attacks with a hiss like a kettle.
