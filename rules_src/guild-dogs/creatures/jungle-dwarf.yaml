name: Jungle Dwarf
subtitle: Beardless, Pygmies, Mad Dwarf, Painted Dwarf
icon: caveman
gm: true
description: >-
  The heat has cooked their wits. Beards and armour went first, then clothes; now they wear plant
  dyes, pricked into the skin, and bits of bone. In clearer moments they blame a throbbing in the
  wet ground that never lets them think. Once in a while it tells them what plants can really do.
stats:
  Appearing: d6
  HD: 2
  AC: +1
  ATK: +1
  Damage: d6
traits:
  Attack: A rough machete or axe.
  Defence: Hardly a stitch on, but small and quick.
  Abilities: Anyone hit by its blowpipe must **test CON** or be poisoned senseless for d10 rounds.
