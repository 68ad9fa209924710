/** Runs the engine in Pyodide, away from the page's thread. */

/** @import { FromWorker, Runtime, ToWorker } from "../types" */

/** @type {(message: string) => string} */
let handle;

/** @param {FromWorker} data */
function send(data) {
  postMessage(data);
}

/** @param {unknown} error */
function fail(error) {
  // Damaged bytes fail at the magic word; any other compile error is a missing feature.
  const unsupported =
    error instanceof WebAssembly.CompileError &&
    !/magic|\\0asm|end|bounds|length/i.test(`${error}`);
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
 * Pyodide neither reports progress nor rejects when a download fails, so we watch its fetches.
 * @param {Map<string, number>} expected decoded sizes by address
 */
function watchDownloads(expected) {
  const total = [...expected.values()].reduce((sum, bytes) => sum + bytes, 0);
  const plainFetch = fetch;
  let received = 0;
  let reported = 0;

  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      received += part.value.length;
      if (performance.now() - reported < 100 && received < total) continue;
      reported = performance.now();
      send({ type: "progress", fraction: received / total });
    }
  }

  self.fetch = async (address, options) => {
    try {
      const response = await plainFetch(address, options);
      if (!response.ok) throw new Error(`${response.status} for ${address}`);
      if (expected.has(String(address))) count(response.clone()).catch(fail);
      return response;
    } catch (error) {
      return abandon(error);
    }
  };

  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      const response = await source;
      return response.headers.get("content-type") === "application/wasm"
        ? await instantiate(response, imports)
        : await WebAssembly.instantiate(await response.arrayBuffer(), imports);
    } catch (error) {
      return abandon(error);
    }
  };
}

/**
 * @param {string} root
 * @param {Runtime} runtime
 * @param {string} widget
 */
async function start(root, runtime, widget) {
  const engine = runtime.engines[widget] ?? "";
  const large = [`${runtime.pyodide}pyodide.asm.wasm`, runtime.stdlib, engine];
  watchDownloads(new Map(large.map((path) => [root + path, runtime.sizes[path] ?? 0])));

  const archive = fetch(root + engine).then((response) => response.arrayBuffer());
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(`${root}${runtime.pyodide}pyodide.mjs`);
  const pyodide = await loadPyodide({
    indexURL: root + runtime.pyodide,
    stdLibURL: root + runtime.stdlib,
  });
  pyodide.FS.writeFile("/engine.zip", new Uint8Array(await archive));
  handle = pyodide.runPython(`
import functools, sys
sys.path.insert(0, "/engine.zip")
from lexio_rules.worker.handler import handle
functools.partial(handle, ${JSON.stringify(widget)})`);
  send({ type: "ready" });
}

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.type === "start") {
    start(data.root, data.runtime, data.widget).catch(fail);
    return;
  }
  try {
    send({ type: "reply", message: handle(data.message) });
  } catch (error) {
    send({ type: "crashed", detail: String(error) });
  }
});
