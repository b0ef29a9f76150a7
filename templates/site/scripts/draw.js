// Draws from the weights that the build compiled, and follows references. It knows no dice.
"use strict";

rulepress.draw = (() => {
  // Exact for a bound of any size: random bits, thrown again when they come to too much.
  function below(bound) {
    const bits = (bound - 1n).toString(2).length;
    for (;;) {
      const words = crypto.getRandomValues(new Uint32Array(Math.ceil(bits / 32)));
      const number = BigInt.asUintN(bits, words.reduce((n, word) => (n << 32n) | BigInt(word), 0n));
      if (number < bound) return number;
    }
  }

  const index = (count) => Number(below(BigInt(count)));

  // `weights` is a count of equal outcomes, or a weight in hexadecimal for each outcome.
  function weighted(weights) {
    if (typeof weights === "number") return index(weights);
    const each = weights.split(" ").map((weight) => BigInt(`0x${weight}`));
    let left = below(each.reduce((sum, weight) => sum + weight));
    return each.findIndex((weight) => (left -= weight) < 0n);
  }

  function number({ weights, first, values }) {
    const outcome = weighted(rulepress.data.rolls.weights[weights]);
    return values ? values[outcome] : first + outcome;
  }

  class Fault extends Error {}

  function dice(name) {
    const compiled = rulepress.data.rolls.dice[name];
    if (!compiled) throw new Fault(rulepress.say("These dice are too many to roll here."));
    return number(compiled);
  }

  function parts(cell, spent, depth) {
    return cell.map((part) => {
      if (typeof part === "string") return part;
      if (part.dice) return { written: part.dice, total: dice(part.dice) };
      const times = typeof part.times === "number" ? part.times : dice(part.times);
      const results = [];
      while (results.length < times) results.push(table(part.table, part, spent, depth + 1));
      return { results };
    });
  }

  // One throw for each group of columns: [{ roll, row, cells: [{ column, label, lead, parts }] }].
  function table(key, { groups, modifier = 0 }, spent = { rolls: 0 }, depth = 0) {
    const { tables, limits } = rulepress.data.rolls;
    const { name, fault, chance, entries, labels, leads, groups: usual } = tables[key];
    if (fault) throw new Fault(depth ? `${name}: ${fault}` : fault);
    if (!chance) throw new Fault(rulepress.say("These dice are too many to roll here."));
    if (depth > limits.depth || ++spent.rolls > limits.rolls) {
      throw new Fault(rulepress.say("These tables roll on each other without end."));
    }
    const throws = (groups ?? usual).map((columns) => {
      const total = number(chance) + modifier;
      const entry = entries.findLast(({ low }) => low <= total) ?? entries[0];
      if (total > entry.high && entry !== entries.at(-1)) {
        throw new Fault(`${rulepress.say("Nothing found")}: ${total}`);
      }
      const cells = columns.filter((column) => entry.cells[column]).map((column) => ({
        column, label: labels[column], lead: leads[column], parts: parts(entry.cells[column], spent, depth),
      }));
      return { roll: entry.label ?? `${total}`, row: entry.row, cells, withheld: entry.withheld };
    });
    return { name, throws };
  }

  const phrase = (key) => parts(rulepress.data.rolls.phrases[key], { rolls: 0 }, 0);

  return { index, dice, table, phrase, Fault };
})();
