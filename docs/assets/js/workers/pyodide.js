/** Starts Pyodide. Each patch on it here is listed in macros/hooks/patches.py. */

import { LoadError } from "./downloads.js";

/** @import { Start } from "../types" */
/** @import { Downloads } from "./downloads.js" */

/** What Pyodide's two small modules that use wasm-GC export. */
const WASM_GC_EXPORTS = ["trampoline_call", "JsvError_Check"];
const { Module, compile: compileBytes } = WebAssembly;

/** Some releases of iOS 18 crash in them. For one that will not compile, Pyodide uses JavaScript. */
function refuseWasmGc() {
  const checked = (/** @type {WebAssembly.Module} */ module) => {
    if (!Module.exports(module).some(({ name }) => WASM_GC_EXPORTS.includes(name))) return module;
    throw new WebAssembly.CompileError("wasm-GC is not safe on this device.");
  };
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => checked(new Module(bytes)) });
  WebAssembly.compile = (bytes) => compileBytes(bytes).then(checked);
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
      : response.arrayBuffer().then(compileBytes);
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
  if (isApple) refuseWasmGc();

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
  const scripts = Promise.all(["pyodide.js", "pyodide.asm.js"].map(importScript));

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
      scripts
        .then(([{ loadPyodide }, { default: createPyodideModule }]) =>
          loadPyodide({ ...options, createPyodideModule }),
        )
        .then(resolve, reject);
    })
  );
}
