name: Shrub Horror
subtitle: Bush Devil, Leaf Bug, Rustler, Knife Bush
icon: praying-mantis
gm: true
description: >-
  A gangling insect that passes for a bush until its dinner is within reach. Each claw is a fine,
  hollow needle, through which it drinks meat.
stats:
  Appearing: d6
  HD: 1
  AC: +1
  ATK: +2
  Damage: 2 × 1d6
traits:
  Attack: Two limbs, each tipped with a cutting claw.
  Defence: Little to hit but twigs and a confusion of leaves.
  Abilities: Fire cannot harm it.
