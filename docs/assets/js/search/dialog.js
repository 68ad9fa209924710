/** The search dialog at work. `theme.js` opens it, and loads this the first time. */

import { message } from "../config.js";
import { find, isComposing } from "../dom.js";
import { loadSearch } from "./index.js";

/**
 * A result on this page moves to its section without loading, so a widget keeps its state.
 * @param {MouseEvent} event
 * @param {HTMLDialogElement} dialog
 */
function follow(event, dialog) {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  dialog.close();
  if (link.pathname !== location.pathname.replace(/index\.html$/, "")) return;
  event.preventDefault();
  if (!link.hash) return scrollTo(0, 0);
  location.hash = link.hash;
  // Setting the hash that the page already has does not scroll.
  document.getElementById(decodeURIComponent(link.hash.slice(1)))?.scrollIntoView();
}

/** @param {HTMLDialogElement} dialog */
export async function startSearch(dialog) {
  const field = /** @type {HTMLInputElement} */ (find(dialog, "input"));
  const list = find(dialog, "ol");
  const search = await loadSearch();

  /** @param {Event} [event] */
  const show = (event) => {
    const results = search(field.value);
    // A word that an input method has not finished is no reason to say that nothing was found.
    if (!results.length && event instanceof InputEvent && event.isComposing) return;
    list.replaceChildren(...results);
    list.scrollTop = 0;
    const count = `${message("search.found")} ${results.length}`;
    const status = results.length ? count : message("search.none");
    find(dialog, "[role=status]").textContent = field.value.trim() ? status : "";
  };
  // Not a key event: pasting and dictating have none.
  for (const type of ["input", "compositionend"]) field.addEventListener(type, show);
  show();

  list.addEventListener("click", (event) => follow(event, dialog));
  dialog.addEventListener("keydown", (event) => {
    const entering = event.key === "Enter" && event.target === field;
    const step = entering ? 1 : { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || isComposing(event)) return;
    event.preventDefault();
    /** @type {HTMLElement[]} */
    const stops = [field, ...list.querySelectorAll("a")];
    stops[stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
  });
}
