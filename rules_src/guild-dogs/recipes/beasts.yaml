# Forms supply the nouns and aspects say what has become of them, so any pair makes one creature.
# A form's `_weapons` is always plural, and an aspect's `_look` starts with its own article.
title: Fantastical beasts
gm: true
count: 4
handout: beasts
fields:
  name: "{aspect.name} {form.name}"
  form: {table: beast-forms, deal: true, as_written: true}
  aspect: {table: beast-aspects, deal: true, as_written: true}
  description: >-
    {aspect.look} {form.body}. {aspect.on_hide} its {form.hide}, and its {form.weapons}
    {aspect.weapons}. It {form.habit}, {aspect.manner}.
  hit_dice: {roll: = form.hd, label: HD}
  hit_points: "{hit_dice}d8"
  armour: {roll: = VALUE(form.ac), label: AC, signed: true}
  attacks: "{form.attacks}."
  power: = aspect.power
  weakness: = aspect.weakness
  emanation: "{form.trace}, {aspect.trace}. Further on: {form.sound}, and {aspect.air}."
  mood: {table: beast-reactions, hidden: true}
  reaction: "{mood.lead} {aspect.craves}. When it means harm, it {form.threat}."
