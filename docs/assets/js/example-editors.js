/**
 * How each kind of example is changed. A tap shows at once, with or without the engine: `act` says
 * whether it changed anything, and `values` is what the engine is then asked about.
 */

import { find } from "./dom.js";
import { morph } from "./morph.js";

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
const all = (root, selector) => [
  .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector)),
];

/** Keys that open lower than this above the screen's edge would not be noticed. */
const LEAST_SEEN_PX = 110;

/** Two hands, one tile of which is chosen, and the keys for its other suits and numbers. */
export class HandsEditor {
  #root;
  #keys;
  #start;
  /** Counted through both hands. */
  #chosen = 0;

  /**
   * @param {HTMLElement} root
   * @param {HTMLTemplateElement} template
   */
  constructor(root, template) {
    this.#root = root;
    this.#keys = all(template.content, "button");
    this.#start = this.#codes;
  }

  get #hands() {
    return all(this.#root, "[data-side]");
  }

  get #tiles() {
    return all(this.#root, "[data-side] > button");
  }

  get #codes() {
    return this.#hands.map((hand) =>
      all(hand, "button")
        .map(({ dataset }) => dataset.tile)
        .join(" "),
    );
  }

  get values() {
    return { hands: this.#codes, start: this.#start };
  }

  /** @param {HTMLElement} control */
  act(control) {
    const { action, place } = control.dataset;
    const before = this.#codes.join();
    if (action === "edit") this.#chosen = Number(place ?? this.#tiles.indexOf(control));
    else if (action === "swap") this.#swap();
    else this.#put(control);
    this.refresh();
    if (action === "edit") this.#reveal();
    return action === "swap" || this.#codes.join() !== before;
  }

  /** @param {HTMLElement} key */
  #put(key) {
    const tile = this.#tiles[this.#chosen];
    if (!tile || tile.dataset.tile === key.dataset.tile) return;
    tile.dataset.tile = key.dataset.tile;
    tile.innerHTML = key.innerHTML;
  }

  #swap() {
    const [chosen, hands] = [this.#tiles[this.#chosen], this.#hands];
    const tiles = hands.map((hand) => [...hand.children]).reverse();
    for (const [at, hand] of hands.entries()) hand.replaceChildren(...(tiles[at] ?? []));
    this.#start.reverse();
    if (chosen) this.#chosen = this.#tiles.indexOf(chosen);
  }

  #reveal() {
    const tray = find(this.#root, ".lx-example-tray");
    find(tray, "[aria-pressed=true]").focus({ preventScroll: true });
    const { top, bottom } = tray.getBoundingClientRect();
    if (top > innerHeight - LEAST_SEEN_PX || bottom < LEAST_SEEN_PX) {
      tray.scrollIntoView({ block: "nearest", behavior: "smooth" });
    }
  }

  /** Marks the chosen tile, and lays out its keys. */
  refresh() {
    const tiles = this.#tiles;
    for (const [at, tile] of tiles.entries()) {
      tile.tabIndex = 0;
      tile.setAttribute("aria-pressed", String(at === this.#chosen));
    }
    const held = tiles.map(({ dataset }) => dataset.tile);
    const chosen = this.#keys.find(({ dataset }) => dataset.tile === held[this.#chosen]);
    const { number, suit } = chosen?.dataset ?? {};
    const inPlay = this.#root.dataset.numbers?.split(" ") ?? [];
    for (const key of this.#keys) {
      key.setAttribute("aria-pressed", String(key === chosen));
      const isHeld = Boolean(key.dataset.suit) && held.includes(key.dataset.tile);
      key.classList.toggle("lx-example-held", isHeld && key !== chosen);
    }
    this.#lay("suit", (key) => key.number === number && key.suit !== "");
    this.#lay("number", (key) => key.suit === suit && inPlay.includes(key.number ?? ""));
  }

  /**
   * @param {string} name
   * @param {(key: DOMStringMap) => boolean} belongs
   */
  #lay(name, belongs) {
    const keys = this.#keys.filter(({ dataset }) => belongs(dataset));
    morph(find(this.#root, `[data-keys=${name}]`), keys.map((key) => key.outerHTML).join(""));
  }
}

/** Each loser's tiles left and 2s, between a minus and a plus. */
export class CountsEditor {
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  get values() {
    const counts = (/** @type {string} */ name) =>
      all(this.#root, `[data-count=${name}]`).map((count) => Number(count.textContent));
    return { left: counts("left"), twos: counts("twos") };
  }

  /** @param {HTMLElement} control */
  act(control) {
    const { action, step } = control.dataset;
    if (action === "edit") {
      find(this.#root, "[data-action=step]").focus({ preventScroll: true });
      return false;
    }
    const stepper = control.parentElement ?? control;
    const count = find(stepper, "[data-count]");
    const next = Number(count.textContent) + Number(step);
    const { least, most } = count.dataset;
    if (Number(step) > 0 ? next > Number(most) : next < Number(least)) return false;
    count.textContent = String(next);
    for (const button of all(stepper, "button")) button.removeAttribute("aria-disabled");
    return true;
  }

  refresh() {}
}
