/** Teach a table: shows the slide that the address names. The build has drawn them all. */

import { find } from "./dom.js";
import { drawCode } from "./qr.js";
import { linkedRules, shownRules } from "./table-rules.js";
import { guardTaps } from "./taps.js";
import { keepAwake } from "./wake-lock.js";
import { choose, withRules } from "./whose-rules.js";

/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "prev", ArrowRight: "next" };

const root = find(document, ".lx-teach");

/** @returns {HTMLElement} the slide, or the choice of a count if the address names none */
function show() {
  const [rules, number] = [shownRules(), new URLSearchParams(location.search).get("slide")];
  const choice = find(root, ".lx-teach-choice");
  const deck = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-slide]"));
  const shown = [...deck].find((slide) => slide.dataset.slide === number) ?? choice;
  for (const part of [choice, ...deck]) part.classList.toggle("lx-teach-shown", part === shown);
  for (const link of choice.querySelectorAll("a")) {
    link.classList.toggle("lx-primary", link.dataset.chooses === rules.players);
  }
  const card = /** @type {HTMLAnchorElement} */ (find(root, ".lx-teach-code"));
  card.href = withRules(card.href, rules);
  drawCode(find(card, "img"), card.href);
  document.documentElement.classList.toggle("lx-teaching", shown !== choice);
  keepAwake(shown !== choice);
  return shown;
}

function turn() {
  find(show(), "h2").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {MouseEvent} event */
function follow(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  const players = link?.dataset.chooses;
  if (players !== undefined) choose("players", players || (shownRules().players ?? ""));
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link?.matches("[href^='?'], [href='./']") || opensElsewhere) return;
  event.preventDefault();
  history.pushState(null, "", withRules(link.href, linkedRules()));
  turn();
}

/** @param {KeyboardEvent} event */
function turnByKey({ key, altKey, metaKey, repeat }) {
  if (altKey || metaKey || repeat || !KEYS[key] || document.querySelector("dialog[open]")) return;
  const link = root.querySelector(`.lx-teach-shown [rel=${KEYS[key]}]`);
  if (link instanceof HTMLElement) link.click();
}

export function start() {
  guardTaps();
  root.addEventListener("click", follow);
  addEventListener("keydown", turnByKey);
  addEventListener("popstate", turn);
  document.addEventListener("lexio:rules", show);
  show();
}
