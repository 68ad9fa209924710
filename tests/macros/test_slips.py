"""A slip in a page gets one message: the file and line, the cause, and the nearest right name."""

import pytest
from mkdocs.config import load_config
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File
from mkdocs.structure.pages import Page

from macros.hooks import slip_reports
from tests.site import ROOT, build_site, copy_project

ABOVE = '---\ndescription: A page.\n---\n\n# Title { #top }\n\n{{ tiles("3c") }} is fine.\n\n'
BELOW = '\n\n## Next { #next }\n\n{{ tiles("4h") }} is "fine" too.\n'


@pytest.fixture(scope="module")
def config():
    loaded = load_config(str(ROOT / "mkdocs.yml"))
    loaded.plugins["macros"].on_config(loaded)
    return loaded


@pytest.fixture
def read(config, tmp_path, monkeypatch):
    """Gives a page's Markdown once its macros have run, and its messages."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(slip_reports, "_slips", [])

    def run(text):
        (tmp_path / "page.md").write_text(text, "utf-8")
        page = Page("Title", File("page.md", str(tmp_path), "site", True), config)
        page.file.locale = "en"
        page.read_source(config)
        shown = config.plugins["macros"].on_page_markdown(page.markdown, page, config)
        return shown, slip_reports._slips

    return run


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ('{{ exmaple("9h", "9d") }}', "There is no macro 'exmaple'. Did you mean 'example'?"),
        ('{{ example("9h", "9d", leson="wins") }}', "Did you mean 'lesson'?"),
        ('{{ example("9h", "9d", "loses") }}', "expects 'loses', the engine gives 'wins"),
        ('{{ example("clod 3", "9d") }}', "cloud"),
        ('{{ tiles("3c", lti="3c") }}', "There is no argument 'lti'. Did you mean 'lit'?"),
        ("{{ tiles() }}", "It takes written, lit, large."),
        ("{{ tiles }}", "A macro needs brackets: tiles()."),
        ("{{ tiles(달9) }}", 'Put text in quotes: "달9".'),
        ("{{ tiles(달9 별9) }}", "Put text in quotes, with commas between."),
        ("{{ tiles(“달9”) }}", "needs straight quotes"),
        ('{{ tiles("달9) }}', "A quote is not closed."),
        ('{{ tiles("달9") }', "End it with }}."),
        ('{{ tiles("달9")', "End it with }}."),
        ('{{ tiles("달9" }}', "round brackets do not match"),
        ('{{ example("9h",\n  "9d" lesson="wins") }}', "with commas between"),
        ("{{ tiles(달9+별9) }}", 'Put text in quotes: "달9".'),
        ('{{ tiles("3c" + 4) }}', "A macro cannot be run"),
        ('{{ tiles("3c") }} {{ tiles("clod 3") }} {{ tiles("4c") }}', "clod 3"),
        ("## Heading {#id}", "as in { #name }."),
        ("{% if true %}", "A block cannot be read"),
        ('{{ strategy("gain") }}', "There is no part 'gain'. Did you mean 'gains'?"),
        ('{{ strategy("gains", 1) }}', "It takes no arguments."),
        ('{{ widget("jduge") }}', "Did you mean 'judge'?"),
        ('{{ conformance("count", []) }}', "failed with TypeError"),
    ],
)
def test_a_slip_is_one_message_and_the_rest_of_the_page_is_drawn(read, written, cause):
    shown, (message,) = read(ABOVE + written + BELOW)
    assert message.startswith("page.md:9: ") and cause in message
    assert shown.count("data-slip") == 1 and "page.md:9: " in shown
    assert "{ #next }" in shown and "{{" not in shown


def test_each_slip_has_its_own_line(read):
    text = ABOVE + '{{ tiles("3c) }}\n\n{{ tils("3c") }}\n\n{{ tils("3c") }}' + BELOW
    _, messages = read(text)
    assert [message.partition(": ")[0] for message in messages] == [
        f"page.md:{line}" for line in (9, 11, 13)
    ]


def test_front_matter_that_cannot_be_read_is_a_slip(read):
    _, (message,) = read("---\ndescription: Lexio: the rules\n---\n\n# Title\n")
    assert message.startswith("page.md:1: ") and "colon" in message


def test_a_lost_quote_in_a_message_is_a_slip(tmp_path):
    (folder := tmp_path / "web/messages/ko").mkdir(parents=True)
    (folder / "judge.py").write_text('MESSAGES = {\n    "title": "Judge,\n}\n')
    with pytest.raises(PluginError, match=r"ko/judge\.py:2: unterminated string"):
        slip_reports.check_messages(tmp_path)


@pytest.mark.slow
def test_a_build_prints_each_slip_once_and_stops(tmp_path):
    page = copy_project(tmp_path) / "docs/rules/straights.md"
    lines = len(page.read_text("utf-8").splitlines())
    with page.open("a", encoding="utf-8") as file:
        file.write('\n{{ example("9h", "9d", "loses") }}\n\n[준비](stup.md)\n')
    build = build_site(tmp_path / "site", tmp_path)
    said = [line for line in (build.stderr + build.stdout).splitlines() if line]
    assert build.returncode != 0
    link, lesson, end = (line for line in said if not line.startswith("INFO"))
    assert link.endswith(
        f"docs/rules/straights.md:{lines + 4}: The link 'stup.md' leads nowhere. "
        "Did you mean 'setup.md'?"
    )
    assert f"docs/rules/straights.md:{lines + 2}: example(): " in lesson
    assert end == "The site was not built."
