"""`make changes` shows what a change of rule does, and nothing else."""

import subprocess
import sys

import pytest

from macros.commands.site_differences import differences
from tests.site import copy_project, edit


def test_a_site_does_not_differ_from_itself(site):
    assert differences(site, site, "ko") == ""


@pytest.mark.slow
def test_it_lists_changed_tables_verdicts_and_lessons_but_no_prose(tmp_path):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    def changes(commit):
        return run(sys.executable, "-m", "macros.commands.changes", commit, "--lang", "en")

    project = copy_project(tmp_path)
    run("git", "init")
    run("git", "add", "--", ".", ":!node_modules", ":!.cache")
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "Start")
    edit(project / "lexio_rules/rules/chips.py", '"red", 25, 5', '"red", 125, 5')
    edit(project / "lexio_rules/rules/runs.py", '== "second" else []), 1]', '== "second" else [])]')
    edit(project / "lexio_rules/rules/runs.py", "firsts = [*range", "firsts = [1, *range")
    with (project / "docs/en/faq.md").open("a") as page:
        page.write("\nA new sentence.\n")

    listed = changes("HEAD")
    assert listed.returncode == 0, listed.stderr
    sections = listed.stdout.split("### ")
    chips = next(section for section in sections if "/en/rules/setup/#chips" in section)
    assert "\n- " in chips and "149" in chips and "649" in chips.partition("\n+ ")[2]
    assert any("/en/rules/straights/" in s and "the page expects" in s for s in sections)
    assert any("compare cases" in section for section in sections)
    assert "settle cases" not in listed.stdout and "A new sentence" not in listed.stdout
    assert changes("no-such").stderr.startswith("There is no commit no-such.")
