"""From text to one hand. Text with more than one sensible reading is refused with all of them."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from ...rules.combinations import SIZES, classify
from ...rules.errors import LexioError, check_type
from ...rules.ruleset import STANDARD, Rules
from ...rules.tiles import NUMBERS, Suit, Tile, Tiles, codes
from .asides import TALK, read
from .grammar import candidates, uses_initials
from .kinds import Reading, alone, kind_of, names_of, play_of
from .suits import repeated
from .terms import terms_of
from .tokens import NAMES, OF_A_HAND, Token, pointing
from .tokens import NUMBERS as NUMBER_ROLES
from .unknown import NOT_UNDERSTOOD, not_understood
from .words import LEXICON

_MOST_READINGS = 4


def parse_tiles(text: str, rules: Rules | None = None) -> Tiles:
    """The tiles that a text names, in typed order; a tile written without a suit has None.

    Any number of tiles is read. `rules` matters only where a play is clearly meant. Raises
    `LexioError`, whose details hold the `span` that was not understood, and never another error.
    """
    rules = STANDARD if rules is None else rules
    check_type(rules, Rules)
    return tiles_of(text, the_one(text, readings(text, rules), rules), rules)


def readings(text: str, rules: Rules) -> list[Reading]:
    """The sensible readings of one hand: at least one that is not spare."""
    try:
        return _readings(text, rules)
    except LexioError as error:
        if suggestions := error.details.get("suggestions"):
            error.details["suggestions"] = [s for s in suggestions if _is_a_way_out(s, rules)]
        raise


def fitting(found: list[Reading], others: list[Reading] | None, rules: Rules) -> list[Reading]:
    """Of one hand's readings, those that have as many tiles as the other hand, if any do.

    What cannot change the answer is not asked: `aces vs kings` are pairs, and against another
    kind the name is enough.
    """
    if len(found) == 1 or not others:
        return found
    sizes = {other.size for other in others if not other.spare}, {other.size for other in others}
    sure, spare = ([way for way in found if way.size in wanted] for wanted in sizes)
    found = sure or spare or [way for way in found if is_playable(way, rules)] or found
    if [way.size for way in found] == [way.size for way in others] == [2, 3]:
        return found[:1]
    kind, *more = {kind_of(way, rules) for way in found}
    is_enough = found[1:] and not more and all(kind_of(way, rules) != kind for way in others)
    return [Reading((), kind)] if kind and is_enough else found


def the_one(text: str, found: list[Reading], rules: Rules) -> Reading:
    """The reading that is left, or the question that would choose one."""
    found = [reading for reading in found if not reading.spare] or found
    if len(found) == 1:
        return found[0]
    tokens = read(text)
    offered = [way.tiles for way in found if not way.kind and _would_do(way, rules)]
    del offered[_MOST_READINGS:]
    if uses_initials(tokens):
        letter = next(token for token in tokens if token.word == "s")
        raise pointing(LexioError("ambiguous_letter", readings=offered), text, letter)
    raise pointing(LexioError("ambiguous", readings=offered), text, *_ends(tokens))


def tiles_of(text: str, reading: Reading, rules: Rules) -> Tiles:
    """Where a name will not do in place of tiles."""
    tiles = reading.tiles
    if not reading.kind or (len(tiles) > 3 and not play_of(tiles, rules)):
        return tiles
    suits = Suit if len(tiles) == max(SIZES) else ()
    suggestions = [codes(Tile(tile.number, suit) for tile in tiles) for suit in suits]
    names = [token for token in read(text) if token.role in NAMES] or _ends(read(text))
    raise pointing(LexioError("not_that_kind", suggestions=suggestions), text, names[0], names[-1])


def is_playable(reading: Reading, rules: Rules) -> bool:
    if reading.kind:
        return all(tile.number <= rules.highest for tile in reading.tiles)
    return bool(play_of(reading.tiles, rules))


def _is_a_way_out(suggestion: str, rules: Rules) -> bool:
    with suppress(LexioError):
        return _would_do(the_one(suggestion, _readings(suggestion, rules), rules), rules)
    return False


def _would_do(reading: Reading, rules: Rules) -> bool:
    """It is a play, or so many tiles that it can only be a whole rack."""
    return is_playable(reading, rules) or len(reading.tiles) > 2 * max(SIZES)


def _ends(tokens: Sequence[Token]) -> tuple[Token, Token]:
    words = [at for at, token in enumerate(tokens) if token.role in OF_A_HAND]
    first, last = words[0], words[-1]
    opened = any(token.role == "open" for token in tokens[first:last])
    closes = opened and any(token.role == "close" for token in tokens[last + 1 : last + 2])
    return tokens[first], tokens[last + closes]


def _readings(text: str, rules: Rules) -> list[Reading]:
    tokens = read(text)
    _check_words(text, tokens)
    for token in tokens:
        if token.role == "players" and token.number != rules.players:
            raise pointing(LexioError("other_table", rules=rules, asked=token.number), text, token)
    numbers = [token for token in tokens if token.role in NUMBER_ROLES or token.role == "run"]
    if not numbers or any(token.value == "two_pairs" for token in tokens):
        return [_name_alone(text, tokens)]
    _check_breaks(text, numbers)
    found = _sensible(text, tokens, candidates(text, tokens, rules), rules)
    if len(found) == 1 and found[0].tiles == (Tile(11),) and numbers[0].word == "11":
        bare = not any(token.role in NAMES or token.role == "count" for token in tokens)
        found += [Reading((Tile(1), Tile(1)), spare=True)] if bare else []
    return found


def _check_words(text: str, tokens: Sequence[Token]) -> None:
    roles = {token.role for token in tokens}
    if "versus" in roles:
        sign = next(token for token in tokens if token.role == "versus")
        raise pointing(LexioError("two_hands"), text, sign)
    if not roles.isdisjoint(NOT_UNDERSTOOD):
        raise not_understood(text, tokens)
    if roles.isdisjoint(OF_A_HAND):
        if talk := [token for token in tokens if token.role in TALK or token.role == "times"]:
            raise pointing(LexioError("unknown_word"), text, talk[0], talk[-1])
        raise LexioError("empty")
    first, last = _ends(tokens)
    for token in tokens:
        if token.role in TALK and first.start < token.start < last.start:
            error = LexioError("unknown_word" if token.value == "correction" else "two_hands")
            raise pointing(error, text, token)
        if token.role == "times" and token.start > last.start and token.word != "*":
            raise pointing(LexioError("unknown_suit"), text, token)


def _name_alone(text: str, tokens: Sequence[Token]) -> Reading:
    names = names_of(terms_of(tokens))
    if "two_pairs" in names:
        raise pointing(LexioError("two_pairs"), text, *_ends(tokens))
    if reading := alone(names):
        return reading
    has_suit = any(token.role == "suit" for token in tokens)
    no_number = LexioError("suit_without_number" if has_suit else "bad_count")
    raise pointing(LexioError("not_that_kind") if names else no_number, text, *_ends(tokens))


def _check_breaks(text: str, numbers: list[Token]) -> None:
    """One number may have been broken in two: by an invisible space, or as in `열 셋`."""
    for one, other in pairwise(numbers):
        between, joined = text[one.end : other.start], one.word + other.word
        if one.role == other.role == "digits":
            hidden = between and not between.isprintable() and not any(map(str.isspace, between))
            broken = hidden and len(joined) == 2 and int(joined) in NUMBERS
        else:
            broken = len(numbers) == 2 and between.isspace() and joined in LEXICON.meanings
        if broken:
            meanings = [joined, f"{one.word} {other.word}"]
            if other.role == "tally":
                meanings[1] = " ".join([str(one.number)] * other.number)
            suggestions = [text[: one.start] + meant + text[other.end :] for meant in meanings]
            raise pointing(LexioError("ambiguous", suggestions=suggestions), text, one, other)


def _sensible(
    text: str, tokens: Sequence[Token], found: list[Reading], rules: Rules
) -> list[Reading]:
    """The cheapest plays among the readings; failing that, the cheapest tiles."""
    strings = [t for t in tokens if t.role == "digits" and (t.word[2:] or t.number not in NUMBERS)]
    possible = [reading for reading in found if not repeated(reading.tiles)]
    if len(found) == len(possible) == 1 and not strings:
        return found
    for table in dict.fromkeys((rules, STANDARD)):
        meant = [reading for reading in possible if _is_meant_as_play(reading, table)]
        if meant:
            return _cheapest([reading for reading in meant if not reading.kind] or meant)
    found = _cheapest(found)
    possible = [reading for reading in found if not repeated(reading.tiles)]
    if not possible:
        twice = LexioError("duplicate_tile", tile=repeated(found[0].tiles))
        raise pointing(twice, text, *_ends(tokens))
    for token in strings:
        if len(token.word) == len(set(token.word)) == 2:
            raise pointing(LexioError("no_such_number"), text, token)
    if strings and len(possible) > 1:
        raise pointing(LexioError("unreadable_digits"), text, strings[0])
    # No reading is a play, so asking which was meant would only lead to another refusal.
    return possible if len(possible[0].tiles) > max(SIZES) + 1 else possible[:1]


def _cheapest(found: list[Reading]) -> list[Reading]:
    least = min(reading.cost for reading in found)
    different: dict[Tiles, Reading] = {}
    for reading in found:
        if reading.cost == least:
            different.setdefault(tuple(sorted(reading.tiles)), reading)
    return list(different.values())


def _is_meant_as_play(reading: Reading, rules: Rules) -> bool:
    """Playable, or a would-be run, which deserves its own explanation."""
    try:
        return bool(reading.kind or classify(reading.tiles, rules))
    except LexioError as error:
        return "run" in error.details
