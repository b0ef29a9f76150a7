title: Shrub Horror emanations
die: d4
columns: [Emanation]
rows:
  - The ashes of old campfires. In them lie leafy twigs, not even singed.
  - Young trees, rooted in dead animals.
  - Low branches and young trees whisper as you pass.
  - A litter of leaves and sticks, every stick with a point on it.
