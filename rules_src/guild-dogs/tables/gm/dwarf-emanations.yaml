title: Jungle Dwarf emanations
die: d4
columns: [Emanation]
rows:
  - Foliage, or some dead animal, chopped about with a blunt blade.
  - Darts and little venom bottles, d6 in all, dropped on the path.
  - Creepers plaited into stiff, exact triangles and squares.
  - "A lean-to of boughs and leaves. Inside: rough knives, rope twisted from vines, and cloth bags of cuttings."
