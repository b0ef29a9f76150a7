title: Trades
die: d20
columns: [Trade]
rows:
  - Forger
  - Poisoner
  - Advocate
  - Cat burglar
  - Cartographer
  - Exorcist
  - Surgeon
  - Go-between
  - Duellist
  - Smuggler
  - Translator
  - Sapper
  - Astrologer
  - Fence
  - Impersonator
  - Beast tamer
  - Accountant
  - Rumour-monger
  - Diver
  - Assassin
