"""What a language needs: pages, names, words and search. `test_messages` has its catalogue."""

import re
import tomllib

import pytest
import yaml
from mkdocs.config import load_config
from mkdocs.exceptions import PluginError

from lexio_rules import Suit, Tile, parse_tiles
from lexio_rules.rules.combinations import KINDS
from lexio_rules.text.language import LANGUAGES, say
from lexio_rules.text.notation.asides import read
from lexio_rules.text.notation.words import WORD_LISTS
from macros.hooks import languages
from macros.hooks.languages import pages_of
from macros.hooks.paths import home_of
from tests.browser.search_queries import FIRST_RESULTS
from tests.project.core_pages import IN_EVERY_LANGUAGE, IN_KOREAN_AND_ENGLISH
from tests.site import ROOT

DOCS = ROOT / "docs"
each_language = pytest.mark.parametrize("lang", LANGUAGES)


@pytest.mark.parametrize("lang", ["ko", "en", "ja"])
def test_no_language_loses_a_page(lang):
    developers = [f"developers/{name}" for name in IN_KOREAN_AND_ENGLISH if lang != "ja"]
    wanted = {f"{name}.md" for name in (*IN_EVERY_LANGUAGE, *developers)}
    assert wanted - pages_of(lang, DOCS).keys() == set()


@each_language
def test_a_page_is_in_its_language_or_marked_as_english(site, lang):
    own, english = pages_of(lang, DOCS), pages_of("en", DOCS)
    for page in (f"developers/{name}.md" for name in IN_KOREAN_AND_ENGLISH):
        folder = site / home_of(lang) / page.removesuffix(".md").removesuffix("index")
        html = (folder / "index.html").read_text("utf-8")
        title = re.search(r"^# (.*)", (english | own)[page].read_text("utf-8"), re.MULTILINE)[1]
        mark = "" if page in own else r'<div lang="en">\s*'
        assert f'<html lang="{lang}"' in html
        assert re.search(f"{mark}<h1[^>]*>{re.escape(title)}<", html), page
        assert (say(lang, "site.untranslated") in html) == (page not in own)


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_a_language_names_the_site(lang):
    config = yaml.load((ROOT / "mkdocs.yml").read_text("utf-8"), yaml.BaseLoader)
    plugin = next(plugin["i18n"] for plugin in config["plugins"] if "i18n" in plugin)
    (own,) = (language for language in plugin["languages"] if language["locale"] == lang)
    assert own.keys() >= {"name", "site_name", "site_description", "theme", "nav_translations"}


def test_the_build_refuses_a_language_that_mkdocs_lacks(monkeypatch):
    monkeypatch.setattr(languages, "LANGUAGES", (*LANGUAGES, "xx"))
    with pytest.raises(PluginError, match="must agree"):
        languages.check_languages(load_config(str(ROOT / "mkdocs.yml")))


@each_language
def test_the_judge_reads_the_names_that_a_language_writes(lang):
    assert lang in WORD_LISTS, f"lexio_rules/text/notation/words/ has no words for {lang}"
    for suit in Suit:
        for key in ("suit", "colour"):
            assert parse_tiles(say(lang, f"name.{key}.{suit.key}") + " 3") == (Tile(3, suit),)
    for kind in KINDS:
        assert [token.value for token in read(say(lang, f"name.kind.{kind}"))] == [kind]


@each_language
def test_a_language_has_search_words_and_queries_that_try_them(lang):
    words = tomllib.loads((ROOT / f"macros/hooks/search_words/{lang}.toml").read_text("utf-8"))
    assert words.keys() - {"questions"} == {"suffixes", "particles", "fillers", "names"}
    assert words["names"].keys() >= {"", "learn/", "judge/", "scores/", "practice/"}
    assert FIRST_RESULTS.get(lang), f"tests/browser/search_queries.py has nothing for {lang}"
