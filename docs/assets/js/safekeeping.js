/** Once there is saved data: asks the browser to keep it, and tells the reader of backups. */

import { message } from "./config.js";
import { find } from "./dom.js";
import { isInApp } from "./in-app.js";
import * as storage from "./storage.js";

const NAME = `${storage.DISPOSABLE}safekeeping`;

function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}

/** Chrome decides anew each time, by how much the site is used. Firefox would ask the reader. */
export function onLaterVisit() {
  if (storage.read(NAME) && !navigator.userAgent.includes("Firefox/")) askToPersist();
}

/** @param {boolean} [isWorthKeeping] until it is, the reader is not told of backups */
export function afterSave(isWorthKeeping) {
  const [note, stage] = [find(document, "#lx-safekeeping"), storage.read(NAME)];
  if (stage === "told" || !note.hidden || !storage.isSaving()) return;
  if (!stage) {
    askToPersist();
    storage.write(NAME, "asked");
  }
  if (!isWorthKeeping || document.querySelector("[data-widget=backup]")) return;
  // It is below the widget, where it moves and covers nothing, so it waits until it has been seen.
  find(note, "span").textContent = message(isInApp ? "in_app.safekeeping" : "safekeeping");
  note.hidden = false;
  /** @type {IntersectionObserverCallback} */
  const onSight = (entries, observer) => {
    if (!entries.some(({ intersectionRatio }) => intersectionRatio >= 0.9)) return;
    storage.write(NAME, "told");
    observer.disconnect();
  };
  new IntersectionObserver(onSight, { threshold: 0.9 }).observe(note);
}
