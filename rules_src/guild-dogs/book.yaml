title: Guild Dogs
subtitle: A house supplement to The Black Hack
description: Armour, hired help and dangerous research in The City.
version: "1.0"
language: en-GB
paper: a4
accent: "#8c2318"
cover: hound
chapters:
  - 10-the-city.md
  - 20-armour.md
  - 30-hirelings.md
  - 40-specialists.md
  - 50-research.md
  - gm
  - 90-credits.md
handouts:
  - {recipe: hirelings, name: hireling-roster, count: 6, seed: 5}
  - {recipe: hirelings, name: hireling-notice, count: 6, seed: 5, audience: players}
  - {recipe: specialists, name: specialists, count: 6, seed: 11, set: "needs=clout,skill"}
  - {recipe: research, name: research-projects, count: 6, seed: 1}
  - {recipe: beasts, name: beast-sheets, count: 4, seed: 14}
  - {recipe: creatures, name: creatures}
  - {recipe: jungle-encounters, name: jungle-deck, count: 16, seed: 3}
