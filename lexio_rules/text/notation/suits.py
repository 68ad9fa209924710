"""Giving each written suit to its number, or to the whole hand."""

from __future__ import annotations

from collections.abc import Iterator

from ...rules.errors import LexioError
from . import names
from .source import Item, Source
from .tokens import NUMBER_KINDS, Token

# How far apart two tokens stand. A suit goes to the nearer number.
_TOUCHING, _HYPHENATED, _SPACED, _SEPARATED = range(4)

Binding = tuple[int, ...]
"""For each suit in turn, the place of the number that takes it."""


class _Layout:
    """The numbers and suits, and `gaps[n]`: the kinds of token just before the nth of them."""

    def __init__(self, tokens: list[Token]) -> None:
        self.words: list[Token] = []
        self.gaps: list[set[str]] = [set()]
        for token in tokens:
            if token.kind in (*NUMBER_KINDS, "suit"):
                self.words.append(token)
                self.gaps.append(set())
            else:
                self.gaps[-1].add("space" if token.text == "of" else token.kind)
        self.suits = [at for at, word in enumerate(self.words) if word.kind == "suit"]
        self.numbers = [at for at, word in enumerate(self.words) if word.kind != "suit"]

    def distance(self, one: int, other: int) -> int:
        left, right = sorted((one, other))
        gap = self.gaps[right]
        spaced = gap <= {"space", "invisible"}
        if not gap or (spaced and "open" in self.gaps[left] and "close" in self.gaps[right + 1]):
            return _TOUCHING
        return _HYPHENATED if gap == {"dash"} else _SPACED if spaced else _SEPARATED

    def takers(self, suit: int) -> list[tuple[int, int]]:
        """The numbers that could take a suit, each with its distance."""
        beside = [(self.distance(suit, n), n) for n in (suit - 1, suit + 1) if n in self.numbers]
        nearest = min(beside, default=(_SEPARATED, 0))[0]
        return [taker for taker in beside if nearest >= _SPACED or taker[0] == nearest]

    def items(self) -> Iterator[tuple[int, Item]]:
        for before, at in zip([None, *self.numbers], self.numbers, strict=False):
            gaps = [] if before is None else [gap for gap in self.gaps[before + 1 : at + 1] if gap]
            between: set[str] = set().union(*gaps)
            dashed = len(gaps) == 1 and between - {"space"} == {"dash"}
            link = "range" if "range" in between else "dash" if dashed else ""
            yield at, Item(self.words[at], link=link)


def with_suits(source: Source, tokens: list[Token]) -> list[list[Item]]:
    """The numbers with their suits: one reading, or two if a suit stands midway between numbers."""
    layout = _Layout(tokens)
    if not layout.words:
        if named := [token for token in tokens if token.kind == "kind"]:
            raise LexioError("not_that_kind", **source.at(named[0], named[-1]))
        raise LexioError("empty")
    if _is_for_whole_hand(layout):
        suit = names.SUITS[layout.words[layout.suits[0]].text]
        return [[item._replace(suit=suit, for_whole_hand=True) for _, item in layout.items()]]
    return [_bound(layout, binding) for binding in _bindings(source, layout)]


def _bound(layout: _Layout, binding: Binding) -> list[Item]:
    items = dict(layout.items())
    for at, number in zip(layout.suits, binding, strict=True):
        suit = names.SUITS[layout.words[at].text]
        items[number] = items[number]._replace(suit=suit, suit_first=at < number)
    return list(items.values())


def _is_for_whole_hand(layout: _Layout) -> bool:
    if not layout.numbers or layout.suits not in ([0], [len(layout.words) - 1]):
        return False
    return layout.takers(layout.suits[0])[0][0] >= _SPACED


def _bindings(source: Source, layout: _Layout) -> list[Binding]:
    """The bindings of least total distance, two at most."""
    best: list[tuple[int, Binding]] = [(0, ())]
    for suit in layout.suits:
        # Only the last number taken limits what follows, so two ways to reach it are enough.
        best = [
            way
            for distance, number in layout.takers(suit)
            for way in sorted((d + distance, (*b, number)) for d, b in best if b[-1:] != (number,))[
                :2
            ]
        ]
        if not best:
            token = layout.words[suit]
            rest = [source.replacing(token, "")] if layout.numbers else []
            raise LexioError("suit_without_number", suggestions=rest, **source.at(token))
    best.sort()
    return [binding for distance, binding in best[:2] if distance == best[0][0]]
