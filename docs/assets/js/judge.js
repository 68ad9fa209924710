/** The judge's view: the inputs are never redrawn, and what comes back is put around them. */

import { fieldValues, find, isComposing } from "./dom.js";
import { morph } from "./morph.js";
import { Palette } from "./palette.js";
import { readPreferences } from "./preferences.js";
import { withAnswers } from "./rule-answers.js";
import { BaseView } from "./view.js";

/** @import { RuleQuestion } from "./rule-answers.js" */
/** @import { Reply, Waiting, WidgetEvent } from "./types" */

/**
 * @typedef {object} Drawing
 * @property {Record<string, string>} texts what each input should hold
 * @property {string} players
 * @property {Record<string, string>} parts HTML by element id
 * @property {string} verdict
 * @property {RuleQuestion | null} search what to show instead, if search finds an answer
 * @property {string} brief the outcome alone, for above the palette
 * @property {boolean} undivided one input holds both hands
 * @property {string | null} asking the input whose question stays whole
 * @property {string | null} outcome
 * @property {string | null} roles
 * @property {string[]} invalid
 * @property {Record<string, string[]>} picked
 * @property {string[]} inPlay
 * @property {string} target the side that the palette was filling when the page was left
 */

const PAUSE_BEFORE_ERROR_MS = 1200;

/**
 * A phone's keyboard pastes, and dictation writes, by inserting a whole text at once.
 * @param {InputEvent} event
 * @param {HTMLInputElement} input
 */
function isPasted({ inputType, data }, { value }) {
  if (inputType === "insertText")
    return data !== null && /\S\s+\S/.test(data) && data.length >= value.length;
  return inputType === "insertFromPaste" || inputType === "insertFromDrop";
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string | null>} values
 */
function setData({ dataset }, values) {
  for (const [name, value] of Object.entries(values)) {
    if (value) dataset[name] = value;
    else delete dataset[name];
  }
}

export class View extends BaseView {
  /** An error that is not shown yet, because the hand may be half typed. @type {Drawing | null} */
  #held = null;
  /** @type {Drawing | null} */
  #latest = null;
  #holdTimer = 0;
  #midHand = false;
  /** The next event from an input says that its text is whole. */
  #finished = false;
  #undivided = false;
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
    super.begin(act);
    const query = Object.fromEntries(new URLSearchParams(location.search));
    this.#showPlayers((location.search ? query : readPreferences().rules)?.players);
    for (const input of this.#inputs) {
      if (input.value === (input.dataset.example ?? ""))
        input.value = query[input.name] ?? input.value;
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
      if (input.value === input.dataset.example) input.select();
    });
    const finish = () => {
      this.#finished = true;
      act(input);
    };
    input.addEventListener("paste", (event) => {
      const lines =
        event.clipboardData
          ?.getData("text/plain")
          .trim()
          .split(/\r\n?|\n/) ?? [];
      if (lines.length < 2) return;
      event.preventDefault();
      const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
      input.setRangeText(lines.join(input.dataset.lineBreak), start, end, "end");
      finish();
    });
    input.addEventListener("input", (event) => {
      this.#finished = event instanceof InputEvent && isPasted(event, input);
    });
    input.addEventListener("blur", () => {
      this.#finishHand();
      if (this.#undivided && document.hasFocus()) finish();
    });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || isComposing(event)) return;
      const isQuestion = this.#undivided || "asking" in this.element.dataset;
      const next = isQuestion ? undefined : this.#inputs[this.#inputs.indexOf(input) + 1];
      finish();
      (next ?? this.#verdict).focus();
    });
  }

  get #texts() {
    return Object.fromEntries(this.#inputs.map(({ name, value }) => [name, value]));
  }

  /** @param {HTMLElement} source */
  eventFrom(source) {
    clearTimeout(this.#holdTimer);
    this.#held = null;
    const event = super.eventFrom(source);
    if (event.event === "type" && this.#finished) event.event = "finish";
    if (event.event === "clear") this.#palette.target = this.#inputs[0]?.name ?? "";
    if (event.event === "finish") this.#undivided = false;
    this.#finished = false;
    this.#midHand = event.event === "type" || "tile" in source.dataset;
    return event;
  }

  /**
   * An earlier answer may have changed the inputs since this event was made.
   * @param {WidgetEvent} event
   */
  sending(event) {
    return { ...event, fields: { ...event.fields, ...this.#texts } };
  }

  /**
   * The palette, Swap, Clear and the examples only edit the inputs, so they need no engine.
   * @param {HTMLElement} source
   * @param {WidgetEvent} event
   * @returns {Waiting | undefined}
   */
  early(source, event) {
    const input = this.#inputs.find(({ name }) => name === this.#palette.target);
    if ("tile" in source.dataset && input) {
      input.value = this.#palette.toggleWord(source, input.value);
    } else if (event.event === "fill" && "early" in source.dataset) {
      const texts = /** @type {Record<string, string>} */ (event.args);
      return { event: { ...event, fields: { ...event.fields, ...texts } } };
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
  accept({ extra }, sent) {
    const texts = /** @type {Drawing | undefined} */ (extra)?.texts;
    const isCurrent = this.#inputs.every(({ name, value }) => sent.fields?.[name] === value);
    if (!texts || !isCurrent || this.isComposing) return;
    for (const input of this.#inputs) {
      if (input.value !== texts[input.name]) input.value = texts[input.name] ?? "";
    }
  }

  /** @param {Reply} reply */
  redraw({ extra }) {
    if (extra) this.#show(/** @type {Drawing} */ (extra));
  }

  /** @param {string | undefined} players */
  #showPlayers(players) {
    const options = [...(this.element.querySelector("select")?.options ?? [])];
    const option = options.find(({ value }) => value === players);
    if (option) option.selected = true;
  }

  /** @param {Drawing} drawing */
  #show(drawing) {
    this.#latest = drawing;
    this.#undivided = drawing.undivided;
    this.#showPlayers(drawing.players);
    if (drawing.target && !this.element.contains(document.activeElement))
      this.#palette.target = drawing.target;
    this.#palette.offer(drawing.inPlay);
    for (const [id, html] of Object.entries(drawing.parts))
      morph(find(this.element, `#${id}`), html);
    const isHalfTyped = drawing.outcome === "error" && this.#midHand;
    this.#palette.show(drawing.picked, isHalfTyped ? "" : drawing.brief);
    if (!isHalfTyped) return this.#answer(drawing);
    this.#held = drawing;
    this.#markStale();
    if (!this.isComposing)
      this.#holdTimer = setTimeout(() => this.#finishHand(), PAUSE_BEFORE_ERROR_MS);
  }

  #markStale() {
    this.#verdict.classList.add("lx-judge-stale");
    setData(this.#verdict, { outcome: null, roles: null });
  }

  #finishHand() {
    this.#midHand = false;
    if (!this.#held) return;
    this.#palette.show(this.#held.picked, this.#held.brief);
    this.#answer(this.#held);
  }

  /** @param {Drawing} drawing */
  #answer(drawing) {
    this.#held = null;
    const { search, texts } = drawing;
    if (!search) return this.#showVerdict(drawing);
    this.#markStale();
    withAnswers(search).then((verdict) => {
      if (drawing !== this.#latest) return;
      const asking = Object.keys(texts).find((side) => texts[side]?.trim());
      if (!verdict || !asking) return this.#showVerdict(drawing);
      morph(find(this.element, `#${asking}-label`), search.label);
      this.#showVerdict({
        ...drawing,
        verdict,
        asking,
        outcome: "search",
        roles: null,
        invalid: [],
      });
    });
  }

  /** @param {Drawing} drawing */
  #showVerdict({ verdict, asking, outcome, roles, invalid }) {
    setData(this.element, { asking });
    const hadFocus = this.#verdict.contains(document.activeElement);
    morph(this.#verdict, verdict);
    if (hadFocus) this.#verdict.focus({ preventScroll: true });
    this.#verdict.classList.remove("lx-judge-stale");
    setData(this.#verdict, { outcome, roles });
    for (const input of this.#inputs)
      input.setAttribute("aria-invalid", String(invalid.includes(input.name)));
  }
}
