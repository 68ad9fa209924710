"""The writing guide, followed to the letter on a copy of the project."""

import re
import shutil
import subprocess
import sys
from html import escape

import pytest

from lexio_rules.text.language import LANGUAGES
from macros.figures.catalogue import listed_in
from macros.figures.gallery import documented
from macros.hooks.paths import home_of
from tests.macros.markup import words
from tests.project.test_docs import blocks
from tests.site import ROOT, build_site, copy_project, edit

each_guide = pytest.mark.parametrize("lang", ["ko", "en"])


def guide(lang):
    return ROOT / "docs" / home_of(lang) / "developers/writing.md"


def additions(lang):
    """Each file that the guide changes, with a line of it and what goes below that line."""
    for change in "".join(blocks(guide(lang), "diff")).split("+++ ")[1:]:
        name, line, *added = change.splitlines(keepends=True)
        yield name.strip(), line[1:], "".join(new[1:] for new in added)


@each_guide
def test_the_gallery_has_every_reusable_macro_with_its_source_and_output(site, lang):
    html = (site / home_of(lang) / "developers/writing/index.html").read_text("utf-8")
    shown = re.findall(
        r'class="lx-sample"><pre><code>(.*?)</code></pre><div>(?!</)', html, re.DOTALL
    )
    samples = [sample for macro in listed_in("MACROS") for sample in documented(macro)[1]]
    assert sorted(shown) == sorted(map(escape, samples))


@each_guide
def test_each_line_that_the_guide_adds_to_is_there_once(lang):
    for name, line, _ in additions(lang):
        assert (ROOT / name).read_text("utf-8").count(line) == 1, name


@pytest.mark.slow
def test_following_it_adds_examples_a_page_and_a_house_rule(tmp_path):
    project = copy_project(tmp_path)
    shutil.copytree(ROOT / "tests/rules", project / "tests/rules")
    for lang in ("ko", "en"):
        *examples, page = blocks(guide(lang), "markdown")
        text = "\n".join((page, *examples))
        (project / "docs" / home_of(lang) / "club.md").write_text(text, "utf-8")
    for name, line, added in additions("en"):
        for path in {name.replace("/en/", f"/{lang}/") for lang in LANGUAGES}:
            if added not in (project / path).read_text("utf-8"):  # An owner may have kept it.
                edit(project / path, line, line + added)

    build = build_site(tmp_path / "site", project)
    assert build.returncode == 0, build.stdout + build.stderr

    def page(address):
        return words((tmp_path / "site/en" / address / "index.html").read_text("utf-8"))

    assert "with 13 tiles each" in page("club") and page("club").count("You can play it") == 2
    assert "only the winner" in page("rules/variants") and "Who is paid" in page("scores")
    command = [sys.executable, "-m", "lexio_rules", "settle", "0,3,5", "--paid", "winner", "--json"]
    assert b"[8,-3,-5]" in re.sub(rb"\s", b"", subprocess.check_output(command, cwd=project))
