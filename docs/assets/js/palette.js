/** The judge's tile palette: which hand it fills, what is pressed, and arrow keys. */

import { find } from "./dom.js";
import { morph } from "./morph.js";

/** Each number is a column of its suits. So many of 44 px fit across a phone. */
const MOST_COLUMNS = 8;

export class Palette {
  /** @type {Record<string, string[]>} */
  #picked = {};
  #root;
  #grid;
  #buttons;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#grid = find(root, "[role=toolbar]");
    this.#buttons = [...this.#grid.querySelectorAll("button")];
    if ((root.closest(".lx-widget")?.clientWidth ?? 0) >= 720) root.setAttribute("open", "");
    root.addEventListener("change", () => this.#press());
    this.#grid.addEventListener("keydown", (event) => this.#move(event));
    this.#grid.addEventListener("focusin", ({ target }) => this.#makeTabStop(target));
    this.#makeTabStop(this.#buttons[0]);
  }

  get target() {
    return /** @type {HTMLInputElement} */ (find(this.#root, "[name=target]:checked")).value;
  }

  set target(side) {
    /** @type {HTMLInputElement} */ (find(this.#root, `[value=${side}]`)).checked = true;
    this.#press();
  }

  /**
   * @param {Record<string, string[]>} picked each hand's tiles
   * @param {string} brief HTML: the outcome alone
   */
  show(picked, brief) {
    this.#picked = picked;
    this.#press();
    morph(find(this.#root, "#outcome-in-brief"), brief);
  }

  /** @param {string[]} inPlay the tiles' codes */
  offer(inPlay) {
    for (const column of this.#grid.querySelectorAll("div")) {
      column.hidden = !inPlay.includes(find(column, "button").dataset.tile ?? "");
      if (column.hidden && column.querySelector("[tabindex='0']"))
        this.#makeTabStop(this.#buttons[0]);
    }
    const numbers = this.#columns.length;
    const blocks = Math.ceil(numbers / MOST_COLUMNS);
    this.#grid.style.setProperty("--lx-columns", String(Math.ceil(numbers / blocks)));
  }

  get #columns() {
    return [...this.#grid.querySelectorAll("div:not([hidden])")];
  }

  /**
   * Until the engine can read the input, a tap adds or removes the tile's own word.
   * @param {HTMLElement} button
   * @param {string} text
   */
  toggleWord(button, text) {
    const { tile = "", text: word = "" } = button.dataset;
    const words = text.split(" ").filter(Boolean);
    const others = (this.#picked[this.target] ?? []).filter((picked) => picked !== tile);
    const adding = !words.includes(word);
    this.#picked[this.target] = adding ? [...others, tile] : others;
    this.#press();
    return (adding ? [...words, word] : words.filter((other) => other !== word)).join(" ");
  }

  #press() {
    const [own, all] = [this.#picked[this.target] ?? [], Object.values(this.#picked).flat()];
    for (const button of this.#buttons) {
      const tile = button.dataset.tile ?? "";
      button.setAttribute("aria-pressed", String(own.includes(tile)));
      button.classList.toggle("lx-judge-taken", all.includes(tile) && !own.includes(tile));
    }
  }

  /** @param {unknown} stop sixty tiles are one stop for the Tab key */
  #makeTabStop(stop) {
    for (const button of this.#buttons) button.tabIndex = button === stop ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const shown = this.#columns.flatMap((column) => [...column.querySelectorAll("button")]);
    const suits = shown.length / this.#columns.length;
    const block = suits * getComputedStyle(this.#grid).gridTemplateColumns.split(" ").length;
    const at = shown.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const toNextBlock = block - suits + 1;
    const to = {
      ArrowLeft: at - suits,
      ArrowRight: at + suits,
      ArrowUp: at - (at % suits ? 1 : toNextBlock),
      ArrowDown: at + ((at + 1) % suits ? 1 : toNextBlock),
      Home: 0,
      End: shown.length - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    shown[to]?.focus();
  }
}
