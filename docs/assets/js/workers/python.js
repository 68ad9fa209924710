/** Runs the engine in Pyodide, away from the page's thread. */

/** @import { FromWorker, Start } from "../types" */

/** @type {(message: string) => string} */
let handle;

/** @param {FromWorker} data */
function send(data) {
  postMessage(data);
}

/** @param {unknown} error */
function fail(error) {
  // Damaged bytes fail at the magic word or run short; any other compile error is a missing feature.
  const unsupported =
    error instanceof WebAssembly.CompileError &&
    !/magic|\\0asm|\bend\b|bounds|length/i.test(`${error}`);
  send({ type: "failed", detail: String(error), unsupported });
}

/**
 * The page ends this worker on hearing of a failure, so whoever waits need never be answered.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
function abandon(error) {
  fail(error);
  return new Promise(() => {});
}

/**
 * Starts every download at once and reports their joint progress.
 * @param {Map<string, number>} sizes decoded sizes by address
 */
function downloadAll(sizes) {
  const total = [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0);
  let received = 0;
  let reported = 0;

  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      received += part.value.length;
      if (performance.now() - reported > 100) report();
    }
    report();
  }

  function report() {
    reported = performance.now();
    send({ type: "progress", fraction: received / total });
  }

  /** @param {string} address */
  async function download(address) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${response.status} for ${address}`);
    count(response.clone()).catch(fail);
    return response;
  }

  return new Map([...sizes.keys()].map((address) => [address, download(address).catch(abandon)]));
}

/** @param {Response} response */
async function compile(response) {
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Pyodide would fetch and compile one step after another, with no progress, and hang if that
 * failed. So we start it all, and hand over the results when it asks.
 * @param {Start} what
 */
async function start({ root, runtime, widget }) {
  const folder = root + runtime.pyodide;
  const [wasm, engine] = [`${runtime.pyodide}pyodide.asm.wasm`, runtime.engines[widget] ?? ""];
  const paths = [wasm, runtime.stdlib, engine];
  const started = downloadAll(
    new Map(paths.map((path) => [root + path, runtime.sizes[path] ?? 0])),
  );
  const plainFetch = fetch;
  self.fetch = (address, options) => started.get(String(address)) ?? plainFetch(address, options);

  const compiled = fetch(root + wasm)
    .then(compile)
    .catch(abandon);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports).catch(abandon) };
  };

  /** @type {[typeof import("pyodide"), unknown]} */
  const [{ loadPyodide }] = await Promise.all([
    import(`${folder}pyodide.mjs`),
    import(`${folder}pyodide.asm.mjs`),
  ]);
  const pyodide = await loadPyodide({ indexURL: folder, stdLibURL: root + runtime.stdlib });
  const archive = await (await fetch(root + engine)).arrayBuffer();
  pyodide.FS.writeFile("/engine.zip", new Uint8Array(archive));
  handle = pyodide.runPython(`
import functools, sys
sys.path.insert(0, "/engine.zip")
import lexio_rules.widgets.${widget}
from lexio_rules.worker.handler import handle
functools.partial(handle, "${widget}")`);
  send({ type: "ready" });
}

addEventListener("message", (/** @type {MessageEvent<string>} */ { data }) => {
  try {
    send({ type: "reply", message: handle(data) });
  } catch (error) {
    // After a fatal error, such as running out of memory, only a new worker can answer.
    const fatal = error instanceof Error && "pyodide_fatal_error" in error;
    if (fatal) fail(error);
    else send({ type: "crashed", detail: String(error) });
  }
});

start(JSON.parse(self.name)).catch(fail);
