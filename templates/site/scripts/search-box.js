// The search dialog and its keys.
rulepress.ready(() => {
  const { load, onClick, say } = rulepress;
  const dialog = document.getElementById("_search");
  const input = dialog.querySelector("input");
  const list = dialog.querySelector("[role=listbox]");
  const status = dialog.querySelector("[role=status]");
  let search;
  let chosen = 0;

  function choose(number) {
    const results = [...list.children];
    chosen = (number + results.length) % results.length;
    results.forEach((result, at) => result.setAttribute("aria-selected", at === chosen));
    results[chosen]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", results[chosen]?.id ?? "");
  }

  async function update() {
    try {
      await load("assets/search.js", `${dialog.dataset.chapters}data/search.js`);
    } catch {
      status.textContent = say("Could not load. Check your connection and try again.");
      return;
    }
    search ??= rulepress.searcher(rulepress.data.search, dialog.dataset.chapters);
    const results = search(input.value);
    results.forEach((result, at) => {
      Object.assign(result, { id: `_result-${at}`, role: "option", tabIndex: -1 });
    });
    list.replaceChildren(...results);
    list.hidden = !results.length;
    input.setAttribute("aria-expanded", !list.hidden);
    status.textContent = list.hidden && input.value.trim() ? say("Nothing found") : "";
    choose(0);
  }

  function open() {
    if (!dialog.open) dialog.showModal();
    input.select();
    update();
  }

  input.addEventListener("input", update);
  input.addEventListener("keydown", async (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !(step || ["Enter", "Escape"].includes(event.key))) return;
    event.preventDefault();
    if (step) choose(chosen + step);
    else if (event.key === "Escape") dialog.close();
    else {
      if (!search) await update();
      list.children[chosen]?.click();
    }
  });
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog || event.target.closest("a, button")) dialog.close();
  });
  document.addEventListener("keydown", (event) => {
    const typing = event.target.matches("input, textarea, select");
    if ((event.key === "/" && !typing) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
      event.preventDefault();
      open();
    }
  });
  onClick("[data-search]", open);
});
