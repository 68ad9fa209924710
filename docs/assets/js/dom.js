/** Finding elements, and reading the events that the views put on them. */

/** @import { WidgetEvent } from "./types" */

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
  const args = JSON.parse(source.dataset.args ?? "{}");
  if (isField(source)) {
    const cleared = source.matches("[type=checkbox]:not(:checked)");
    Object.assign(args, { name: source.name, value: cleared ? "" : source.value });
  }
  return { event: source.dataset.event ?? "", args };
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
