// Prints the files of the standard library that Pyodide has loaded after importing the arguments.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
const files = pyodide.runPython(`
import importlib, json, sys
for name in ${JSON.stringify(process.argv.slice(2))}:
    importlib.import_module(name)
specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
paths = (spec.origin or "" for spec in specs if spec)
json.dumps(sorted({path.partition(".zip/")[2] for path in paths} - {""}))`);
console.log(files);
