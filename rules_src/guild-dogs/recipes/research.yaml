title: Research projects
count: 6
fields:
  difficulty: {table: research-projects, deal: true}
  time: = difficulty.time
  penalty: {roll: = VALUE(difficulty.penalty), label: INT penalty, signed: true}
  samples: = difficulty.samples
  equipment: {roll: = VALUE(difficulty.equipment), unit: gp}
  premises: = difficulty.premises
print:
  note: Only whole days count. When the time is served, test INT and add the penalty to the roll.
  stats: [time, penalty, equipment]
  text: [samples, premises]
