"""The built pages' sentences at each table, and the rulebook that is made of them."""

import re

import pytest

from lexio_rules import Rules
from lexio_rules.text.language import LANGUAGES
from macros.figures.excerpts import excerpt
from macros.figures.slips import PageError
from macros.hooks.page_text import article_of, text_of
from macros.hooks.paths import home_of
from tests.macros.markup import EN, EVERY_TABLE, shown_at

# For each language: the words that belong to one choice, and so to no other table's page.
TELLS = {
    "ko": ("장마다 (자기 |남은 )?장수", "장마다 내는 칩", "둘째 라운드부터는 지난"),
    "en": ("doubles? your count", "doubles? what you pay", "last (round’s )?winner (leads|does)"),
    "ja": ("ごとに、(自分の)?枚数", "ごとに、(自分の)?支払い", "からは、前に上がった人が親"),
}


def article(site, address):
    return article_of((site / address / "index.html").read_text("utf-8"))


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("pages", ["", "card", "faq", "rulebook", "rules/round rules/settling"])
def test_doubling_and_the_lead_are_told_as_the_table_plays_them(site, lang, pages):
    articles = [article(site, home_of(lang) + page) for page in pages.split() or [""]]
    for rules in EVERY_TABLE:
        text = " ".join(text_of(shown_at(one, rules)) for one in articles)
        told = [bool(re.search(words, text)) for words in TELLS[lang]]
        doubles_count = rules.doubling == "count"
        assert told == [doubles_count, not doubles_count, rules.first_lead == "winner"], rules


def test_the_rulebook_has_the_rule_pages_own_sentences(site):
    rules = Rules(2, deal="larger")
    book, setup = (
        text_of(shown_at(article(site, f"en/{page}"), rules))
        for page in ("rulebook", "rules/setup")
    )
    for text in (book, setup):
        assert re.search(r"numbers 1 to 9 ?, and shuffle those 36 tiles", text)
        assert "The other 10 stay face down." in text
    assert "card symbols in place" in setup and "card symbols in place" not in book


def test_an_excerpt_stops_at_more_and_its_links_work_from_the_top_folder():
    text = excerpt(EN, "rules/round.md", "lead")
    assert text.startswith("### Who leads { #lead }") and "Tables differ" not in text
    assert "[combination](rules/combinations.md)" in text
    with pytest.raises(PageError, match="Did you mean 'lead'"):
        excerpt(EN, "rules/round.md", "leed")


def test_next_leads_from_the_rules_one_starting_point_through_every_rule_page(site):
    home = (site / "en/index.html").read_text("utf-8")
    assert re.search(r'href="([^"]+)">Rules<', home)[1] == "rules/setup/"
    assert re.search(r'href="([^"]+)">Full rules<', home)[1] == "rules/setup/"
    page, visited = site / "en/rules/setup", set()
    while page.parent.name == "rules":
        visited.add(page)
        html = (page / "index.html").read_text("utf-8")
        page = (page / re.search(r'href="([^"]+)"[^>]*md-footer__link--next', html)[1]).resolve()
    assert visited == {path for path in (site / "en/rules").iterdir() if path.is_dir()}
