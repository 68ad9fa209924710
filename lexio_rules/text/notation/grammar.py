"""Every way that the words of one hand can be read, likely or not."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product

from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.runs import RUN_LENGTH
from ...rules.tiles import Suit, Tiles
from .copies import countings
from .kinds import Reading, alone, as_named, names_of, play_of
from .numbers import is_a_string, tilings
from .suits import (
    bindings,
    loose_suits,
    notes,
    on_top_tile,
    repeated,
    spread,
    suit_by_suit,
    with_notes,
)
from .terms import SPACED, Term, terms_of
from .tokens import NAMES, Token, pointing

_LAST_RESORT = 50


def candidates(text: str, tokens: Sequence[Token], rules: Rules) -> list[Reading]:
    """Never empty: with no way to read them, the first obstacle is raised."""
    found: list[Reading] = []
    obstacle = None
    singled_out = any(token.role in ("including", "high") for token in tokens)
    for terms in map(terms_of, _spellings(tokens)):
        named = any(term.role in NAMES for term in terms)
        for counting in countings(terms):
            left = counting.numbers_and_suits(terms)
            if all(term.role == "suit" for term in left):
                name = None if any(term.role == "run" for term in terms) else alone(names_of(terms))
                found += [name] if name else []
                continue
            try:
                ways = _suited(text, left, terms, singled_out, rules)
            except LexioError as error:
                obstacle = obstacle or error
                continue
            for tiles, cost in ways:
                if tiles and counting.total in (0, len(tiles)):
                    for way in as_named(tiles, terms, rules) if named else [Reading(tiles)]:
                        way.cost = cost + counting.cost
                        found.append(way)
    if not found:
        raise obstacle or _mismatch(text, terms)
    return found


def uses_initials(tokens: Sequence[Token]) -> bool:
    """Someone who writes m for moon is using initials, so their s may be star or sun."""
    return {"m", "s"} <= {token.word for token in tokens}


def _spellings(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    # Three letters are enough to show that the text is ambiguous.
    letters = [t for t in tokens if t.word == "s"][:3] if uses_initials(tokens) else []
    for suits in product((Suit.STAR, Suit.SUN), repeat=len(letters)):
        meant = dict(zip(letters, suits, strict=True))
        yield [token.read_as("suit", meant[token]) if token in meant else token for token in tokens]


def _suited(
    text: str, terms: list[Term], words: list[Term], singled_out: bool, rules: Rules
) -> list[tuple[Tiles, int]]:
    """The tiles for these numbers and suits, each way with its cost."""
    found: list[tuple[Tiles, int]] = []
    suits = [term for term in terms if term.role == "suit"]
    numbers = [term for term in terms if term.role != "suit"]
    if not suits:
        return [(tiles, 0) for tiles in _tilings(text, terms, rules)]
    if grouped := suit_by_suit(terms):
        is_a_rack = len(grouped) > RUN_LENGTH  # A tile that it repeats is a slip, to be told.
        ways = [way for way in tilings(text, grouped, rules) if is_a_rack or not repeated(way)]
        # In `해3 4 5 달6 7`, a play, each suit is joined to the one tile whose suit is told.
        is_joined = all(b.distance < SPACED for a, b in pairwise(terms) if a.role == "suit")
        if ways and not (is_joined and play_of(ways[0], rules)):
            return [(tiles, 0) for tiles in ways]
    loose = loose_suits(terms)
    if loose and len(numbers) == numbers[0].copies == 1 and "of" in numbers[0].gap:
        numbers = [replace(numbers[0], copies=len(loose))]  # `赤と青の3` is a 3 of each.
    for tiles in _tilings(text, numbers, rules) if loose else ():
        found += ((way, 0) for way in _with_loose_suits(tiles, loose, words, singled_out, rules))
    # Where the whole hand cannot have the suit, as in `sun 22333`, the nearest tile does.
    if found and not all(repeated(tiles) for tiles, _ in found):
        return found
    for bound in bindings(terms):
        ways = _with_own_suits(text, bound, singled_out, rules)
        found += ((tiles, _LAST_RESORT if loose else 0) for tiles in ways)
    if not found:
        raise pointing(LexioError("suit_without_number"), text, suits[-1].token)
    return found


def _with_loose_suits(
    tiles: Tiles, suits: list[Term], words: list[Term], singled_out: bool, rules: Rules
) -> list[Tiles]:
    """In brackets, or beside a run's name, a suit may be the top tile's alone."""
    ways = [spread(tiles, suits)]
    if len(suits) == 1 and (top := on_top_tile(tiles, Suit(suits[0].token.number), rules)):
        if any(term.role == "high" for term in words):
            return [top]
        apart = suits[0].bracketed and not all(term.bracketed for term in words)
        named = any(term.role == "run" for term in words) and not names_of(words) - {"straight"}
        ways += [top] if apart or named or singled_out else []
    return [way for way in ways if way]


def _with_own_suits(text: str, terms: list[Term], singled_out: bool, rules: Rules) -> list[Tiles]:
    """`77 해7` is three tiles or a pair with the sun; in brackets, or after five, it is a note."""
    found: list[Tiles] = []
    for hand, noted in notes(terms):
        apart = all(term.bracketed for term in noted) and not any(t.bracketed for t in hand)
        ways = [way for tiles in tilings(text, hand, rules) if (way := with_notes(tiles, noted))]
        if ways and (apart or singled_out or any(len(way) == RUN_LENGTH for way in ways)):
            return ways
        found = ways if _is_written_as_one(hand, noted) else []
    return found + _tilings(text, terms, rules)


def _is_written_as_one(hand: list[Term], noted: list[Term]) -> bool:
    """As `77`, `7 페어` and `7-7` are, where only a space leads to the noted tile."""
    if len(hand) == 1:
        return is_a_string(hand[0]) or hand[0].copies > 1
    joined = all(term.gap & {"separator", "dash"} for term in hand[1:])
    return joined and noted[0].gap <= {"space", "suit"}


def _tilings(text: str, terms: list[Term], rules: Rules) -> list[Tiles]:
    if found := tilings(text, terms, rules):
        return found
    raise pointing(LexioError("unreadable_digits"), text, next(filter(is_a_string, terms)).token)


def _mismatch(text: str, terms: list[Term]) -> LexioError:
    """The names or counts do not fit the tiles."""
    if names := [term.token for term in terms if term.role in NAMES]:
        return pointing(LexioError("not_that_kind"), text, names[0], names[-1])
    return pointing(LexioError("bad_count"), text, terms[0].token, terms[-1].token)
