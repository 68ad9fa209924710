"""A language is whole: its pages, menu, words and search. `test_messages` has its catalogue."""

import re
import tomllib
from itertools import combinations

import pytest
import yaml
from mkdocs.config import load_config
from mkdocs.exceptions import PluginError

from lexio_rules import Suit, Tile, parse_tiles
from lexio_rules.rules.combinations import KINDS
from lexio_rules.text.language import LANGUAGES, say
from lexio_rules.text.notation.asides import read
from lexio_rules.text.notation.words import TABLES
from macros.hooks import languages
from macros.hooks.languages import DEVELOPER_PAGES
from macros.hooks.paths import home_of
from tests.browser.search_queries import FIRST_RESULTS
from tests.site import ROOT

DOCS = ROOT / "docs"
PAGES = sorted(
    page.relative_to(DOCS).as_posix()
    for page in DOCS.rglob("*.md")
    if page.relative_to(DOCS).parts[0] not in LANGUAGES
)
each_language = pytest.mark.parametrize("lang", LANGUAGES)


def pages_of(lang):
    paths = {page: DOCS / home_of(lang) / page for page in PAGES}
    return {page: path.read_text("utf-8") for page, path in paths.items() if path.exists()}


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_a_language_has_every_page_with_the_same_sections(lang):
    found = {page.relative_to(DOCS / lang).as_posix() for page in (DOCS / lang).rglob("*.md")}
    optional = {page for page in PAGES if page.startswith(DEVELOPER_PAGES) and lang != "en"}
    assert found | optional == set(PAGES)
    outline = re.compile(r"^(#+) .*?(?:\{ #([\w-]+).*\})?$", re.MULTILINE).findall
    first = pages_of(LANGUAGES[0])
    for page, text in pages_of(lang).items():
        assert outline(text) == outline(first[page]), page


@pytest.mark.parametrize(("earlier", "lang"), list(combinations(LANGUAGES, 2)))
def test_no_page_is_left_untranslated(earlier, lang):
    def prose(text):
        """The lines that still have three words without their code, markup and addresses."""
        text = re.sub(r"(?s)```.*?```|\{\{.*?\}\}|\{.*?\}|`.*?`|<.*?>|\]\(.*?\)", "", text)
        sentence = re.compile(r"(\b[^\W\d_A-Z]+ ){2}[^\W\d_A-Z]")
        return set(filter(sentence.search, text.splitlines()))

    others = pages_of(earlier)
    copied = {p: prose(text) & prose(others.get(p, "")) for p, text in pages_of(lang).items()}
    assert not {page: min(lines) for page, lines in copied.items() if lines}, f"as in {earlier}"


@each_language
def test_a_developer_page_is_in_its_language_or_marked_as_english(site, lang):
    own, english = pages_of(lang), pages_of("en")
    for page in (page for page in PAGES if page.startswith(DEVELOPER_PAGES)):
        folder = site / home_of(lang) / page.removesuffix(".md").removesuffix("index")
        html = (folder / "index.html").read_text("utf-8")
        title = re.search(r"^# (.*)", (english | own)[page], re.MULTILINE)[1]
        mark = "" if page in own else r'<div lang="en">\s*'
        assert f'<html lang="{lang}"' in html
        assert re.search(f"{mark}<h1[^>]*>{re.escape(title)}<", html), page


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_a_language_names_the_site_and_its_menu(lang):
    def titles(items):
        for item in items:
            for title, below in item.items() if isinstance(item, dict) else ():
                yield from (title, *titles(below if isinstance(below, list) else ()))

    config = yaml.load((ROOT / "mkdocs.yml").read_text("utf-8"), yaml.BaseLoader)
    plugin = next(plugin["i18n"] for plugin in config["plugins"] if "i18n" in plugin)
    (own,) = (language for language in plugin["languages"] if language["locale"] == lang)
    assert own.keys() >= {"name", "site_name", "site_description", "theme", "nav_translations"}
    assert own["nav_translations"].keys() == set(titles(config["nav"]))


def test_the_build_refuses_a_language_that_mkdocs_lacks(monkeypatch):
    monkeypatch.setattr(languages, "LANGUAGES", (*LANGUAGES, "xx"))
    with pytest.raises(PluginError, match="must agree"):
        languages.check_languages(load_config(str(ROOT / "mkdocs.yml")))


@each_language
def test_the_judge_reads_the_names_that_a_language_writes(lang):
    assert lang in TABLES, f"lexio_rules/text/notation/words/ has no table for {lang}"
    for suit in Suit:
        for key in ("suit", "colour"):
            assert parse_tiles(say(lang, f"name.{key}.{suit.key}") + " 3") == (Tile(3, suit),)
    for kind in KINDS:
        assert [token.value for token in read(say(lang, f"name.kind.{kind}"))] == [kind]


@each_language
def test_a_language_has_search_words_and_queries_that_try_them(lang):
    words = tomllib.loads((ROOT / f"macros/hooks/search_words/{lang}.toml").read_text("utf-8"))
    assert words.keys() == {"suffixes", "particles", "fillers", "names"}
    assert words["names"].keys() >= {"", "learn/", "judge/", "scores/", "practice/"}
    assert FIRST_RESULTS.get(lang), f"tests/browser/search_queries.py has nothing for {lang}"
