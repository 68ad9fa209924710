"""A figure is drawn once for each way that it can look, and each table gets its own."""

from lexio_rules import Rules
from macros.figures.choices import for_each_table
from tests.macros.markup import EVERY_TABLE, at_table, words


def test_only_distinct_variants_are_drawn_and_they_name_only_what_decides():
    assert for_each_table(lambda rules: rules.flush, tag="span") == (
        '<span data-by="flush" data-for="all">all</span>'
        '<span hidden data-by="flush" data-for="top">top</span>'
    )
    assert for_each_table(lambda rules: "alike") == "<div>alike</div>"
    assert for_each_table(lambda rules: None) == ""


def test_every_table_sees_exactly_its_own_variant():
    def draw(rules):
        return f"{rules.highest} {rules.doubling}" if rules.run_23456 != "none" else None

    html = for_each_table(draw)
    assert len(EVERY_TABLE) >= 120
    for rules in EVERY_TABLE:
        assert words(at_table(html, rules)) == (draw(rules) or "")
    assert words(at_table(html, Rules(4, deal="larger", doubling="payment"))) == "15 payment"
