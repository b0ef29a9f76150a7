title: Motivations
gm: true
rows:
  - {motivation: Confabulations of Lunatics, _hooks: "[[Sites]]", icon: castle-ruins}
  - {motivation: On the Lam, _hooks: "[[Journeys]]", icon: run}
  - {motivation: Whims of Maniacs, _hooks: "[[Quests]]", icon: jester-hat}
  - {motivation: Poor Life Decisions, _hooks: "[[Hot water]]", icon: beer-stein}
