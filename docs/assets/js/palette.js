/** The judge's tile palette: which hand it fills, what is pressed, and arrow keys. */

import { find } from "./dom.js";
import { morph } from "./morph.js";

export class Palette {
  /** @type {Record<string, string[]>} */
  #picked = {};
  #inPlay = "";
  #brief = "";
  /** Each marked tile, and whether it is in the hand being filled. @type {Map<string, boolean>} */
  #marked = new Map();
  #root;
  #grid;
  #buttons;
  #byTile;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#grid = find(root, "[role=toolbar]");
    this.#buttons = [...this.#grid.querySelectorAll("button")];
    this.#byTile = new Map(this.#buttons.map((button) => [button.dataset.tile, button]));
    if ((root.closest(".lx-widget")?.clientWidth ?? 0) >= 720) root.setAttribute("open", "");
    for (const type of ["change", "toggle"]) root.addEventListener(type, () => this.#draw());
    this.#grid.addEventListener("keydown", (event) => this.#move(event));
    this.#grid.addEventListener("focusin", ({ target }) => this.#makeTabStop(target));
    this.#makeTabStop(this.#buttons[0]);
  }

  get target() {
    return /** @type {HTMLInputElement} */ (find(this.#root, "[name=target]:checked")).value;
  }

  set target(side) {
    /** @type {HTMLInputElement} */ (find(this.#root, `[value=${side}]`)).checked = true;
    this.#draw();
  }

  /**
   * @param {Record<string, string[]>} picked each hand's tiles
   * @param {string} brief HTML: the outcome alone
   */
  show(picked, brief) {
    [this.#picked, this.#brief] = [picked, brief];
    this.#draw();
  }

  /** @param {string} inPlay the tiles' codes, spaced */
  offer(inPlay) {
    if (inPlay === this.#inPlay) return;
    this.#inPlay = inPlay;
    const tiles = inPlay.split(" ");
    for (const button of this.#buttons) {
      button.hidden = !tiles.includes(button.dataset.tile ?? "");
      if (button.hidden && button.tabIndex === 0) this.#makeTabStop(this.#buttons[0]);
    }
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

  /** Closed, as it is on a phone during typing, it costs a keystroke nothing. */
  #draw() {
    if (!this.#root.hasAttribute("open")) return;
    this.#press();
    morph(find(this.#root, "#outcome-in-brief"), this.#brief);
  }

  #press() {
    const [own, before] = [this.#picked[this.target] ?? [], this.#marked];
    const all = Object.values(this.#picked).flat();
    this.#marked = new Map(all.map((tile) => [tile, own.includes(tile)]));
    for (const tile of [...before.keys(), ...all]) {
      const [button, isOwn] = [this.#byTile.get(tile), this.#marked.get(tile)];
      if (!button || isOwn === before.get(tile)) continue;
      button.setAttribute("aria-pressed", String(isOwn === true));
      button.classList.toggle("lx-judge-taken", isOwn === false);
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
