"""Every figure of the rules, held to the engine at each of the 120 tables."""

from functools import cache
from itertools import combinations, pairwise

import pytest

from lexio_rules import LexioError, Round, Rules, Suit, Tile, classify, compare, settle, strength
from lexio_rules.rules.combinations import KINDS
from lexio_rules.rules.plays import plays_of_size
from macros.figures.charts import chart
from macros.figures.facts import fact, order, sample, when
from macros.figures.slips import PageError
from tests.macros.markup import EN, at_each_table, at_table, hands, rows, words


def mixed(numbers):
    return [Tile(number, suit) for number, suit in zip(numbers, (*Suit, Suit.SUN), strict=True)]


@cache
def straights(highest, run_23456):
    """Found by trying every five numbers, strongest first."""
    players, deal = {6: (2, "standard"), 9: (3, "standard"), 13: (4, "standard")}.get(
        highest, (5, "standard")
    )
    rules = Rules(players, deal=deal, run_23456=run_23456)
    found = [five for five in combinations(rules.numbers, 5) if strength(mixed(five), rules)]
    return [set(five) for five in sorted(found, key=lambda five: -strength(mixed(five), rules))]


def test_the_deal_is_what_the_engine_deals():
    figures = (fact(EN, name) for name in ("highest", "tiles", "hand_size", "undealt"))
    shown = f"<p>{' '.join(figures)}</p>{chart(EN, 'deals')}<p>{chart(EN, 'deal_strip')}</p>"
    for rules, html in at_each_table(shown):
        held = Round.deal(rules, 1).hands
        highest, count, each = max(t.number for t in rules.tiles), len(rules.tiles), len(held[0])
        assert words(html).startswith(f"{highest} {count} {each} {count - each * len(held)} ")
        own = [f"{rules.players} players", f"1–{highest}", str(count), str(each)]
        assert rows(html)[rules.players - 1] == own
        assert f"{own[0]} {own[1]} {each} each" in words(html)
        assert html.count("<mark>") == html.count(f"<mark>{own[0]}") == 2


def test_a_larger_deal_changes_only_the_readers_row():
    assert rows(at_table(chart(EN, "deals"), Rules(4, deal="larger")))[1:] == [
        ["2 players", "1–6", "24", "12"],
        ["3 players", "1–9", "36", "12"],
        ["4 players", "1–15", "60", "15"],
        ["5 players", "1–15", "60", "12"],
    ]


def test_numbers_and_suits_run_from_the_strongest_down():
    for rules, html in at_each_table(f"<p>{order(EN, 'numbers')}</p>{chart(EN, 'numbers')}"):
        assert words(html).startswith(f"2 > 1 > {rules.highest} > … > 3 ")
        assert [tile.number for tile in hands(html)[0]] == [2, 1, *range(rules.highest, 2, -1)]
    assert words(order(EN, "suits")) == "sun > moon > star > cloud"
    assert words(order(EN, "kinds")).startswith("straight flush > four of a kind > full house")
    assert [row[2] for row in rows(chart(EN, "suits"))[1:]] == ["sun", "moon", "star", "cloud"]
    assert fact(EN, "sizes") == "1, 2, 3 or 5"


@pytest.mark.parametrize("figure", [("kinds", 5), ("ladder",)], ids=str)
def test_each_five_tile_hand_is_what_it_is_called_and_beats_the_next(figure):
    for rules, html in at_each_table(chart(EN, *figure)):
        plays = hands(html)
        assert [classify(play, rules).kind for play in plays] == list(KINDS[:2:-1])
        assert {compare(low, high, rules).outcome for high, low in pairwise(plays)} == {"wins"}
        assert "A triple and a pair" in html


def test_every_sample_is_of_its_kind_at_the_table():
    samples = "".join(sample(EN, kind) for kind in KINDS) + chart(EN, "sizes")
    for rules, html in at_each_table(samples):
        assert [classify(play, rules).kind for play in hands(html)] == [*KINDS, *KINDS[:4]]


def test_the_tie_breaks_follow_the_way_that_flushes_compare():
    flush = {"all": "each number, strongest first → suit", "top": "strongest number → suit"}
    for rules, html in at_each_table(chart(EN, "kinds", 2, 5)):
        assert [row[1] for row in rows(html)[1:]] == [
            "Two of a number number → best suit",
            "A straight in one suit higher run → suit",
            "Four of a number + 1 the four’s number",
            "A triple and a pair the triple’s number",
            f"Five of one suit {flush[rules.flush]}",
            "Five numbers in a row higher run → top tile’s suit",
        ]


@pytest.mark.slow
def test_no_play_lies_outside_its_kinds_extremes_and_the_counts_are_the_engines():
    @cache
    def strengths(rules):
        found = {kind: [] for kind in KINDS}
        for size in (1, 2, 3, 5):
            for play in plays_of_size(rules.tiles, size, rules):
                found[play.kind].append(strength(play.tiles, rules))
        return found

    figures = "".join(chart(EN, "kind", kind) for kind in KINDS) + chart(EN, "counts")
    for rules, html in at_each_table(figures):
        found = strengths(rules.with_options(doubling="count", first_lead="weakest"))
        shown = hands(html)
        for at, kind in enumerate(KINDS):
            ends = [strength(play, rules) for play in shown[3 * at + 1 : 3 * at + 3]]
            assert ends == [max(found[kind]), min(found[kind])]
        column = [row[rules.players - 1] for row in rows(html)[1:-1]]
        assert column == [f"{len(found[kind]):,}" for kind in reversed(KINDS)]


def test_counts_match_the_known_figures():
    assert rows(at_table(chart(EN, "counts"), Rules()))[1:6] == [
        ["Straight flush", "12", "24", "40", "48"],
        ["Four of a kind", "120", "288", "624", "840"],
        ["Full house", "720", "1,728", "3,744", "5,040"],
        ["Flush", "12", "480", "5,108", "11,964"],
        ["Straight", "3,060", "6,120", "10,200", "12,240"],
    ]


@pytest.mark.parametrize("whole", [False, True])
def test_each_run_stands_in_its_place_with_the_tile_that_decides(whole):
    for rules, html in at_each_table(chart(EN, "runs", whole=whole)):
        ranked, listed = straights(rules.highest, rules.run_23456), {}
        for place, run in rows(html)[1:]:
            if place.isdigit():
                numbers = [int(word) for word in run.split() if word.isdigit()]
                listed[int(place)] = set(numbers)
                lit = int(run.partition(" (decides)")[0].split()[-1])
                weaker, stronger = (
                    [Tile(n, suit if n == lit else other) for n in numbers]
                    for suit, other in ((Suit.CLOUD, Suit.SUN), (Suit.STAR, Suit.MOON))
                )
                assert compare(weaker, stronger, rules).outcome == "wins"
        assert all(ranked[place - 1] == run for place, run in listed.items())
        left_out = [run for run in ranked if run not in listed.values()]
        assert not any(whole or run & {1, 2} for run in left_out)
        assert ("⋮" in html) == bool(left_out)
        assert ("✕ 2 3 4 5 6 not a straight" in words(html)) == (rules.run_23456 == "none")


def test_the_run_that_ends_in_1_is_a_straight_only_at_its_own_table():
    for rules, html in at_each_table(chart(EN, "ending_in_one")):
        for players, run in enumerate(hands(html), 2):
            tiles = mixed([tile.number for tile in run])
            if players == rules.players or run[-2].number == rules.highest:
                assert (classify(tiles, rules).kind, run[-1].number) == ("straight", 1)
            else:
                with pytest.raises(LexioError):
                    classify(tiles, rules)


def test_doubling_and_the_match_follow_the_tables_way_to_double():
    finish = {"count": "Finish 122 95 −25", "payment": "Finish 122 78 −8"}
    for rules, html in at_each_table(chart(EN, "doubling") + chart(EN, "match")):
        for twos in (1, 2, 3, 4):
            paid = -settle([0, 4], [0, twos], rules=Rules(2, doubling=rules.doubling)).net[1]
            assert f"2 ×{paid // 4} " in words(html)
        assert words(html).endswith(finish[rules.doubling])


def test_a_sentence_shows_only_where_its_choices_hold():
    html = when(EN, lambda: "Ten stay down.", players=2, deal="larger")
    for rules, shown in at_each_table(html):
        assert bool(words(shown)) == bool(rules.undealt)
    with pytest.raises(PageError, match="Did you mean 'doubling'"):
        when(EN, lambda: "", dubling="count")
    with pytest.raises(LexioError):
        when(EN, lambda: "", doubling="pay")
