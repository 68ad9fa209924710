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

/** Loaded apart, so that a first answer does not wait for it. */
export function handover() {
  return import("./handover.js").catch(() => void toast(message("handover_failed")));
}

/**
 * @param {Reply} reply
 * @param {(event: WidgetEvent) => void} send
 */
export function applyEffects({ announce: spoken, toast: text, undo, ...reply }, send) {
  if (spoken) announce(spoken);
  if (text) toast(text, undo && (() => send(undo)));
  const { copy, download, save = {} } = reply;
  if (copy) handover().then((ways) => ways?.giveText(copy));
  if (download) handover().then((ways) => ways?.giveFile(...download));
  if (Object.keys(save).some((name) => name !== "preferences")) {
    import("./safekeeping.js").then(
      ({ afterSave }) => afterSave(reply.worth_keeping),
      () => {},
    );
  }
}
