/** The device's storage, which holds text that only Python reads. */

import { siteRoot } from "./config.js";

// Projects on github.io share an origin.
const prefix = `${siteRoot.pathname}lexio:`;

/** Begins the names of what can be made again: the widgets' remembered views. */
export const DISPOSABLE = "view:";

/** What could not be saved, so that this tab still works. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} name */
export function read(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(prefix + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {boolean} whether it will outlive this tab
 */
export function write(name, text) {
  try {
    localStorage.setItem(prefix + name, text);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, text);
    return false;
  }
}

/**
 * As `write`, for the reader's own data: in a full storage, what is disposable makes room for it.
 * @param {string} name
 * @param {string} text
 */
export function save(name, text) {
  if (write(name, text)) return true;
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(prefix + DISPOSABLE)) localStorage.removeItem(key);
    }
  } catch {
    return false;
  }
  return write(name, text);
}

export function isAvailable() {
  try {
    localStorage.setItem(`${prefix}probe`, "1");
    localStorage.removeItem(`${prefix}probe`);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {number} slot
 */
export function slotName(name, slot) {
  return slot === 0 ? name : `${name}.${slot}`;
}

/** @param {string} name */
export function readSlots(name) {
  /** @type {string[]} */
  const slots = [];
  for (let text = read(name); text !== null; text = read(slotName(name, slots.length))) {
    slots.push(text);
  }
  return slots;
}

/**
 * @param {string} name
 * @param {() => void} listener called when another tab changes one of its slots
 */
export function onChange(name, listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key === prefix + name || key.startsWith(`${prefix}${name}.`)) listener();
  });
}
