"""Verdicts on hands with missing suits, against trying every way to give them."""

from itertools import product

from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from lexio_rules import LexioError, Rules, Suit, Tile, compare, parse_tiles
from tests.rules import naive
from tests.rules.tables import any_rules, plain

# Few numbers, so that the two hands usually compete for the same tiles.
SHAPES = [
    [(7,), (6,)],
    [(7, 7), (6, 6)],
    [(7, 7, 7), (6, 6, 6)],
    [(3, 4, 5, 6, 7)], [(2, 3, 4, 5, 6)], [(1, 2, 3, 4, 5)], [(3, 4, 5, 7, 9), (3, 4, 6, 7, 9)],
    [(7, 7, 7, 6, 6), (6, 6, 6, 7, 7), (7, 7, 7, 7, 3), (3, 4, 5, 6, 7), (3, 4, 5, 7, 9)],
]  # fmt: skip
suit_or_none = st.sampled_from([None] * 8 + list(Suit))


@st.composite
def two_hands(draw):
    shapes = st.sampled_from(draw(st.sampled_from(SHAPES)))
    return [tuple(Tile(n, draw(suit_or_none)) for n in draw(shapes)) for _ in range(2)]


def completions(hand, rules):
    """Each way to give suits, with its key. A run is mixed unless it was written in one suit."""
    options = [[(n, suit)] if suit else [(n, s) for s in naive.SUITS] for n, suit in hand]
    ways = {frozenset(way): naive.rank(way, rules) for way in product(*options)}
    wanted = {way: rank for way, rank in ways.items() if rank}
    if any(rank[0] == "straight" for rank in wanted.values()):
        wanted = {way: rank for way, rank in wanted.items() if rank[0] == "straight"}
    return [(way - set(hand), rank[1]) for way, rank in wanted.items()]


def brute_force(previous, challenge, rules):
    held = {tile for tile in previous + challenge if tile[1]}
    old, new = completions(previous, rules), completions(challenge, rules)
    free_old, free_new = ([way for way in ways if not way[0] & held] for ways in (old, new))
    keys = {(a, b) for added, a in free_old for other, b in free_new if added.isdisjoint(other)}
    can_meet = bool(keys) and not held & set(previous) & set(challenge)
    keys = keys or set(product({key for _, key in old}, {key for _, key in new}))
    outcomes = {"wins" if b > a else "loses" if b < a else "ties" for a, b in keys}
    return outcomes.pop() if len(outcomes) == 1 else "depends", can_meet


@settings(max_examples=250)
@given(two_hands(), any_rules)
@example([parse_tiles("3~7"), parse_tiles("3~7")], Rules())
@example([parse_tiles("3s 4s 5s 6s 7"), parse_tiles("7c 7h 7d 8 8")], Rules())
@example([parse_tiles("3c 4c 5 6c 7c"), parse_tiles("3h 4h 5h 6h 7")], Rules())
@example([parse_tiles("3 4 5c 6c 7c"), parse_tiles("4d 5d 6d 7d 8")], Rules())
def test_equals_brute_force(hands, rules):
    try:
        verdict = compare(*hands, rules)
    except LexioError:
        assume(False)
    assert (verdict.outcome, verdict.can_meet) == brute_force(*map(plain, hands), rules)
