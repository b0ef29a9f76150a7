title: Jungle Dwarf reactions
die: d6
columns: [Reaction]
rows:
  - Invites the party to a rite, and a cup of something that brings visions.
  - Offers jungle lore, and wants chemicals for it.
  - Spies from cover. Roll again once the party is in difficulties.
  - Bars the way until paid in chemicals, cuttings or a sacrifice.
  - Melts into the leaves and follows, sniping with poisoned darts.
  - Charges, all roars and froth.
