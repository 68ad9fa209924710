/** The reader's choices across the site: suit symbols, and their table's rules. */

import * as storage from "./storage.js";

/** @typedef {{version?: number, symbols?: string, rules?: Record<string, string>}} Preferences */

const NAME = "preferences";

/** @returns {Preferences} */
export function readPreferences() {
  try {
    const stored = JSON.parse(storage.read(NAME) ?? "{}");
    return stored instanceof Object ? stored : {};
  } catch {
    return {};
  }
}

/** @param {Preferences} changes keys that a later version added are kept */
export function writePreferences(changes) {
  storage.write(NAME, JSON.stringify({ version: 1, ...readPreferences(), ...changes }));
}

function showSymbols() {
  const symbols = readPreferences().symbols === "cards" ? "cards" : "emblems";
  document.documentElement.dataset.symbols = symbols;
  for (const field of document.querySelectorAll("select[data-symbols-choice]")) {
    /** @type {HTMLSelectElement} */ (field).value = symbols;
  }
}

export function followSymbolsChoice() {
  showSymbols();
  addEventListener("pageshow", showSymbols);
  storage.onChange([NAME], showSymbols);
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && "symbolsChoice" in target.dataset) {
      writePreferences({ symbols: target.value });
      showSymbols();
    }
  });
}
