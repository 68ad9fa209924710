/** Choosing rules, and the line that says whose a page shows (`macros/figures/whose_rules.py`). */

import { message, siteRoot } from "./config.js";
import { find } from "./dom.js";
import { toast } from "./effects.js";
import { readPreferences, writePreferences } from "./preferences.js";
import {
  isChoice,
  linkedRules,
  ownChoices,
  ownRules,
  PARAMETERS,
  shownRules,
  showRules,
} from "./table-rules.js";
import { guardTaps } from "./taps.js";

/** @import { TableRules } from "./table-rules.js" */

/** The pages to which a link's rules go along with the reader. */
const FOLLOWING = /(^|\/)(rules\/[\w-]+|rulebook|card|teach|faq|judge)\/$/;

/**
 * @param {string} address
 * @param {TableRules | undefined} rules in place of any that it has
 */
export function withRules(address, rules) {
  const url = new URL(address, location.href);
  for (const name of PARAMETERS) url.searchParams.delete(name);
  for (const entry of Object.entries(rules ?? {})) url.searchParams.set(...entry);
  return url.href;
}

/** @returns {TableRules | undefined} a link's rules, if they are not the reader's own */
export function guestRules() {
  const linked = linkedRules();
  return JSON.stringify(linked) === JSON.stringify(ownRules()) ? undefined : linked;
}

/** @param {TableRules | undefined} rules */
function putInAddress(rules) {
  history.replaceState(history.state, "", withRules(location.href, rules));
  showRules();
}

/**
 * A link's options stay in the address until they are adopted. A player count is always kept.
 * @param {string} name
 * @param {string} value
 */
export function choose(name, value) {
  const guest = guestRules();
  if (!guest || name === "players") writePreferences({ rules: { ...ownChoices(), [name]: value } });
  putInAddress(guest && { ...guest, [name]: value });
}

function adopt() {
  const { rules: before = {} } = readPreferences();
  /** @param {TableRules} rules */
  const keep = (rules) => {
    writePreferences({ rules });
    showRules();
  };
  keep(shownRules());
  toast(message("rules.adopted"), () => keep(before));
}

/** @param {HTMLElement} line */
export function start(line) {
  const onward = [...document.querySelectorAll("a")].filter(
    ({ href, search, pathname }) =>
      href.startsWith(siteRoot.href) &&
      !search &&
      pathname !== location.pathname &&
      FOLLOWING.test(pathname),
  );
  const show = () => {
    const guest = guestRules();
    const whose = guest ? "link" : Object.keys(ownChoices()).length ? "own" : "";
    for (const part of line.querySelectorAll("[data-whose]")) {
      part.toggleAttribute("hidden", part.getAttribute("data-whose") !== whose);
    }
    for (const link of onward) link.href = withRules(link.href, guest);
  };
  show();
  document.addEventListener("lexio:rules", show);
  // The offer goes at the first tap, and a choice may move up under the second.
  if (guestRules()) guardTaps();
  find(line, "[data-action=adopt]").addEventListener("click", adopt);
  find(line, "[data-action=show-own]").addEventListener("click", () => putInAddress(undefined));
  const given = [...new URLSearchParams(location.search)];
  if (given.some(([name, value]) => value && PARAMETERS.includes(name) && !isChoice(name, value))) {
    toast(message("rules.unreadable"));
  }
}
