// Inlined in a widget's page, so that Python starts while the page is still being laid out.
// engine.js adopts the worker, or starts its own if this failed.
try {
  const { scripts, for: widget } = document.currentScript?.dataset ?? {};
  const { root, runtime } = JSON.parse(document.getElementById("lx-config")?.textContent ?? "");
  const name = JSON.stringify({ root: new URL(root, location.href).href, runtime, widget });
  const worker = new Worker(`${scripts}workers/python.js`, { type: "module", name });
  /** @type {Event[]} */
  const missed = [];
  worker.onmessage = worker.onerror = (/** @type {Event} */ event) => missed.push(event);
  window.lexioHeadStart = { worker, missed };
} catch {}
