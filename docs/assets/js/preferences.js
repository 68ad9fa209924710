/** The reader's choices across the site: suit symbols, the player count, and rules for Python. */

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
function writePreferences(changes) {
  storage.write(NAME, JSON.stringify({ version: 1, ...readPreferences(), ...changes }));
}

/** @param {string} players the one count that every tool starts from */
export function rememberPlayers(players) {
  const { rules } = readPreferences();
  writePreferences({ rules: { ...(rules instanceof Object ? rules : {}), players } });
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
