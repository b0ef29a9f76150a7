title: Barracudamen emanations
die: d4
columns: [Emanation]
rows:
  - Empty, scaly skins, d8 of them, each the size and shape of a person.
  - Jungle dwarfs, d6 of them, raked to death by claws.
  - A dead animal that trembles. Its gashes throb with roe.
  - A hut of sticks daubed with filth. Clay pots inside are full of putrid meat.
