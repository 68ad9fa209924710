import contextlib
import socket
import subprocess
import sys
import time
from urllib.request import urlopen

import pytest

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


@pytest.mark.slow
def test_the_preview_survives_a_slip_and_follows_a_change_of_rule(tmp_path):
    project = copy_project(tmp_path)
    with (project / "docs/en/rules/setup.md").open("a") as page:
        page.write('\n{{ tils("3c") }}\n')
    with socket.create_server(("127.0.0.1", 0)) as probe:
        host = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--quiet", "--dev-addr", host]
    with subprocess.Popen(command, cwd=project) as server:
        try:
            before = page_once_it_has(f"http://{host}/en/rules/setup/", ">149<")
            edit(project / "docs/en/rules/setup.md", "tils(", "tiles(")
            edit(project / "lexio_rules/rules/chips.py", '"red", 25, 5', '"red", 125, 5')
            after = page_once_it_has(f"http://{host}/en/rules/setup/", ">649<")
            worker = page_once_it_has(f"http://{host}/sw.js", "unregister")
        finally:
            server.terminate()
    assert "There is no macro" in before and "data-slip" not in after
    engines = [page.partition('"release"')[2].partition(",")[0] for page in (before, after)]
    assert engines[0] != engines[1]
    assert '"offline": false' in after and "precache" not in worker
