"""From numbers to tiles: ranges (`3~7`), named runs, and strings of digits (`22333`)."""

from __future__ import annotations

from collections.abc import Iterator

from ...rules.combinations import SIZES
from ...rules.errors import LexioError
from ...rules.ruleset import Rules
from ...rules.runs import FAMILIAR_HIGHEST, RUN_LENGTH, counting_from, looks_like_run, runs
from ...rules.tiles import NUMBERS, Tile, Tiles
from .terms import Term
from .tokens import Token, pointing

# One more than a play, so that six tiles are read and then refused as too many.
_MOST_TILES = max(SIZES) + 1
# These are far more likely a slip for a large number than two tiles.
_NEVER_SPLIT = range(max(NUMBERS) + 1, 21)


def tilings(text: str, terms: list[Term], rules: Rules) -> list[Tiles]:
    """Every way to read the numbers as tiles. Only a string of digits gives several, or none."""
    parts: list[list[Tiles]] = []
    strings = any(map(is_a_string, terms))
    for at, term in enumerate(terms):
        if at and (filled := _as_range(text, terms, at, rules)):
            parts[-1] = [filled]
        else:
            parts.append([_suited(term, numbers) for numbers in _ways(text, term, strings, rules)])
    found: list[Tiles] = [()]
    for ways in parts:
        found = [tiles + way for tiles in found for way in ways]
        if strings:
            found = [tiles for tiles in found if len(tiles) <= _MOST_TILES]
    return found


def is_a_string(term: Term) -> bool:
    return term.role == "digits" and not term.is_one_number


def named_run(token: Token, rules: Rules) -> tuple[int, ...]:
    place = 0 if token.value == "from_one" else -1
    return next(run.numbers for run in runs(rules) if run.numbers[place] == 1)


def _ways(text: str, term: Term, among_strings: bool, rules: Rules) -> list[tuple[int, ...]]:
    token = term.token
    if token.role == "run":
        return [named_run(token, rules)]
    if term.is_one_number:
        if among_strings and token.word == "11" and term.copies == 1:
            return [(11,), (1, 1)]
        return [(token.number,) * term.copies]
    if token.role != "digits" or token.number in (0, *_NEVER_SPLIT):
        raise pointing(LexioError("no_such_number"), text, token)
    digits = tuple(map(int, token.word[:_MOST_TILES]))
    if len(digits) == RUN_LENGTH and looks_like_run(digits, rules):
        return [digits]  # No 12 hides in `12345`.
    return list(_splits(token.word, _MOST_TILES))


def _splits(digits: str, room: int) -> Iterator[tuple[int, ...]]:
    if not digits:
        yield ()
    elif room and digits[0] != "0":
        for size in (2, 1):
            if len(digits) >= size and int(digits[:size]) in NUMBERS:
                for rest in _splits(digits[size:], room - 1):
                    yield (int(digits[:size]), *rest)


def _suited(term: Term, numbers: tuple[int, ...]) -> Tiles:
    """A suit in front of five different numbers is theirs; otherwise it is the nearest tile's."""
    is_a_run = term.suit_first and len(set(numbers)) == len(numbers) == RUN_LENGTH
    if not term.suit or term.suit_covers_all or is_a_run:
        return tuple([Tile(number, term.suit) for number in numbers])
    own = 0 if term.suit_first or term.copies > 1 else len(numbers) - 1
    return tuple(Tile(n, term.suit if at == own else None) for at, n in enumerate(numbers))


def _link(term: Term) -> str:
    return "range" if "range" in term.gap else "dash" if term.gap - {"space"} == {"dash"} else ""


def _as_range(text: str, terms: list[Term], at: int, rules: Rules) -> Tiles:
    """A sign that joins three or more numbers, as in `3-4-5-6-7`, only separates them."""
    first, last = terms[at - 1 : at + 1]
    link = _link(last)
    if not link or (link == "dash" and len(terms) != 2):
        return ()
    if (at > 1 and _link(first) == link) or any(_link(t) == link for t in terms[at + 1 : at + 2]):
        return ()
    ends = first.is_one_number and last.is_one_number and first.copies == last.copies == 1
    numbers = _spanned(first.token.number, last.token.number, rules) if ends else ()
    two_suits = first.suit and last.suit and first.suit is not last.suit
    if link == "dash" and (two_suits or not numbers or 1 in numbers[1:-1]):
        return ()
    if not numbers:
        raise pointing(LexioError("bad_range"), text, first.token, last.token)
    if first.suit is last.suit or (first.suit_first and not last.suit):
        return tuple(Tile(number, first.suit) for number in numbers)
    return (Tile(numbers[0], first.suit), *map(Tile, numbers[1:-1]), Tile(numbers[-1], last.suit))


def _spanned(start: int, end: int, rules: Rules) -> tuple[int, ...]:
    if start - end == RUN_LENGTH - 1:
        return tuple(range(start, end - 1, -1))
    for highest in (rules.highest, *FAMILIAR_HIGHEST):
        numbers = counting_from(start, highest)
        if start <= highest and numbers[-1] == end:
            return numbers
    return ()
