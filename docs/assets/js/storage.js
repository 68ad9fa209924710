/** The device's storage and the tab's own. They hold text that only Python reads. */

import { siteRoot } from "./config.js";

// Projects on github.io share an origin.
const prefix = `${siteRoot.pathname}lexio:`;

/** Begins the names of what may be dropped to make room. */
export const DISPOSABLE = "view:";

/**
 * @template T
 * @param {() => T} access
 * @returns {T | undefined} nothing if storage is blocked or full
 */
function attempt(access) {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export function readTab(name) {
  return attempt(() => JSON.parse(sessionStorage.getItem(prefix + name) ?? "")) ?? undefined;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function writeTab(name, value) {
  const isKept = attempt(
    () => sessionStorage.setItem(prefix + name, JSON.stringify(value)) ?? true,
  );
  // An older value must not be taken for this one.
  if (!isKept) attempt(() => sessionStorage.removeItem(prefix + name));
}

/** @param {string} name */
function onDevice(name) {
  return attempt(() => localStorage.getItem(prefix + name)) ?? null;
}

/** @param {string | null} text */
function checksum(text) {
  let sum = 0;
  for (let at = 0; text && at < text.length; at++) sum = (sum * 31 + text.charCodeAt(at)) | 0;
  return sum;
}

/**
 * What could not be saved, with the checksum of what it was to replace. It is used only until
 * another tab saves there; then it is set aside, so that neither overwrites the other.
 * @type {{unsaved: Record<string, {text: string, over: number}>, aside: Record<string, string>}}
 */
let held = { unsaved: {}, aside: {} };

/** Takes over what this tab's last page could not save. */
export function recallHeld() {
  held = readTab("held") ?? held;
}
recallHeld();

/**
 * @param {string} name
 * @param {string} text
 */
function put(name, text) {
  const set = () => attempt(() => localStorage.setItem(prefix + name, text) ?? true);
  if (set()) return true;
  for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
    if (key.startsWith(prefix + DISPOSABLE)) localStorage.removeItem(key);
  }
  return set() ?? false;
}

/** @param {string} name */
export function read(name) {
  const [stored, waiting] = [onDevice(name), held.unsaved[name]];
  if (!waiting) return stored;
  const isOvertaken = checksum(stored) !== waiting.over;
  if (!isOvertaken && !put(name, waiting.text)) return waiting.text;
  if (isOvertaken) held.aside[name] = waiting.text;
  delete held.unsaved[name];
  writeTab("held", held);
  return onDevice(name);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function write(name, text) {
  const wasHeld = delete held.unsaved[name] && readTab("held");
  const isSaved = put(name, text);
  if (!isSaved) held.unsaved[name] = { text, over: checksum(onDevice(name)) };
  if (wasHeld || !isSaved) writeTab("held", held);
}

/** @param {string} name */
export function remove(name) {
  attempt(() => localStorage.removeItem(prefix + name));
}

/** Whether all that this tab has done will outlive it. */
export function isSaving() {
  const isBlocked = attempt(() => localStorage.length) === undefined;
  return !isBlocked && Object.keys(held.unsaved).every((name) => name.startsWith(DISPOSABLE));
}

/** @param {string} name */
export function setAside(name) {
  return held.aside[name];
}

/** @param {string} name */
export function forgetSetAside(name) {
  delete held.aside[name];
  writeTab("held", held);
}

/**
 * Each of these, with its further slots: `scores.1` and so on.
 * @param {string[]} names
 */
export function readAll(names) {
  /** @type {Record<string, string>} */
  const found = {};
  for (const name of names) {
    for (let slot = 0, text = read(name); text !== null; text = read(`${name}.${++slot}`)) {
      found[slot ? `${name}.${slot}` : name] = text;
    }
  }
  return found;
}

/**
 * @param {string[]} names
 * @param {() => void} listener called when another tab changes one of them
 */
export function onChange(names, listener) {
  addEventListener("storage", ({ key }) => {
    const name = key?.startsWith(prefix) ? key.slice(prefix.length).split(".")[0] : "";
    if (key === null || names.includes(name ?? "")) listener();
  });
}
