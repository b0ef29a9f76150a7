title: Giant Lizardman emanations
die: d4
columns: [Emanation]
rows:
  - Jungle dwarfs, d6 of them, dead and with great mouthfuls gone.
  - Scales, d20 of them, each as broad as your palm.
  - "Far off, footsteps: very loud and very heavy."
  - Far off, a deep voice howls in terror.
