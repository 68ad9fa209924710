// Evaluated in a page: runs Python on the site's own runtime, with one widget's share of the engine.
async ({ widget, code }) => {
  const { root, runtime } = JSON.parse(document.getElementById("lx-config").textContent);
  const at = (path) => new URL(root + path, location.href).href;
  const { loadPyodide } = await import(at(`${runtime.pyodide}pyodide.mjs`));
  const python = await loadPyodide({
    indexURL: at(runtime.pyodide),
    stdLibURL: at(runtime.stdlib),
  });
  const engine = await (await fetch(at(runtime.engines[widget]))).arrayBuffer();
  python.FS.writeFile("/engine.zip", new Uint8Array(engine));
  return JSON.parse(
    python.runPython(`import json, sys; sys.path.insert(0, "/engine.zip")\n${code}`),
  );
};
