"""The architecture page's recipe, followed step by step, gives a widget that passes the tests."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from lexio_rules.text.language import LANGUAGES
from macros.hooks.paths import home_of
from tests.site import ROOT, copy_project, edit

PAGES = [ROOT / "docs" / home / "developers/architecture.md" for home in ("", "en")]
FRAME_TESTS = [
    "tests/widgets/test_frame.py",
    "tests/widgets/test_backup.py",
    "tests/browser/test_frame.py",
    "tests/browser/test_loading.py",
    "tests/browser/test_in_pyodide.py",
]


def listings(page):
    """The page's code, by the file that it belongs in."""
    text = page.read_text("utf-8")
    return dict(re.findall(r'^```\w+ title="(.+?)"\n(.*?)^```', text, re.DOTALL | re.MULTILINE))


def test_the_recipe_is_the_same_in_each_language():
    korean, english = map(listings, PAGES)
    assert korean == english


@pytest.mark.slow
def test_the_counter_builds_and_passes_the_frames_tests(tmp_path):
    project, code = copy_project(tmp_path), listings(PAGES[1])
    shutil.copytree(ROOT / "tests", project / "tests", ignore=shutil.ignore_patterns("__pycache__"))

    package = project / "lexio_rules/web/counter"
    package.mkdir()
    (package / "__init__.py").touch()
    (package / "main.py").write_text(code["lexio_rules/web/counter/main.py"])
    edit(project / "lexio_rules/web/__init__.py", '"backup")', '"backup", "counter")')
    for lang in LANGUAGES:
        page = '# Counter\n\n{{ widget("counter") }}\n'
        (project / "docs" / home_of(lang) / "counter.md").write_text(page)
    edit(project / "mkdocs.yml", "\nnav:\n", "\nnav:\n  - counter.md\n")
    row = code["tests/browser/journeys.py"]
    edit(project / "tests/browser/journeys.py", "\nJOURNEYS = [\n", f"\nJOURNEYS = [\n{row}")

    wanted = "(counter or has_a_journey) and (shared or not worker)"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-v", "-k", wanted, *FRAME_TESTS],
        cwd=project,
        env={name: value for name, value in os.environ.items() if name != "LEXIO_SITE"}
        | {"PYTHONPATH": str(project)},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert re.search(r"browser/test_frame\.py::.*counter.* PASSED", run.stdout)
