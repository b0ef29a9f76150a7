title: Necrocarcerus
subtitle: House rules for Swords & Wizardry Complete
description: Light, luggage, phone plans and expendable friends, for adventurers who are already dead.
version: "1.1"
language: en-GB
paper: a4
accent: "#5b2a6e"
cover: dead-head
