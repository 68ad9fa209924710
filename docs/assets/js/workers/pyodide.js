/** Starts Pyodide. Each patch on it here is listed in macros/hooks/patches.py. */

import { LoadError } from "./downloads.js";

/** @import { Start } from "../types" */
/** @import { Downloads } from "./downloads.js" */

/** Some releases of iOS 18 crash in this module; without it, Pyodide makes the calls in JavaScript. */
function refuseTrampoline() {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const module = new Module(bytes);
      if (Module.exports(module).some(({ name }) => name === "trampoline_call")) {
        throw new WebAssembly.CompileError("The trampoline is not safe on this device.");
      }
      return module;
    },
  });
}

/**
 * @param {Downloads} downloads
 * @param {string} path
 * @param {Record<string, number>} sizes
 */
async function compile(downloads, path, sizes) {
  const { response, whole } = await downloads.open(path, sizes);
  const compiling =
    response.headers.get("content-type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : response.arrayBuffer().then(WebAssembly.compile);
  const [compiled] = await Promise.all([compiling.catch((error) => error), whole]);
  if (compiled instanceof WebAssembly.CompileError) throw new LoadError("unsupported", compiled);
  if (compiled instanceof Error) throw compiled;
  return /** @type {WebAssembly.Module} */ (compiled);
}

/**
 * Stock Pyodide fetches and compiles one step after another, with no progress, and hangs if that
 * fails. So we start it all, and hand over the results when it asks.
 * @param {Start} start
 * @param {Downloads} downloads
 */
export async function startPyodide({ root, runtime, fresh, isApple }, downloads) {
  const { pyodide: folder, stdlib, sizes } = runtime;
  if (isApple) refuseTrampoline();

  const importScript = async (/** @type {string} */ name) => {
    if (fresh) await downloads.bytes(folder + name, sizes);
    return import(root + folder + name).catch(async (error) => {
      await downloads.bytes(folder + name, sizes);
      // The file is whole, so if it cannot be parsed the browser is too old for it.
      throw error instanceof SyntaxError ? new LoadError("unsupported", error) : error;
    });
  };
  const compiled = compile(downloads, `${folder}pyodide.asm.wasm`, sizes);
  const library = downloads.unpacked(stdlib, sizes);
  const scripts = Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(importScript));

  return /** @type {Promise<import("pyodide").PyodideAPI>} */ (
    new Promise((resolve, reject) => {
      /** @type {(error: unknown) => Promise<never>} */
      const never = (error) => new Promise(() => reject(error));
      for (const download of [compiled, library]) download.catch(reject);
      self.fetch = async (address) =>
        new Response(String(address).endsWith(stdlib) ? await library.catch(never) : null);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const module = await compiled.catch(never);
        return { module, instance: await WebAssembly.instantiate(module, imports).catch(never) };
      };
      const options = {
        indexURL: root + folder,
        stdLibURL: root + stdlib,
        lockFileContents: runtime.lockFile,
      };
      scripts.then(([{ loadPyodide }]) => loadPyodide(options)).then(resolve, reject);
    })
  );
}
