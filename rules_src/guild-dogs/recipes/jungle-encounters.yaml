title: Jungle encounters
gm: true
count: 16
handout: encounters
fields:
  foe: {table: jungle-foes, deal: true}
  number_appearing: {roll: = ROLL(foe.appearing), label: Appearing}
  hit_points: {roll: "{foe.hd}d8", count: number_appearing}
  emanation: {roll: "[[{foe.emanation}]]", deal: true}
  reaction: {roll: "[[{foe.reaction}]]", deal: true}
  abilities: = foe.abilities
print:
  stats: [number_appearing, foe.hd, foe.ac, foe.atk, foe.damage]
