title: Shrub Horror reactions
die: d6
columns: [Reaction]
rows:
  - Sliding a claw gently in and out of a jungle dwarf's corpse, and lost to the world.
  - Dancing a happy jig, all clicks and taps.
  - Fans out its claws and fixes the party with faceted eyes.
  - Blocks the path with a warning rattle of leaf and claw.
  - Tries to kill one victim, then settles down to drink and ignores the rest.
  - Attacks in a storm of thrashing branches.
