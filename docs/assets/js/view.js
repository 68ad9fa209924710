/** A widget's HTML: what Python drew, and what can be shown of a tap before Python answers. */

import { eventOf, fieldValues, find, isField, TYPED_FIELD } from "./dom.js";
import { announce } from "./effects.js";

/** @import { Reply, Waiting, WidgetEvent } from "./types" */

const NEEDS_ENGINE = ":is(button, a)[data-event]:not([data-instant], [aria-pressed], [data-early])";

/** @param {HTMLElement} field */
function isChanged(field) {
  if (field instanceof HTMLSelectElement) {
    const given = [...field.options].findIndex((option) => option.defaultSelected);
    return field.selectedIndex !== Math.max(given, 0);
  }
  if (!isField(field) || field.type === "file") return false;
  if (field.type === "radio") return field.matches(":checked:not([checked])");
  if (field.type === "checkbox") return field.matches(":checked") !== field.matches("[checked]");
  return (
    field.value !== field.getAttribute("value") &&
    Boolean(field.value || field.getAttribute("value"))
  );
}

export class BaseView {
  /** The field in which an input method holds text that is not settled yet. @type {unknown} */
  #composingIn = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.element = find(root, ".lx-view");
  }

  /**
   * The view in the page is a newcomer's; for anyone else a tap on it would mean something else.
   * @param {boolean} isNewcomer
   */
  holdsFor(isNewcomer) {
    if (location.hash && !document.querySelector(":target")) return false;
    const served = this.element.querySelector("[data-serves]")?.getAttribute("data-serves");
    return isNewcomer && (!location.search || location.search === served);
  }

  /** Whether the reader can begin before the engine is ready. */
  get worksEarly() {
    return this.element.querySelector("[data-instant], [data-early], [aria-pressed]") !== null;
  }

  /** On a slow connection the reader may have begun on a form before the scripts arrived. */
  get begunFields() {
    const senders = this.element.querySelectorAll("[data-event]");
    return [.../** @type {NodeListOf<HTMLElement>} */ (senders)].filter(isChanged);
  }

  /**
   * Marks the buttons that would show no effect yet.
   * @param {boolean} isReady
   */
  markWaiting(isReady) {
    for (const control of this.element.querySelectorAll(isReady ? ".lx-waits" : NEEDS_ENGINE)) {
      control.classList.toggle("lx-waits", !isReady);
      if (isReady) control.removeAttribute("aria-disabled");
      else control.setAttribute("aria-disabled", "true");
    }
  }

  /**
   * Called with the widget's way of acting on a control, once the scripts have loaded.
   * @param {(source: HTMLElement) => void} act
   */
  begin(act) {
    this.element.addEventListener("compositionstart", ({ target }) => {
      this.#composingIn = target;
    });
    this.element.addEventListener("compositionend", ({ target }) => {
      this.#composingIn = null;
      if (isField(target) && target.dataset.event) act(target);
    });
  }

  /** Half-composed text is no mistake, so no error may be shown for it. */
  get isComposing() {
    return this.#composingIn === document.activeElement;
  }

  /**
   * @param {HTMLElement} source
   * @returns {WidgetEvent}
   */
  eventFrom(source) {
    return { ...eventOf(source), fields: fieldValues(this.element) };
  }

  /**
   * The event as it is sent, when its turn comes.
   * @param {WidgetEvent} event
   */
  sending(event) {
    return event;
  }

  /**
   * How a tap can be shown at once.
   * @param {HTMLElement} source
   * @param {WidgetEvent} event
   * @returns {Waiting | undefined} nothing if it cannot
   */
  early(source, event) {
    if (source.matches(`${NEEDS_ENGINE}, form, [type=file]`)) return undefined;
    const toggled = source.hasAttribute("aria-pressed") ? source.id : undefined;
    return { event, instant: source.dataset.instant, toggled };
  }

  /**
   * Shows a waiting event's effect, as it is tapped and again after a reload.
   * @param {Waiting} waiting
   * @returns {Reply} what it is known to do
   */
  preview({ event, instant, toggled }) {
    const [template, toggle] = [instant, toggled].map((id) => document.getElementById(id ?? ""));
    toggle?.setAttribute("aria-pressed", String(toggle.matches("[aria-pressed=false]")));
    if (event.changed) this.showFields({ [event.changed.name]: event.changed.value });
    if (!template) return {};
    this.draw({ ...template.dataset, html: template.innerHTML });
    announce(template.dataset.announce ?? "");
    return template.dataset;
  }

  /** On Back, Safari resets each field that has `autocomplete="off"` to its default. */
  holdTyped() {
    for (const field of this.element.querySelectorAll(`${TYPED_FIELD}[autocomplete=off]`)) {
      if (field instanceof HTMLInputElement) field.defaultValue = field.value;
    }
  }

  /** @param {Record<string, string>} values by name */
  showFields(values) {
    for (const field of [...this.element.querySelectorAll("[name]")].filter(isField)) {
      const value = values[field.name];
      if (value === undefined || field.type === "file") continue;
      if (field instanceof HTMLInputElement && !field.matches(TYPED_FIELD)) {
        field.checked = field.value === value;
      } else if (field.value !== value) {
        field.value = value;
      }
    }
  }

  /**
   * Called with every reply, whereas `draw` gets only the last of a burst.
   * @param {Reply} _reply
   * @param {WidgetEvent} _sent
   */
  accept(_reply, _sent) {}

  /**
   * Each kind of view has its own way to show a reply.
   * @param {Reply} _reply
   */
  redraw(_reply) {}

  /** @param {Reply} reply */
  draw(reply) {
    const { pushes, reveal, focus } = reply;
    const hadFocus = this.element.contains(document.activeElement);
    this.redraw(reply);
    const [answer, focused] = [reveal, focus].map((id) => document.getElementById(id ?? ""));
    for (const shown of [pushes && this.element, focused, answer]) {
      if (shown) bringIntoView(shown);
    }
    focused?.focus({ preventScroll: true });
    if (hadFocus && !this.element.contains(document.activeElement)) {
      this.element.focus({ preventScroll: true });
    }
  }
}

/**
 * Scrolls as little as will show it all, or its beginning if it is taller than the screen.
 * @param {Element} element
 */
function bringIntoView(element) {
  const MARGIN = 8;
  const { top, bottom } = element.getBoundingClientRect();
  const covered = document.querySelector("header")?.getBoundingClientRect().bottom ?? 0;
  const isScreen = element.matches(".lx-view");
  const below = isScreen ? 0 : Math.max(bottom + MARGIN - innerHeight, 0);
  const by = Math.min(below, top - covered - MARGIN);
  if (by) scrollBy({ top: by, behavior: "instant" });
}
