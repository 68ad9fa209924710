/** The house rules page: its choices, and the link that hands them to the others. */

import { find } from "./dom.js";
import { giveText } from "./handover.js";
import { drawCode } from "./qr.js";
import { shownRules } from "./table-rules.js";
import { choose, withRules } from "./whose-rules.js";

const [choices, sharing] = [find(document, ".lx-house-rules"), find(document, ".lx-sharing")];
const link = () => withRules("./", shownRules());

function show() {
  const rules = shownRules();
  for (const field of choices.querySelectorAll("input")) {
    field.checked = rules[field.name] === field.value;
  }
  drawCode(find(sharing, "img"), link());
}

export function start() {
  show();
  document.addEventListener("lexio:rules", show);
  choices.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    choose(name, value);
  });
  find(sharing, "[data-action=share]").addEventListener("click", () => giveText(link()));
}
