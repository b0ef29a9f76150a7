// The preview's toolbar, findings and live reload. It is added to pages only by `rulepress serve`.
(() => {
  "use strict";
  if (window.top !== window) return;
  const { revision, stems } = document.currentScript.dataset;
  const [, folder, ...steps] = location.pathname.split("/");
  const view = ["players", "gm"].includes(folder) ? folder : "";
  const page = view ? steps.join("/") : "index.html";
  const stem = JSON.parse(stems)[view];

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function rememberPlace() {
    sessionStorage.setItem("preview-place", JSON.stringify([page, scrollY]));
  }

  function returnToPlace() {
    const [leftPage, top] = JSON.parse(sessionStorage.getItem("preview-place") ?? "[]");
    sessionStorage.removeItem("preview-place");
    if (leftPage !== page) return;
    const scroll = () => scrollTo({ top, behavior: "instant" });
    scroll();
    document.fonts.ready.then(scroll);
  }

  function link(label, href, isCurrent) {
    return element("a", { href, ariaCurrent: isCurrent ? "page" : null, onclick: rememberPlace }, label);
  }

  const pdfButton = element("button", { type: "button", hidden: !stem }, "PDF");
  const findingsButton = element("button", { type: "button", hidden: true });
  const findingsPanel = element("section", { id: "preview-findings", ariaLabel: "Findings", tabIndex: 0, hidden: true });
  const toolbar = element(
    "nav",
    { id: "preview-bar", ariaLabel: "Preview" },
    link("Players", `/players/${page}`, view === "players"),
    link("GM", `/gm/${page}`, view === "gm"),
    link("Handouts", "/_preview/handouts", steps[0] === "handouts" && !view),
    pdfButton,
    findingsButton,
  );

  function showPdf(isShown) {
    document.getElementById("preview-pdf")?.remove();
    document.documentElement.classList.toggle("preview-with-pdf", isShown);
    pdfButton.ariaPressed = isShown;
    if (!isShown) return;
    const src = `/${view}/${encodeURIComponent(stem)}.pdf#navpanes=0&nameddest=${page.replace(/\.html$/, "::start")}`;
    const frame = element("iframe", { src, title: "The PDF" });
    document.body.append(element("aside", { id: "preview-pdf", ariaLabel: "The PDF" }, frame));
  }

  function openFindings(isOpen) {
    findingsPanel.hidden = !isOpen;
    findingsButton.ariaExpanded = isOpen;
  }

  function showFindings({ findings, more }) {
    const worst = findings[0]?.severity ?? "";
    const rows = findings.map(({ severity, file, line, message, hint }) =>
      element(
        "p",
        { className: `preview-${severity}` },
        element("b", {}, severity),
        element("code", {}, line ? `${file}:${line}` : file),
        element("span", {}, message),
        element("small", {}, hint),
      ),
    );
    if (worst === "error") rows.unshift(element("p", {}, "This is the last good preview."));
    if (more) rows.push(element("p", {}, `…and ${more} more.`));
    findingsPanel.replaceChildren(...rows);
    const count = findings.length + more;
    Object.assign(findingsButton, { hidden: !count, className: `preview-${worst}` });
    findingsButton.textContent = `${count} finding${count === 1 ? "" : "s"}`;
    // Warnings that were put away stay away until they change.
    const warnings = findings.filter(({ severity }) => severity !== "note").map(({ message }) => message).join();
    openFindings(worst === "error" || Boolean(warnings && warnings !== sessionStorage.getItem("preview-seen")));
    findingsButton.onclick = () => {
      sessionStorage.setItem("preview-seen", warnings);
      openFindings(findingsPanel.hidden);
    };
  }

  async function follow(mark = "") {
    try {
      const state = await (await fetch(`/_preview/state?after=${mark}`)).json();
      if (String(state.revision) !== revision) {
        rememberPlace();
        return location.reload();
      }
      if (state.mark !== mark) showFindings(state);
      toolbar.dataset.live = "yes";
      follow(state.mark);
    } catch {
      toolbar.dataset.live = "no";
      setTimeout(follow, 2000);
    }
  }

  pdfButton.onclick = () => {
    const isShown = pdfButton.ariaPressed !== "true";
    sessionStorage.setItem("preview-pdf", isShown ? "yes" : "");
    showPdf(isShown);
  };
  document.querySelector("select[name=recipe]")?.addEventListener("change", ({ target }) => {
    target.form.elements.count.value = "";
    target.form.submit();
  });
  document.body.append(findingsPanel, toolbar);
  showPdf(Boolean(stem && sessionStorage.getItem("preview-pdf")));
  returnToPlace();
  follow();
})();
