title: Mutations
die: d12
columns: [Mutation]
rows:
  - A second mouth, which disagrees
  - Eyes on stalks
  - Gills
  - A tail that can hold a dagger
  - Transparent skin
  - Knees that bend both ways
  - Antlers, shed each spring
  - Blood that glows in the dark
  - A crab's claw for one hand
  - Feathers in place of hair
  - A yard of tongue
  - A small spare head, usually asleep
