/** The client of the Python worker: starts it, reports its progress, and carries requests. */

import { config, message, siteRoot } from "./config.js";
import { find } from "./dom.js";
import { readPreferences } from "./preferences.js";

/** @import { FromWorker, Reply, Request } from "./types" */

// A slow phone compiles for some seconds after the last byte arrives.
const LONGEST_SILENCE_MS = 25000;

function isSupported() {
  let modules = false;
  try {
    const options = {
      get type() {
        modules = true;
        throw new Error("only probing");
      },
    };
    new Worker("", /** @type {never} */ (options));
  } catch {
    // The probe always throws, so that no worker starts.
  }
  return modules && typeof WebAssembly === "object";
}

function localTime() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 16);
}

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{text: string, resolve: (reply: Reply) => void}[]} */
  #waiting = [];
  #watchdog = 0;
  #root;

  /** @param {HTMLElement} root the widget; its `data-engine` shows the state */
  constructor(root) {
    this.#root = root;
    find(root, ".lx-status button").addEventListener("click", () => this.#spawn());
  }

  get isReady() {
    return this.#root.dataset.engine === "ready";
  }

  /** Starts loading, unless it has been started before. */
  start() {
    if (this.#root.dataset.engine === "idle") this.#spawn();
  }

  /**
   * Requests are answered in order. One made before a failed load is answered after the retry.
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  ask(request) {
    const { rules } = readPreferences();
    const text = JSON.stringify({
      lang: config.lang,
      base: config.base,
      preferred: rules instanceof Object && !Array.isArray(rules) ? rules : {},
      query: Object.fromEntries(new URLSearchParams(location.search)),
      fragment: location.hash.slice(1),
      address: location.origin + location.pathname,
      now: localTime(),
      seed: Math.floor(Math.random() * 2 ** 30),
      ...request,
    });
    this.start();
    return new Promise((resolve) => {
      this.#waiting.push({ text, resolve });
      if (this.isReady) this.#post(text);
    });
  }

  #spawn() {
    const early = window.lexioHeadStart;
    window.lexioHeadStart = undefined;
    this.#worker = early?.worker;
    if (!isSupported()) return this.#stop("unsupported");
    this.#show("loading");
    const { widget } = this.#root.dataset;
    const name = JSON.stringify({ root: siteRoot.href, runtime: config.runtime, widget });
    const script = new URL("workers/python.js", import.meta.url);
    this.#worker ??= new Worker(script, { type: "module", name });
    const hear = (/** @type {Event} */ event) =>
      event instanceof MessageEvent ? this.#receive(event.data) : this.#stop("failed");
    this.#worker.onmessage = this.#worker.onerror = hear;
    this.#watch();
    early?.missed.forEach(hear);
  }

  /** @param {string} request */
  #post(request) {
    this.#worker?.postMessage(request);
    this.#watch();
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (this.isReady && this.#waiting.length === 0) return;
    // A hidden tab's worker may be frozen, which is not a hang.
    const expire = () => (document.hidden ? this.#watch() : this.#stop("hung"));
    this.#watchdog = setTimeout(expire, LONGEST_SILENCE_MS);
  }

  /** @param {FromWorker} data */
  #receive(data) {
    if ("detail" in data) console.error(data.detail);
    if (data.type === "failed") return this.#stop(data.unsupported ? "unsupported" : "failed");
    if (data.type === "progress") {
      /** @type {HTMLProgressElement} */ (find(this.#root, ".lx-status progress")).value =
        data.fraction;
    } else if (data.type === "ready") {
      this.#show("ready");
      for (const { text } of this.#waiting) this.#post(text);
    } else {
      const reply =
        data.type === "reply" ? JSON.parse(data.message) : { toast: message("crashed") };
      this.#waiting.shift()?.resolve(reply);
    }
    this.#watch();
  }

  /** @param {"failed" | "hung" | "unsupported"} state */
  #stop(state) {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#show(state);
  }

  /** @param {string} state */
  #show(state) {
    this.#root.dataset.engine = state;
    find(this.#root, ".lx-status p").textContent = state === "ready" ? "" : message(state);
    document.dispatchEvent(new CustomEvent("lexio:engine", { detail: state }));
  }
}
