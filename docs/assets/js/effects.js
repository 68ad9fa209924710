/** What a reply asks of the browser, apart from drawing and saving. */

import { message } from "./config.js";
import { find } from "./dom.js";

/** @import { Reply, WidgetEvent } from "./types" */

const TOAST_MS_PER_CHARACTER = 80;
const TIME_TO_UNDO_MS = 15000;
let toastTimer = 0;

/**
 * @param {string} text
 * @param {() => void} [undo]
 */
export function toast(text, undo) {
  const box = find(document, "#lx-toast");
  const hide = () => box.replaceChildren();
  box.textContent = text;
  if (undo) {
    const button = box.appendChild(document.createElement("button"));
    button.id = "lx-undo";
    button.textContent = message("undo");
    for (const action of [hide, undo]) button.addEventListener("click", action);
  }
  clearTimeout(toastTimer);
  toastTimer = setTimeout(
    hide,
    undo ? TIME_TO_UNDO_MS : 2500 + text.length * TOAST_MS_PER_CHARACTER,
  );
}

/** Once the reader has done something else, undoing would take that away too. */
export function dropUndo() {
  document.getElementById("lx-undo")?.parentElement?.replaceChildren();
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
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * @param {Reply} reply
 * @param {(event: WidgetEvent) => void} send
 */
export function applyEffects({ announce: spoken, toast: text, undo, ...reply }, send) {
  if (spoken) announce(spoken);
  if (text) toast(text, undo && (() => send(undo)));
  if (reply.copy) copy(reply.copy);
  if (reply.download) download(...reply.download);
}
