import json
import subprocess
import sys
import venv

import pytest

from tests.site import ROOT


@pytest.mark.smoke
def test_the_wheel_gives_a_working_command_outside_the_checkout(tmp_path):
    def run(*command, cwd=tmp_path):
        return subprocess.run(command, cwd=cwd, capture_output=True, text=True)

    run(
        sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT
    ).check_returncode()
    venv.create(tmp_path / "env")
    python, lexio = tmp_path / "env/bin/python", tmp_path / "env/bin/lexio"
    (wheel,) = tmp_path.glob("*.whl")
    run(
        sys.executable, "-m", "pip", "--python", python, "install", "--no-index", wheel
    ).check_returncode()

    assert (
        json.loads(run(lexio, "compare", "달3 별3", "해3 구름3", "--json").stdout)["outcome"]
        == "wins"
    )
    refused = run(python, "-m", "lexio_rules", "classify", "7777", "--lang", "ko")
    assert (refused.returncode, refused.stderr.startswith("포카드에는")) == (2, True)
