title: Hirelings
count: 6
handout: hirelings
fields:
  name: {table: names, deal: true}
  look: {table: looks, deal: true}
  aspect: {table: hireling-aspects, as_written: [rule]}
  equipment_score: d4
  # What is carried can be better than what is paid for: see the Ex-soldier.
  gear_score: {roll: = equipment_score, hidden: true}
  kit:
    table: hireling-equipment
    row: = MIN(gear_score, 4)
    as_written: true
    hidden: true
  gear: "{kit}."
  hit_dice: d6
  hit_points: "{hit_dice}d8"
  morale: 3d6
  str: {roll: 3d6, label: STR}
  dex: {roll: 3d6, label: DEX}
  # These four are rolled only when an aspect says so.
  con: {label: CON}
  int: {label: INT}
  wis: {label: WIS}
  cha: {label: CHA}
  attack: {roll: 0, signed: true}
  defence: {roll: = VALUE(kit.defence), signed: true}
  damage: = kit.damage
  cost_per_day:
    roll: = equipment_score * hit_dice + morale
    label: Cost
    unit: gp a day
print:
  heading: For hire at the Bone Fortress
  note: Attack and defence are added to the hireling's STR or DEX. Roll a d20 under morale when an order is dangerous.
  notice: Wages daily, in advance. Employer to provide meals, rest and burial.
  unit: gp a day
  levels: 5
  stats: [hit_dice, morale, str, dex, attack, defence, damage]
  hide: [equipment_score]
