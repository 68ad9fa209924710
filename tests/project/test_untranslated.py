"""An owner can publish in one language, and see what the others then lack."""

import re

import pytest

from macros.commands.untranslated import untranslated
from tests.site import build_site, copy_project, edit

NEW_SECTION = '\n## 새 절 { #only-ko }\n\n{{ example("달9 별9", "해9 구름9") }}\n'
KOREAN_PAGE = "# 우리 모임\n\n[새 절](rules/round.md#only-ko)을 보세요.\n"
ENGLISH_PAGE = "# Our club\n\nWe meet every day.\n"


def write_in_one_language(project):
    with (project / "docs/rules/round.md").open("a", encoding="utf-8") as page:
        page.write(NEW_SECTION)
    (project / "docs/only-ko.md").write_text(KOREAN_PAGE, "utf-8")
    (project / "docs/en/only-en.md").write_text(ENGLISH_PAGE, "utf-8")
    edit(project / "mkdocs.yml", "nav:\n", "nav:\n  - 모임: only-ko.md\n  - only-en.md\n")


def test_the_command_lists_what_each_language_lacks(tmp_path):
    project = copy_project(tmp_path)
    before = untranslated(project)
    write_in_one_language(project)
    (project / "docs/ja/only-en.md").write_text(ENGLISH_PAGE, "utf-8")
    assert set(untranslated(project)) - set(before) == {
        "docs/only-en.md: the whole page, from docs/en/only-en.md",
        "docs/ja/only-en.md: a line that is still as in docs/en/only-en.md: We meet every day.",
        *(
            gap
            for lang in ("en", "ja")
            for gap in (
                f"docs/{lang}/only-ko.md: the whole page, from docs/only-ko.md",
                f"docs/{lang}/rules/round.md: the section #only-ko, from docs/rules/round.md",
                f"docs/{lang}/rules/round.md: a figure example(), from docs/rules/round.md",
                f"mkdocs.yml: the label 모임, in nav_translations of {lang}",
            )
        ),
    }


@pytest.mark.slow
def test_a_missing_page_is_shown_in_its_original_language_with_a_note(tmp_path):
    write_in_one_language(copy_project(tmp_path))
    build = build_site(tmp_path / "site", tmp_path)
    assert build.returncode == 0, build.stdout + build.stderr

    def shown(address):
        html = (tmp_path / "site" / address / "index.html").read_text("utf-8")
        lent = re.search(r'id="lx-untranslated".*\s*<div lang="(\w+)">', html)
        return lent and lent[1], re.search("<h1[^>]*>([^<]*)", html)[1]

    assert [shown(f"{home}only-ko") for home in ("", "en/", "ja/")] == [
        (lent, "우리 모임") for lent in (None, "ko", "ko")
    ]
    assert [shown(f"{home}only-en") for home in ("", "en/", "ja/")] == [
        (lent, "Our club") for lent in ("en", None, "en")
    ]
