name: Giant Lizardman
subtitle: Modo, Jaws, Whimpers
icon: lizardman
gm: true
description: >-
  Eight feet of muscle under a mouth built for swallowing, from which green spit hisses like acid.
  Its bulging eyes never rest. Everything they light on seems to frighten it.
stats:
  Appearing: d4
  HD: 4
  AC: +2
  ATK: +2
  Damage: d12
traits:
  Attack: One enormous bite.
  Defence: Scales like plate.
  Abilities: >-
    Slashing weapons do it **half damage**. Anyone bitten must **test CON** or the wound is
    infected. It bolts from any strange sight or very loud noise.
