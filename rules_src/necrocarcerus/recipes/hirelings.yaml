title: Hirelings
count: 6
handout: hirelings
fields:
  name: {table: names, deal: true}
  type: {table: hireling-types, deal: true}
  look: {table: looks, deal: true}
  demand: {table: demands, deal: true}
print:
  heading: People you might meet
  note: Each gives a PC +1 to attacks and AC, and can absorb one hit, once. Each wants a half share, and one thing more.
