name: Lurking Man Trap
icon: venus-flytrap
gm: true
description: A gullet in the mire, fringed with tails that might be tentacles.
stats:
  HD: 5
  AC on land: 12 (+2)
  AC in water: 14 (+4)
traits:
  Attacks: 4 tentacles a round, for 1d4 each.
  Lurks: In swamps it is **hidden** 4 times in 6.
  Maw: >-
    Anyone it surprises, or hits at least twice in one round, must **save against paralysis** or be
    crammed into its mouth. Its digestive juices kill in **1d4 rounds**.
