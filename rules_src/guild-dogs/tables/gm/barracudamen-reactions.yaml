title: Barracudamen reactions
die: d6
columns: [Reaction]
rows:
  - Freeze, and hiss under their breath. Only their eyes move.
  - Back away, hissing without pause, and sink into the closest water.
  - Fight for a single round, then bolt for water.
  - Try to tear off one limb, and leave as soon as they have it.
  - Gang up on one victim, meaning to make off with the body.
  - Attack with a hiss like a kettle.
