title: Beast reactions
die: d6
# On a beast sheet, `_lead` is followed by whatever the beast's aspect craves.
rows:
  - reaction: Asleep, and dreaming of what it craves.
    _lead: Asleep, and dreaming of
  - reaction: Tags along. What it craves would tame it for a day.
    _lead: Tags along, and could be tamed for a day with
  - reaction: Too busy searching to bother with the party.
    _lead: Ignores the party in its search for
  - reaction: Bars the way until given what it craves.
    _lead: Bars the way until it is given
  - reaction: Stalks the party, sure that they have what it craves.
    _lead: Stalks the party in the hope of
  - reaction: Cheated of what it craves, it attacks.
    _lead: Attacks, having just been cheated of
