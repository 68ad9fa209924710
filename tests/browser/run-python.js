// Evaluated in a page: runs Python on the site's own runtime, with one widget's share of the engine.
async ({ widget, code }) => {
  const configOf = (page) => JSON.parse(page.getElementById("lx-config").textContent);
  const at = (path) => new URL(configOf(document).root + path, location.href).href;
  const html = await (await fetch(at(`${widget}/`))).text();
  const { runtime, bundles } = configOf(new DOMParser().parseFromString(html, "text/html"));
  const unpacked = async (path) =>
    new Response((await fetch(at(path))).body.pipeThrough(new DecompressionStream("deflate")));
  const { loadPyodide } = await import(at(`${runtime.pyodide}pyodide.js`));
  const { default: createPyodideModule } = await import(at(`${runtime.pyodide}pyodide.asm.js`));
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: at(runtime.pyodide),
    stdLibURL: URL.createObjectURL(await (await unpacked(runtime.stdlib)).blob()),
    lockFileContents: runtime.lockFile,
  });
  for (const path of [runtime.core, ...Object.keys(bundles)]) {
    const bytes = new Uint8Array(await (await unpacked(path)).arrayBuffer());
    python.pyimport("lexio_bundles").add(bytes);
  }
  return JSON.parse(python.runPython(`import json\n${code}`));
};
