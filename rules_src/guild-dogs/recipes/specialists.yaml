# Ask for statistics like this: rulepress generate specialists --set needs=status,clout
title: Specialists
count: 6
fields:
  needs: {roll: [status, clout, skill], count: 0, hidden: true}
  name: {table: names, deal: true}
  trade: {table: trades, deal: true}
  look: {table: looks, deal: true}
  hit_dice: d6
  morale: 3d6
  status: {roll: 4d6, when: 'HAS(needs, "status")'}
  clout: {roll: 4d6, when: 'HAS(needs, "clout")'}
  skill: {roll: 4d6, when: 'HAS(needs, "skill")'}
  statistics_requested: {roll: "= COUNT(status, clout, skill)", hidden: true}
  agent_fee:
    roll: = 250 * statistics_requested
    label: Agent's fee
    unit: gp
  total_cost:
    roll: = agent_fee + (4 * hit_dice + morale) * PRODUCT(status, clout, skill)
    unit: gp
print:
  heading: The agent knows somebody
  note: The fee is paid in advance and never returned. The rest is owed only if the job goes ahead.
  subtitle: trade
  unit: gp
