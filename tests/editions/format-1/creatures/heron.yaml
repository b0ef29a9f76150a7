name: Great Heron
stats: {HD: 3, Armour: 1}
traits:
  Stillness: It surprises on a 4 in 6.
