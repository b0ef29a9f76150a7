// Shows a roll: the row lights up, and the tray gives the result and the few before it.
(() => {
  const { draw, make, onClick, say, stored } = rulepress;
  const HISTORY = 8;
  const tray = document.getElementById("_tray");
  const latest = tray.querySelector("[role=status]");
  const earlier = tray.querySelector("ol");
  const book = `rolls-${location.pathname.replace(/[^/]*$/, "")}`;
  let history = JSON.parse(stored("sessionStorage", book) ?? "[]");
  let again;

  const joined = (items, between) => items.flatMap((item, at) => (at ? [between, item] : [item]));

  function shownPart(part) {
    if (typeof part === "string") return part;
    if (part.results) {
      return make("span", { class: "nested" }, ...joined(part.results.map(shownNested), "; "));
    }
    return make("span", {}, make("b", {}, part.total), " ", make("small", {}, `(${part.written})`));
  }

  function shownCells({ cells, withheld }, labelled) {
    if (withheld) return [make("span", { class: "cell" }, make("i", {}, withheld))];
    return cells.map(({ label, parts }) => make("span", { class: "cell" },
      labelled && label ? make("span", { class: "label" }, `${label} `) : "", ...parts.map(shownPart)));
  }

  function shownNested({ name, throws }) {
    const title = `${name}: ${throws.map(({ roll }) => roll).join(", ")}`;
    const cells = throws.flatMap((one) => (one.withheld ? [{ parts: [one.withheld] }] : one.cells));
    return make("span", { title }, ...cells.flatMap(({ lead = " ", parts }, at) => (
      [cells.length > 1 && (at || !lead.startsWith(";")) ? lead : "", ...parts.map(shownPart)])));
  }

  function shownRoll({ name, total, throws = [], fault }) {
    const labelled = throws.flatMap(({ cells }) => cells).length > 1;
    const line = (roll, ...text) => make("span", { class: "throw" },
      make("b", { class: "total" }, roll), " ", make("span", { class: "outcome" }, ...text), " ");
    return [
      make("span", { class: "rolled" }, name), " ",
      fault ? make("span", { class: "fault" }, fault) : "",
      total === undefined ? "" : line(total),
      ...throws.map((one) => line(one.roll, ...joined(shownCells(one, labelled), " "))),
    ];
  }

  function show(roll) {
    latest.replaceChildren(make("div", {}, ...shownRoll(roll)));
    earlier.replaceChildren(...history.map((old) => make("li", {}, ...shownRoll(old))));
    earlier.parentElement.hidden = !history.length;
    tray.hidden = false;
    if (roll.fault) return;
    history = [roll, ...history].slice(0, HISTORY);
    stored("sessionStorage", book, JSON.stringify(history));
  }

  function lightUp(table, throws, wholeRow) {
    for (const lit of table.querySelectorAll(".lit")) lit.classList.remove("lit");
    for (const { row, cells } of throws) {
      const line = table.tBodies[0].rows[row];
      const lit = wholeRow || !cells.length ? [line] : cells.map(({ column }) => line.cells[column]);
      for (const element of lit) element?.classList.add("lit");
    }
    const cell = table.querySelector("td.lit");
    if (cell) table.parentElement.scrollLeft = cell.offsetLeft + cell.offsetWidth - table.parentElement.clientWidth * 0.85;
  }

  function rollTable(block, column) {
    const choice = block.querySelector(".table-bar select");
    if (choice && [...choice.options].some(({ value }) => value === `${column}`)) choice.value = column;
    const roll = draw.table(block.dataset.table, {
      groups: choice ? [[Number(choice.value)]] : undefined,
      modifier: Math.trunc(block.querySelector(".table-bar input")?.valueAsNumber || 0),
    });
    lightUp(block.querySelector("table"), roll.throws, block.dataset.shape === "row");
    return choice ? { ...roll, name: `${roll.name}: ${choice.selectedOptions[0].text}` } : roll;
  }

  function rollInText({ dataset, textContent }) {
    if (dataset.dice) return { name: textContent, total: draw.dice(dataset.dice) };
    const cells = [{ parts: draw.phrase(dataset.phrase) }];
    return { name: textContent, throws: [{ roll: "", cells }] };
  }

  rulepress.roll = (source, column) => {
    again = () => rulepress.roll(source);
    try {
      show(source.matches("button") ? rollInText(source) : rollTable(source, column));
    } catch (fault) {
      if (!(fault instanceof draw.Fault)) throw fault;
      show({ name: say("Cannot be rolled"), fault: fault.message });
    }
  };

  onClick("[data-again]", () => again());
  onClick("[data-close-tray]", () => { tray.hidden = true; });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") tray.hidden = true;
  });
})();
