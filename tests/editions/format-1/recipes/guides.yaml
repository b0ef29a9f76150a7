title: Guides
fields:
  skill: d6
  fee: = skill * 3
