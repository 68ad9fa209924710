"""How many of a number are meant: `7 세 개`, `three 7s`, `7x3`, `tens`, `7 트리플`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from ...rules.tiles import Suit
from .terms import SPACED, TOUCHING, Term
from .tokens import COPIES, NUMBERS

_MOST_COUNTINGS = 64
_SEVERAL = range(2, len(Suit) + 1)


class Counting(NamedTuple):
    """One way to read the words that count, or one such word. Terms are known by their places.

    The cheapest counting that makes a play is taken. `total` is a count of the whole hand.
    """

    copies: dict[int, int]
    spent: tuple[int, ...] = ()
    cost: int = 0
    total: int = 0

    def numbers_and_suits(self, terms: list[Term]) -> list[Term]:
        """What is left when this counting has used up its words."""
        left: list[Term] = []
        gap: frozenset[str] = frozenset()
        for at, term in enumerate(terms):
            if at in self.spent or term.role not in (*NUMBERS, "suit", "run"):
                gap |= term.gap | {"spent"}
                continue
            left.append(replace(term, gap=gap | term.gap, copies=self.copies.get(at, 1)))
            gap = frozenset()
        return left


def countings(terms: list[Term]) -> Iterator[Counting]:
    choices = [ways for at in range(len(terms)) if (ways := _ways(terms, at)) is not None]
    for parts in islice(product(*choices), _MOST_COUNTINGS):
        pairs = {pair for part in parts for pair in part.copies.items()}
        spent = tuple(at for part in parts for at in part.spent)
        copies = dict(pairs)
        if len(copies) == len(pairs) and copies.keys().isdisjoint(spent):
            total = max((part.total for part in parts), default=0)
            yield Counting(copies, spent, sum(part.cost for part in parts), total)


def _ways(terms: list[Term], at: int) -> list[Counting] | None:
    """The ways to read one term, or None if it counts nothing."""
    term = terms[at]
    token = term.token
    if token.role == "plural":
        return [Counting({at: copies}) for copies in _SEVERAL]
    if token.role == "count":
        return _as_count(terms, at) or [Counting({}, total=token.number or -1)]
    if token.role == "full_of":
        three, two = _neighbour(terms, at, -1), _neighbour(terms, at, 1)
        return None if three is None or two is None else [_english(terms, {three: 3, two: 2})]
    if token.role == "kind":
        return _as_name(terms, at)
    if token.role == "run":
        return [Counting({}), Counting({}, (at,))]
    if token.role in NUMBERS:
        return _as_number(terms, at)
    return None


def _neighbour(terms: list[Term], at: int, step: int) -> int | None:
    """The number on one side, beyond its suit if it has one there."""
    for place in (at + step, at + 2 * step):
        if not 0 <= place < len(terms) or "plus" in terms[max(place, place - step)].gap:
            break
        if terms[place].role != "suit":
            return place if terms[place].is_one_number else None
    return None


def _english(terms: list[Term], copies: dict[int, int], *spent: int, cost: int = 0) -> Counting:
    """Where English words count a number, its `s` is a plural and no sun."""
    plurals = (at + 1 for at in copies if _has_s(terms, at))
    return Counting(copies, (*spent, *plurals), cost)


def _has_s(terms: list[Term], at: int) -> bool:
    return any(s.token.word == "s" and s.distance == TOUCHING for s in terms[at + 1 : at + 2])


def _as_count(terms: list[Term], at: int) -> list[Counting]:
    count = terms[at].token.number
    if not 0 < count <= len(Suit):
        return []
    sides = enumerate((_neighbour(terms, at, -1), _neighbour(terms, at, 1)), 1)
    ways = [Counting({number: count}, (at,), cost) for cost, number in sides if number is not None]
    if sum(term.role == "count" for term in terms) == 1:
        ways.append(Counting({}, (at,), total=count))
    return ways


def _as_name(terms: list[Term], at: int) -> list[Counting] | None:
    """A name may only describe the tiles, or stand for copies of a number beside it."""
    token = terms[at].token
    wanted: list[tuple[dict[int, int], int]] = []
    if token.value == "full_house":
        numbers = [place for place, term in enumerate(terms) if term.is_one_number]
        if len(numbers) in (1, 2) and sum(t.token.value == token.value for t in terms) == 1:
            orders = (numbers, numbers[::-1])
            wanted = [(dict(zip(order, (3, 2), strict=False)), 1) for order in orders]
    elif token.value in COPIES:
        for step in (-1, 1):
            if (number := _neighbour(terms, at, step)) is not None:
                distance = terms[max(at, at + step)].distance
                wanted.append(({number: COPIES[token.value]}, 2 * distance + 1 + (step > 0)))
    else:
        return None
    ways = (
        _english(terms, copies, cost=cost) if token.word.isascii() else Counting(copies, cost=cost)
        for copies, cost in wanted
    )
    return [Counting({}), *ways]


def _as_number(terms: list[Term], at: int) -> list[Counting] | None:
    term, token = terms[at], terms[at].token
    before, after = _neighbour(terms, at, -1), _neighbour(terms, at, 1)
    could_count = term.is_one_number and token.number <= len(Suit)
    if "times" in term.gap and before is not None and term.is_one_number:
        return _as_product(terms, before, at)
    if token.value == "article":
        return _as_article(terms, at)
    if token.word == "1" and "plus" in term.gap and terms[at - 1].token.value == "four_of_a_kind":
        return [Counting({}, cost=1), Counting({}, (at,))]  # `포카드+1` is the name in full.
    if could_count and token.role == "tally" and before is not None:
        counted = Counting({before: token.number}, (at,))
        if terms[before].role != "tally":
            return [counted]
        return [Counting({}), counted] if sum(t.role in NUMBERS for t in terms) == 2 else None
    if could_count and after is not None and terms[at + 1].distance == SPACED:
        spelled = token.role == "number" and token.word.isascii() and not token.value
        if terms[after].role == "plural" or (spelled and _has_s(terms, after)):
            return [_english(terms, {after: token.number}, at)]
        if spelled and terms[after].role == "digits":
            return [Counting({}), Counting({after: token.number}, (at,))]
    return None


def _as_product(terms: list[Term], one: int, other: int) -> list[Counting] | None:
    """`3x2` is two 3s or three 2s. In `3*3*3` the sign only separates."""
    if "times" in terms[one].gap or any("times" in t.gap for t in terms[other + 1 : other + 2]):
        return None
    ways = [
        Counting({number: terms[count].token.number}, (count,))
        for number, count in ((one, other), (other, one))
        if terms[count].token.number in _SEVERAL
    ]
    once = [Counting({}, (other,), 1)] if terms[other].token.number == 1 else []
    return [*ways, *once, Counting({})]


def _as_article(terms: list[Term], at: int) -> list[Counting] | None:
    """`a` is an article before an English word, an ace beside cards, and otherwise either."""
    following = terms[at + 1] if at + 1 < len(terms) else None
    if following is None or following.gap != {"space"}:
        return None
    word = following.token
    is_listed = terms[0].role == "suit" and terms[at].gap <= {"space", "separator"}
    is_lone_card = word.word in ("j", "q", "k") and sum(t.role in NUMBERS for t in terms) == 2
    if word.role == "suit" or is_lone_card or (word.role == "digits" and not is_listed):
        return [Counting({}), Counting({}, (at,))]
    is_english = word.word.isascii() and word.word[1:] and word.role not in ("high", "digits")
    return [Counting({}, (at,))] if is_english and word.start == terms[at].token.end + 1 else None
