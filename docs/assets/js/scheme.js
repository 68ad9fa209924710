/** On the backup page: the theme's light or dark, under a name that a backup reads and writes. */

import * as storage from "./storage.js";

const NAME = "scheme";

const system = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

/** The theme stores what it shows on every visit, so only a departure from the system is a choice. */
function noteChoice() {
  const shown = document.body.dataset.mdColorScheme === "slate" ? "dark" : "light";
  const noted = storage.read(NAME);
  if (shown !== (noted ?? system())) storage.write(NAME, shown);
}

function showChoice() {
  const scheme = (storage.read(NAME) || system()) === "dark" ? "slate" : "default";
  const option = document.querySelector(`[name=__palette][data-md-color-scheme=${scheme}]`);
  if (option instanceof HTMLInputElement && document.body.dataset.mdColorScheme !== scheme) {
    option.checked = false;
    option.click();
  }
}

export function start() {
  // Until the page has loaded, the theme may not have applied the reader's scheme.
  if (document.readyState === "complete") noteChoice();
  else addEventListener("load", noteChoice);
  new MutationObserver(noteChoice).observe(document.body, {
    attributeFilter: ["data-md-color-scheme"],
  });
  storage.onOwnWrite(NAME, showChoice);
}
