/** Teach a table: shows the slide that the address names. The build has drawn them all. */

import { find } from "./dom.js";
import { showPlayerCount } from "./player-count.js";
import { rememberPlayers } from "./preferences.js";
import { guardTaps } from "./taps.js";
import { renderSVG } from "./vendor/uqr.js";
import { keepAwake } from "./wake-lock.js";

/** The quiet margin that a scanner needs, in modules. */
const CODE_BORDER = 4;
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "prev", ArrowRight: "next" };

const root = find(document, ".lx-teach");

/** @returns {HTMLElement} the slide, or the choice of a count if the address names none */
function show() {
  const [count, number] = [showPlayerCount(), new URLSearchParams(location.search).get("slide")];
  const choice = find(root, ".lx-teach-choice");
  const deck = /** @type {NodeListOf<HTMLElement>} */ (
    root.querySelectorAll(`[data-players="${count}"] > [data-slide]`)
  );
  const shown = [...deck].find((slide) => slide.dataset.slide === number) ?? choice;
  for (const part of [choice, ...deck]) part.classList.toggle("lx-teach-shown", part === shown);
  for (const link of choice.querySelectorAll("a")) {
    link.classList.toggle("lx-primary", link.dataset.chooses === count);
  }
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
  if (link?.dataset.chooses) rememberPlayers(link.dataset.chooses);
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link?.matches("[href^='?'], [href='./']") || opensElsewhere) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  turn();
}

/** @param {KeyboardEvent} event */
function turnByKey({ key, altKey, metaKey, repeat }) {
  if (altKey || metaKey || repeat || !KEYS[key] || document.querySelector("dialog[open]")) return;
  const link = root.querySelector(`:not([hidden]) > .lx-teach-shown [rel=${KEYS[key]}]`);
  if (link instanceof HTMLElement) link.click();
}

export function start() {
  for (const link of root.querySelectorAll("a.lx-teach-code")) {
    const code = new Image();
    const drawing = renderSVG(/** @type {HTMLAnchorElement} */ (link).href, {
      border: CODE_BORDER,
    });
    code.src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
    code.alt = "";
    link.prepend(code);
  }
  guardTaps();
  root.addEventListener("click", follow);
  addEventListener("keydown", turnByKey);
  addEventListener("popstate", turn);
  addEventListener("pageshow", show);
  show();
}
