/** The device's storage and the tab's own. They hold text that only Python reads. */

import { siteRoot } from "./config.js";

// Projects on github.io share an origin.
const prefix = `${siteRoot.pathname}lexio:`;

/** Begins the names of what may be dropped to make room. */
export const DISPOSABLE = "view:";
const WITHOUT_SLOTS = ["preferences", "scheme"];
const ownWrites = new EventTarget();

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
 * What could not be saved, with the checksum of what it was to replace. If another tab saves there
 * first, it moves to a slot of its own, from which Python merges it.
 * @type {Record<string, {text: string, over: number}>}
 */
let unsaved = {};

const keepUnsaved = () => writeTab("held", { unsaved });
const namesOnDevice = () =>
  (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
const hasUnsavedWork = () =>
  Object.entries(unsaved).some(([name, { text }]) => text && !name.startsWith(DISPOSABLE));

/**
 * @param {string} name
 * @param {string} text
 */
function moveToFreeSlot(name, text) {
  const [widget] = name.split(".");
  if (!text || WITHOUT_SLOTS.includes(name) || name.startsWith(DISPOSABLE)) return;
  let slot = 1;
  while (`${widget}.${slot}` in unsaved || onDevice(`${widget}.${slot}`)) slot++;
  write(`${widget}.${slot}`, text);
}

/** Takes over what this tab's last page could not save. */
export function recallHeld() {
  const held = readTab("held");
  unsaved = held?.unsaved ?? unsaved;
  // An earlier release kept overtaken data here.
  for (const [name, text] of Object.entries(held?.aside ?? {})) moveToFreeSlot(name, text);
  if (held?.aside) keepUnsaved();
}
recallHeld();

/**
 * @param {string} name
 * @param {string} text
 */
function put(name, text) {
  if (!text) {
    // A merged slot goes only once the slot that took it in has been saved.
    if (onDevice(name) && hasUnsavedWork()) return false;
    remove(name);
    return true;
  }
  const set = () => attempt(() => localStorage.setItem(prefix + name, text) ?? true);
  if (set()) return true;
  for (const other of namesOnDevice()) if (other.startsWith(DISPOSABLE)) remove(other);
  return set() ?? false;
}

function retryUnsaved() {
  for (const [name, { text, over }] of Object.entries(unsaved)) {
    const isOvertaken = checksum(onDevice(name)) !== over;
    if (!isOvertaken && !put(name, text)) continue;
    delete unsaved[name];
    if (isOvertaken) moveToFreeSlot(name, text);
    keepUnsaved();
  }
}

/** @param {string} name */
const latest = (name) => unsaved[name]?.text ?? onDevice(name);

/** @param {string} name */
export function read(name) {
  retryUnsaved();
  return latest(name);
}

/**
 * @param {string} name
 * @param {string} text empty to remove it
 */
export function write(name, text) {
  const wasHeld = name in unsaved;
  delete unsaved[name];
  const isSaved = put(name, text);
  if (!isSaved) unsaved[name] = { text, over: checksum(onDevice(name)) };
  if (wasHeld || !isSaved) keepUnsaved();
  ownWrites.dispatchEvent(new Event(name));
}

/**
 * @param {string} name
 * @param {() => void} listener called when this tab writes it
 */
export function onOwnWrite(name, listener) {
  ownWrites.addEventListener(name, listener);
}

/** @param {string} name */
export function remove(name) {
  attempt(() => localStorage.removeItem(prefix + name));
}

/** Whether all that this tab has done will outlive it. */
export function isSaving() {
  const isBlocked = attempt(() => localStorage.length) === undefined;
  return !isBlocked && !hasUnsavedWork();
}

/**
 * Each of these, with its further slots: `scores.1` and so on.
 * @param {string[]} names
 */
export function readAll(names) {
  retryUnsaved();
  /** @type {Record<string, string>} */
  const found = {};
  for (const slot of [...namesOnDevice(), ...Object.keys(unsaved)].sort()) {
    const text = names.includes(slot.split(".")[0] ?? "") && latest(slot);
    if (text) found[slot] = text;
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
