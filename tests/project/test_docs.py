"""The manual's code runs."""

import doctest
import json
import re
import shlex
import shutil
import subprocess

import pytest

from lexio_rules.cli import main
from tests.site import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def test_no_python_example_escapes_being_run():
    assert not [page for page in PAGES if blocks(page, "py(?:thon)?")]


@pages_with("pycon")
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, None, 0
    )
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted and not result.failed


@pages_with("console")
def test_command_examples(page, capsys):
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        command, _, output = example.partition("\n")
        program, *arguments = shlex.split(command)
        assert (program, main(arguments), capsys.readouterr().out) == ("lexio", 0, output)


@pytest.mark.quick(1)
@pages_with("js")
def test_the_javascript_harness_passes_right_answers_and_fails_wrong_ones(page, site, tmp_path):
    shutil.copy(site / "conformance/v2.json", tmp_path / "lexio-conformance-v2.json")
    shutil.copy(ROOT / "tests/project/my-lexio.mjs", tmp_path)
    (tmp_path / "check.mjs").write_text(blocks(page, "js")[0])

    def passes(answers):
        (tmp_path / "answers.json").write_text(json.dumps(answers))
        return not subprocess.run(
            ["node", "check.mjs"], cwd=tmp_path, capture_output=True
        ).returncode

    answers = json.loads((site / "conformance/v2.json").read_bytes())
    assert passes(answers)
    for question in ("settle", "rounds"):
        answers[question][0]["net"].reverse()
        assert not passes(answers)
        answers[question][0]["net"].reverse()
