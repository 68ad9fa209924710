/** The client of the Python worker: loads a widget into it, reports progress, carries requests. */

import { config, message, siteRoot } from "./config.js";
import { find } from "./dom.js";

/** @import { FromWorker, Link, Reply, Request } from "./types" */

// A slow phone compiles for some seconds after the last byte arrives.
const LONGEST_SILENCE_MS = 25000;
const LONGEST_FETCH_MS = 10000;

function localTime() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 16);
}

/**
 * @param {string} name of a JSON data file
 * @returns {Promise<string | null>} null unless it arrived whole
 */
export async function dataFile(name) {
  // The second try passes over the browser's cache, which may hold a damaged copy.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    try {
      const options = { cache, signal: AbortSignal.timeout(LONGEST_FETCH_MS) };
      const response = await fetch(new URL(config.data + name, siteRoot), options);
      if (response.ok) return JSON.stringify(await response.json());
    } catch {}
  }
  return null;
}

export class Engine {
  /** @type {Link | undefined} */
  #link;
  /** @type {{id: number, text: string, resolve: (reply: Reply) => void} | undefined} */
  #asked;
  /** Whether the worker at the end of this link has the widget's code. */
  #isLoaded = false;
  #requests = 0;
  #seed = 0;
  #watchdog = 0;
  #root;
  #loadingMessage;

  /**
   * @param {HTMLElement} root the widget; its `data-engine` shows the state
   * @param {() => string} loadingMessage
   */
  constructor(root, loadingMessage) {
    this.#root = root;
    this.#loadingMessage = loadingMessage;
    window.lexio.restart = () => this.#start(true);
    document.addEventListener("visibilitychange", () => this.#wake());
  }

  get isReady() {
    return this.#root.dataset.engine === "ready";
  }

  /**
   * A shared worker may end without a word while its page is hidden, and connecting again starts
   * another. The widget stays ready meanwhile, so that a tap or a chosen file waits its turn.
   */
  #wake() {
    const isRunning = this.#root.matches("[data-engine=ready], [data-engine=loading]");
    if (!document.hidden && isRunning && this.#link?.isShared) this.#connect(false);
  }

  /**
   * One request at a time. One made before a failed load is answered after the retry.
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  ask(request) {
    // Sent again with a file, an event must make the same choice.
    if (!request.files) this.#seed = Math.floor(Math.random() * 2 ** 30);
    const text = JSON.stringify({
      lang: config.lang,
      base: config.base,
      address: location.origin + location.pathname,
      now: localTime(),
      seed: this.#seed,
      ...request,
    });
    return new Promise((resolve) => {
      this.#asked = { id: ++this.#requests, text, resolve };
      if (!this.#link) this.#start(false);
      else if (this.#isLoaded) this.#post();
      this.#watch();
    });
  }

  /** @param {boolean} fresh whether to pass over the browser's cache */
  #start(fresh) {
    window.lexio.show("loading", this.#loadingMessage());
    this.#connect(fresh);
  }

  /** @param {boolean} fresh */
  #connect(fresh) {
    const early = fresh ? undefined : window.lexio.link;
    window.lexio.link = undefined;
    const link = early ?? window.lexio.connect(fresh);
    [this.#link, this.#isLoaded] = [link, false];
    if (!early) link.send({ type: "load", bundles: config.bundles });
    this.#watch();
    link.hear = (event) => {
      if (link !== this.#link) return;
      if (event instanceof MessageEvent) this.#receive(event.data);
      else this.#stop("failed");
    };
    link.missed.forEach(link.hear);
  }

  get #widget() {
    return this.#root.dataset.widget ?? "";
  }

  #post() {
    if (!this.#asked) return;
    const { id, text } = this.#asked;
    this.#link?.send({ type: "ask", id, widget: this.#widget, text });
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (this.isReady ? !this.#asked : this.#root.dataset.engine !== "loading") return;
    // A hidden tab's worker may be frozen, which is not a hang.
    const expire = () => (document.hidden ? this.#watch() : this.#stop("hung"));
    this.#watchdog = setTimeout(expire, LONGEST_SILENCE_MS);
  }

  /** @param {FromWorker} data */
  #receive(data) {
    if ("detail" in data) console.error(data.detail);
    if (data.type === "failed") return this.#stop(data.cause);
    if (data.type === "progress") {
      const bar = /** @type {HTMLProgressElement} */ (find(this.#root, ".lx-status progress"));
      bar.value = data.fraction;
    } else if (data.type === "ready") {
      this.#isLoaded = true;
      window.lexio.show("ready");
      this.#post();
    } else if (data.id === this.#asked?.id) {
      const { resolve } = this.#asked;
      this.#asked = undefined;
      resolve(data.type === "reply" ? JSON.parse(data.text) : { toast: message("crashed") });
    }
    this.#watch();
  }

  /** @param {string} cause a message of the `page` catalogue */
  #stop(cause) {
    clearTimeout(this.#watchdog);
    this.#isLoaded = false;
    if (this.#link) this.#link.hear = () => {};
    this.#link?.end();
    window.lexio.show(cause === "hung" || cause === "unsupported" ? cause : "failed", cause);
  }
}
