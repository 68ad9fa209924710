/**
 * Whose rules a page shows: a link's, or else the reader's own. The build draws each variant of a
 * figure (`macros/figures/choices.py`), and this only picks one.
 */

import { config } from "./config.js";
import { readPreferences } from "./preferences.js";
import * as storage from "./storage.js";

/** @typedef {Record<string, string>} TableRules the player count, and a choice for each option */

const { tables } = config;
const offered = Object.values(tables.choices);

/** The names that a link gives its rules by. */
export const PARAMETERS = ["players", "rules", ...Object.keys(offered[0] ?? {})];

/**
 * @param {string} name one of `PARAMETERS`
 * @param {string} value
 */
export function isChoice(name, value) {
  if (name === "players") return Object.keys(tables.choices).includes(value);
  if (name === "rules") return Object.keys(tables.presets).includes(value);
  return offered.some((options) => options[name]?.includes(value));
}

/**
 * What is left out, or makes no difference at the player count, becomes the default.
 * @param {Record<string, string>} given
 * @returns {TableRules}
 */
function complete(given) {
  const { players = tables.players, rules = "" } = given;
  const wanted = { ...tables.presets[rules], ...given };
  const chosen = Object.entries(tables.choices[players] ?? {}).map(([name, choices]) => [
    name,
    choices.find((choice) => choice === wanted[name]) ?? choices[0],
  ]);
  return { players, ...Object.fromEntries(chosen) };
}

/** @returns {Record<string, string>} as stored; none if any is unknown, as in the tools */
export function ownChoices() {
  const { rules } = readPreferences();
  const stored = Object.entries(rules instanceof Object ? rules : {})
    .filter(([, value]) => value !== null)
    .map(([name, value]) => /** @type {const} */ ([name, String(value)]));
  const isReadable = stored.every((entry) => !PARAMETERS.includes(entry[0]) || isChoice(...entry));
  return isReadable ? Object.fromEntries(stored) : {};
}

/** @returns {TableRules} */
export function ownRules() {
  return complete(ownChoices());
}

/** @returns {TableRules | undefined} without what cannot be read, as in the judge */
export function linkedRules() {
  const given = [...new URLSearchParams(location.search)].filter((entry) => isChoice(...entry));
  return given.length ? complete(Object.fromEntries(given)) : undefined;
}

/** @returns {TableRules} which `Rules.from_params` reads */
export function shownRules() {
  return linkedRules() ?? ownRules();
}

/** Shows the variants for `shownRules()`, then sends `lexio:rules` to the document. */
export function showRules() {
  const rules = shownRules();
  for (const variant of document.querySelectorAll("[data-by]")) {
    const { by = "", for: keys = "" } = /** @type {HTMLElement} */ (variant).dataset;
    const key = by.split(" ").map((name) => rules[name]);
    variant.toggleAttribute("hidden", !keys.split(" ").includes(key.join()));
  }
  document.dispatchEvent(new Event("lexio:rules"));
}

export function followRules() {
  showRules();
  addEventListener("pageshow", showRules);
  addEventListener("popstate", showRules);
  storage.onChange(["preferences"], showRules);
}
