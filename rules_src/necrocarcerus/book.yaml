title: Necrocarcerus
subtitle: House rules for Swords & Wizardry Complete
description: Light, luggage, phone plans and expendable friends, for adventurers who are already dead.
version: "1.1"
language: en-GB
paper: a4
accent: "#5b2a6e"
cover: dead-head
handouts:
  - {recipe: hirelings, name: hireling-roster, count: 6, seed: 2014}
  - {recipe: adventures, name: adventure-cards, count: 9, seed: 5}
