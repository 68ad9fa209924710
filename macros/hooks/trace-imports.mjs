// Prints the files of the standard library that Pyodide has loaded after importing the arguments.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
const files = pyodide.runPython(`
import importlib, json, sys
for name in ${JSON.stringify(process.argv.slice(2))}:
    importlib.import_module(name)
paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
json.dumps(sorted({path.partition(".zip/")[2] for path in paths} - {""}))`);
console.log(files);
