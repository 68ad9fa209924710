/** The controls of the card and the rulebook: the player count, printing, and an image to save. */

import { message } from "./config.js";
import { DOUBLE_TAP_MS, find } from "./dom.js";
import { toast } from "./effects.js";
import { giveImage } from "./handover.js";
import { elementAsPng } from "./images.js";
import { isInApp } from "./in-app.js";
import { shownRules } from "./table-rules.js";
import { choose } from "./whose-rules.js";

const field = /** @type {HTMLSelectElement} */ (find(document, ".lx-card-tools select"));

/** The card as on paper, whatever the screen's width and colours. */
async function image() {
  const paper = document.createElement("div");
  paper.className = "md-typeset lx-card-paper";
  Object.assign(paper.dataset, { mdColorScheme: "default", mdColorPrimary: "custom" });
  paper.append(...["h1", ".lx-card-sheet"].map((css) => find(document, css).cloneNode(true)));
  document.body.append(paper);
  try {
    return await elementAsPng(paper);
  } finally {
    paper.remove();
  }
}

export function start() {
  const show = () => {
    field.value = shownRules().players ?? "";
  };
  show();
  document.addEventListener("lexio:rules", show);
  field.addEventListener("change", () => choose("players", field.value));
  find(document, "#lx-card-print").addEventListener("click", () => {
    // An app's browser may ignore print() without a word.
    if (isInApp) toast(message("in_app.print"));
    print();
  });
  let savedAt = -Infinity;
  document.getElementById("lx-card-save")?.addEventListener("click", async ({ timeStamp }) => {
    if (timeStamp - savedAt < DOUBLE_TAP_MS) return;
    savedAt = timeStamp;
    giveImage(`lexio-card-${field.value}.png`, await image());
  });
}
