/** The examples in a page, changed in place. They share one engine, started at the first tap. */

import { find } from "./dom.js";
import { announce, handover, toast } from "./effects.js";
import { Engine } from "./engine.js";
import { CountsEditor, HandsEditor } from "./example-editors.js";
import { morph } from "./morph.js";
import * as storage from "./storage.js";
import { shownRules, showRules } from "./table-rules.js";
import { guardTaps } from "./taps.js";

/** @typedef {{outcome: string, parts: Record<string, string>}} Drawing */

/** An example that the reader has opened. The page itself holds what they have changed. */
class OpenExample {
  wantsImage = false;
  #written;
  #outcome;

  /**
   * @param {HTMLElement} root
   * @param {HTMLTemplateElement} keys
   */
  constructor(root, keys) {
    this.root = root;
    this.#written = root.innerHTML;
    this.#outcome = root.dataset.outcome;
    this.editor =
      root.dataset.live === "compare" ? new HandsEditor(root, keys) : new CountsEditor(root);
    root.dataset.open = "";
  }

  get request() {
    const given = JSON.parse(this.root.dataset.given ?? "{}");
    const args = { ...given, ...this.editor.values, table: shownRules() };
    if (this.wantsImage) args.image = true;
    const stored = storage.readAll(["preferences"]);
    return { event: this.root.dataset.live ?? "", args, session: null, stored };
  }

  /** @param {Drawing} drawing */
  draw({ outcome, parts }) {
    for (const [name, html] of Object.entries(parts)) {
      morph(find(this.root, `[data-part=${name}]`), html);
    }
    this.root.dataset.outcome = outcome;
    this.editor.refresh();
  }

  /** It closes too, so that a changed example is never left to pass for the page's own. */
  reset() {
    const called = [...this.root.querySelectorAll("input")].map(({ checked }) => checked);
    morph(this.root, this.#written);
    this.root.querySelectorAll("input").forEach((call, at) => {
      call.checked = called[at] ?? false;
    });
    this.root.dataset.outcome = this.#outcome;
    delete this.root.dataset.open;
    delete this.root.dataset.busy;
    find(this.root, ".lx-example-open").focus({ preventScroll: true });
  }
}

export function start() {
  const host = find(document, "[data-widget=examples]");
  const engine = new Engine(host, () => "loading");
  const keys = /** @type {HTMLTemplateElement} */ (find(host, "template"));
  /** @type {Map<HTMLElement, OpenExample>} */
  const opened = new Map();
  /** Those that the engine has yet to see as they now are. @type {Set<OpenExample>} */
  const waiting = new Set();
  let isWorking = false;

  /** @param {OpenExample} example */
  async function redraw(example) {
    waiting.add(example);
    if (isWorking) return;
    isWorking = true;
    host.dataset.busy = "";
    // An example that changes meanwhile is added again, and so comes round again.
    for (const next of waiting) {
      waiting.delete(next);
      const reply = await engine.ask(next.request);
      if (waiting.has(next) || opened.get(next.root) !== next) continue;
      next.wantsImage = false;
      const { download } = reply;
      if (download) handover().then((ways) => ways?.giveFile(...download));
      if (!reply.extra) {
        toast(reply.toast ?? "");
        continue;
      }
      next.draw(/** @type {Drawing} */ (reply.extra));
      if ("busy" in next.root.dataset) announce(reply.announce ?? "");
      delete next.root.dataset.busy;
    }
    isWorking = false;
    delete host.dataset.busy;
  }

  /** @param {EventTarget?} target */
  function act(target) {
    const control = target instanceof Element ? target.closest("button[data-action]") : null;
    const root = control?.closest("[data-live]");
    if (!(control instanceof HTMLElement && root instanceof HTMLElement)) return;
    const known = opened.get(root);
    if (control.dataset.action === "reset") {
      opened.delete(root);
      known?.reset();
      return showRules();
    }
    const example = known ?? new OpenExample(root, keys);
    opened.set(root, example);
    host.dataset.engaged = "";
    if (control.dataset.action === "save") {
      example.wantsImage = true;
      return redraw(example);
    }
    const hasChanged = example.editor.act(control);
    if (hasChanged) root.dataset.busy = "";
    // Asking as soon as it opens loads the engine while the reader chooses.
    if (hasChanged || !known) redraw(example);
  }

  guardTaps();
  document.addEventListener("click", ({ target }) => act(target));
  document.addEventListener("lexio:rules", () => opened.forEach(redraw));
  // On a slow connection a tap may have come before this script.
  if (document.activeElement?.matches("[data-action=edit]")) act(document.activeElement);
}
