/** Adjustments to the theme's own behaviour. */

import { message } from "./config.js";
import { find } from "./dom.js";

/** The other language opens with the same hands, lesson or game. */
function keepStateAcrossLanguages() {
  for (const link of document.querySelectorAll("a.lx-language")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    for (const type of ["pointerdown", "focus", "click"]) {
      link.addEventListener(type, () => {
        link.search = location.search;
        link.hash = location.hash;
      });
    }
  }
}

/** The theme's one-letter shortcuts would fire while a tile has the focus, and leave the page. */
function silenceShortcuts() {
  document.addEventListener("keydown", (event) => {
    const searching = event.target instanceof Element && event.target.closest(".md-search");
    if (event.key.length === 1 && !searching) event.stopPropagation();
  });
}

/** The theme's menu opens from a label, which works without scripts but not by keyboard. */
function makeMenuButton() {
  const label = find(document, ".md-header [for=__drawer]");
  const drawer = /** @type {HTMLInputElement} */ (find(document, "#__drawer"));
  const button = document.createElement("button");
  for (const { name, value } of label.attributes) button.setAttribute(name, value);
  button.setAttribute("aria-label", message("menu"));
  button.append(...label.childNodes);
  label.replaceWith(button);

  const showState = () => button.setAttribute("aria-expanded", String(drawer.checked));
  showState();
  drawer.addEventListener("change", showState);
  button.addEventListener("click", () => {
    drawer.click();
    if (drawer.checked) document.querySelector("#lx-nav")?.querySelector("a")?.focus();
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !drawer.checked) return;
    drawer.click();
    button.focus();
  });
}

export function adjustTheme() {
  makeMenuButton();
  keepStateAcrossLanguages();
  silenceShortcuts();
}
