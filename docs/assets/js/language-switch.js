/** Another language opens with the same hands, lesson or game, or at the same place in the text. */

import { readTab, writeTab } from "./storage.js";

/**
 * Every language has the same headings, folds and choices, so they are known by their order.
 * @typedef {object} Place
 * @property {string} path of the page that is to open there
 * @property {number} section
 * @property {number} share how much of that section has scrolled by
 * @property {boolean[]} open
 * @property {boolean[]} checked
 */

const NAME = "place";
/** Just under the header, where a heading stands after a jump to it. */
const READING_LINE_PX = 80;

/** @param {string} selector */
const inText = (selector) =>
  [...document.querySelectorAll(`article :is(${selector})`)].filter(
    (element) => !element.closest("[data-widget], dialog"),
  );
const folds = () => /** @type {HTMLDetailsElement[]} */ (inText("details"));
const choices = () => /** @type {HTMLInputElement[]} */ (inText("input"));

/** How far the page is scrolled as each section begins, and as the last one ends. */
function edges() {
  const boxes = inText("h2, h3").map((heading) => heading.getBoundingClientRect());
  const tops = boxes.filter(({ height }) => height).map(({ top }) => top + scrollY);
  return [0, ...tops.map((top) => top - READING_LINE_PX), document.documentElement.scrollHeight];
}

/**
 * @param {string} path
 * @returns {Place}
 */
function presentPlace(path) {
  const all = edges();
  const section = all.filter((edge) => edge <= Math.max(scrollY, 0)).length - 1;
  const [start = 0, end = 1] = all.slice(section);
  return {
    path,
    section,
    share: (scrollY - start) / (end - start),
    open: folds().map(({ open }) => open),
    checked: choices().map(({ checked }) => checked),
  };
}

/** @param {Place} place */
function returnTo({ section, share, open, checked }) {
  for (const [at, fold] of folds().entries()) fold.open = open[at] ?? fold.open;
  for (const [at, choice] of choices().entries()) choice.checked = checked[at] ?? choice.checked;
  const [start = 0, end = start] = edges().slice(section);
  scrollTo({ top: start + share * (end - start), behavior: "instant" });
}

export function keepPlaceAcrossLanguages() {
  for (const link of document.querySelectorAll("a.lx-language")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    for (const type of ["pointerdown", "focus", "click"]) {
      link.addEventListener(type, () => {
        link.search = location.search;
        link.hash = location.hash;
      });
    }
    link.addEventListener("click", () => writeTab(NAME, presentPlace(link.pathname)));
  }
  const place = /** @type {Place | undefined} */ (readTab(NAME));
  if (!place) return;
  writeTab(NAME, null);
  if (place.path !== location.pathname) return;
  returnTo(place);
  // Until then the browser may yet scroll to the fragment, which the reader had left behind.
  if (location.hash) addEventListener("load", () => returnTo(place));
}
