/** The judge's tile palette: which hand it fills, what is pressed, and arrow keys. */

import { find } from "./dom.js";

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
   * @param {string[]} inPlay
   */
  show(picked, inPlay) {
    this.#picked = picked;
    for (const button of this.#buttons) {
      const hidden = !inPlay.includes(button.dataset.tile ?? "");
      if (button.hidden !== hidden) button.hidden = hidden;
      if (hidden && button.tabIndex === 0) this.#makeTabStop(this.#buttons[0]);
    }
    this.#press();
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
    const own = this.#picked[this.target] ?? [];
    const all = Object.values(this.#picked).flat();
    for (const button of this.#buttons) {
      const tile = button.dataset.tile ?? "";
      const pressed = String(own.includes(tile));
      if (button.getAttribute("aria-pressed") !== pressed)
        button.setAttribute("aria-pressed", pressed);
      button.classList.toggle("lx-judge-taken", all.includes(tile) && !own.includes(tile));
    }
  }

  /** @param {unknown} stop sixty tiles are one stop for the Tab key */
  #makeTabStop(stop) {
    for (const button of this.#buttons) button.tabIndex = button === stop ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const shown = this.#buttons.filter((button) => !button.hidden);
    const row = getComputedStyle(this.#grid).gridTemplateColumns.split(" ").length;
    const at = shown.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const to = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - row,
      ArrowDown: at + row,
      Home: 0,
      End: shown.length - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    shown[to]?.focus();
  }
}
