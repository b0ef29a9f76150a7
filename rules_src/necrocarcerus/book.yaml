title: Necrocarcerus
subtitle: House rules for Swords & Wizardry Complete
description: Light, luggage and expendable friends, for the already dead.
version: "1.1"
language: en-GB
paper: a4
accent: "#5b2a6e"
cover: raise-skeleton
chapters:
  - 10-welcome.md
  - 20-characters.md
  - 30-equipment.md
  - 40-conflict.md
  - 50-hirelings.md
  - 60-adventures.md
  - gm
  - 90-credits.md
handouts:
  - {recipe: hirelings, name: hireling-roster, count: 6, seed: 2014}
  - {recipe: adventures, name: adventure-cards, count: 9, seed: 5}
