title: Giant Lizardman emanations
die: d4
columns: [Emanation]
rows:
  - What is left of d6 jungle dwarfs, with great mouthfuls gone.
  - Some reptile has shed d20 scales as broad as your palm.
  - "Far off, footsteps: very loud and very heavy."
  - Far off, a deep voice howls in terror.
