title: Jungle Dwarf emanations
die: d4
columns: [Emanation]
rows:
  - Foliage, or some dead animal, chopped about with a blunt blade.
  - Someone has dropped d6 darts (or venom flasks) on the path.
  - Creepers plaited into stiff, exact triangles and squares.
  - "A lean-to of boughs and leaves. Inside: rough knives, rope twisted from vines, and cloth bags of cuttings."
