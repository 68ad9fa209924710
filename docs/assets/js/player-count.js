/** Pages that the build draws once for each player count, and that need no engine. */

import { readPreferences } from "./preferences.js";

/**
 * Shows the parts for a link's count, or else for the remembered one, or else the build's own.
 * @returns {string} the count shown
 */
export function showPlayerCount() {
  const parts = [
    .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-players]")),
  ];
  const wanted = [
    new URLSearchParams(location.search).get("players"),
    String(readPreferences().rules?.players),
    parts.find((part) => "default" in part.dataset)?.dataset.players,
  ];
  const count = wanted.find((one) => parts.some((part) => part.dataset.players === one)) ?? "";
  for (const part of parts) part.hidden = part.dataset.players !== count;
  return count;
}
