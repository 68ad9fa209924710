/** The frame's half in the page: events go to Python one at a time, and survive a reload. */

import { config, message } from "./config.js";
import { eventOf, find, onViewEvent, readFile } from "./dom.js";
import { applyEffects, dropUndo, toast } from "./effects.js";
import { dataFile, Engine } from "./engine.js";
import { opening, record } from "./history.js";
import * as storage from "./storage.js";
import { guardTaps } from "./taps.js";

/** @import { Reply, Request, Waiting, WidgetEvent } from "./types" */
/** @import { BaseView } from "./view.js" */

/**
 * What a tab keeps of a widget between pages.
 * @typedef {object} Kept
 * @property {unknown} [session]
 * @property {Waiting[]} [waiting]
 * @property {string} [address] the query and fragment at which they were left
 * @property {{lang: string, html: string}} [view] shown again while the engine loads
 */

/** A tab that sees another tab move waits this much longer, so it drives only if that one stops. */
const TAKEOVER_MS = 4000;
const LOOKS = ["open", "refresh"];

const address = () => location.search + location.hash;

/** On Back or a reload a browser fills a form in again, which is not the reader's doing. */
function mayHaveRefilled() {
  const [arrival] = performance.getEntriesByType("navigation");
  return arrival instanceof PerformanceNavigationTiming && arrival.type !== "navigate";
}

export class Widget {
  /** @type {Waiting[]} */
  #queue = [];
  /** @type {unknown} */
  #session;
  /** @type {Record<string, string> | undefined} */
  #screen;
  /** @type {string | undefined} */
  #html;
  /** What the page had when it was last left. @type {Kept} */
  #left = {};
  #isOpen = false;
  #lastAct = "";
  /** Tells the present run through the queue from one that a page's return has cut short. */
  #run = 0;
  #timer = { id: 0, markup: "", isDue: false };
  #root;
  #view;
  #engine;
  #name;
  #reads;

  /**
   * @param {HTMLElement} root
   * @param {BaseView} view
   */
  constructor(root, view) {
    this.#root = root;
    this.#view = view;
    this.#name = root.dataset.widget ?? "";
    this.#reads = root.dataset.reads?.split(" ") ?? [];
    this.#engine = new Engine(root, () =>
      view.worksEarly && !view.element.inert ? "loading" : "not_ready",
    );
    guardTaps();
    onViewEvent(view.element, (source) => this.#act(source));
    view.begin((source) => this.#act(source));
    for (const type of ["focusin", "click"])
      root.addEventListener(type, () => this.#engage(), true);
    if (location.search) root.dataset.engaged = "";
  }

  #engage() {
    this.#root.dataset.engaged = "";
    this.open();
  }

  /** Starts the engine, and takes up where this tab left off. */
  open() {
    if (this.#isOpen) return;
    this.#isOpen = true;
    const kept = this.#recall();
    const fields = kept.session && mayHaveRefilled() ? [] : this.#view.begunFields;
    const begun = fields.map((field) => ({ event: this.#view.eventFrom(field) }));
    const hasSaved = this.#reads.some((name) => name !== "preferences" && storage.read(name));
    const isNewcomer = !kept.session && !hasSaved;
    const goesOn = isNewcomer && kept.waiting?.length && kept.address === address();
    if (goesOn) for (const waiting of kept.waiting ?? []) this.#view.preview(waiting);
    else if (begun.length === 0) this.#showUntilReady(kept, isNewcomer);
    document.addEventListener("lexio:engine", () => this.#view.markWaiting(this.#engine.isReady));
    this.#resume(kept);
    for (const waiting of begun) this.#send(waiting);

    storage.onChange(this.#reads, () => this.#send({ event: { event: "refresh" } }));
    addEventListener("popstate", () => this.#goBack());
    addEventListener("pagehide", () => this.#leave());
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      storage.recallHeld();
      // With storage blocked, only this page's memory has them.
      this.#resume({ ...this.#left, ...this.#recall() });
    });
  }

  /**
   * @param {Kept} kept
   * @param {boolean} isNewcomer
   */
  #showUntilReady({ view, address: left }, isNewcomer) {
    if (view?.lang === config.lang && left === address()) this.#view.redraw({ html: view.html });
    else this.#view.element.inert = !this.#view.holdsFor(isNewcomer);
  }

  /** @param {Kept} kept */
  #resume({ session, waiting = [], address: left }) {
    this.#session = session;
    this.#queue = waiting.map((one) => ({ ...one, isPast: true }));
    const goesOn = waiting.length > 0 && left === address();
    this.#queue.push({ event: goesOn ? { event: "refresh" } : opening() });
    this.#work();
  }

  #goBack() {
    for (const waiting of this.#queue) waiting.isPast = true;
    if (!this.#engine.isReady) this.#view.element.inert = !this.#view.holdsFor(false);
    this.#send({ event: opening() });
  }

  get #lastTapsName() {
    return `${storage.DISPOSABLE}${this.#name}:taps`;
  }

  /** @returns {Kept} */
  #recall() {
    const [own, orphaned] = [storage.readTab(this.#name), storage.read(this.#lastTapsName)];
    storage.remove(this.#lastTapsName);
    try {
      return own ?? (storage.read(this.#name) ? {} : JSON.parse(orphaned ?? "{}"));
    } catch {
      return {};
    }
  }

  /** @returns {Kept} */
  #keep() {
    const hasWork = this.#queue.some(({ event }) => !LOOKS.includes(event.event));
    const kept = {
      session: this.#session,
      waiting: hasWork ? this.#queue : [],
      address: address(),
    };
    storage.writeTab(this.#name, kept);
    return kept;
  }

  /** A newcomer's first steps are kept for the next tab too, in case this one is closing. */
  #leave() {
    this.#run++;
    clearTimeout(this.#timer.id);
    this.#timer.markup = "";
    this.#view.holdTyped();
    const kept = this.#keep();
    this.#left = kept;
    if (this.#html !== undefined && !kept.waiting?.length) {
      storage.writeTab(this.#name, { ...kept, view: { lang: config.lang, html: this.#html } });
    } else if (!kept.session && kept.waiting?.some(({ instant }) => instant)) {
      storage.write(this.#lastTapsName, JSON.stringify(kept));
    }
  }

  /** @param {HTMLElement} source */
  async #act(source) {
    this.#engage();
    const event = this.#view.eventFrom(source);
    // A second tap on Clear finds nothing to clear, and must leave the first one's Undo.
    const act = JSON.stringify([event.event, event.args, event.changed]);
    if (act !== this.#lastAct) dropUndo();
    this.#lastAct = act;
    const waiting = this.#engine.isReady ? { event } : this.#view.early(source, event);
    if (!waiting) return toast(message("ignored"));
    if (source instanceof HTMLInputElement && source.type === "file") {
      event.changed = await readFile(source).catch(
        ({ message: name }) => void toast(message(name)),
      );
      if (!event.changed) return;
    }
    if (!this.#engine.isReady) this.#preview(waiting);
    this.#send(waiting);
  }

  /** @param {Waiting} waiting */
  #preview(waiting) {
    const served = this.#view.element.querySelector("[data-serves]")?.getAttribute("data-serves");
    if (served && waiting.instant) record("replaceState", { location: served });
    const known = this.#view.preview(waiting);
    this.#view.markWaiting(false);
    if (known.location === undefined) return;
    if (known.location !== location.search) record("pushState", { location: known.location });
    for (const earlier of [...this.#queue, waiting]) earlier.isPast = true;
  }

  /** @param {Waiting} waiting */
  #send(waiting) {
    // Of several changes to one field, only the last needs an answer.
    const [name, last] = [waiting.event.changed?.name, this.#queue.slice(1).at(-1)?.event];
    if (name && last?.changed?.name === name && last.event === waiting.event.event) {
      this.#queue.pop();
    }
    if (this.#queue.push(waiting) === 1) this.#work();
    else this.#keep();
  }

  async #work() {
    const run = ++this.#run;
    this.#root.dataset.busy = "";
    /** @type {Reply} */
    let burst = {};
    let isElsewhere = false;
    /** @type {Request["files"]} */
    let files;
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      const [event, stored] = [this.#view.sending(next.event), storage.readAll(this.#reads)];
      const reply = await this.#engine.ask({ ...event, session: this.#session, stored, files });
      files = reply.wants ? { ...files, [reply.wants]: await dataFile(reply.wants) } : undefined;
      if (run !== this.#run) return;
      if (files) continue;
      // If another tab saved meanwhile, the event is applied again to what that tab saved.
      if (!isSame(stored, storage.readAll(this.#reads))) continue;
      this.#queue.shift();
      const isNewScreen = reply.pushes || (event.screen && !isSame(event.screen, this.#screen));
      if (isNewScreen) burst = { pushes: true };
      this.#accept(reply, next);
      this.#view.accept(reply, event);
      burst = { ...burst, ...reply };
      isElsewhere = event.event === "refresh";
    }
    this.#view.element.inert = false;
    this.#view.draw(burst);
    this.#setTimer(isElsewhere ? TAKEOVER_MS : 0);
    this.#warnOfStorage();
    delete this.#root.dataset.busy;
  }

  /**
   * @param {Reply} reply
   * @param {Waiting} answered
   */
  #accept(reply, { event, isPast }) {
    for (const [name, text] of Object.entries(reply.save ?? {})) storage.write(name, text);
    this.#session = reply.session ?? this.#session;
    this.#screen = reply.screen ?? this.#screen;
    this.#html = reply.html ?? this.#html;
    const fragment = LOOKS.includes(event.event) ? location.hash : "";
    if (!isPast) record(reply.pushes ? "pushState" : "replaceState", reply, fragment);
    this.#keep();
    applyEffects(reply, (undo) => this.#send({ event: undo }));
  }

  /**
   * A view's timer runs on for as long as it is drawn unchanged.
   * @param {number} delay in addition to its own
   */
  #setTimer(delay) {
    const source = /** @type {HTMLElement?} */ (this.#view.element.querySelector("[data-after]"));
    const markup = source ? `${source.dataset.after} ${source.dataset.args}` : "";
    const isSameTimer = markup === this.#timer.markup;
    if (isSameTimer && !this.#timer.isDue) return;
    clearTimeout(this.#timer.id);
    this.#timer = { id: 0, markup, isDue: false };
    if (!source) return;
    const event = eventOf(source);
    const fire = () => {
      // Behind a reader's event it would hold up their answer, which may also outdate it.
      this.#timer.isDue = this.#queue.length > 0;
      if (this.#timer.isDue) return;
      this.#timer.markup = "";
      this.#send({ event });
    };
    this.#timer.id = setTimeout(fire, (isSameTimer ? 0 : Number(source.dataset.after)) + delay);
  }

  #warnOfStorage() {
    const notice = find(this.#root, ".lx-unsaved");
    if (notice.hidden === storage.isSaving()) return;
    notice.hidden = !notice.hidden;
    // The notice itself may be above the screen.
    if (!notice.hidden) toast(find(notice, "p").textContent ?? "");
  }
}

/**
 * @param {Record<string, string>} first
 * @param {Record<string, string>} [second]
 */
function isSame(first, second = first) {
  return Object.keys({ ...first, ...second }).every((name) => first[name] === second[name]);
}
