"""Hands to classify, compare and find the plays of, on the boundaries of one table's rules."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import combinations, islice, pairwise, product
from typing import Any

from ...rules.chance import Chance
from ...rules.combinations import KINDS_BY_SIZE, SIZES, classify
from ...rules.comparison import compare
from ...rules.errors import LexioError
from ...rules.plays import legal_plays
from ...rules.ranking import score
from ...rules.round import Round
from ...rules.ruleset import Rules
from ...rules.runs import FAMILIAR_HIGHEST, counting_from, looks_like_run
from ...rules.tiles import NUMBERS, Suit, Tile, Tiles, codes, from_codes

Case = dict[str, Any]

_CLOUD, _STAR, _MOON, _SUN = Suit
_SEEDS = range(3)
_UNPLAYABLE = (
    "3c 4c", "1c 2c", "3c 4c 5c", "3c 3h 4c", "3c 4c 5c 6c", "3c 3h 3d 3s", "3c 3h 4c 4h",
    "3c 3h 3d 4c", "3c 3h 4c 4h 5c", "3c 3h 3d 4c 5c", "3c 3h 4c 5c 6c", "3c 4c 5c 6c 8h",
    "3c 4c 5c 6c 7c 8c", "3c 3h 3d 4c 4h 4d", "3c 3c", "3c 3c 3h 4c 4h",
)  # fmt: skip
# Hands rich in one kind, which a deal seldom gives.
_RICH_HANDS = ("1s 2s 3s 4s 5s 6s 2c 6h", "2c 2h 2d 2s 3c 3h 3d")


@cache
def hand_cases(rules: Rules) -> Case:
    return {
        "classify": [_classified(tiles, rules) for tiles in _boundary_hands(rules)],
        "compare": [_compared(*pair, rules) for pair in dict.fromkeys(_close_calls(rules))],
        "legal_plays": list(_positions(rules)),
    }


def _hand(numbers: tuple[int, ...], suit: Suit, odd: dict[int, Suit] | None = None) -> Tiles:
    return tuple(Tile(number, (odd or {}).get(number, suit)) for number in numbers)


def _group(number: int, *suits: Suit) -> Tiles:
    return tuple(Tile(number, suit) for suit in suits)


def _sequences(rules: Rules) -> list[tuple[int, ...]]:
    """Every five numbers in play that follow one another at this or a familiar table."""
    tops = (*FAMILIAR_HIGHEST, rules.highest)
    found = (counting_from(n, top) for top in tops for n in range(1, top + 1))
    return [numbers for numbers in dict.fromkeys(found) if max(numbers) <= rules.highest]


def _edges(rules: Rules) -> tuple[int, ...]:
    """The numbers on either side of each place where strength and counting part."""
    return (*rules.numbers[:2], *rules.numbers[-3:])


def _plays(rules: Rules) -> Iterator[Tiles]:
    """Each kind at each edge, with the part that must not count set against the part that does."""
    for number in rules.numbers:
        yield from (_group(number, suit) for suit in (Suit if number in _edges(rules) else [_STAR]))
    for number in _edges(rules):
        yield from (_group(number, *pair) for pair in ((_CLOUD, _SUN), (_STAR, _MOON)))
        yield from (_group(number, _CLOUD, _STAR, last) for last in (_MOON, _SUN))
        others = [other for other in rules.numbers if other != number]
        for other in (others[0], others[-1]):
            yield _group(number, _CLOUD, _STAR, _MOON) + _group(other, _MOON, _SUN)
            yield _group(number, *Suit) + _group(other, _SUN)
    for numbers in _sequences(rules):
        yield _hand(numbers, _STAR)
        yield _hand(numbers, _STAR, {numbers[2]: _MOON})


def _boundary_hands(rules: Rules) -> Iterator[Tiles]:
    yield from _plays(rules)
    yield from map(from_codes, _UNPLAYABLE)
    yield from (_group(n, _SUN) for n in (rules.highest + 1,) if n <= max(NUMBERS))


def _is_playable(tiles: Tiles, rules: Rules) -> bool:
    return "kind" in _classified(tiles, rules)


def _close_calls(rules: Rules) -> Iterator[tuple[Tiles, Tiles]]:
    for one, other in _neighbours(rules):
        if _is_playable(one, rules) and _is_playable(other, rules):
            yield from ((one, other), (other, one))


def _neighbours(rules: Rules) -> Iterator[tuple[Tiles, Tiles]]:
    plays = [classify(tiles, rules) for tiles in _plays(rules) if _is_playable(tiles, rules)]
    plays.sort(key=lambda play: score(play, rules))
    yield from pairwise(play.tiles for play in plays)
    of_kind = {play.kind: play.tiles for play in plays}
    yield from combinations((of_kind[kind] for kind in KINDS_BY_SIZE[max(SIZES)]), 2)
    yield from combinations((of_kind[KINDS_BY_SIZE[size][0]] for size in SIZES), 2)
    # Which tile's suit breaks a tie: each in turn is the only sun.
    for numbers in _sequences(rules):
        yield _hand(numbers, _CLOUD), _hand(numbers, _SUN)
        if {1, 2} & set(numbers) or numbers[0] == rules.numbers[0]:
            plain = _hand(numbers, _STAR, {numbers[2]: _MOON})
            yield from ((plain, _hand(numbers, _CLOUD, {number: _SUN})) for number in numbers)
    yield from _flush_ties(rules)


def _flush_ties(rules: Rules) -> Iterator[tuple[Tiles, Tiles]]:
    """Flushes that first differ at each of the five places, or not at all, against the suit."""
    flushes = [five for five in combinations(rules.numbers[::-1], 5) if not looks_like_run(five)]
    for place in range(6):
        pairs = (
            (_hand(a, _CLOUD), _hand(b, _SUN))
            for a, b in product(flushes, repeat=2)
            if a[:place] == b[:place] and (place == 5 or a[place] != b[place])
        )
        # With few numbers in play, no two flushes differ at some places.
        yield from islice(pairs, 1)


def _classified(tiles: Tiles, rules: Rules) -> Case:
    try:
        return {"tiles": codes(tiles), "kind": classify(tiles, rules).kind}
    except LexioError as error:
        return {"tiles": codes(tiles), "error": error.code}


def _compared(previous: Tiles, challenge: Tiles, rules: Rules) -> Case:
    verdict = compare(previous, challenge, rules)
    return {
        "previous": codes(previous),
        "challenge": codes(challenge),
        "outcome": verdict.outcome,
        "decided_by": verdict.steps[-1].criterion,
        "can_meet": verdict.can_meet,
    }


def _positions(rules: Rules) -> Iterator[Case]:
    """Each hand leading, and answering the middle play of each size that the others could make."""
    dealt = (Round.deal(rules, seed).hands[0] for seed in _SEEDS)
    for hand in (*map(from_codes, _RICH_HANDS), *dealt):
        rest = Chance(0).shuffled(tile for tile in rules.tiles if tile not in hand)
        theirs = legal_plays(rest[: rules.hand_size + 4], rules)
        by_size = ([play for play in theirs if len(play) == size] for size in SIZES)
        for previous in (None, *(plays[len(plays) // 2] for plays in by_size if plays)):
            yield {
                "hand": codes(hand),
                "previous": previous and codes(previous),
                "plays": [codes(sorted(play)) for play in legal_plays(hand, rules, previous)],
            }
