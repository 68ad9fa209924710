import contextlib
import socket
import subprocess
import sys
import time
from urllib.request import urlopen

from tests.site import copy_project, edit

PATIENCE_SECONDS = 180


def page_once_it_has(address, text):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError), urlopen(address) as response:
            if text in (page := response.read().decode()):
                return page
        time.sleep(0.3)
    raise AssertionError(f"{address} never had {text!r}")


def test_changing_a_rule_changes_the_served_tables_and_the_served_engine(tmp_path):
    project = copy_project(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        host = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--quiet", "--dev-addr", host]
    with subprocess.Popen(command, cwd=project) as server:
        try:
            before = page_once_it_has(f"http://{host}/en/rules/setup/", ">149<")
            edit(project / "lexio_rules/rules/chips.py", '"red", 25, 5', '"red", 125, 5')
            after = page_once_it_has(f"http://{host}/en/rules/setup/", ">649<")
            worker = page_once_it_has(f"http://{host}/sw.js", "unregister")
        finally:
            server.terminate()
    engines = [page.partition('"release"')[2].partition(",")[0] for page in (before, after)]
    assert engines[0] != engines[1]
    assert '"offline": false' in after and "precache" not in worker
