// Prints the files of the standard library that Pyodide has loaded after importing the arguments.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const startUp = readFileSync(
  new URL("../../lexio_rules/web/runtime/sitecustomize.py", import.meta.url),
);
const pyodide = await loadPyodide({
  fsInit: async (FS, { sitePackages }) => FS.writeFile(`${sitePackages}/sitecustomize.py`, startUp),
});
const files = pyodide.runPython(`
import importlib, json, sys, traceback
for name in ${JSON.stringify(process.argv.slice(2))}:
    importlib.import_module(name)
traceback.format_exception(ValueError("Reporting an error loads modules too."))
specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
paths = (spec.origin or "" for spec in specs if spec)
json.dumps(sorted({path.partition(".zip/")[2] for path in paths} - {""}))`);
console.log(files);
