/** The judge's view: the inputs are never redrawn, and what comes back is put around them. */

import { fieldValues, find } from "./dom.js";
import { Palette } from "./palette.js";
import { readPreferences } from "./preferences.js";
import { View as PlainView } from "./view.js";

/** @import { Reply, Waiting, WidgetEvent } from "./types" */

/**
 * @typedef {object} Drawing
 * @property {Record<string, string>} texts what each input should hold
 * @property {Record<string, string>} settings
 * @property {Record<string, string>} parts HTML by element id
 * @property {string} verdict
 * @property {string | null} outcome
 * @property {string[]} invalid
 * @property {Record<string, string[]>} picked
 * @property {string[]} inPlay
 */

const PAUSE_BEFORE_ERROR_MS = 1200;

export class View extends PlainView {
  /** An error that is not shown yet, because the hand may be half typed. @type {Drawing | null} */
  #held = null;
  /** @type {WeakMap<Element, string>} */
  #drawn = new WeakMap();
  #holdTimer = 0;
  #midHand = false;
  #composing = false;
  #inputs = [...this.element.querySelectorAll("input")].filter(({ type }) => type === "text");
  #palette = new Palette(find(this.element, "#palette"));
  #verdict = find(this.element, "#verdict");

  holdsFor() {
    return true;
  }

  /** The inputs are read with every event, so none needs an event of its own. */
  get begunFields() {
    return [];
  }

  /** @param {(source: HTMLElement) => void} act */
  begin(act) {
    const query = Object.fromEntries(new URLSearchParams(location.search));
    this.#showSettings(location.search ? query : (readPreferences().rules ?? {}));
    for (const input of this.#inputs) {
      input.value ||= query[input.name] ?? "";
      this.#watch(input, act);
    }
  }

  /**
   * @param {HTMLInputElement} input
   * @param {(source: HTMLElement) => void} act
   */
  #watch(input, act) {
    input.addEventListener("focus", () => {
      this.#palette.target = input.name;
    });
    input.addEventListener("compositionstart", () => {
      this.#composing = true;
    });
    input.addEventListener("compositionend", () => {
      this.#composing = false;
      act(input);
    });
    input.addEventListener("blur", () => this.#finishHand());
    input.addEventListener("keydown", ({ key, isComposing }) => {
      if (key !== "Enter" || isComposing) return;
      this.#finishHand();
      (this.#inputs[this.#inputs.indexOf(input) + 1] ?? this.#verdict).focus();
    });
  }

  get #texts() {
    return Object.fromEntries(this.#inputs.map(({ name, value }) => [name, value]));
  }

  /** @param {HTMLElement} source */
  eventFrom(source) {
    clearTimeout(this.#holdTimer);
    this.#held = null;
    this.#midHand = source.dataset.event === "type" || "tile" in source.dataset;
    return super.eventFrom(source);
  }

  /**
   * An earlier answer may have changed the inputs since this event was made.
   * @param {WidgetEvent} event
   */
  sending(event) {
    return { ...event, fields: { ...event.fields, ...this.#texts } };
  }

  /**
   * The palette, Swap and Clear are plain edits of the inputs, so they work before the engine does.
   * @param {HTMLElement} source
   * @param {WidgetEvent} event
   * @returns {Waiting | undefined}
   */
  early(source, event) {
    const input = this.#inputs.find(({ name }) => name === this.#palette.target);
    if ("tile" in source.dataset && input) {
      input.value = this.#palette.toggleWord(source, input.value);
    } else if ("early" in source.dataset) {
      const texts = this.#inputs.map(({ value }) => (event.event === "swap" ? value : ""));
      for (const field of this.#inputs) field.value = texts.pop() ?? "";
    } else {
      return super.early(source, event);
    }
    return { event: { event: "type", fields: fieldValues(this.element) } };
  }

  /** @param {Waiting} waiting */
  preview({ event }) {
    this.showFields(event.fields ?? {});
    return {};
  }

  /**
   * @param {Reply} reply
   * @param {WidgetEvent} sent
   */
  accept({ extra }, { event, fields }) {
    const texts = /** @type {Drawing | undefined} */ (extra)?.texts;
    const isCurrent = this.#inputs.every(({ name, value }) => fields?.[name] === value);
    if (!texts || !isCurrent || this.#composing) return;
    const changed = this.#inputs.filter((input) => input.value !== texts[input.name]);
    this.showFields(texts);
    // If a line was split as it was typed, the typing goes on in its second half.
    if (event === "type" && changed.some((input) => input === document.activeElement)) {
      this.#inputs.at(-1)?.focus();
      this.#midHand = true;
    }
  }

  /** @param {Reply} reply */
  draw(reply) {
    if (reply.extra) this.#show(/** @type {Drawing} */ (reply.extra));
    super.draw(reply);
  }

  /** @param {Record<string, string>} settings */
  #showSettings(settings) {
    for (const select of this.element.querySelectorAll("select")) {
      const option = [...select.options].find(({ value }) => value === settings[select.name]);
      if (option && !option.selected && "event" in select.dataset) option.selected = true;
    }
  }

  /** @param {Drawing} drawing */
  #show(drawing) {
    this.#showSettings(drawing.settings);
    this.#palette.show(drawing.picked, drawing.inPlay);
    for (const [id, html] of Object.entries(drawing.parts))
      this.#fill(find(this.element, `#${id}`), html);
    if (drawing.outcome !== "error" || !this.#midHand) return this.#showVerdict(drawing);
    this.#held = drawing;
    this.#verdict.classList.add("lx-judge-stale");
    delete this.#verdict.dataset.outcome;
    if (!this.#composing)
      this.#holdTimer = setTimeout(() => this.#finishHand(), PAUSE_BEFORE_ERROR_MS);
  }

  #finishHand() {
    this.#midHand = false;
    if (this.#held) this.#showVerdict(this.#held);
  }

  /** @param {Drawing} drawing */
  #showVerdict({ verdict, outcome, invalid }) {
    this.#held = null;
    const hadFocus = this.#verdict.contains(document.activeElement);
    this.#fill(this.#verdict, verdict);
    if (hadFocus) this.#verdict.focus({ preventScroll: true });
    this.#verdict.classList.remove("lx-judge-stale");
    if (outcome) this.#verdict.dataset.outcome = outcome;
    else delete this.#verdict.dataset.outcome;
    for (const input of this.#inputs)
      input.setAttribute("aria-invalid", String(invalid.includes(input.name)));
  }

  /**
   * @param {Element} element
   * @param {string} html
   */
  #fill(element, html) {
    if (this.#drawn.get(element) === html) return;
    this.#drawn.set(element, html);
    element.innerHTML = html;
  }
}
