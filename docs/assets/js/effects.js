/** What a reply asks of the browser, apart from drawing and saving. */

import { message } from "./config.js";
import { find } from "./dom.js";
import { writePreferences } from "./preferences.js";

/** @import { Reply } from "./types" */

const TOAST_MS_PER_CHARACTER = 80;
let toastTimer = 0;
let locationTimer = 0;

/** @param {string} text */
export function toast(text) {
  const box = find(document, "#lx-toast");
  box.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), 2500 + text.length * TOAST_MS_PER_CHARACTER);
}

/** @param {string} text */
export function announce(text) {
  const announcer = find(document, "#lx-announcer");
  // Screen readers speak only a change, and "Player 2 passed" may well come twice.
  announcer.textContent = announcer.textContent === text ? `${text}\u00a0` : text;
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(message("copied"));
  } catch {
    const dialog = /** @type {HTMLDialogElement} */ (find(document, "#lx-copy"));
    const area = /** @type {HTMLTextAreaElement} */ (find(dialog, "textarea"));
    area.value = text;
    dialog.showModal();
    area.select();
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @param {string} ending the query and fragment */
export function setLocation(ending) {
  clearTimeout(locationTimer);
  if (ending === location.search + location.hash) return;
  try {
    history.replaceState(history.state, "", location.pathname + ending);
  } catch {
    // Safari refuses for a while after a burst of changes, as in fast typing.
    locationTimer = setTimeout(() => setLocation(ending), 1000);
  }
}

/** @param {Reply} reply */
export function applyEffects(reply) {
  if (reply.preferred) writePreferences({ rules: reply.preferred });
  if (reply.location !== undefined) setLocation(reply.location);
  if (reply.announce) announce(reply.announce);
  if (reply.toast) toast(reply.toast);
  if (reply.copy) copy(reply.copy);
  if (reply.download) download(...reply.download);
}
