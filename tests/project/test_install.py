import json
import os
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

from lexio_rules import Rules, draw
from lexio_rules.cli import COMMANDS
from lexio_rules.text.json_forms import rules_json
from lexio_rules.web.views.context import Context
from macros.figures.project import engine_download
from macros.hooks.wheel import build_wheel, wheel_address
from tests.site import ROOT, copy_project

PIP = [sys.executable, "-m", "pip"]
HAND = "3c 3h 4c 5d 6s 7c 8h 9d 9s 1c 2h 2s"
ASKED = {
    "compare": (["달3 별3", "해3 구름3"], "outcome", "wins"),
    "beats": (["2s"], "stronger", 0),
    "classify": (["22333"], "kind", "full_house"),
    "draw": (["2s"], "svg", draw("2s")),
    "settle": (["0/8/5"], "net", [13, -11, -2]),
    "advise": ([HAND, "--players", "3"], "rules", rules_json(Rules(3))),
    "arena": (["master", "greedy", "--deals", "1", "--players", "2"], "rounds", 2),
}


def assert_every_command_works(wheel, folder):
    def run(*command):
        clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        return subprocess.run(command, cwd=folder, env=clean, capture_output=True, text=True)

    venv.create(folder / "env")
    python, lexio = folder / "env/bin/python", folder / "env/bin/lexio"
    run(*PIP, "--python", python, "install", "--no-index", wheel).check_returncode()
    assert ASKED.keys() == set(COMMANDS)
    for command, (arguments, key, value) in ASKED.items():
        done = run(lexio, command, *arguments, "--lang", "en", "--json")
        assert (done.stderr, json.loads(done.stdout)[key]) == ("", value)
    refused = run(python, "-m", "lexio_rules", "classify", "7777", "--lang", "ko")
    assert (refused.returncode, refused.stderr.startswith("포카드는 한 장")) == (2, True)


@pytest.mark.smoke
@pytest.mark.slow
def test_the_site_s_wheel_works_outside_the_checkout(site, tmp_path):
    assert_every_command_works(site / wheel_address(), tmp_path)


@pytest.mark.slow
def test_it_installs_from_a_git_address(tmp_path):
    project = copy_project(tmp_path / "project")
    shutil.copy(ROOT / ".gitignore", project)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        subprocess.run(["git", *step], cwd=project, check=True, capture_output=True)
    offline = ["--no-index", "--no-build-isolation", "--no-cache-dir"]
    address = f"git+{project.as_uri()}"
    subprocess.run([*PIP, "wheel", *offline, "-w", tmp_path, address], check=True)
    assert_every_command_works(*tmp_path.glob("*.whl"), tmp_path)


def test_the_wheel_holds_the_engine_alone(site):
    with zipfile.ZipFile(site / wheel_address()) as wheel:
        own = [name for name in wheel.namelist() if name.startswith("lexio_rules/")]
        lines = sum(wheel.read(name).count(b"\n") for name in own if name.endswith(".py"))
    folders = {name.split("/")[1] for name in own if name.count("/") > 1}
    assert folders == {"rules", "text", "bots", "teaching", "arena", "cli"}
    assert lines < 14_000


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
