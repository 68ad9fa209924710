// Inlined in every page, so it runs even if no other script arrives, and in any browser: it starts
// Python while the page is being laid out, loads site.js, and says so if anything fails.
{
  const find = (/** @type {string} */ css) =>
    /** @type {HTMLElement} */ (document.querySelector(css));
  /** @type {import("./types").Config} */
  const config = JSON.parse(`${find("#lx-config").textContent}`);
  const root = new URL(config.root, location.href);
  const scripts = new URL(config.scripts, root).href;
  const tabKey = `${root.pathname}lexio:tab`;
  const widget = () => find("[data-widget]");
  const fields = () => document.querySelectorAll(".lx-view [name]:not([type=file])");

  /** Whether a constructor reads an option. The probe throws, so that nothing starts. */
  const reads = (/** @type {any} */ kind, /** @type {string} */ option) => {
    let read = false;
    const get = () => {
      read = true;
      throw new Error("only probing");
    };
    try {
      new kind("", Object.defineProperty({}, option, { get }));
    } catch (_) {}
    return read;
  };
  const isSupported =
    typeof WebAssembly === "object" &&
    "Tag" in WebAssembly &&
    "DecompressionStream" in window &&
    reads(window.Worker, "type");

  /** @type {{id: string, open?: boolean, typed?: [string, boolean][]} | undefined} */
  let tab;
  const keepTab = (/** @type {object} */ changes) =>
    tab && sessionStorage.setItem(tabKey, JSON.stringify(Object.assign(tab, changes)));
  const newId = () => Math.random().toString(36).slice(2);
  try {
    tab = JSON.parse(sessionStorage.getItem(tabKey) || "{}");
    // A tab that was copied from an open one must not wait on that one's thinking.
    keepTab({ id: tab && !tab.open && tab.id ? tab.id : newId(), open: true });
    addEventListener("pagehide", () => keepTab({ open: false }));
    addEventListener("pageshow", () => keepTab({ open: true }));
  } catch (_) {
    tab = undefined;
  }
  // iPads in desktop mode pass for Macs, but no Mac has a touch screen.
  const isApple =
    /iP(hone|ad|od)|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  const canShare = Boolean(tab) && isSupported && reads(window.SharedWorker, "extendedLifetime");

  /** @type {import("./types").Boot["connect"]} */
  const connect = (fresh) => {
    const script = `${scripts}workers/python.js`;
    const shares = canShare && !fresh;
    if (fresh) keepTab({ id: newId() });
    const start = {
      root: root.href,
      release: config.release,
      runtime: config.runtime,
      tab,
      fresh,
      isApple,
    };
    // A shared worker is found again by its name, so each tab and each release has its own.
    const name = JSON.stringify(Object.assign(start, { tab: tab ? tab.id : "" }));
    const options = /** @type {WorkerOptions} */ ({ type: "module", name, extendedLifetime: true });
    const worker = shares ? new SharedWorker(script, options) : new Worker(script, options);
    const port = "port" in worker ? worker.port : worker;
    /** @type {import("./types").Link} */
    const link = {
      isShared: shares,
      missed: [],
      hear: (event) => link.missed.push(event),
      send: (message) => port.postMessage(message),
      end: () => ("terminate" in port ? port.terminate() : port.postMessage({ type: "end" })),
    };
    port.onmessage = worker.onerror = (/** @type {Event} */ event) => link.hear(event);
    return link;
  };

  /** @type {import("./types").Boot["show"]} */
  const show = (state, message = state) => {
    widget().dataset.engine = state;
    find(".lx-status p").textContent = config.messages[message] || "";
    document.dispatchEvent(new Event("lexio:engine"));
  };

  const refetch = (/** @type {string} */ address) =>
    fetch(address, { cache: "reload" }).then((response) => response.text());

  /** Whatever failed may be cached, so all is fetched anew; and only a reload can run it. */
  const retry = async () => {
    show("loading", "not_ready");
    try {
      const isCurrent = (await refetch(location.href)).includes(config.release);
      if (isCurrent) await Promise.all(config.scriptNames.map((name) => refetch(scripts + name)));
      if (isCurrent && boot.restart) return boot.restart();
    } catch (_) {
      return boot.restart ? boot.restart() : show("failed");
    }
    const typed = Array.from(/** @type {NodeListOf<HTMLInputElement>} */ (fields()));
    if (!boot.restart) keepTab({ typed: typed.map(({ value, checked }) => [value, checked]) });
    location.reload();
  };

  const begin = async () => {
    if (widget()) {
      find(".lx-status button").addEventListener("click", retry);
      const typed = (tab ? tab.typed : undefined) || [];
      if (typed.length === fields().length) {
        typed.forEach(([value, checked], at) => {
          Object.assign(fields().item(at), { value, checked });
        });
      }
      keepTab({ typed: undefined });
      if (!isSupported) show("unsupported");
      else if (boot.link) show("loading", "not_ready");
    }
    try {
      await (await import(`${scripts}site.js`)).start();
    } catch (error) {
      console.error(error);
      if (widget() && isSupported)
        show("failed", error instanceof SyntaxError ? "damaged" : "failed");
    }
  };

  /** @type {import("./types").Boot} */
  const boot = { isSupported, isApple, canShare, connect, show };
  window.lexio = boot;
  // Before the first paint, so that no answer shows early and no control comes late.
  document.documentElement.dataset.script = isSupported ? config.widget : "";
  // It is for crawlers. A phone's Share button would send it, without the hand or the rules.
  for (const link of document.querySelectorAll("link[rel=canonical]")) link.remove();
  if (isSupported && config.eager) {
    boot.link = connect(false);
    boot.link.send({ type: "load", bundles: config.bundles });
  }
  document.addEventListener("DOMContentLoaded", begin);
}
