"""The workflow's jobs add up to `.ci/run`. Stand-ins take the place of every tool."""

import os
import shutil
import subprocess

import pytest
import yaml

from tests.site import ROOT

CHECKS = ["build", "lint", "test", "test-browsers", "test-slow", "test-smoke"]
TOOLS = ("bin/make", "bin/micromamba", "bin/actionlint", ".ci/install-browsers", ".venv/bin/python")
JOBS = yaml.safe_load((ROOT / ".github/workflows/site.yml").read_text())["jobs"]


@pytest.fixture
def run(tmp_path):
    """Gives the exit status, and the calls to make that check something."""
    for name in TOOLS:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text('#!/bin/sh\necho "$0 $*" >> asked\n[ "$1" != "$FAILING" ]\n')
        (tmp_path / name).chmod(0o755)
    shutil.copy(ROOT / ".ci/run", tmp_path / ".ci")
    (tmp_path / ".cache").mkdir()

    def run(*arguments, failing="nothing"):
        (tmp_path / "asked").write_text("")
        environment = {"PATH": f"{tmp_path}/bin:{os.defpath}", "FAILING": failing}
        done = subprocess.run([tmp_path / ".ci/run", *arguments], env=environment)
        calls = (line.split() for line in (tmp_path / "asked").read_text().splitlines())
        return done.returncode, [c[1:] for c in calls if c[0].endswith("make") and c[1] in CHECKS]

    return run


def test_alone_it_runs_each_check_once(run):
    status, calls = run()
    assert (status, sorted(call[0] for call in calls)) == (0, CHECKS)


@pytest.mark.parametrize("failing", CHECKS)
def test_any_failing_check_fails_it(run, failing):
    assert run(failing=failing)[0] != 0


def test_the_workflow_runs_the_same_checks_and_publishes_after_them(run):
    parts = [*JOBS["check"]["strategy"]["matrix"]["part"], "build"]
    calls = [call for part in parts for call in run(*part.split())[1]]
    assert sorted({call[0] for call in calls}) == CHECKS
    shares = [call[-1] for call in calls if call[0] == "test-slow"]
    assert shares == [f"{n}/{len(shares)}" for n in range(1, len(shares) + 1)]
    assert JOBS["publish"]["needs"] == ["check", "build"]
