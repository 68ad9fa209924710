/** The judge: sends the two inputs to the engine, and draws what comes back around them. */

import { eventOf, find, onViewEvent } from "./dom.js";
import { applyEffects } from "./effects.js";
import { Palette } from "./palette.js";
import { readPreferences } from "./preferences.js";

/** @import { Engine } from "./engine.js" */
/** @import { WidgetEvent } from "./types" */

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

class Judge {
  /** @type {WidgetEvent[]} */
  #queue = [];
  /** @type {unknown} */
  #session;
  /** An error that is not shown yet, because the hand may be half typed. @type {Drawing | null} */
  #held = null;
  /** @type {WeakMap<Element, string>} */
  #drawn = new WeakMap();
  #holdTimer = 0;
  #midHand = false;
  #composing = false;
  #root;
  #engine;
  #inputs;
  #palette;
  #verdict;

  /**
   * @param {HTMLElement} root
   * @param {Engine} engine
   */
  constructor(root, engine) {
    this.#root = root;
    this.#engine = engine;
    this.#inputs = [...root.querySelectorAll("input")].filter(({ type }) => type === "text");
    this.#palette = new Palette(find(root, "#palette"));
    this.#verdict = find(root, "#verdict");
  }

  open() {
    const query = Object.fromEntries(new URLSearchParams(location.search));
    for (const input of this.#inputs) input.value ||= query[input.name] ?? "";
    this.#showSettings(location.search ? query : (readPreferences().rules ?? {}));
    onViewEvent(this.#root, (source) => this.#act(source));
    for (const input of this.#inputs) this.#watch(input);
    // A judge on another page waits for the engine to be started, or for the reader.
    const waits = this.#root.dataset.engine === "idle" && !this.#inputs.some(({ value }) => value);
    const begin = () => this.#send({ event: "open" });
    if (waits) document.addEventListener("lexio:engine", begin, { once: true });
    else begin();
  }

  /** @param {HTMLInputElement} input */
  #watch(input) {
    input.addEventListener("focus", () => {
      this.#engine.start();
      this.#palette.target = input.name;
    });
    input.addEventListener("compositionstart", () => {
      this.#composing = true;
    });
    input.addEventListener("compositionend", () => {
      this.#composing = false;
      this.#act(input);
    });
    input.addEventListener("blur", () => this.#finishHand());
    input.addEventListener("keydown", ({ key, isComposing }) => {
      if (key !== "Enter" || isComposing) return;
      this.#finishHand();
      (this.#inputs[this.#inputs.indexOf(input) + 1] ?? this.#verdict).focus();
    });
  }

  /** @param {HTMLElement} source */
  #act(source) {
    const event = eventOf(source);
    const input = this.#inputs.find(({ name }) => name === this.#palette.target);
    this.#midHand = event.event === "type" || "tile" in source.dataset;
    if ("tile" in source.dataset && input) {
      event.args = { ...event.args, side: input.name };
      if (!this.#engine.isReady) {
        input.value = this.#palette.toggleWord(source, input.value);
        event.event = "type";
      }
    }
    // Both are plain edits of the inputs, so they work before the engine does.
    if (event.event === "swap" || event.event === "clear") {
      const texts = this.#inputs.map(({ value }) => (event.event === "swap" ? value : ""));
      for (const field of this.#inputs) field.value = texts.pop() ?? "";
    }
    this.#send(event);
  }

  get #texts() {
    return Object.fromEntries(this.#inputs.map(({ name, value }) => [name, value]));
  }

  /** @param {WidgetEvent} event */
  async #send(event) {
    clearTimeout(this.#holdTimer);
    this.#held = null;
    const alreadyWaiting = this.#queue.length > 1 && this.#queue.at(-1)?.event === "type";
    if ((event.event === "type" && alreadyWaiting) || this.#queue.push(event) > 1) return;
    this.#root.dataset.busy = "";
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      const fields = this.#texts;
      const reply = await this.#engine.ask({ ...next, fields, session: this.#session });
      const drawing = /** @type {Drawing | undefined} */ (reply.extra);
      this.#queue.shift();
      this.#session = reply.session ?? this.#session;
      if (drawing && JSON.stringify(fields) === JSON.stringify(this.#texts)) {
        if (!this.#composing) this.#showTexts(drawing.texts, next.event === "type");
        if (this.#queue.length === 0) this.#draw(drawing);
      }
      applyEffects(reply);
    }
    delete this.#root.dataset.busy;
  }

  /**
   * @param {Record<string, string>} texts
   * @param {boolean} typing if a line was split as it was typed, the typing goes on in its second half
   */
  #showTexts(texts, typing) {
    const changed = this.#inputs.filter((input) => input.value !== texts[input.name]);
    for (const input of changed) input.value = texts[input.name] ?? "";
    if (typing && changed.some((input) => input === document.activeElement)) {
      this.#inputs.at(-1)?.focus();
      this.#midHand = true;
    }
  }

  /** @param {Record<string, string>} settings */
  #showSettings(settings) {
    for (const select of this.#root.querySelectorAll("select")) {
      const option = [...select.options].find(({ value }) => value === settings[select.name]);
      if (option && !option.selected && "event" in select.dataset) option.selected = true;
    }
  }

  /** @param {Drawing} drawing */
  #draw(drawing) {
    this.#showSettings(drawing.settings);
    this.#palette.show(drawing.picked, drawing.inPlay);
    for (const [id, html] of Object.entries(drawing.parts))
      this.#fill(find(this.#root, `#${id}`), html);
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

/**
 * @param {HTMLElement} root
 * @param {Engine} engine
 */
export function mount(root, engine) {
  new Judge(root, engine).open();
}
