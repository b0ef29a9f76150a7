title: Guild Dogs
subtitle: House rules for The Black Hack
description: Armour, hired help and dangerous research in The City.
version: "1.0"
language: en-GB
paper: a4
accent: "#8c2318"
cover: hound
