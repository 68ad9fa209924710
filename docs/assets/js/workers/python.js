/** Runs the engine in Pyodide, as a shared worker that outlives the page or as a page's own. */

import { Downloads, LoadError } from "./downloads.js";
import { startPyodide } from "./pyodide.js";

/** @import { FromWorker, Start, ToWorker } from "../types" */
/** @typedef {{postMessage: (data: FromWorker) => void}} Page */

/** @type {Start} */
const start = JSON.parse(self.name);
/** The pages that are waiting for a load. @type {Set<Page>} */
const waiting = new Set();
const downloads = new Downloads(start.root, start.fresh, (fraction) => {
  for (const page of waiting) page.postMessage({ type: "progress", fraction });
});
const python = startPython();
// Each page that asks for a load hears of a failure.
python.catch(() => {});
/** @type {Set<string>} */
const loaded = new Set();
/** @type {(widget: string, request: string) => string} */
let handle;

async function startPython() {
  const { runtime } = start;
  const [pyodide, core] = await Promise.all([
    startPyodide(start, downloads),
    downloads.unpacked(runtime.core, runtime.sizes),
  ]);
  const { add } = pyodide.pyimport("lexio_bundles");
  add(core);
  ({ handle } = pyodide.pyimport("lexio_rules.web.runtime.handler"));
  return add;
}

/** @param {Record<string, number>} bundles */
async function load(bundles) {
  const needed = Object.keys(bundles).filter((path) => !loaded.has(path));
  const [add, ...contents] = await Promise.all([
    python,
    ...needed.map((path) => downloads.unpacked(path, bundles)),
  ]);
  for (const bytes of contents) add(bytes);
  for (const path of needed) loaded.add(path);
}

/**
 * @param {Page} page
 * @param {unknown} error
 */
function fail(page, error) {
  const cause = error instanceof LoadError ? error.reason : "failed";
  page.postMessage({ type: "failed", cause, detail: String(error) });
  // The next page must not find this worker.
  close();
}

/**
 * @param {Page} page
 * @param {ToWorker} data
 */
async function serve(page, data) {
  if (data.type === "end") return close();
  try {
    if (data.type === "ask") {
      const text = handle(data.widget, data.text);
      return page.postMessage({ type: "reply", id: data.id, text });
    }
    waiting.add(page);
    await load(data.bundles);
    waiting.delete(page);
    page.postMessage({ type: "ready" });
  } catch (error) {
    // After a fatal error, such as running out of memory, only a new worker can answer.
    const isFatal = error instanceof Error && "pyodide_fatal_error" in error;
    if (data.type === "load" || isFatal) fail(page, error);
    else page.postMessage({ type: "crashed", id: data.id, detail: String(error) });
  }
}

addEventListener("message", ({ data }) => serve(self, data));
addEventListener("connect", (event) => {
  const [port] = /** @type {MessageEvent} */ (event).ports;
  if (port) port.onmessage = ({ data }) => serve(port, data);
});
