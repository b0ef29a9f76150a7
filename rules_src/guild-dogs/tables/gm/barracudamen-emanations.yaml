title: Barracudamen emanations
die: d4
columns: [Emanation]
rows:
  - You find d8 sloughed skins, scaly and as big as a person.
  - The remains of d6 jungle dwarfs, raked to death by claws.
  - A dead animal that trembles. Its gashes throb with roe.
  - A hut of sticks daubed with filth. Clay pots inside are full of putrid meat.
