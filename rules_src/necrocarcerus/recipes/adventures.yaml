# For the players' own choice: rulepress generate adventures --set "motivation=On the Lam"
title: Adventures
gm: true
count: 9
handout: cards
fields:
  motivation: {table: motivations, deal: true}
  hook: {roll: "[[{motivation.hooks}]]", deal: true}
print:
  flavour: hook
