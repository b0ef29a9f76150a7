title: Jungle Dwarf reactions
die: d6
columns: [Reaction]
rows:
  - Brewing something that brings visions, and invite the party to join the rite.
  - Offer jungle lore, and want chemicals for it.
  - Spy from cover. Roll again once the party is at a disadvantage.
  - Bar the way until paid in chemicals, cuttings or a sacrifice.
  - Melt into the leaves and follow, sniping with poisoned darts.
  - Charge, all roars and froth.
