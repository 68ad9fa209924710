"""Running the bots in a browser's worker, on the same Pyodide as the site."""

import json
import shutil

from tests.site import ROOT, serve

_WORKER = """
import { loadPyodide } from "./pyodide/pyodide.mjs";
onmessage = async ({ data }) => {
  try {
    const pyodide = await loadPyodide();
    pyodide.unpackArchive(await (await fetch("engine.zip")).arrayBuffer(), "zip");
    postMessage({ result: pyodide.runPython(data) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
"""

_ASK_WORKER = """code => new Promise(resolve => {
  const worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = ({ data }) => { worker.terminate(); resolve(data); };
  worker.onerror = () => resolve({ error: "the worker did not start" });
  worker.postMessage(code);
})"""

_PLAY = """
import json
from time import perf_counter
from lexio_rules import Round, Rules, to_record
from lexio_rules.bots import make_bot

names, records, seconds = {names}, [], []
for seed in {seeds}:
    state = Round.deal(Rules(len(names)), seed)
    while not state.is_over:
        start = perf_counter()
        move = make_bot(names[state.turn], seed).choose(state.view(state.turn))
        seconds.append(perf_counter() - start)
        state = state.move(move)
    records.append(to_record(state))
json.dumps([records, seconds])
"""


def play_in_browser(browser, folder, names, seeds):
    """The records of rounds between these bots in a fresh worker, and the seconds for each move."""
    shutil.copytree(ROOT / "node_modules/pyodide", folder / "pyodide", dirs_exist_ok=True)
    shutil.make_archive(folder / "engine", "zip", ROOT, "lexio_rules")
    (folder / "worker.js").write_text(_WORKER)
    for name in ("index.html", "404.html"):
        (folder / name).write_text("<!doctype html>")
    with serve(folder) as server, browser.new_context() as context:
        page = context.new_page()
        page.goto(server.url)
        reply = page.evaluate(_ASK_WORKER, _PLAY.format(names=names, seeds=list(seeds)))
    assert "result" in reply, reply["error"]
    return json.loads(reply["result"])
