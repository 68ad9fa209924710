/** Finding elements, and reading the events that the views put on them. */

import { config } from "./config.js";

/** @import { WidgetEvent } from "./types" */

export const DOUBLE_TAP_MS = 340;
export const TYPED_FIELD = ":is(textarea, input:not([type=radio], [type=checkbox], [type=file]))";

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function find(root, selector) {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * @param {unknown} element
 * @returns {element is HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement}
 */
export function isField(element) {
  return element instanceof HTMLElement && element.matches("input, select, textarea");
}

/**
 * Whether the key belongs to an input method. Safari ends the composition before its Enter arrives,
 * and marks that only by the key code.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

/** @param {HTMLElement} root */
export function fieldValues(root) {
  const fields = [...root.querySelectorAll("[name]:not([type=file])")].filter(isField);
  const counted = fields.filter(
    (field) => !field.matches(":is([type=radio], [type=checkbox]):not(:checked)"),
  );
  return Object.fromEntries(counted.map((field) => [field.name, field.value]));
}

/**
 * @param {HTMLElement} source an element that a view gave `on(...)`
 * @returns {WidgetEvent}
 */
export function eventOf(source) {
  const event = {
    event: source.dataset.event ?? "",
    args: JSON.parse(source.dataset.args ?? "{}"),
  };
  if (!isField(source)) return event;
  const cleared = source.matches("[type=checkbox]:not(:checked)");
  return { ...event, changed: { name: source.name, value: cleared ? "" : source.value } };
}

/**
 * The chosen file as a field's change. An error's message is a key of the `page` catalogue.
 * @param {HTMLInputElement} field
 */
export async function readFile(field) {
  const [file] = field.files ?? [];
  field.value = "";
  if (!file) return undefined;
  if (file.size > config.largestFile) throw new Error("file_too_big");
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    // Windows editors may save as UTF-16, which starts with a byte-order mark.
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return { name: field.name, value: file.name, text };
  } catch {
    throw new Error("file_unreadable");
  }
}

/**
 * Calls back for a tapped button, a changed field, typed text or a submitted form.
 * @param {HTMLElement} root
 * @param {(source: HTMLElement) => void} listener
 */
export function onViewEvent(root, listener) {
  const sources = {
    click: ":is(button, a)",
    input: TYPED_FIELD,
    change: `:is(select, input):not(${TYPED_FIELD})`,
    submit: "form",
  };
  for (const [type, selector] of Object.entries(sources)) {
    root.addEventListener(type, (event) => {
      if (type === "submit") event.preventDefault();
      const source = /** @type {Element} */ (event.target).closest(`${selector}[data-event]`);
      if (!(source instanceof HTMLElement)) return;
      if (source instanceof HTMLAnchorElement) {
        if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey || event.shiftKey))
          return;
        event.preventDefault();
      }
      listener(source);
    });
  }
}
