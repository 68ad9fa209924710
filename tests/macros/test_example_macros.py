import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest

from lexio_rules import Rules
from lexio_rules.text.language import LANGUAGES
from lexio_rules.text.phrase import table_name
from lexio_rules.web.views.context import Context
from macros.figures.example_hands import EXAMPLES
from macros.figures.examples import example, hands_example
from macros.figures.parts import LessonError
from tests.macros.markup import EN, words
from tests.site import ROOT, build_site

ONE_PAGE_SITE = """
site_name: One page
plugins:
  - macros: {module_name: macros/hooks/registry, on_undefined: strict, on_error_fail: true}
  - i18n: {languages: [{locale: ko, name: ko, default: true}]}
"""


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_example_states_its_rules_and_links_to_the_same_case(lang):
    for name, (previous, challenge, _, rules) in EXAMPLES.items():
        html = example(Context(lang), name)
        assert table_name(rules).text(lang) in words(html)
        link = urlsplit(unescape(re.search(r'href="([^"]+)"', html)[1]))
        query = dict(parse_qsl(link.query))
        assert link.path == "./judge/"
        assert (query["previous"], query["challenge"]) == (previous, challenge)
        assert Rules.from_params(query) == rules


def test_the_engine_supplies_names_steps_and_the_deciding_tiles():
    text = words(hands_example(EN, "4h 5h 8h 11h 13h", "3s 6s 8s 11s 13s", "wins nth_number4"))
    assert "Previous hand flush star 4 star 5 (decides) star 8" in text
    assert "You can play it." in text
    assert "Third number Both are 8. Fourth number 6 beats 5." in text


def test_a_brief_example_gives_only_the_deciding_step():
    text = words(example(EN, "flush-on-straight", brief=True))
    assert "The challenge (flush) is stronger Any flush beats any straight." in text
    assert "Tile count" not in text


def test_an_unplayable_hand_is_shown_with_its_reason():
    text = words(hands_example(EN, "13s", "14c", "tile_not_in_play", players=4))
    assert "Previous hand single sun 13 Challenge cloud 14" in text
    assert "With 4 players the numbers stop at 13" in text


@pytest.mark.parametrize(
    ("challenge", "lesson"),
    [
        ("9d", "loses suit"),
        ("9d", "wins number"),
        ("9d", "not_a_pair"),
        ("9d 8d", "wins suit"),
        ("9d 8d", "four_tiles"),
    ],
)
def test_a_lesson_that_the_engine_denies_is_refused(challenge, lesson):
    with pytest.raises(LessonError, match=f"expects '{lesson}'"):
        hands_example(EN, "9h", challenge, lesson)


def test_the_build_fails_on_a_wrong_lesson(tmp_path):
    for package in ("lexio_rules", "macros"):
        (tmp_path / package).symlink_to(ROOT / package)
    (tmp_path / "mkdocs.yml").write_text(ONE_PAGE_SITE)
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/index.md").write_text('{{ hands_example("9h", "9d", "loses suit") }}')
    build = build_site(tmp_path / "site", tmp_path)
    assert build.returncode != 0
    assert "expects 'loses suit', the engine gives 'wins suit'" in build.stdout + build.stderr
