title: What sets them apart
die: d4 × d10
hints: [grid, wide]
rows:
  - roll: 1, 1
    aspect: Good Natured
    rule: CHA is 4d6. Tests morale before doing anything evil.
    icon: shaking-hands
    effects: "cha: 4d6"
  - roll: 1, 2
    aspect: Golem
    rule: Never tests morale and never breaks. Charges 20 gp more a day.
    icon: golem-head
    effects: cost_per_day + 20
  - roll: 1, 3
    aspect: Lurker
    rule: Has advantage on DEX tests to hide.
    icon: hood
  - roll: 1, 4
    aspect: Rich
    rule: Has a fortune, and does this for fun. Now and then treats the party to a banquet or palatial rooms.
    icon: cash
  - roll: 1, 5
    aspect: Vengeful
    rule: Whoever or whatever hurts them has to die.
    icon: bleeding-eye
  - roll: 1, 6
    aspect: Vine person
    rule: Creepers knotted into human shape. Speaks by telepathy, and needs no test to scale a sheer face.
    icon: vine-whip
  - roll: 1, 7
    aspect: Anarchist
    rule: Each week, builds 1d6 grenades.
    icon: unlit-bomb
  - roll: 1, 8
    aspect: Monster
    rule: Dreadful to behold. Intimidates with double advantage.
    icon: ogre
  - roll: 1, 9
    aspect: Dark vision
    rule: Darkness hides nothing that is nearby.
    icon: semi-closed-eye
  - roll: 1, 10
    aspect: Cruel
    rule: Does vile things on request, with no test of morale.
    icon: whip
  - roll: 2, 1
    aspect: Cleric
    rule: Can use Divine Spellcasting.
    icon: holy-symbol
  - roll: 2, 2
    aspect: Thief
    rule: Has advantage on DEX tests for thievery.
    icon: robber
  - roll: 2, 3
    aspect: Honest
    rule: Never lies. Has advantage on INT tests to remember.
    icon: scales
  - roll: 2, 4
    aspect: Wizard
    rule: Can use Arcane Spellcasting.
    icon: pointy-hat
  - roll: 2, 5
    aspect: Brave
    rule: Tests morale with advantage.
    icon: lion
  - roll: 2, 6
    aspect: Beast person
    rule: STR and CON are 4d6. Deals +2 damage. Tests morale with disadvantage.
    icon: werewolf
    effects: "str, con: 4d6; damage + 2"
  - roll: 2, 7
    aspect: Magitecht
    rule: Can use City Spellcasting.
    icon: steampunk-goggles
  - roll: 2, 8
    aspect: Giant
    rule: Has 10 extra hit points. Tests STR with advantage.
    icon: giant
    effects: hit_points + 10
  - roll: 2, 9
    aspect: Skilled
    rule: Has a specialist's Skill (4d6), in a random trade.
    icon: toolbox
    effects: "new skill: 4d6; new trade: [[trades]]"
  - roll: 2, 10
    aspect: Cultist
    rule: Can use Elde Spellcasting.
    icon: cursed-star
  - roll: 3, 1
    aspect: Wise
    rule: WIS is 4d6, tested with advantage on matters of knowledge.
    icon: owl
    effects: "wis: 4d6"
  - roll: 3, 2
    aspect: Tireless
    rule: CON is 4d6, tested with advantage in athletic feats.
    icon: hiking
    effects: "con: 4d6"
  - roll: 3, 3
    aspect: Ascetic
    rule: "Takes nothing but water: no food, drink, dust or other vice. Never speaks."
    icon: meditation
  - roll: 3, 4
    aspect: Bloodthirsty
    rule: "+2 to STR or DEX when attacking. After each kill, tests WIS or turns on whoever is nearest."
    icon: bloody-sword
    effects: attack + 2
  - roll: 3, 5
    aspect: Acid chemist
    rule: "Each week, brews 1d6 vials: acid, or something as nasty."
    icon: fizzing-flask
  - roll: 3, 6
    aspect: Moss Druid
    rule: Can use the Mossen Craft.
    icon: oak-leaf
  - roll: 3, 7
    aspect: Goro
    rule: Four arms, and two attacks a round.
    icon: biceps
  - roll: 3, 8
    aspect: Voluptuary
    rule: Seduces and gives pleasure with double advantage.
    icon: lips
  - roll: 3, 9
    aspect: Ebonstone man
    rule: A body of stone gives +2 to defence.
    icon: rock-golem
    effects: defence + 2
  - roll: 3, 10
    aspect: Haunted
    rule: Lived through something vast and dreadful, and has not left it behind.
    icon: haunting
  - roll: 4, 1
    aspect: Calming Bard
    rule: "Sings during rests: everyone in the party recovers 1d6 extra hit points."
    icon: lyre
  - roll: 4, 2
    aspect: Fleet footed
    rule: Acts first, and cannot fail a test of initiative.
    icon: wingfoot
  - roll: 4, 3
    aspect: Reptilian
    rule: Scales give +1 to defence. Lost limbs grow back.
    icon: horned-reptile
    effects: defence + 1
  - roll: 4, 4
    aspect: Twins
    rule: An identical pair, on a single wage. If one dies, the other will go to pieces.
    icon: duality
    effects: "new tracks: 2"
  - roll: 4, 5
    aspect: Ex-soldier
    rule: Carries gear one score better (4 at most), but is paid for the score rolled.
    icon: spartan-helmet
    effects: gear_score + 1
  - roll: 4, 6
    aspect: Mutant
    rule: Has one mutation, rolled on any table you like.
    icon: tentacle-strike
    effects: "new mutation: [[mutations]]"
  - roll: 4, 7
    aspect: Visionary
    rule: Dreams of what is to come. Rerolls one failure each day.
    icon: crystal-ball
  - roll: 4, 8
    aspect: Lock cracker
    rule: Picks locks with advantage.
    icon: lockpicks
  - roll: 4, 9
    aspect: Royal Blood
    rule: Heir to a fallen house. Has a specialist's Status (4d6).
    icon: crown
    effects: "new status: 4d6"
  - roll: 4, 10
    aspect: Cursed One
    rule: Cannot die. Every statistic, morale included, is 2d6.
    icon: voodoo-doll
    effects: "morale, str, dex, con, int, wis, cha: 2d6"
