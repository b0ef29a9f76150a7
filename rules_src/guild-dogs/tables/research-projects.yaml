title: Research projects
die: d6
hints: [wide, reference]
rows:
  - difficulty: Banal
    time: 1d6 days
    penalty: +0
    samples: d10 handfuls
    equipment: 1,000 gp
    premises: A level bench
    icon: bubbling-flask
  - difficulty: Interesting
    time: 1d20 days
    penalty: +4
    samples: d6 sackfuls
    equipment: 5,000 gp
    premises: One room
    icon: microscope
  - difficulty: Innovative
    time: 1d6 weeks
    penalty: +6
    samples: d10 sackfuls
    equipment: 10,000 gp
    premises: d4 rooms
    icon: light-bulb
  - difficulty: Evolutionary
    time: 1d10 weeks
    penalty: +8
    samples: d20 sackfuls
    equipment: 10,000 gp
    premises: d6 rooms and a storeroom
    icon: dna1
  - difficulty: Revolutionary
    time: 1d6 months
    penalty: +10
    samples: 1d4 roomfuls
    equipment: 15,000 gp
    premises: d8 rooms, d4 storerooms and d4 assistants
    icon: gears
  - difficulty: Paradigm Creating
    time: 1d10 months
    penalty: +12
    samples: 1d8 roomfuls
    equipment: 20,000 gp
    premises: d10 rooms, d6 storerooms, d6 assistants and a magical field or ancient entity
    icon: all-seeing-eye
