// Sorts and filters price lists, by the ranks that the build gave each column.
rulepress.ready(() => {
  const { make } = rulepress;
  const fold = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

  function sortable(block, rows) {
    const ranks = JSON.parse(block.dataset.ranks);
    const headers = [...block.querySelector("table").tHead.rows[0].cells];
    const next = { ascending: "descending", descending: null };

    function sort(header, column) {
      const order = header.ariaSort ? next[header.ariaSort] : "ascending";
      for (const other of headers) other.removeAttribute("aria-sort");
      if (order) header.setAttribute("aria-sort", order);
      block.classList.toggle("sorted", Boolean(order));
      const sign = order === "ascending" ? 1 : -1;
      const place = (row) => ranks[column][row] * sign || rows.length + 1; // blanks, ranked 0, go last
      const sorted = [...rows.keys()].sort((a, b) => (order ? place(a) - place(b) : 0));
      rows[0].parentElement.append(...sorted.map((row) => rows[row]));
    }

    headers.forEach((header, column) => {
      if (!header.textContent.trim() || header.querySelector("a")) return;
      header.append(make("button", { type: "button", class: "sort" }, ...header.childNodes));
      header.addEventListener("click", () => sort(header, column));
    });
  }

  function filterable(block, rows) {
    const input = block.querySelector(".filter");
    input?.addEventListener("input", () => {
      const words = fold(input.value).split(/\s+/);
      for (const row of rows) {
        const text = fold([...row.cells].map((cell) => cell.textContent).join(" "));
        row.hidden = !words.every((word) => text.includes(word));
      }
      block.querySelector(".no-rows").hidden = rows.some((row) => !row.hidden);
    });
  }

  const written = new Map();
  for (const block of document.querySelectorAll("[data-ranks]")) {
    written.set(block, [...block.querySelector("tbody").rows]);
    sortable(block, written.get(block));
    filterable(block, written.get(block));
  }

  // A search result links to a row as #table/3.
  function showRow() {
    const [, id, number] = location.hash.match(/^#(.+)\/(\d+)$/) ?? [];
    const block = id && document.getElementById(decodeURIComponent(id));
    const row = block && (written.get(block) ?? block.querySelector("tbody")?.rows)?.[number - 1];
    if (!row) return;
    document.querySelector(".found")?.classList.remove("found");
    row.classList.add("found");
    row.hidden = false;
    row.scrollIntoView({ block: "center" });
  }
  addEventListener("hashchange", showRow);
  showRow();
});
