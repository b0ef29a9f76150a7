// Taps that roll: on dice in the text, on a table's button, or on the table itself.
rulepress.onClick(".dice, [data-table]", async (source, { target }) => {
  const control = target.closest("a, button, label, input, select");
  const selecting = !control && !getSelection().isCollapsed;
  const asked = control ? control.matches(".dice, .roll") : target.closest("table");
  if (!asked || selecting) return;
  try {
    await rulepress.load("data/rolls.js", "assets/roll.js");
  } catch {
    alert(rulepress.say("Could not load. Check your connection and try again."));
    return;
  }
  rulepress.roll(source, target.closest("td, th")?.cellIndex);
});

// A second quick tap is another roll, not a wish to select a word.
document.addEventListener("mousedown", (event) => {
  if (event.detail > 1 && event.target.closest("[data-table] table")) event.preventDefault();
});
