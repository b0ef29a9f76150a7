// Deals from the results that the build rolled, with no repeat until all have been seen.
rulepress.ready(() => {
  const hand = document.querySelector(".hand");
  if (!hand) return;
  const pool = [...document.getElementById("_pool").content.children];
  const MOST_SHOWN = 12;
  let unseen = [];

  async function deal() {
    await rulepress.load("assets/roll.js");
    if (!unseen.length) unseen = [...pool];
    const [result] = unseen.splice(rulepress.draw.index(unseen.length), 1);
    hand.prepend(result.cloneNode(true));
    hand.children[MOST_SHOWN]?.remove();
  }

  rulepress.onClick("[data-deal]", deal);
  hand.replaceChildren();
  deal();
});
