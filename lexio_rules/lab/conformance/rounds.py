"""Whole rounds, turn by turn, with moves that must be refused on the way."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, islice
from zlib import crc32

from ...rules.chance import Chance
from ...rules.errors import LexioError
from ...rules.plays import plays_of_size
from ...rules.round import Round
from ...rules.ruleset import EVERY_DEAL, FIRST_LEAD, OPTIONS, Rules
from ...rules.tiles import Tiles, codes
from ...rules.turns import first_tile
from .hands import Case

_PASS_SHARE = 0.2


def round_cases() -> Iterator[tuple[Rules, Case]]:
    """A round for each deal with each option changed alone; two where turn order is in question."""
    for usual in EVERY_DEAL:
        yield from _match(usual, "", rounds=2)
        for option in (option for option in OPTIONS if option.name != "deal"):
            for choice in option.choices_for(usual.players)[1:]:
                rules = usual.with_options(**{option.name: choice})
                yield from _match(rules, choice, rounds=2 if option.affects == "leading" else 1)


def _match(rules: Rules, departure: str, rounds: int) -> Iterator[tuple[Rules, Case]]:
    # Seeded by name, so that a new option leaves the other rounds as they were.
    seed = crc32(f"{rules.players} {rules.deal} {departure}".encode())
    state, last_winner = _first_deal(rules, seed), None
    for _ in range(rounds):
        end, case = _played(state, Chance(seed))
        yield rules, {"last_winner": last_winner} | case
        state, last_winner = _next_deal(end, seed), end.winner


def _first_deal(rules: Rules, seed: int) -> Round:
    """Where tiles stay face down, cloud 3 is among them."""
    deals = (Round.deal(rules, later) for later in count(seed))
    return next(d for d in deals if not rules.undealt or first_tile(d.hands) != FIRST_LEAD)


def _next_deal(end: Round, seed: int) -> Round:
    """The last winner lacks the weakest tile, so that the ways to choose a leader part."""
    deals = (end.next_round(later) for later in count(2 * seed))
    return next(d for d in deals if first_tile(d.hands) not in d.hands[end.settle().winner])


def _played(state: Round, chance: Chance) -> tuple[Round, Case]:
    hands, turns = list(map(codes, state.hands)), []
    while not state.is_over:
        move, previous = _any_move(state, chance), state.previous
        turns.append(
            {
                "seat": state.turn,
                "to_beat": previous and codes(previous),
                "refused": _refused(state),
                "move": move and codes(move),
            }
        )
        state = state.move(move)
    end = {"winner": state.winner, "left": list(state.counts), "net": list(state.settle().net)}
    return state, {"hands": hands, "turns": turns, **end}


def _any_move(state: Round, chance: Chance) -> Tiles | None:
    plays = state.legal_plays()
    if not plays or (state.can_pass and chance.fraction() < _PASS_SHARE):
        return None
    size = chance.pick(sorted({len(play) for play in plays}))
    return chance.pick([play.tiles for play in plays if len(play) == size])


def _refused(state: Round) -> list[Case]:
    """One move for each rule of the turn that the mover could break."""
    hand, previous = state.hands[state.turn], state.previous
    tries: list[Tiles | None] = [None, hand[-1:], hand[:1]]
    if previous:
        answers = plays_of_size(hand, len(previous), state.rules)
        tries += [play.tiles for play in islice(answers, 1)]
    else:
        tries.append(state.hands[state.turn - 1][:1])
    found: dict[str, Case] = {}
    for move in tries:
        try:
            state.move(move)
        except LexioError as error:
            found.setdefault(error.code, {"move": move and codes(move), "error": error.code})
    return list(found.values())
