// Keeps the reader's place in view, in the book's menu and in the page's outline.
rulepress.ready(() => {
  const menu = document.getElementById("_menu");
  const centre = (box, link) => {
    if (link) box.scrollTop = link.offsetTop - box.clientHeight / 2;
  };
  const showPlace = () => centre(menu, menu.querySelector("[aria-current]"));
  menu.addEventListener("toggle", showPlace);
  showPlace();

  const outline = document.querySelector(".outline");
  if (!outline) return;
  const beside = matchMedia("(min-width: 78em)");
  const unfold = () => { outline.open = beside.matches; };
  beside.addEventListener("change", unfold);
  unfold();

  const links = [...outline.querySelectorAll("a")];
  const headings = links.map((link) => document.getElementById(link.getAttribute("href").slice(1)));
  let current;
  addEventListener("scroll", () => {
    if (!beside.matches) return;
    const link = links[headings.findLastIndex((h) => h.getBoundingClientRect().top < 120)];
    if (link === current) return;
    current?.removeAttribute("aria-current");
    (current = link)?.setAttribute("aria-current", "location");
    centre(outline, link);
  });
});
