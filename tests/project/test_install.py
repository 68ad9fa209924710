import json
import subprocess
import sys
import venv

import pytest

from lexio_rules.web.views.context import Context
from macros.figures.project import engine_download
from macros.hooks.wheel import build_wheel, wheel_address
from tests.site import copy_project


@pytest.mark.smoke
def test_the_site_s_wheel_gives_a_working_command_outside_the_checkout(site, tmp_path):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    venv.create(tmp_path / "env")
    python, lexio = tmp_path / "env/bin/python", tmp_path / "env/bin/lexio"
    wheel = site / wheel_address()
    run(
        sys.executable, "-m", "pip", "--python", python, "install", "--no-index", wheel
    ).check_returncode()

    assert (
        json.loads(run(lexio, "compare", "달3 별3", "해3 구름3", "--json").stdout)["outcome"]
        == "wins"
    )
    refused = run(python, "-m", "lexio_rules", "classify", "7777", "--lang", "ko")
    assert (refused.returncode, refused.stderr.startswith("포카드는 한 장")) == (2, True)


def test_the_wheel_is_reproducible_and_not_in_the_offline_copy(site, tmp_path):
    project = copy_project(tmp_path)
    (project / "lexio_rules/__init__.py").touch()
    assert build_wheel(project) == (site / wheel_address()).read_bytes()
    assert wheel_address() not in (site / "sw.js").read_text("utf-8")


def test_the_page_gives_the_addresses_that_the_build_knows(monkeypatch):
    monkeypatch.setenv("SITE_URL", "https://example.org/lexio")
    monkeypatch.setenv("REPOSITORY_URL", "https://example.org/source")
    known = engine_download(Context("en"))
    assert f"pip install https://example.org/lexio/{wheel_address()}" in known
    assert 'href="https://example.org/source"' in known
    monkeypatch.delenv("SITE_URL")
    monkeypatch.delenv("REPOSITORY_URL")
    unknown = engine_download(Context("en"))
    assert "pip install lexio_rules-" in unknown and unknown.count("<a ") == 1
