name: Barracudamen
subtitle: Foulfish, Sharpthooth, Shedders
icon: fish-monster
gm: true
description: >-
  A barracuda's head on something like a man, with just enough mind to loathe every other species
  and wish it dead. They slough their skins whole, as snakes do, and spawn in what they kill.
stats:
  Appearing: d6
  HD: 2
  AC: +1
  ATK: +2
  Damage: d8
traits:
  Attack: Teeth or claws, keen as razors.
  Defence: A heavy coat of gleaming scales.
  Abilities: Breathes water, and swims at astonishing speed.
